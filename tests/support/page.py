"""Looking at the display's page and pressing it, in either browser."""

import time

from playwright.sync_api import expect

from tests.support.display import resize
from tools import axe

_PATIENCE = 30
# To Lantern, a new device would be racing the last test's, and would find its seat's ear taken.
_USUAL_DEVICE = "usual" * 4
_AXE = "axe.run({rules: {'color-contrast-enhanced': {enabled: true}, 'target-size': {enabled: true}}})"
# Whether each thing is wholly in the window with nothing over it; of a text, its first line.
_SEEN = """selector => {
  const nodes = [...document.querySelectorAll(selector)];
  return nodes.length > 0 && nodes.every(node => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const box = node.matches('p') ? range.getClientRects()[0] : node.getBoundingClientRect();
    if (!box || !box.height || box.left < 0 || box.right > innerWidth) return false;
    const inset = Math.min(box.height / 4, 6), x = box.left + box.width / 2;
    return [box.top + inset, box.bottom - inset].every(y => node.contains(document.elementFromPoint(x, y)));
  });
}"""
_TEXTS = "selector => [...document.querySelectorAll(selector)].map(node => node.textContent)"


def eventually(check, message=""):
    deadline = time.monotonic() + _PATIENCE
    while not check():
        assert time.monotonic() < deadline, message
        time.sleep(0.03)


def seen(page, selector):
    return page.evaluate(_SEEN, selector)


def assert_seen(page, *selectors):
    for selector in selectors:
        eventually(lambda selector=selector: seen(page, selector), f"{selector} is not in view")


def texts(page, selector):
    return page.evaluate(_TEXTS, selector)


def focused(page):
    return page.evaluate("() => document.activeElement.id || document.activeElement.textContent")


def followed(page, reply):
    said = [f"Lantern: {reply['say']}"]
    eventually(lambda: texts(page, "#caption .said") == said, f"The page does not show {said}")
    return reply


def rest(page):
    """Until the next press cannot be taken for the rest of a double tap, by the browser's own clock."""
    since = "performance.now() - (hands.lastPress ? hands.lastPress.at : -Infinity)"
    eventually(lambda: page.evaluate(f"() => {since} > ECHO_MS"))


def visit(page, link, **remembered):
    """Opens the page on a device that remembers these things, such as its `size` and `seat`."""
    page.goto(link.replace("/?", "/icon.svg?"))
    page.evaluate("things => { Object.assign(localStorage, things) }", {"device": _USUAL_DEVICE} | remembered)
    page.evaluate("() => { sessionStorage.tab = localStorage.device }")
    page.goto(link)
    eventually(lambda: texts(page, "#caption .said"), "The page has no news")
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def panel(page, title):
    return page.locator("#own .panel, #panels .panel").filter(has=page.get_by_role("heading", name=title))


def press(page, game, name):
    rest(page)
    button(page, name).click()
    return followed(page, game.reply())


def replies_so_far(game):
    """Those not yet read. They end with the reply to a question typed now, which changes nothing."""
    replies = [game.type("what can I say")]
    while replies[-1]["heard"] != "what can I say":
        replies.append(game.reply())
    return replies[:-1]


def rewind(game):
    game.type("cancel")
    for _ in range(40):
        if game.type("undo")["say"] == "There is nothing to undo.":
            return
    raise AssertionError("The game did not go back to its start")


def assert_accessible(page, *looks):
    """Each look is a size of window and a choice of colours."""
    page.evaluate(axe.install().read_text(encoding="utf-8"))
    for size, colours in looks:
        resize(page, size)
        expect(page.locator("body")).to_contain_class("wide" if size == "television" else "narrow")
        button(page, colours).dispatch_event("click")
        result = page.evaluate(_AXE)
        faults = [
            (each["id"], node["html"])
            for each in result["violations"]
            for node in each["nodes"]
            # A button that is scrolled halfway under the bar is not too small.
            if "partiallyObscured" not in str(node["any"])
        ]
        assert not faults, (size, faults)
        assert "color-contrast-enhanced" in [each["id"] for each in result["passes"]]
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), size
