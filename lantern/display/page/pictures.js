// The drawings. Each has its equal in words beside it, so all are hidden from screen readers.
"use strict";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const FLAME = "M3-25C1-13 16-8 16 7A16 16 0 0 1-16 7C-16 0-13-5-9-9C-9-5-8-2-5 0C-8-10-5-19 3-25Z";

function pips(face) {
  return PIPS[face - 1].map((at) => svg("circle", { cx: ((at % 3) - 1) * 12, cy: (Math.floor(at / 3) - 1) * 12, r: 4.6 }));
}

function die(face) {
  const body = svg("rect", { x: -24, y: -24, width: 48, height: 48, rx: 8 });
  return svg("svg", { class: "die", viewBox: "-26 -26 52 52", "aria-hidden": true }, body, ...pips(face));
}

function track([filled, boxes]) {
  const box = (_, at) => html("i", { class: at < filled ? "filled" : "" });
  return html("span", { class: "track", "aria-hidden": true }, ...Array.from({ length: boxes }, box));
}

function boxes({ count, marked }) {
  const box = (_, at) => {
    const isMarked = marked.includes(at + 1);
    const words = html("span", {}, isMarked ? "Marked" : "Free");
    return html("div", { class: isMarked ? "marked" : "" }, html("b", {}, at + 1), words);
  };
  return html("div", { class: "boxes" }, ...Array.from({ length: count }, box));
}

// The route runs across a wide screen and down a narrow one, so that its names stay large.
function route({ stages, pursuer, position, face }, narrow) {
  const steps = [{ places: [""], chosen: "" }, ...stages];
  const [along, across] = narrow ? [112, 138] : [190, 116];
  const size = narrow ? [3 * across, steps.length * along] : [steps.length * along, 3 * across];
  const at = (step, place) => {
    const side = steps[step].places.indexOf(place) - (steps[step].places.length - 1) / 2;
    return narrow ? [(1.5 + side) * across, step * along + 44] : [(step + 0.5) * along, (1 + side) * across + 40];
  };
  const here = steps.findLastIndex((step) => step.chosen);
  const walked = (step, place) => step <= here && steps[step].chosen === place;
  const open = (step, place) => step > here || walked(step, place);

  const ways = [];
  const places = [];
  steps.forEach((stage, step) => {
    for (const place of stage.places) {
      const [x, y] = at(step, place);
      for (const earlier of step && open(step, place) ? steps[step - 1].places : []) {
        if (!open(step - 1, earlier)) continue;
        const [x1, y1] = at(step - 1, earlier);
        const kind = step <= position ? "way taken" : walked(step, place) ? "way walked" : "way";
        ways.push(svg("line", { class: kind, x1, y1, x2: x, y2: y }));
      }
      const group = svg("g", { class: `place ${!walked(step, place) ? "" : step <= position ? "taken" : "walked"}`, transform: `translate(${x} ${y})` });
      if (step === position && walked(step, place)) group.append(menace(face));
      else if (step === here && walked(step, place)) group.append(token());
      else group.append(svg("circle", { r: open(step, place) ? 15 : 7 }));
      const drop = walked(step, place) && (step === position || step === here) ? 60 : 42;
      const name = place || (position === 0 ? pursuer : "");
      places.push(group, svg("text", { class: walked(step, place) ? "walked" : "", x, y: y + drop }, name));
    }
  });
  const viewBox = `0 0 ${size.join(" ")}`;
  return svg("svg", { class: narrow ? "route narrow" : "route", viewBox }, ...ways, ...places);
}

function token() {
  const glow = svg("circle", { class: "glow", r: 44 });
  return svg("g", { class: "token" }, glow, svg("circle", { r: 32 }), svg("path", { d: FLAME }));
}

function menace(face) {
  const thorn = (_, at) => {
    const [angle, reach] = [(at * Math.PI) / 11, at % 2 ? 27 : at % 4 ? 37 : 43];
    return `${reach * Math.sin(angle)},${-reach * Math.cos(angle) * 0.9}`;
  };
  const thorns = svg("polygon", { points: Array.from({ length: 22 }, thorn).join(" ") });
  return svg("g", { class: "menace" }, svg("circle", { class: "glow", r: 62 }), thorns, ...pips(face));
}

const PICTURES = { route, boxes };
