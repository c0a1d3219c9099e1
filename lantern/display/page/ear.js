// Private messages: shown, announced once, and played as Lantern's speech.
"use strict";

// How long a browser gets to start its sound, and a visible tab to claim a message before a hidden one.
const MOMENT_MS = 400;
// Time for a screen reader to take a message up. Then its unseen copy goes, so as not to be met twice.
const ANNOUNCED_MS = 10000;
const Sound = window.AudioContext || window.webkitAudioContext;

const speechIsOn = rememberedSwitch("speech");
const moment = () => new Promise((resolve) => setTimeout(resolve, MOMENT_MS));
const ear = {
  sound: null,
  playing: null,
  queue: Promise.resolve(),
  hushes: 0,
  messages: [],
  closed: null,
  announcing: null,
};

// A browser allows sound only after a gesture.
function unlockSound() {
  if (!Sound || byId("speech").hidden) return;
  // Otherwise an iPhone with its ringer off would keep silent.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  ear.sound = ear.sound || new Sound();
  if (ear.sound.state !== "running") ear.sound.resume();
}

function hush() {
  ear.hushes += 1;
  ear.queue = Promise.resolve();
  if (ear.playing) ear.playing.stop();
  ear.playing = null;
}

function piece(mark, part) {
  const decoded = (bytes) =>
    new Promise((resolve, reject) => {
      ear.sound.decodeAudioData(bytes, resolve, () => reject(new Error("This device could not play that.")));
    });
  const coming = fetchSpeech(mark, part).then(decoded);
  // It may be hushed before anything waits for it.
  coming.catch(() => {});
  return coming;
}

function sounded(buffer) {
  const source = (ear.playing = ear.sound.createBufferSource());
  source.buffer = buffer;
  source.connect(ear.sound.destination);
  source.start();
  return new Promise((resolve) => (source.onended = resolve)).then(() => {
    if (ear.playing === source) ear.playing = null;
  });
}

async function play({ mark, parts }, wanted) {
  unlockSound();
  if (!ear.sound) throw new Error("This browser cannot play speech.");
  if (ear.sound.state !== "running") await moment();
  if (ear.sound.state !== "running") throw new Error("Press Play again to hear it.");
  remember("played", mark);
  let next = parts && wanted() && piece(mark, 0);
  for (let part = 1; next; part++) {
    const buffer = await next;
    if (!wanted()) return;
    next = part < parts && piece(mark, part);
    await sounded(buffer);
  }
}

function enqueue(message, mayBeTaken) {
  const hushes = ear.hushes;
  const wanted = () => hushes === ear.hushes;
  const tell = (words) => wanted() && keepingPlace(() => draw(byId("whisper-trouble"), words));
  ear.queue = ear.queue.then(async () => {
    // Other tabs of this browser have the same ear.
    if (mayBeTaken && document.hidden) await moment();
    if (mayBeTaken && remembered("played") === message.mark) return;
    tell("");
    await play(message, wanted).catch((error) => tell(error.message));
  });
}

function playAgain() {
  hush();
  unlockSound();
  if (ear.messages.length) enqueue(ear.messages[ear.messages.length - 1], false);
}

// Out of view, a message comes to the reader, since the reader must not be moved to it.
function bringWhisperIntoView() {
  if (byId("private").classList.contains("docked") || inView(byId("private"))) return;
  keepingPlace(() => byId("private").classList.add("docked"));
}

const undockWhisper = () => keepingPlace(() => byId("private").classList.remove("docked"));

function announce(messages) {
  clearTimeout(ear.announcing);
  draw(
    byId("whispered"),
    messages.map(({ mark, said }) => html("span", { "data-key": mark }, `Just for you: ${said} `)),
  );
  ear.announcing = setTimeout(() => draw(byId("whispered")), ANNOUNCED_MS);
}

function closeWhisper() {
  ear.closed = ear.messages[ear.messages.length - 1].mark;
  keepingPlace(() => drawWhispers(ear.messages));
}

function showWhispers({ private: messages, ear: hasEar, seat, mc }) {
  byId("speech").hidden = !(seat || mc);
  byId("no-ear").hidden = hasEar || !seat;
  drawWhispers(messages);
}

function drawWhispers(messages) {
  const older = messages.slice().reverse();
  const newest = older.length && older[0].mark !== ear.closed && older.shift();
  byId("private").hidden = !messages.length;
  byId("whisper-words").hidden = byId("put-away").hidden = !newest;
  byId("older-whispers").hidden = !older.length;
  draw(byId("whisper-words"), newest && newest.said);
  draw(
    byId("whispers"),
    older.map(({ mark, said }) => html("li", { "data-key": mark }, said)),
  );
  if (!newest) byId("private").classList.remove("docked");
}

// Returns whether there is a new message. Those that were waiting when this device took the seat are not new.
function hearWhispers(news, before) {
  const known = (message) => ear.messages.some(({ mark }) => mark === message.mark);
  const erased = !news.private.length && ear.messages.length;
  const fresh = before && before.ear ? news.private.filter((message) => !known(message)) : [];
  ear.messages = news.private;
  if (erased) announce([]);
  if (erased || (before && news.hushes > before.hushes)) hush();
  if (!fresh.length) return false;
  announce(fresh);
  draw(byId("whisper-trouble"));
  byId("whisper").scrollTop = 0;
  if (speechIsOn()) for (const message of fresh) enqueue(message, true);
  return true;
}

for (const gesture of ["click", "touchend", "keydown"]) document.addEventListener(gesture, unlockSound);
byId("speech").addEventListener("click", hush);
byId("play-again").addEventListener("click", playAgain);
byId("put-away").addEventListener("click", closeWhisper);
