// Keyboard shortcuts, and their list on the page. None is a bare letter, so typing cannot set one off.
"use strict";

function goToReply() {
  scrollToReply();
  focusReply();
}

function goToCommands() {
  if (!tapped.length) return goTo(byId("commands-title"));
  return goTo(all("#move button").find(shown));
}

function goToEarlier() {
  byId("history").open = true;
  if (shown(byId("earlier"))) goTo(byId("earlier"));
}

const clicks = (id) => () => byId(id).hidden || byId(id).click();

// Each is held with Alt and Shift. The letters are ones that browsers leave alone.
const SHORTCUTS = [
  ["J", "Jump to the reply; Tab then reaches its answers", goToReply],
  ["K", "Type a line", () => goTo(byId("line"))],
  ["M", "Moves and commands", goToCommands],
  ["G", "The game's sheets", () => goTo(all("#game h2").find(shown) || byId("game"))],
  ["E", "Earlier replies", goToEarlier],
  ["H", "Hear the private message again", playAgain],
  ["V", "Push to talk", clicks("talk")],
  ["U", "Undo", clicks("undo")],
  ["O", "X card", clicks("x-card")],
];

const keysAreOn = rememberedSwitch("use-keys");

function shortcutOf(event) {
  if (event.ctrlKey || event.metaKey || event.isComposing) return null;
  if (event.key === "Escape") return stop;
  if (!event.altKey || !event.shiftKey) return null;
  // On a Mac these keys type accented letters, and the box must have them.
  const letter =
    /^[a-z]$/i.test(event.key) || event.target === byId("line") ? event.key : String.fromCharCode(event.keyCode);
  const [, , action] = SHORTCUTS.find(([key]) => key === letter.toUpperCase()) || [];
  return action;
}

document.addEventListener("keydown", (event) => {
  const action = keysAreOn() && shortcutOf(event);
  if (action) {
    event.preventDefault();
    if (!event.repeat) action();
  } else if (
    event.target === byId("reply-title") &&
    /^\S$/.test(event.key) &&
    !(event.ctrlKey || event.metaKey || event.altKey)
  ) {
    // A reply took the focus from someone who would rather go on typing.
    byId("line").focus();
    byId("line").select();
  }
});

draw(
  byId("keys"),
  [["Escape", "Stop"], ...SHORTCUTS.map(([key, does]) => [`Alt+Shift+${key}`, does])].map(([keys, does]) =>
    html("li", {}, html("kbd", {}, keys), `: ${does}`),
  ),
);
