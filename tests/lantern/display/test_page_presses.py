"""Presses that come twice, together or late, and the keyboard's shortcuts."""

import time

import pytest
from playwright.sync_api import expect

from lantern.play.changes import SECONDS_TO_NOTICE
from tests.support.page import (
    assert_seen,
    button,
    eventually,
    focused,
    followed,
    press,
    replies_so_far,
    rest,
    rewind,
    seen,
    texts,
    visit,
)

GAPS = (0, 50, 300, 600)
# Presses a button, and gives the time from `start` to Lantern's answer.
PRESS_AT = """([selector, start, gap]) => {
  const send = window.fetch;
  window.took = new Promise(done => {
    window.fetch = (...request) => (window.fetch = send)(...request).finally(() => done(Date.now() - start));
  });
  setTimeout(() => document.querySelector(selector).click(), start + gap - Date.now());
}"""


def unease(reply):
    return reply["state"]["touched_ones"][0]["unease"]


def two_questions(game):
    """A no to the new game leaves the roll's question, which a second no would answer."""
    return game.type("roll", "start a new game")


def two_devices(device, game):
    return [visit(device(), game.link), visit(device(), game.link, device="second" * 3)]


def told_late(page):
    return "did nothing" in texts(page, "#trouble")[0]


def race(pages, game, selector, gap):
    """Returns the replies, and whether the presses came as close as was meant: a busy machine may stall."""
    start = time.time() * 1000 + 100
    for page, wait in zip(pages, (0, gap), strict=True):
        page.evaluate(PRESS_AT, [selector, start, wait])
    close = max(page.evaluate("took") for page in pages) < 1000 * SECONDS_TO_NOTICE
    replies = replies_so_far(game)
    if not (close and told_late(pages[1])):
        # The first device's next press must not be in a race with what the second has done.
        time.sleep(SECONDS_TO_NOTICE)
    return replies, close


def assert_one_was_told(pages):
    eventually(lambda: sum(map(told_late, pages)) == 1)


@pytest.mark.parametrize("command", ["no", "undo"])
def test_of_two_devices_that_press_together_only_one_acts(device, evil, command):
    pages, gaps = two_devices(device, evil), list(GAPS)
    for _ in range(30):
        before = two_questions(evil) if command == "no" else evil.type("raise Unease", "raise Unease")
        for page in pages:
            followed(page, before)
            rest(page)
        replies, close = race(pages, evil, f"[data-say={command}]", gaps[0])
        if close:
            assert [reply["intent"] for reply in replies] == [command], gaps[0]
            assert_one_was_told(pages)
            del gaps[0]
        if not gaps:
            break
        rewind(evil)
    assert gaps == [], "The machine is too busy to keep these gaps"


def test_of_two_answers_typed_together_only_one_acts(device, evil):
    pages = two_devices(device, evil)
    for gap in GAPS:
        before = two_questions(evil)
        for page in pages:
            followed(page, before)
            page.locator("#line").fill("no")
        (reply,), _ = race(pages, evil, "#send", gap)
        assert reply["say"].endswith("Take one Unease to win?"), gap
        assert_one_was_told(pages)
        rewind(evil)


def test_a_press_is_for_the_question_that_stood_when_the_finger_went_down(device, evil):
    page = visit(device(), evil.link)
    followed(page, two_questions(evil))
    button(page, "No").hover()
    page.mouse.down()
    followed(page, evil.type("no"))
    button(page, "No").hover()
    page.mouse.up()
    expect(page.locator("#trouble")).to_contain_text("did nothing")
    assert replies_so_far(evil) == []


class Finger:
    """Its taps carry their own times, so that a busy machine cannot stretch the gap between them."""

    def __init__(self, page):
        self._page, self._session, self._at = page, page.context.new_cdp_session(page), time.time()

    def spot(self, name):
        box = button(self._page, name).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def tap(self, spot, after):
        self._at += after
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": self._at}
            self._session.send("Input.dispatchMouseEvent", event | spot)


def test_a_double_tap_acts_once_and_other_quick_presses_act(device, evil):
    page = visit(device(), evil.link)
    finger = Finger(page)
    followed(page, evil.type("raise Unease", "raise Unease"))
    for after, left in ((0, 1), (0.35, None), (0.45, 0)):
        finger.tap(finger.spot("Undo"), after)
        if left is None:
            time.sleep(0.3)
            assert replies_so_far(evil) == []
        else:
            assert unease(followed(page, evil.reply())) == left
            eventually(lambda: page.evaluate("hands.unanswered.size") == 0)
    finger.tap(finger.spot("Add a Shadow"), 0.1)
    assert followed(page, evil.reply())["heard"] == "add a Shadow"
    followed(page, evil.type("cancel"))

    spot = finger.spot("Roll")
    finger.tap(spot, 1)
    followed(page, evil.reply())
    page.evaluate(
        "shift => document.body.style.paddingTop = shift + 'px'", spot["y"] - finger.spot("No")["y"]
    )
    assert page.evaluate("({x, y}) => document.elementFromPoint(x, y).textContent", spot) == "No"
    finger.tap(spot, 0.35)
    time.sleep(0.3)
    assert focused(page) == "reply-title"
    assert replies_so_far(evil) == []


def test_a_held_enter_acts_once(device, evil):
    page = visit(device(), evil.link)
    followed(page, evil.type("raise Unease", "raise Unease"))
    button(page, "Undo").focus()
    page.keyboard.down("Enter")
    followed(page, evil.reply())
    rest(page)
    button(page, "Undo").focus()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    time.sleep(0.3)
    assert replies_so_far(evil) == []


def test_the_x_card_works_in_the_seventh_tab(device, evil):
    tabs = [visit(device(), evil.link)]
    while len(tabs) < 7:
        tabs.append(visit(tabs[0].context.new_page(), evil.link))
    tabs[-1].evaluate(
        "window.told = 0; new MutationObserver(() => told++)"
        ".observe(document.getElementById('hearing'), {characterData: true, subtree: true})"
    )
    reply = press(tabs[-1], evil, "X card")
    assert reply["intent"] == "x_card"
    for tab in tabs:
        followed(tab, reply)
    assert (tabs[-1].evaluate("told"), texts(tabs[-1], "#trouble")) == (0, [""])


def test_stop_leaves_the_caption_and_the_reader(device, evil):
    page = visit(device(), evil.link, size=300)
    caption = followed(page, evil.type("where are we"))
    page.evaluate("scrollTo(0, 900)")
    with page.expect_response("**/say?*"):
        page.keyboard.press("Escape")
    assert evil.reply()["intent"] == "stop_talking"
    time.sleep(0.3)
    followed(page, caption)
    assert page.evaluate("scrollY") == 900


def test_shortcuts_are_listed_and_can_be_turned_off(device, evil):
    page = visit(device(), evil.link, size=200)
    evil.type("raise Unease")
    followed(page, evil.type("where are we"))
    for key, place in {"K": "line", "M": "commands-title", "G": "picture-title", "E": "earlier"}.items():
        page.keyboard.press(f"Alt+Shift+{key}")
        assert focused(page) == place
        expect(page.locator(f"#{place}")).to_be_in_viewport()
        assert f"Alt+Shift+{key}" in texts(page, "#keys kbd")
    expect(page.locator("#earlier li").first).to_have_text("Heard: raise UneaseLantern: Rose: Unease one.")
    page.keyboard.press("Alt+Shift+J")
    assert seen(page, "#caption .said")
    page.keyboard.type("out of luck")
    expect(page.locator("#line")).to_have_value("out of luck")
    page.locator("#line").fill("")
    page.keyboard.press("Alt+Shift+U")
    assert unease(followed(page, evil.reply())) == 0
    assert_seen(page, "#caption .said")
    page.keyboard.press("Alt+Shift+O")
    assert followed(page, evil.reply())["intent"] == "x_card"

    page.get_by_text("Keyboard shortcuts").click()
    button(page, "Use these shortcuts").click()
    visit(page, evil.link)
    page.keyboard.press("Alt+Shift+K")
    assert focused(page) != "line"
