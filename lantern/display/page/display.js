// Follows the game, and sends it lines.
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
const RETRY_MS = 1000;
// The server repeats itself more often than this, so a longer silence is a dead connection.
const SILENCE_MS = 12000;
const NARROW_EM = 30;

let news = null;

const address = (path) => path + location.search;

function trouble(text) {
  if (byId("trouble").textContent !== text) byId("trouble").textContent = text;
}

// A button that plays on names the caption that it was pressed under, so that it cannot act twice.
async function say(text, mark = null) {
  try {
    const response = await fetch(address("say"), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ text, mark }),
    });
    trouble(response.ok ? "" : await response.text());
    return response.ok;
  } catch {
    trouble(AWAY);
    return false;
  }
}

// The second half of a double click may land after the news of the first.
const press = (sentence) => (event) => event.detail > 1 || say(sentence, news?.mark ?? "");

function showHearing(hearing) {
  byId("hearing").className = hearing;
  redraw(byId("hearing"), HEARING[hearing], (words) => [words]);
  byId("talk").hidden = !["waiting", "listening", "asleep"].includes(hearing);
}

// Buttons that stay keep their elements, and so the keyboard's focus.
function showButtons(group, sentences) {
  for (const button of [...group.children]) if (!sentences.includes(button.value)) button.remove();
  sentences.forEach((sentence, at) => {
    if (group.children[at]?.value === sentence) return;
    const button = html("button", { type: "button", value: sentence }, capitalized(sentence));
    button.addEventListener("click", press(sentence));
    group.insertBefore(button, group.children[at] ?? null);
  });
  while (group.children.length > sentences.length) group.lastChild.remove();
}

function caption({ heard, said }) {
  const line = (kind, who, words) => html("p", { class: kind }, html("b", {}, `${who}: `), words);
  return [...(heard ? [line("heard", "Heard", heard)] : []), line("said", "Lantern", said)];
}

function roll({ label, faces, sides }) {
  const drawing = sides === 6 && faces.length <= 8 ? faces.map(die) : [];
  return html("li", {}, ...drawing, html("span", {}, `${label}: ${faces.join(", ")}`));
}

function panel({ title, badge, facts, items }) {
  const fact = (each) =>
    html("div", {}, html("dt", {}, each.label), html("dd", {}, ...(each.track ? [track(each.track)] : []), each.text));
  return html(
    "section",
    { class: badge ? "panel singled-out" : "panel" },
    html("h2", {}, title, ...(badge ? [" ", html("small", {}, badge)] : [])),
    ...(facts.length ? [html("dl", {}, ...facts.map(fact))] : []),
    ...(items.length ? [html("ul", {}, ...items.map((item) => html("li", {}, item)))] : []),
  );
}

function showPicture() {
  const picture = news?.game?.picture;
  byId("scene").hidden = !picture;
  if (!picture) return;
  const frame = byId("picture");
  const narrow = frame.clientWidth < NARROW_EM * parseFloat(getComputedStyle(frame).fontSize);
  redraw(byId("picture-title"), picture.title, (title) => [title]);
  redraw(byId("picture-words"), picture.words, (words) => [words]);
  redraw(frame, [picture, narrow], () => [PICTURES[picture.type](picture, narrow)]);
}

function showGame(game) {
  const focused = document.activeElement;
  document.title = `${game.title}: Lantern`;
  redraw(byId("title"), game.title, (title) => [title]);
  byId("asking").hidden = !game.question;
  redraw(byId("question"), game.question, (question) => [question]);
  showButtons(byId("answers"), game.answers);
  showButtons(byId("buttons"), game.buttons);
  byId("last-dice").hidden = !game.dice.length;
  redraw(byId("dice"), game.dice, (dice) => dice.map(roll));
  redraw(byId("panels"), game.panels, (panels) => panels.map(panel));
  showPicture();
  // Not on another button, which a second press of the key would set off.
  if (!focused.isConnected) byId("commands-title").focus({ preventScroll: true });
}

function show(latest) {
  news = latest;
  if (byId("trouble").textContent === AWAY) trouble("");
  showHearing(news.hearing);
  document.body.classList.toggle("darkness", news.dark);
  if (news.mark) redraw(byId("caption"), news.mark, () => caption(news));
  if (news.game) showGame(news.game);
}

function connect() {
  const source = new EventSource(address("news"));
  let watch = setTimeout(retry, SILENCE_MS);
  function retry() {
    source.close();
    clearTimeout(watch);
    showHearing("away");
    trouble(AWAY);
    setTimeout(connect, RETRY_MS);
  }
  source.onerror = retry;
  source.onmessage = (event) => {
    clearTimeout(watch);
    watch = setTimeout(retry, SILENCE_MS);
    show(JSON.parse(event.data));
  };
}

for (const button of document.querySelectorAll("[data-say]")) {
  button.addEventListener("click", () => say(button.dataset.say));
}
byId("undo").addEventListener("click", press("undo"));
byId("talk").addEventListener("click", () => say(""));
byId("typing").addEventListener("submit", async (event) => {
  event.preventDefault();
  const [box, text] = [byId("line"), byId("line").value];
  if (!text.trim()) return;
  box.value = "";
  // Words that did not arrive come back, to be sent again.
  if (!(await say(text)) && !box.value) box.value = text;
});

const room = byId("room");
if (room.dataset.link) {
  room.hidden = false;
  room.append(html("img", { src: address("room.svg"), alt: "A QR code of the link that follows" }));
  room.append(html("p", {}, room.dataset.link));
}
new ResizeObserver(() => requestAnimationFrame(showPicture)).observe(byId("game"));
connect();
