// Colours and text size, which each device remembers for itself.
"use strict";

const SIZES = [75, 100, 125, 150, 200, 250, 300];

function remembered(name, usual) {
  try {
    return localStorage.getItem(name) ?? usual;
  } catch {
    return usual;
  }
}

function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    // A browser that forbids storage still gets the look for this visit.
  }
}

function setColours(colours) {
  document.documentElement.className = colours;
  for (const button of document.querySelectorAll("[data-colours]")) {
    button.setAttribute("aria-pressed", button.dataset.colours === colours);
  }
  remember("colours", colours);
}

let size;
function setSize(wanted) {
  if (!SIZES.includes(wanted)) return;
  size = wanted;
  document.documentElement.style.setProperty("--scale", size / 100);
  byId("size").textContent = `Text ${size}%`;
  remember("size", size);
}

for (const button of document.querySelectorAll("[data-colours]")) {
  button.addEventListener("click", () => setColours(button.dataset.colours));
}
for (const button of document.querySelectorAll("[data-grow]")) {
  button.addEventListener("click", () => {
    setSize(SIZES[SIZES.indexOf(size) + Number(button.dataset.grow)]);
    button.scrollIntoView({ block: "nearest" });
  });
}
setColours(remembered("colours", "dark"));
setSize(SIZES.find((each) => each === Number(remembered("size"))) ?? 100);
