// The drawings. Each has its equal in words beside it, so all are hidden from screen readers.
"use strict";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const FLAME = "M3-25C1-13 16-8 16 7A16 16 0 0 1-16 7C-16 0-13-5-9-9C-9-5-8-2-5 0C-8-10-5-19 3-25Z";
// The size of a name in the route's own units, and the least room for each of its shapes.
const LETTER_UNITS = 27;
const EMS_ACROSS = 38;
const EMS_DOWN = 16.5;

function pips(face) {
  return PIPS[face - 1].map((at) =>
    svg("circle", { cx: ((at % 3) - 1) * 12, cy: (Math.floor(at / 3) - 1) * 12, r: 4.6 }),
  );
}

function die(face) {
  const body = svg("rect", { x: -24, y: -24, width: 48, height: 48, rx: 8 });
  return svg("svg", { class: "die", viewBox: "-26 -26 52 52", "aria-hidden": true }, body, ...pips(face));
}

function track([filled, boxes]) {
  const box = (_, at) => html("i", { class: at < filled ? "filled" : "" });
  return html("span", { class: "track", "aria-hidden": true }, ...Array.from({ length: boxes }, box));
}

function boxes({ count, marked }, ems) {
  const box = (_, at) => {
    const isMarked = marked.includes(at + 1);
    const words = html("span", {}, isMarked ? "Marked" : "Free");
    return html("div", { class: isMarked ? "marked" : "" }, html("b", {}, `${at + 1}`), words);
  };
  return html("div", { class: ems < EMS_DOWN ? "boxes few" : "boxes" }, Array.from({ length: count }, box));
}

// The names keep the size of the text, so the route runs across, or else down, or else becomes a list.
function route(picture, ems) {
  const steps = [{ places: [""], chosen: "" }, ...picture.stages];
  const here = steps.map((step) => Boolean(step.chosen)).lastIndexOf(true);
  const walked = (step, place) => step <= Math.max(here, 0) && steps[step].chosen === place;
  const open = (step, place) => step > here || walked(step, place);
  const name = (place) => place || (picture.position === 0 ? picture.pursuer : "");
  const figure = (step, place) =>
    walked(step, place) && (step === picture.position ? menace(picture.face) : step === here && token());

  function marker(step, place, [x, y]) {
    const state = !walked(step, place) ? "" : step <= picture.position ? "taken" : "walked";
    const shape = figure(step, place) || svg("circle", { r: open(step, place) ? 15 : 7 });
    return svg("g", { class: `place ${state}`, transform: `translate(${x} ${y})` }, shape);
  }

  function list() {
    const row = (stage, step) => {
      const names = stage.places.filter((place) => open(step, place)).map(name);
      const drawing = svg("svg", { viewBox: "-40 -40 80 80" }, marker(step, stage.chosen, [0, 0]));
      return (
        names[0] && html("div", { class: step <= here ? "walked" : "" }, drawing, html("span", {}, names.join(", ")))
      );
    };
    return html("div", { class: "route list" }, steps.map(row));
  }

  function map(down) {
    const [along, across] = down ? [112, 150] : [ems > 2 * EMS_ACROSS ? 240 : 176, 100];
    const size = down ? [3 * across, steps.length * along] : [(steps.length - 0.3) * along, 3 * across + 12];
    const spot = (step, place) => {
      const side = steps[step].places.indexOf(place) - (steps[step].places.length - 1) / 2;
      return down ? [(1.5 + side) * across, step * along + 44] : [(step + 0.3) * along, (1 + side) * across + 40];
    };
    const ways = [];
    const places = [];
    steps.forEach((stage, step) => {
      for (const place of stage.places) {
        const [x, y] = spot(step, place);
        for (const earlier of step && open(step, place) ? steps[step - 1].places : []) {
          if (!open(step - 1, earlier)) continue;
          const [x1, y1] = spot(step - 1, earlier);
          const kind = step <= picture.position ? "way taken" : walked(step, place) ? "way walked" : "way";
          ways.push(svg("line", { class: kind, x1, y1, x2: x, y2: y }));
        }
        const label = { class: walked(step, place) ? "walked" : "", x, y: y + (figure(step, place) ? 60 : 42) };
        places.push(marker(step, place, [x, y]), svg("text", label, name(place)));
      }
    });
    const width = `${size[0] / LETTER_UNITS}em`;
    return svg("svg", { class: "route", viewBox: `0 0 ${size.join(" ")}`, width }, ways, places);
  }

  return ems < EMS_DOWN ? list() : map(ems < EMS_ACROSS);
}

function token() {
  const glow = svg("circle", { class: "glow", r: 44 });
  return svg("g", { class: "token", "data-key": "token" }, glow, svg("circle", { r: 32 }), svg("path", { d: FLAME }));
}

function menace(face) {
  const thorn = (_, at) => {
    const [angle, reach] = [(at * Math.PI) / 11, at % 2 ? 27 : at % 4 ? 37 : 43];
    return `${reach * Math.sin(angle)},${-reach * Math.cos(angle) * 0.9}`;
  };
  const thorns = svg("polygon", { points: Array.from({ length: 22 }, thorn).join(" ") });
  return svg(
    "g",
    { class: "menace", "data-key": "menace" },
    svg("circle", { class: "glow", r: 62 }),
    thorns,
    ...pips(face),
  );
}

const PICTURES = { route, boxes };
