// Building the page. Text only ever goes in as text nodes, so nothing a player says can become markup.
"use strict";

const byId = (id) => document.getElementById(id);

function dress(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const html = (tag, attributes = {}, ...children) => dress(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// A screen reader loses its place in whatever is rebuilt, so leave alone what has not changed.
const drawn = new WeakMap();
function redraw(node, data, build) {
  const key = JSON.stringify(data);
  if (drawn.get(node) === key) return;
  drawn.set(node, key);
  node.replaceChildren(...build(data));
}
