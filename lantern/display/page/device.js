// What is this device's own: its name, its seat, its look and its screen.
"use strict";

const SIZES = [75, 100, 125, 150, 200, 250, 300];

function remembered(name, usual, storage = "localStorage") {
  try {
    const value = window[storage].getItem(name);
    return value === null ? usual : value;
  } catch (forbidden) {
    return usual;
  }
}

function remember(name, value, storage = "localStorage") {
  try {
    window[storage].setItem(name, value);
  } catch (forbidden) {
    // A browser that forbids storage still keeps the choice for this visit.
  }
}

const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(16).padStart(8, "0")).join("");

const device = {
  name: remembered("device", randomName()),
  // Two windows of one browser may be two players' hands.
  tab: remembered("tab", randomName(), "sessionStorage"),
  // Empty for the whole table, and null until somebody chooses.
  seat: remembered("seat", null),
  size: 100,
};
remember("device", device.name);
remember("tab", device.tab, "sessionStorage");

function setSeat(seat) {
  device.seat = seat;
  remember("seat", seat);
}

function setSize(size) {
  if (!SIZES.includes(size)) return;
  device.size = size;
  document.documentElement.style.setProperty("--scale", size / 100);
  draw(byId("size"), `Text ${size}%`);
  remember("size", size);
}

function setColours(colours) {
  document.documentElement.className = colours;
  for (const each of all("[data-colours]")) each.setAttribute("aria-pressed", each.dataset.colours === colours);
  remember("colours", colours);
}

// Makes a button a switch that starts on and is remembered. Returns a function that tells whether it is on.
function rememberedSwitch(id) {
  const isOn = () => byId(id).getAttribute("aria-pressed") === "true";
  byId(id).setAttribute("aria-pressed", remembered(id, "true"));
  byId(id).addEventListener("click", () => {
    byId(id).setAttribute("aria-pressed", !isOn());
    remember(id, isOn());
  });
  return isOn;
}

// A browser lets go of the lock whenever the page is hidden, and some grant it only after a touch.
let awake = false;
function stayAwake() {
  if (awake || document.hidden || !navigator.wakeLock) return;
  const lost = () => (awake = false);
  awake = true;
  navigator.wakeLock.request("screen").then((lock) => lock.addEventListener("release", lost), lost);
}

for (const each of all("[data-colours]")) each.addEventListener("click", () => setColours(each.dataset.colours));
setColours(remembered("colours", "dark"));
setSize(SIZES.find((size) => size === Number(remembered("size"))) || 100);
document.addEventListener("visibilitychange", stayAwake);
document.addEventListener("click", stayAwake);
stayAwake();
