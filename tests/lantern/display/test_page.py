"""The page in real Chromium, against the real program."""

import pytest
from playwright.sync_api import expect

from tests.support.display import CHROMIUM, SIZES, Served, chromium, resize, serve
from tests.support.mist import CREW
from tests.support.pulse import VirtualAudio
from tests.support.synthesis import join
from tests.support.table import CLASSIC
from tools import axe

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
CHILDREN = {"children": ["Mia", "Theo"], "cloud": "lamps in the orchard"}
AXE = "axe.run({rules: {'color-contrast-enhanced': {enabled: true}, 'target-size': {enabled: true}}})"


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=20_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    page, faults, asked = browser.new_page(reduced_motion="reduce"), [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: "Policy" in message.text and faults.append(message.text))
    page.on("request", lambda request: asked.append(request.url))
    yield page
    page.close()
    assert faults == []
    assert all(url.startswith("http://127.0.0.1:") for url in asked)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, game, name):
    button(page, name).click()
    return followed(page, game.reply())


def followed(page, reply):
    expect(page.locator(".said")).to_have_text(f"Lantern: {reply['say']}")
    return reply


def panel(page, title):
    return page.locator(".panel", has=page.get_by_role("heading", name=title))


def assert_accessible(page):
    page.evaluate(axe.install().read_text(encoding="utf-8"))
    for size, colours in zip(SIZES, ("Light", "Yellow on black", "Dark"), strict=True):
        resize(page, size)
        button(page, colours).click()
        result = page.evaluate(AXE)
        assert [(each["id"], each["nodes"][0]["html"]) for each in result["violations"]] == []
        assert "color-contrast-enhanced" in [each["id"] for each in result["passes"]]
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), size


def test_touched_by_evil_by_buttons_and_typing(page, tmp_path):
    with serve(tmp_path, "touched-by-evil", CLASSIC, "--dice", "2,5,1") as game:
        page.goto(game.link)
        expect(page.locator("#picture-words")).to_contain_text("Malkuth. The Menace is one step behind")
        expect(page.locator("#hearing")).to_contain_text("Not listening")
        press(page, game, "Add a Shadow")
        page.get_by_label("type anything").fill("<script>alert(1)</script> <img src=x> rain")
        page.keyboard.press("Enter")
        (shadow,) = followed(page, game.reply())["state"]["shadows"]
        assert "<script>" in shadow
        expect(panel(page, "Shadows").get_by_role("listitem")).to_have_text(shadow)
        assert page.locator("main script, main img").count() == 0

        assert press(page, game, "Roll")["asking"]
        expect(page.locator("#dice")).to_have_text("Action: 2Opposition: 5")
        expect(page.locator("#question")).to_contain_text("Unease")
        expect(button(page, "End the Moment")).to_have_count(0)
        assert_accessible(page)
        press(page, game, "Yes")
        expect(panel(page, "Rose")).to_contain_text("1 of 3")

        assert press(page, game, "End the Moment")["state"]["dark_moment"]
        expect(panel(page, "A Dark Moment")).to_be_visible()
        assert_accessible(page)
        assert not press(page, game, "Undo")["state"]["dark_moment"]
        assert press(page, game, "Stop")["intent"] == "stop_talking"
        assert press(page, game, "X card")["intent"] == "x_card"
        press(page, game, "Yes")
        assert "alert" not in page.content()


def test_city_of_mist_shows_only_what_is_revealed(page, tmp_path):
    case = {"truth": "Zorbin lied", "dangers": [{"name": "Zorbin", "spectrums": {"hurt": 4}}]}
    with serve(tmp_path, "city-of-mist", CREW | {"case": case}, "--dice", "5,4") as game:
        page.goto(game.link)
        page.evaluate(
            "window.sent = []; new EventSource('news' + location.search)"
            ".addEventListener('message', event => sent.push(event.data))"
        )
        game.type("add a Danger Quillon", "give Zorbin hurt two")
        for line in ("give Rose bruised two", "burn press pass"):
            followed(page, game.type(line))
        expect(panel(page, "Statuses")).to_contain_text("Rose: bruisedTier 2")
        expect(panel(page, "Rose")).to_contain_text("Journalist (Logos)sharp eyes, press pass (burnt)")
        press(page, game, "Investigate")
        assert press(page, game, "2")["state"]["characters"][0]["clues"] == 2
        sent = "".join(page.evaluate("sent")) + page.content()
        assert "bruised" in sent
        assert not any(secret in sent for secret in ("Zorbin", "Quillon"))
        game.type("reveal Danger one")
        expect(panel(page, "Zorbin")).to_contain_text("Tier 2")
        assert_accessible(page)


def test_the_hiding_phase_by_keyboard_and_across_a_restart(page, tmp_path):
    with serve(tmp_path, "hiding-phase", CHILDREN, "--dice", "5,2,3,1") as game:
        page.goto(game.link)
        expect(page.locator(".marked")).to_have_text(["5Marked"])
        for _ in range(4):
            page.keyboard.press("Tab")
        expect(button(page, "Stay in the shadows")).to_be_focused()
        page.evaluate(
            "window.told = 0; new MutationObserver(() => told++)"
            ".observe(document.querySelector('[aria-live]'), {childList: true, subtree: true})"
        )
        page.keyboard.press("Enter")
        followed(page, game.reply())
        expect(page.locator("#picture-words")).to_contain_text("Marked Boxes: three and five")
        expect(button(page, "Stay in the shadows")).to_be_focused()
        assert_accessible(page)
        assert page.evaluate("told") == 1
    expect(page.locator("#trouble")).to_contain_text("not answering")

    with serve(tmp_path, "hiding-phase", CHILDREN, port=game.port) as again:
        assert again.link == game.link
        followed(page, again.greeting)
        expect(page.locator("#trouble")).to_be_empty()
        expect(page.locator("#dice")).to_contain_text("Glum in box one: 3")
        assert press(page, again, "Reveal myself")["intent"] == "reveal"

        button(page, "Yellow on black").click()
        button(page, "Larger").click()
        page.reload()
        expect(button(page, "Yellow on black")).to_have_attribute("aria-pressed", "true")
        expect(page.locator("#size")).to_have_text("Text 125%")


def test_push_to_talk(page):
    with VirtualAudio() as audio, Served("hiding-phase", "--display-port", 0, env=audio.env) as game:
        page.goto(game.link)
        game.type("Susan and David", "skip", "skip", "skip", "where are we")
        expect(page.locator("#hearing")).to_have_text("Waiting for the wake phrase")
        sound = join([0.3, "Who has the dice?", 0.0])
        button(page, "Push to talk").click()
        expect(page.locator("#hearing")).to_have_text("Listening now")
        audio.inject(sound)
        expect(page.locator(".heard")).to_contain_text("has the dice")
        assert game.reply()["intent"] == "ask_holder"
