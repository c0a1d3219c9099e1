// Building the page. Text only ever goes in as text nodes, so nothing a player says can become markup.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));
const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// A child may be a list of children. One that is empty or false is left out.
function dress(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...[].concat(...children).filter(Boolean));
  return node;
}

const html = (tag, attributes = {}, ...children) => dress(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const button = (attributes, ...children) => html("button", Object.assign({ type: "button" }, attributes), ...children);

// The keyboard and a screen reader lose their place in whatever is rebuilt, so change only what differs.
// An element with a `data-key` is never made over into another, lest a focused button change its meaning.
function draw(node, ...children) {
  const wanted = Array.from(html("div", {}, ...children).childNodes);
  const kind = (each) => `${each.nodeName} ${each.dataset ? each.dataset.key : ""}`;
  const spare = Array.from(node.childNodes);
  const kept = wanted.map((each) => {
    const at = spare.findIndex((old) => kind(old) === kind(each));
    return at < 0 ? each : mend(spare.splice(at, 1)[0], each);
  });
  for (const old of spare) old.remove();
  kept.forEach((each, at) => {
    if (node.childNodes[at] !== each) node.insertBefore(each, node.childNodes[at] || null);
  });
}

function mend(old, wanted) {
  if (old.isEqualNode(wanted)) return old;
  if (old.nodeType === Node.TEXT_NODE) return Object.assign(old, { data: wanted.data });
  // The style is the layout's own.
  for (const { name } of Array.from(old.attributes)) {
    if (name !== "style" && !wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of Array.from(wanted.attributes)) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  draw(old, Array.from(wanted.childNodes));
  return old;
}
