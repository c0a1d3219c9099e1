"""A game played on the page in real Chromium, against the real program."""

from playwright.sync_api import expect

from tests.support.display import Served, serve
from tests.support.page import (
    assert_accessible,
    assert_seen,
    button,
    eventually,
    focused,
    followed,
    panel,
    press,
    texts,
    visit,
)
from tests.support.pulse import VirtualAudio
from tests.support.synthesis import join
from tests.support.table import CLASSIC

CHILDREN = {"children": ["Mia", "Theo"], "cloud": "lamps in the orchard"}
EVERY_LOOK = (("phone", "Yellow on black"), ("zoomed", "Dark"), ("television", "Light"))
WAKE_LOCK = """
  window.locks = [];
  navigator.wakeLock.request = async () => locks[locks.push(new EventTarget()) - 1];
"""


def test_touched_by_evil_by_buttons_and_typing(device, tmp_path):
    with serve(tmp_path, "touched-by-evil", CLASSIC, "--dice", "2,5,1") as game:
        page = visit(device("television"), game.link)
        expect(page.locator("#picture-words")).to_contain_text("Malkuth. The Menace is one step behind")
        expect(page.locator("#hearing")).to_contain_text("Not listening")
        press(page, game, "Add a Shadow")
        page.get_by_label("type anything").fill("<script>alert(1)</script> <img src=x> rain")
        page.keyboard.press("Enter")
        (shadow,) = followed(page, game.reply())["state"]["shadows"]
        assert "<script>" in shadow
        expect(panel(page, "Shadows").get_by_role("listitem")).to_have_text(shadow)
        assert focused(page) == "line"

        assert press(page, game, "Roll")["asking"]
        expect(page.locator("#earlier li").first).to_contain_text("<script>")
        assert page.locator("main script, main img").count() == 0
        expect(page.locator("#dice")).to_have_text("Action: 2Opposition: 5")
        expect(button(page, "End the Moment")).to_have_count(0)
        assert_accessible(page, *EVERY_LOOK)
        press(page, game, "Yes")
        expect(panel(page, "Rose")).to_contain_text("1 of 3")

        assert press(page, game, "End the Moment")["state"]["dark_moment"]
        expect(panel(page, "A Dark Moment")).to_be_visible()
        assert_accessible(page, ("phone", "Dark"))
        assert not press(page, game, "Undo")["state"]["dark_moment"]
        assert press(page, game, "X card")["intent"] == "x_card"
        press(page, game, "Yes")
        assert "alert" not in page.content()


def test_the_hiding_phase_by_keyboard_and_across_a_restart(device, tmp_path):
    page = device()
    page.add_init_script(WAKE_LOCK)
    with serve(tmp_path, "hiding-phase", CHILDREN, "--dice", "5,2,3,1") as game:
        visit(page, game.link)
        assert page.evaluate("locks.length") == 1
        page.evaluate("locks[0].dispatchEvent(new Event('release'))")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        assert page.evaluate("locks.length") == 2

        expect(page.locator(".marked")).to_have_text(["5Marked"])
        for _ in range(7):
            page.keyboard.press("Tab")
        expect(button(page, "Stay in the shadows")).to_be_focused()
        page.evaluate(
            "window.told = 0; const watch = new MutationObserver(() => told++);"
            "for (const region of document.querySelectorAll('[aria-live], [role=status]'))"
            "  watch.observe(region, {childList: true, characterData: true, subtree: true})"
        )
        page.keyboard.press("Enter")
        followed(page, game.reply())
        expect(page.locator("#picture-words")).to_contain_text("Marked Boxes: three and five")
        assert_accessible(page, ("zoomed", "Light"))
        assert page.evaluate("told") == 1
    expect(page.locator("#trouble")).to_contain_text("not answering")
    button(page, "Pass the dice").click()
    expect(page.locator("#trouble")).to_contain_text("did not answer")
    assert_seen(page, "#trouble")

    with serve(tmp_path, "hiding-phase", CHILDREN, port=game.port) as again:
        assert again.link == game.link
        followed(page, again.greeting)
        expect(page.locator("#hearing")).to_contain_text("Not listening")
        expect(page.locator("#dice")).to_contain_text("Glum in box one: 3")
        assert press(page, again, "Reveal myself")["intent"] == "reveal"
        eventually(lambda: texts(page, "#trouble") == [""])

        button(page, "Yellow on black").click()
        page.get_by_role("button", name="Larger text").click()
        page.reload()
        expect(button(page, "Yellow on black")).to_have_attribute("aria-pressed", "true")
        expect(page.locator("#size")).to_have_text("Text 125%")


def test_push_to_talk(device):
    with (
        VirtualAudio() as audio,
        audio.room(),
        Served("hiding-phase", "--display-port", 0, env=audio.env) as game,
    ):
        page = visit(device(), game.link, size=300)
        game.type("Susan and David", "skip", "skip", "skip", "where are we")
        expect(page.locator("#hearing")).to_have_text("Waiting for the wake phrase")
        assert_seen(page, "#bar button")
        sound = join([0.3, "Who has the dice?", 0.0])
        button(page, "Push to talk").click()
        expect(page.locator("#hearing")).to_have_text("Listening now")
        audio.inject(sound)
        expect(page.locator("#caption .heard")).to_contain_text("has the dice")
        assert game.reply()["intent"] == "ask_holder"
