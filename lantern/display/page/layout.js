// Which layout suits the window. A style sheet cannot tell, since its queries do not know the size of the text.
"use strict";

const WIDE = { ems: 46, lines: 22 };
const CRAMPED = { ems: 15, lines: 30 };
const LEAST_TELEVISION_PIXELS = 1200;
// A television's sheets shrink to fit, but no further than this. Then they scroll.
const LEAST_LETTER_PIXELS = 12;
const LARGEST_FIT = 1.4;
const COLUMN_EMS = { least: 12.5, most: 34 };
const REPLY_SHARE = 0.35;
const LEAST_ANSWERS_SHARE = 0.27;

const layout = { wide: false, cramped: false, television: false };
const letterSize = (node) => parseFloat(getComputedStyle(node).fontSize);
const setLength = (name, pixels) => document.documentElement.style.setProperty(name, `${pixels}px`);

function chooseLayout(forWholeTable) {
  // Unlike the window's own size, this holds still when a phone is pinched, or hides its address bar.
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const rem = letterSize(document.documentElement);
  const wasWide = layout.wide;
  layout.wide = width >= WIDE.ems * rem && height >= WIDE.lines * rem;
  layout.cramped = !layout.wide && (width < CRAMPED.ems * rem || height < CRAMPED.lines * rem);
  // Whoever has asked for larger text must get it.
  layout.television = layout.wide && forWholeTable && device.size <= 100 && width >= LEAST_TELEVISION_PIXELS;
  for (const [name, on] of Object.entries(layout)) document.body.classList.toggle(name, on);
  document.body.classList.toggle("narrow", !layout.wide);
  if (layout.wide !== wasWide) byId("history").open = layout.wide;
  setLength("--gap", Math.min(0.55 * rem, 0.025 * width, 0.025 * height));
  // What stays on screen grows with the text only while it leaves room to read.
  setLength("--pinned-text", Math.min(rem, 0.075 * width, 0.062 * height));
  setLength("--window", height);
  // The bar is one row, unless that would make six buttons too small for someone who needs large text.
  const barEms = byId("talk").hidden ? 16.5 : 20.5;
  const stacked = layout.cramped && !byId("talk").hidden && height > width;
  byId("bar").classList.toggle("stacked", stacked);
  setLength("--bar-text", Math.min(rem, width / (stacked ? 13.5 : barEms), 0.062 * height));
}

// The room that the bar and any docked box take from the window, for scrolling to allow for.
function edges() {
  const docked = all(".docked").map((each) => each.offsetHeight);
  return { top: layout.wide ? 0 : byId("bar").offsetHeight, bottom: Math.max(0, ...docked) };
}

function allowForEdges() {
  const { top, bottom } = edges();
  setLength("--top", top);
  setLength("--bottom", bottom);
  // Many answers scroll among themselves, and leave room for any error and the start of the reply.
  const room = layout.wide ? byId("table").clientHeight : document.documentElement.clientHeight - top - bottom;
  const [heard] = layout.cramped ? all("#caption .heard") : [];
  const words = byId("captions").offsetHeight - (heard ? heard.offsetHeight : 0);
  const kept = Math.min(words, byId("trouble").offsetHeight + REPLY_SHARE * room);
  setLength("--answers", Math.max(room - kept - 8, LEAST_ANSWERS_SHARE * room));
}

// Each panel goes to the column that is given for it, or else to the shortest so far.
function packed(frame, letter, count, given = []) {
  const gap = Math.round(0.45 * letter);
  const width = (frame.clientWidth - gap * (count - 1)) / count;
  const columns = Array.from({ length: count }, () => ({ height: -gap, panels: [] }));
  frame.style.fontSize = `${letter}px`;
  for (const each of Array.from(frame.children)) Object.assign(each.style, { width: `${width}px`, height: "" });
  const chosen = Array.from(frame.children, ({ style, offsetHeight }, at) => {
    const column = columns[given[at]] || columns.reduce((best, each) => (each.height < best.height ? each : best));
    column.panels.push({ style, height: offsetHeight + 1 });
    column.height += offsetHeight + 1 + gap;
    return columns.indexOf(column);
  });
  const height = Math.max(...columns.map((column) => column.height));
  return { letter, chosen, columns, width, gap, height, fits: height <= frame.clientHeight };
}

// The largest text, and for it the fewest columns, at which every panel is on the screen.
function bestPacking(frame) {
  const rem = letterSize(document.documentElement);
  const least = Math.min(LEAST_LETTER_PIXELS, rem);
  for (let letter = LARGEST_FIT * rem; ; letter = Math.max(least, letter * 0.96)) {
    const ems = frame.clientWidth / letter;
    const most = Math.max(1, Math.min(frame.children.length, Math.floor(ems / COLUMN_EMS.least)));
    for (let count = Math.min(most, Math.ceil(ems / COLUMN_EMS.most)); count <= most; count++) {
      const packing = packed(frame, letter, count);
      if (packing.fits || (letter === least && count === most)) return packing;
    }
  }
}

// Panels keep their places and their size for as long as they fit, so that the eye can find them again.
let standing = {};
function steadyPacking(frame) {
  const key = JSON.stringify([
    frame.clientWidth,
    frame.clientHeight,
    device.size,
    all(".panel", frame).map((each) => each.dataset.key),
  ]);
  const again = standing.key === key && packed(frame, standing.letter, standing.columns.length, standing.chosen);
  standing = Object.assign(again.fits ? again : bestPacking(frame), { key });
  return standing;
}

function fitReply() {
  const [captions, column] = [byId("captions"), byId("table")];
  captions.style.fontSize = "";
  for (
    let scale = 0.9;
    layout.television && scale > 0.55 && byId("reply").offsetHeight > column.clientHeight;
    scale -= 0.1
  ) {
    captions.style.fontSize = `${scale}em`;
  }
}

function fitTelevision() {
  const frame = byId("panels");
  const panels = Array.from(frame.children);
  fitReply();
  if (!layout.television || !panels.length) {
    for (const each of [frame, ...panels]) each.removeAttribute("style");
    return;
  }
  frame.style.minHeight = "";
  byId("game").classList.remove("overfull");
  const { columns, width, gap, height } = steadyPacking(frame);
  const foot = Math.max(height, frame.clientHeight);
  columns.forEach((column, at) => {
    // Each column is stretched to the foot of the screen.
    const slack = (foot - column.height) / column.panels.length;
    let top = 0;
    for (const each of column.panels) {
      const place = { left: at * (width + gap), top, width, height: each.height + slack };
      for (const [name, pixels] of Object.entries(place)) each.style[name] = `${pixels}px`;
      top += place.height + gap;
    }
  });
  byId("game").classList.toggle("overfull", height > frame.clientHeight);
  frame.style.minHeight = `${height}px`;
}
