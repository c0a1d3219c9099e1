// Follows the game, and draws its news.
"use strict";

const HEARING = {
  off: "Not listening: type or press",
  asleep: "Asleep",
  waiting: "Waiting for the wake phrase",
  listening: "Listening now",
  lost: "Microphone lost",
  away: "Not connected",
};
const AWAY = "Lantern is not answering. This page will reconnect by itself.";
// Answers with more letters than this must be smaller than very large text, to be in view together.
const FEW_LETTERS = 12;
const WHOLE_TABLE = "The whole table";

let news = null;
// Whether the news is for the seat that this device has now.
let settled = false;

function showHearing(hearing) {
  byId("hearing").className = hearing;
  draw(byId("hearing"), HEARING[hearing]);
  byId("talk").hidden = !["waiting", "listening", "asleep"].includes(hearing);
}

function showSeats({ seats, seat, mc }) {
  const title = ({ name, character }) =>
    character && character !== name ? `${name} (${character})` : name || WHOLE_TABLE;
  const own = seats.find(({ name }) => name === seat) || (device.seat === "" && { name: "" });
  const choice = (each) =>
    button({ "data-key": each.name, "data-seat": each.name, "aria-pressed": own.name === each.name }, title(each));
  byId("mc").hidden = !mc;
  byId("seating").hidden = mc || !seats.length;
  byId("seat").className = own ? "" : "unchosen";
  draw(byId("seat"), own ? `Seat: ${title(own)}` : "Choose your seat");
  draw(byId("seats"), [...seats, { name: "" }].map(choice));
}

// The key makes each reply new to a screen reader, even if its words are the same.
function caption({ mark, heard, said }) {
  const line = (kind, who, words) =>
    html("p", { class: kind, "data-key": kind + mark }, html("b", {}, `${who}: `), words);
  return [heard && line("heard", "Heard", heard), line("said", "Lantern", said)];
}

function showCaptions({ mark, dark, earlier }) {
  const older = (each) => html("li", { "data-key": each.mark, class: each.dark ? "dark" : "" }, caption(each));
  document.body.classList.toggle("darkness", dark);
  draw(byId("caption"), mark && caption(news));
  byId("history").hidden = !earlier.length;
  draw(byId("earlier"), earlier.map(older).reverse());
}

function roll({ label, faces, sides }) {
  const drawing = sides === 6 && faces.length <= 8 && faces.map(die);
  return html("li", {}, drawing, html("span", {}, `${label}: ${faces.join(", ")}`));
}

const sayer = (sentence) => button({ "data-key": sentence, "data-say": sentence }, capitalized(sentence));

function showQuestion({ question, answers }) {
  // The reply mostly ends with it.
  byId("question").hidden = !question || news.said.includes(question);
  draw(byId("question"), html("b", {}, "Lantern asks: "), question);
  byId("answers").hidden = !answers.length;
  byId("answers").classList.toggle("many", answers.join("").length > FEW_LETTERS || answers.length > 3);
  draw(byId("answers"), answers.map(sayer));
}

function showPicture(picture) {
  const frame = byId("picture");
  byId("scene").hidden = !picture;
  if (!picture) return;
  draw(byId("picture-title"), picture.title);
  draw(byId("picture-words"), picture.words);
  draw(frame, PICTURES[picture.type](picture, layout.television ? Infinity : frame.clientWidth / letterSize(frame)));
}

function showPanels({ panels }) {
  const { character } = news.seats.find(({ name }) => name === news.seat) || {};
  const isOwn = ({ owner }) => owner === character;
  // Nobody taps a television, and a player's move cannot use the tags of another's sheet.
  const drawn = (each) => panel(each, !layout.television && (!character || !each.owner || isOwn(each)));
  // The seat's own sheet comes before even the picture.
  const first = byId("scene").hidden && !news.case.length ? [] : panels.filter(isOwn);
  draw(byId("own"), first.map(drawn));
  draw(byId("panels"), panels.filter((each) => !first.includes(each)).map(drawn));
  byId("case").hidden = !news.case.length;
  draw(
    byId("case-panels"),
    news.case.map((each) => panel(each, false, "h3")),
  );
}

function showButtons({ buttons, moves }) {
  const tags = tappedWords();
  const building = Boolean(tags && moves.length);
  const move = (sentence) => {
    const said = tags ? `${sentence} with ${tags}` : sentence;
    const rest = tags && html("span", { class: "unseen" }, ` with ${tags}`);
    return button({ "data-key": sentence, "data-say": said }, capitalized(sentence), rest);
  };
  byId("move").hidden = !moves.length;
  byId("move").classList.toggle("building", building);
  byId("move").classList.toggle("docked", building && !layout.wide);
  if (!building) unfold(false);
  draw(byId("tapped"), html("b", {}, "Move with: "), tags);
  draw(byId("unfold"), html("span", {}, `Move with ${tags}`));
  draw(
    byId("moves"),
    moves.map(move),
    building && button({ id: "untap", "data-key": "", class: "quiet" }, "Clear tags"),
  );
  draw(byId("buttons"), buttons.filter((each) => !moves.includes(each)).map(sayer));
}

function unfold(open) {
  byId("unfold").setAttribute("aria-expanded", open);
  byId("move").classList.toggle("unfolded", open);
}

function showGame(game) {
  document.title = `${game.title}: Lantern`;
  draw(byId("title"), game.title);
  showQuestion(game);
  byId("last-dice").hidden = !game.dice.length;
  draw(byId("dice"), game.dice.map(roll));
  showPicture(game.picture);
  showPanels(game);
  showButtons(game);
}

function redraw() {
  keepingPlace(() => {
    chooseLayout(Boolean(news) && !news.seat && !news.mc);
    if (!news) return;
    showSeats(news);
    showCaptions(news);
    showWhispers(news);
    if (news.game) showGame(news.game);
    fitTelevision();
  });
}

function show(latest) {
  const before = settled ? news : null;
  const wasAway = byId("hearing").className === "away";
  if (before && !wasAway && JSON.stringify(latest) === JSON.stringify(before)) return;
  const replied = before && (latest.mark !== before.mark || latest.turn !== before.turn);
  [news, settled, hands.turn] = [latest, true, latest.turn];
  if (news.seat && news.seat !== device.seat) setSeat(news.seat);
  const atReply = replyStartsInView();
  keepingPlace(() => {
    showHearing(news.hearing);
    if (byId("trouble").textContent === AWAY) trouble("");
    if (replied) forgetOldTrouble();
  });
  redraw();
  if (atReply && !replyStartsInView()) scrollToReply();
  const whispered = hearWhispers(news, before);
  if (replied || whispered) followReply();
  if (whispered) bringWhisperIntoView();
}

function away() {
  keepingPlace(() => {
    if (byId("hearing").className !== "away") trouble(AWAY);
    showHearing("away");
  });
}

function takeSeat(seat) {
  setSeat(seat);
  [settled, tapped] = [false, []];
  hush();
  byId("seating").open = false;
  goTo(byId("seat"));
  connect(show, away);
}

async function pressButton(control) {
  const spent = control.closest("#moves") ? tapped : [];
  if (spent.length) keepingPlace(() => unfold(false));
  // The tags stay tapped if the press came too late.
  if (!(await press(control.dataset.say)) || !spent.length) return;
  tapped = tapped.filter((key) => !spent.includes(key));
  redraw();
  if (document.activeElement === byId("reply-title")) scrollToReply();
}

function tapTag(control) {
  toggleTag(control.dataset.key);
  // Safari does not focus a tapped button, and it is the focus that keeps it under the finger.
  focusInPlace(control);
  redraw();
  bringIntoView(control);
  if (layout.wide && shown(byId("move"))) bringIntoView(byId("move"));
}

function clearTags() {
  const last = all("button.chip").find((chip) => chip.dataset.key === tapped[tapped.length - 1]);
  tapped = [];
  redraw();
  if (last) goTo(last);
}

function grow(steps) {
  const atReply = replyStartsInView();
  keepingPlace(() => setSize(SIZES[SIZES.indexOf(device.size) + steps]));
  redraw();
  if (atReply) scrollToReply();
}

document.addEventListener("click", ({ target }) => {
  const control = target.closest("button");
  if (!control) return;
  if (control.dataset.say) pressButton(control);
  else if (control.dataset.grow) grow(Number(control.dataset.grow));
  else if ("seat" in control.dataset) takeSeat(control.dataset.seat);
  else if (control.id === "unfold") keepingPlace(() => unfold(control.getAttribute("aria-expanded") === "false"));
  else if (control.id === "untap") clearTags();
  else if (control.matches(".chip")) tapTag(control);
});

for (const each of all("[data-link]").filter(({ dataset }) => dataset.link)) {
  each.hidden = false;
  each.append(html("img", { src: address(each.dataset.code), alt: "A QR code of the link that follows" }));
  each.append(html("p", {}, each.dataset.link));
}
for (const each of all("header details, footer details")) each.addEventListener("toggle", fitTelevision);
addEventListener("resize", redraw);
redraw();
connect(show, away);
