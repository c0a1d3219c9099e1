// Presses and typed lines: each acts once, for the question that was on screen, and leads to its reply.
"use strict";

// A second press this soon, of the same button or at the same spot, is the rest of a double tap.
const ECHO_MS = 650;
const ECHO_PIXELS = 30;
// The news of a line may come this long after Lantern's word that it has dealt with it.
const FOLLOW_MS = 1500;
// An error outlasts the news that caused it, and goes with a reply that comes later than this.
const TROUBLE_MS = 20000;
const MOVED_ON = "The game had just moved on, so that did nothing.";

const hands = {
  // The turn on screen, and the one when the finger or key went down, or the typing began.
  turn: null,
  down: null,
  typingTurn: null,
  lastPress: null,
  unanswered: new Set(),
  // The line whose reply the reader is to be taken to. Once they have `moved` on from it, they are left be.
  following: null,
  troubleAt: 0,
};

function trouble(words) {
  hands.troubleAt = performance.now();
  // A new element, so that the same error is announced again.
  draw(byId("trouble"), words && html("span", { "data-key": hands.troubleAt }, words));
}

function leadToReply(typed) {
  const line = byId("line");
  const typing = document.activeElement === line;
  if (typing && line.value && !byId("trouble").textContent) return;
  scrollToReply();
  // Someone at a keyboard keeps the box, while they can see it and there is nothing to press.
  const stays = typed && typing && layout.wide && byId("answers").hidden && !byId("trouble").textContent;
  if (!(stays && inView(line))) focusReply();
}

function fail(words, typed) {
  keepingPlace(() => trouble(words));
  leadToReply(typed);
}

// For Stop and push to talk, which leave the reader where they are.
function signal(text) {
  post({ text, turn: hands.turn, pressed: true }).catch((error) => fail(error.message, false));
}

// Returns whether Lantern took the line.
async function say(text, turn, pressed) {
  const line = (hands.following = { typed: !pressed, replied: false, dealtWith: false, moved: false });
  const forget = () => hands.following === line && (hands.following = null);
  undockWhisper();
  keepingPlace(() => trouble(""));
  hands.unanswered.add(text);
  try {
    await post({ text, turn, pressed });
    line.dealtWith = true;
    if (line.replied) forget();
    // A line with no reply of its own, such as "repeat", still leads to the caption.
    setTimeout(() => {
      if (hands.following === line && !line.moved) leadToReply(line.typed);
      forget();
    }, FOLLOW_MS);
    return true;
  } catch (error) {
    forget();
    fail(error.message, line.typed);
    return false;
  } finally {
    hands.unanswered.delete(text);
  }
}

function followReply() {
  const line = hands.following;
  if (!line) return;
  if (!(line.replied && line.moved)) leadToReply(line.typed);
  line.replied = true;
  if (line.dealtWith) hands.following = null;
}

function forgetOldTrouble() {
  if (performance.now() - hands.troubleAt > TROUBLE_MS) trouble("");
}

// A screen reader's click has no finger or key before it.
const turnOfPress = () => (hands.down ? hands.down.turn : hands.turn);

function press(text) {
  return hands.unanswered.has(text) ? Promise.resolve(false) : say(text, turnOfPress(), true);
}

function stop() {
  hush();
  signal("stop talking");
}

function playXCard() {
  hush();
  say("X card", hands.turn, true);
}

const soonAfterPress = (time) => Boolean(hands.lastPress) && time - hands.lastPress.at <= ECHO_MS;
const timeOf = (event) => (hands.down ? hands.down.at : event.timeStamp);

function isEcho(event) {
  const [last, control] = [hands.lastPress, event.target.closest("button")];
  if (!soonAfterPress(timeOf(event))) return false;
  // The bar never moves, so a press of another of its buttons is meant.
  if (control === last.control || (control && control.closest("#bar"))) return control === last.control;
  return event.detail > 0 && last.pointed && Math.hypot(event.clientX - last.x, event.clientY - last.y) < ECHO_PIXELS;
}

function noteDown(event) {
  hands.down = { turn: hands.turn, at: event.timeStamp, control: event.target.closest("[data-say]") };
  if (hands.following && !(event.type === "pointerdown" && soonAfterPress(event.timeStamp)))
    hands.following.moved = true;
}

document.addEventListener("pointerdown", noteDown, true);
document.addEventListener("pointercancel", () => (hands.down = null), true);
document.addEventListener("pointerup", () => {
  const down = hands.down;
  // A button that went from under the finger gets no click.
  if (down && down.control && !shown(down.control) && !soonAfterPress(down.at)) fail(MOVED_ON, false);
});
document.addEventListener(
  "keydown",
  (event) => {
    if (!event.repeat) noteDown(event);
    else if (event.key === "Enter") event.preventDefault();
    if (event.key !== "Enter" && event.key !== " ") hands.down = null;
  },
  true,
);
// The rest of a double tap must not move the focus either.
document.addEventListener("mousedown", (event) => isEcho(event) && event.preventDefault(), true);
document.addEventListener(
  "click",
  (event) => {
    const control = event.target.closest("button");
    if (isEcho(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (control && !control.dataset.grow && !(control.id === "send" && !event.detail)) {
      // A size button is meant to be pressed quickly, and Enter in the box is no press of Send.
      hands.lastPress = { control, at: timeOf(event), x: event.clientX, y: event.clientY, pointed: event.detail > 0 };
    }
    const down = hands.down;
    setTimeout(() => hands.down === down && (hands.down = null));
  },
  true,
);

byId("stop").addEventListener("click", stop);
byId("x-card").addEventListener("click", playXCard);
byId("talk").addEventListener("click", () => signal(""));
byId("line").addEventListener("beforeinput", ({ target }) => {
  // Typing over the whole line begins a new one.
  if (target.selectionEnd - target.selectionStart === target.value.length) hands.typingTurn = null;
});
byId("line").addEventListener("input", ({ target }) => {
  if (!target.value) hands.typingTurn = null;
  else if (hands.typingTurn === null) hands.typingTurn = hands.turn;
});
byId("typing").addEventListener("submit", async (event) => {
  event.preventDefault();
  const [line, text] = [byId("line"), byId("line").value];
  const turn = hands.typingTurn === null ? hands.turn : hands.typingTurn;
  if (!text.trim()) return;
  line.value = "";
  hands.typingTurn = null;
  // Words that did nothing come back, to be sent again.
  if (!(await say(text, turn, false)) && !line.value) line.value = text;
});
