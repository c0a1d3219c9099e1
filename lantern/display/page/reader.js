// The reader's place: taken to the reply by their own press, and left alone by everything else.
"use strict";

const box = (node) => node.getBoundingClientRect();
const shown = (node) => node.getClientRects().length > 0 && !node.closest("details:not([open]) > :not(summary)");
const pageScroller = () => document.scrollingElement || document.documentElement;
const scrollerOf = (node) => (layout.wide && node.closest("#table, #game")) || pageScroller();

// The part of the window in which a scroller's content can be seen.
function viewOf(scroller) {
  const { top, bottom } = edges();
  const frame = scroller === pageScroller() ? { top, bottom: innerHeight } : box(scroller);
  return { top: frame.top, bottom: Math.min(frame.bottom, innerHeight - bottom) };
}

function inView(node) {
  const view = viewOf(scrollerOf(node));
  return shown(node) && box(node).top >= view.top - 1 && box(node).bottom <= view.bottom + 1;
}

function scrollToTop(node) {
  const scroller = scrollerOf(node);
  scroller.scrollTop += box(node).top - viewOf(scroller).top - 4;
}

// Older browsers scroll to the focus whatever they are told.
function focusInPlace(node) {
  const scroller = scrollerOf(node);
  const top = scroller.scrollTop;
  node.focus({ preventScroll: true });
  scroller.scrollTop = top;
}

// By as little as will do.
function bringIntoView(node) {
  const scroller = scrollerOf(node);
  scroller.scrollTop += Math.max(0, box(node).bottom + 4 - viewOf(scroller).bottom);
  if (!inView(node)) scrollToTop(node);
}

function goTo(node) {
  focusInPlace(node);
  if (!inView(node)) scrollToTop(node);
}

// The focus goes to a heading: the answers are next, a second Enter does nothing, and no reply is read twice.
const focusReply = () => focusInPlace(byId("reply-title"));

function scrollToReply() {
  const [reply, said] = [byId("reply"), document.querySelector("#caption .said")];
  if (!inView(reply)) scrollToTop(reply);
  // What was heard gives way to what was said. The answers pin themselves to the foot of the window.
  if (!inView(reply) && said && !byId("trouble").textContent) scrollToTop(said);
  byId("answers").scrollTop = 0;
  hintAtMore();
}

function hintAtMore() {
  const answers = byId("answers");
  answers.classList.toggle("over-text", box(byId("captions")).bottom > box(answers).top + 8);
  answers.classList.toggle("more", answers.scrollHeight - answers.scrollTop > answers.clientHeight + 8);
}

function replyStartsInView() {
  const start = document.querySelector("#caption .said b");
  return Boolean(start) && inView(start);
}

// What the reader may be looking at, the likeliest first.
function landmarksIn(scroller) {
  const inner = scroller === byId("earlier");
  const view = inner ? box(scroller) : viewOf(scroller);
  const seen = (node) => box(node).bottom > view.top && box(node).top < view.bottom && shown(node);
  const loose = (node) =>
    !node.closest(`#bar, #answers, #reply p, .docked${inner || layout.wide ? "" : ", #earlier *"}`);
  // Someone who has the reply before them is following the game, unless they are tapping tags.
  const following = !scroller.scrollTop || (scroller.contains(byId("reply")) && replyStartsInView());
  const focused = all(following ? ".chip:focus" : "button:focus, input:focus, summary:focus", scroller);
  const others = scroller.scrollTop
    ? all("#captions, h1, h2, h3, p, li, dt, dd, button, summary, #picture", scroller)
    : [];
  return [...focused, ...others].filter((node) => loose(node) && seen(node));
}

// Runs a change to the page, and then puts back what was being read. Not every browser does that itself.
function keepingPlace(change) {
  const focused = document.activeElement;
  const nearby = focused && focused.closest(".panel");
  const places = (layout.wide ? [byId("table"), byId("game")] : [byId("earlier"), pageScroller()]).map((scroller) => {
    const offset = (node) => box(node).top - (scroller === byId("earlier") ? box(scroller).top : 0);
    return { scroller, offset, landmarks: landmarksIn(scroller).map((node) => [node, offset(node)]) };
  });
  change();
  allowForEdges();
  for (const { scroller, offset, landmarks } of places) {
    const [node, was] = landmarks.find(([each]) => shown(each) && !each.closest(".docked")) || [];
    const shift = node ? Math.round(offset(node) - was) : 0;
    // Even a scroll by nothing would halt a finger's glide.
    if (shift) scroller.scrollTop += shift;
  }
  if (focused && focused !== document.body) {
    // Never to another button, which the next press of the key would set off.
    if (!shown(focused)) focusInPlace(nearby && shown(nearby) ? nearby.firstChild : byId("reply-title"));
    else if (document.activeElement === document.body) focusInPlace(focused);
  }
  hintAtMore();
}

document.addEventListener("scroll", hintAtMore, true);
// Older browsers scroll the focus under the bar or a docked box.
document.addEventListener("keyup", ({ key, target }) => {
  if (key === "Tab" && target.matches("button, input, summary") && !target.closest("#bar, #answers, .docked")) {
    if (!layout.wide && !inView(target)) bringIntoView(target);
  }
});
