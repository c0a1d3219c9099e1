// Everything that passes between the page and Lantern.
"use strict";

const RETRY_MS = 1000;
// Lantern ends the streams of a computer with many tabs after one event, to leave it connections for presses.
const POLL_MS = 500;
// Lantern repeats itself more often than this, so a longer silence is a dead connection.
const SILENCE_MS = 12000;
const NO_ANSWER = "Lantern did not answer. Try again.";

const address = (path) => path + location.search;
const seated = (path) => `${address(path)}&device=${device.name}&seat=${encodeURIComponent(device.seat || "")}`;

// Fails with a sentence for the player.
async function ask(url, options) {
  const response = await fetch(url, options).catch(() => Promise.reject(new Error(NO_ANSWER)));
  if (!response.ok) throw new Error((await response.text().catch(() => "")) || NO_ANSWER);
  return response;
}

const post = (line) =>
  ask(`${seated("say")}&tab=${device.tab}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(line),
  });

const fetchSpeech = async (mark, part) =>
  (await ask(`${seated("speech")}&mark=${encodeURIComponent(mark)}&part=${part}`)).arrayBuffer();

let stream = null;
let streamTimer = null;

// Takes the place of any earlier stream.
function connect(onNews, onAway, misses = 0) {
  function later(action, milliseconds) {
    clearTimeout(streamTimer);
    streamTimer = setTimeout(action, milliseconds);
  }
  function retry() {
    stream.close();
    // One miss may be only a busy moment.
    if (misses > 1) onAway();
    later(() => connect(onNews, onAway, misses), misses ? RETRY_MS : POLL_MS);
  }
  function silent() {
    onAway();
    retry();
  }
  if (stream) stream.close();
  stream = new EventSource(seated("news"));
  misses += 1;
  later(silent, SILENCE_MS);
  stream.onerror = retry;
  stream.onmessage = (event) => {
    misses = 0;
    later(silent, SILENCE_MS);
    onNews(JSON.parse(event.data));
  };
}
