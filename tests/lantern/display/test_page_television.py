"""A television cannot scroll, so a whole table must fit."""

import pytest

from tests.support.display import serve
from tests.support.full_tables import FULL_TABLES, NAMES
from tests.support.page import assert_accessible, assert_seen, eventually, followed, texts, visit

# Anything that is cut off, how much of the sheets' room holds text, and the size of that text.
MEASURE = """() => {
  const frame = document.getElementById('panels'), panels = [...frame.children];
  const spills = node => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;
  const used = panel => panel.lastChild.getBoundingClientRect().bottom - panel.getBoundingClientRect().top;
  const columns = {};
  for (const panel of panels) columns[panel.offsetLeft] = (columns[panel.offsetLeft] || 0) + used(panel);
  return {
    spilling: [document.documentElement, frame.parentNode, ...panels].filter(spills).length,
    emptiest: Math.min(...Object.values(columns)) / frame.clientHeight,
    letter: parseFloat(getComputedStyle(frame).fontSize),
  };
}"""
PLACES = "[...document.querySelectorAll('.panel')].map(panel => [panel.dataset.key, panel.offsetLeft])"


@pytest.mark.parametrize("name", FULL_TABLES)
def test_a_table_of_five_fits(device, tmp_path, name):
    cast, lines = FULL_TABLES[name]
    with serve(tmp_path, name, cast) as game:
        page = visit(device("television"), game.link)
        followed(page, game.type(*lines))
        assert all(each in "".join(texts(page, ".panel")) for each in NAMES)
        for width, height in ((1280, 720), (1920, 1080)):
            page.set_viewport_size({"width": width, "height": height})
            eventually(lambda height=height: page.evaluate("document.body.offsetHeight") == height)
            assert_seen(page, ".panel", "#reply", "#x-card")
            measured = page.evaluate(MEASURE)
            assert measured["spilling"] == 0
            assert measured["emptiest"] > 0.5
            assert measured["letter"] >= height / 60
        if name == "city-of-mist":
            assert_accessible(page, ("television", "Dark"))
            assert {"The Lamplighter", "Moths"} <= {title for title, _ in page.evaluate(PLACES)}
            places = page.evaluate(PLACES)
            followed(page, game.type("pass the spotlight"))
            assert "Jack" in texts(page, ".singled-out h2")[0]
            assert page.evaluate(PLACES) == places
