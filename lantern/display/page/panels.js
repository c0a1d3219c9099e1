// The sheets and other panels, and the tags that are tapped on them to build a move.
"use strict";

// The keys of the tapped tags, in the order of tapping.
let tapped = [];

function toggleTag(key) {
  tapped = tapped.includes(key) ? tapped.filter((each) => each !== key) : [...tapped, key];
}

// Forgets any tag that has since been burnt or lost.
function tappedWords() {
  const chips = new Map(all("button.chip").map((chip) => [chip.dataset.key, chip.value]));
  tapped = tapped.filter((key) => chips.has(key));
  return tapped.map((key) => chips.get(key)).join(" and ");
}

function chip({ name, says, weakness, burnt }, key, tappable) {
  // A tag with nothing to say has had its words erased, and is not really burnt.
  const note = burnt && says ? "burnt" : weakness ? "weakness" : "";
  const words = [html("span", {}, name), note && html("small", {}, ` (${note})`)];
  const look = `chip ${note}`;
  if (burnt || !tappable) return html("span", { class: look }, words);
  return button({ class: look, "data-key": key, value: says, "aria-pressed": tapped.includes(key) }, words);
}

function fact({ label, text, track: boxes, chips, press }, title, tappable) {
  const tags = chips.map((each) => chip(each, JSON.stringify([title, label, each.name]), tappable));
  // Its own label is the same for many things.
  const about = press && html("span", { class: "unseen" }, `: ${label}${text && `, ${text}`}`);
  return html(
    "div",
    { "data-key": press ? press.says : label },
    html("dt", {}, label),
    (text || boxes || !(press || tags.length)) && html("dd", {}, boxes && track(boxes), text),
    tags.length && html("dd", { class: tappable ? "chips row" : "chips" }, tags),
    press &&
      html("dd", { class: "press" }, button({ "data-key": press.says, "data-say": press.says }, press.label, about)),
  );
}

function panel({ title, badge, facts, items }, tappable, heading = "h2") {
  return html(
    "section",
    { class: badge ? "panel singled-out" : "panel", "data-key": title },
    html(heading, { tabindex: -1 }, title, badge && [" ", html("small", {}, badge)]),
    facts.length &&
      html(
        "dl",
        {},
        facts.map((each) => fact(each, title, tappable)),
      ),
    items.length &&
      html(
        "ul",
        {},
        items.map((item) => html("li", { "data-key": item }, item)),
      ),
  );
}
