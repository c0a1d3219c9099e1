"""A player's seat, the MC's page and the private ear, in City of Mist."""

import pytest
from playwright.sync_api import expect

from tests.support.display import serve
from tests.support.mist import CREW
from tests.support.page import (
    assert_accessible,
    assert_seen,
    button,
    eventually,
    focused,
    followed,
    panel,
    press,
    replies_so_far,
    rest,
    texts,
    visit,
)

CASE = {"truth": "Zorbin lied", "dangers": [{"name": "Zorbin", "spectrums": {"hurt": 4}}]}
# Notes each piece of sound that is played, and holds it open until the test or the page ends it.
LISTEN = """
  window.played = [];
  window.stopped = 0;
  const {start, stop} = AudioBufferSourceNode.prototype;
  Object.assign(AudioBufferSourceNode.prototype, {
    start() { this.loop = true; played.push(this); start.call(this) },
    stop() { stopped++; stop.call(this) },
  });
"""
LOUDEST = "played[0].buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample))"


@pytest.fixture(scope="module")
def _mist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mist")
    with serve(
        folder, "city-of-mist", CREW | {"case": CASE}, "--dice", ",".join("5" * 20), home=folder
    ) as game:
        yield game


@pytest.fixture
def mist(_mist):
    replies_so_far(_mist)
    return _mist


def listener(page, link, **remembered):
    page.add_init_script(LISTEN)
    return visit(page, link, **remembered)


def test_a_device_picks_its_seat_once_and_can_change_it(device, mist):
    page = device()
    page.goto(mist.link)
    expect(button(page, "Investigate")).to_be_visible()
    page.get_by_text("Choose your seat").click()
    button(page, "Ben (Jack)").click()
    expect(page.locator(".panel h2").first).to_contain_text("Jack")
    name = page.evaluate("localStorage.device")
    page.reload()
    assert page.evaluate("localStorage.device") == name
    expect(page.locator(".panel h2").first).to_contain_text("Jack")
    expect(panel(page, "Rose").get_by_role("button")).to_have_count(0)
    page.get_by_text("Seat: Ben (Jack)").click()
    button(page, "The whole table").click()
    expect(page.locator(".panel h2").first).to_contain_text("Rose")
    page.reload()
    expect(page.locator("#seat")).to_have_text("Seat: The whole table")


@pytest.mark.parametrize(("window", "size"), [("phone", 100), ("zoomed", 100)])
def test_tags_are_tapped_to_build_a_move(device, mist, window, size):
    page = visit(device(window), mist.link, size=size, seat="Ben")
    followed(page, mist.type("burn yellow cab"))
    expect(panel(page, "Jack")).to_contain_text("yellow cab (burnt)")
    expect(page.get_by_role("button", name="yellow cab")).to_have_count(0)
    mist.type("undo")
    for tag in ("owes money (weakness)", "good listener"):
        rest(page)
        button(page, tag).click()
        assert_seen(page, ".chip:focus")
    assert texts(page, ".chip[aria-pressed=true]") == ["good listener", "owes money (weakness)"]
    if (window, size) == ("phone", 100):
        for pressed in ("true", "false"):
            rest(page)
            button(page, "back streets").click()
            expect(button(page, "back streets")).to_have_attribute("aria-pressed", pressed)
        assert_seen(page, "#tapped", "#moves button")
        assert_accessible(page, ("phone", "Dark"))
    else:
        assert_seen(page, "#unfold")
        rest(page)
        button(page, "Move with owes money and good listener").click()
    reply = press(page, mist, "Convince with owes money and good listener")
    assert reply["say"].startswith("Jack, Convince")
    assert "good listener" in reply["say"]
    expect(page.locator(".chip[aria-pressed=true], .docked")).to_have_count(0)
    assert_seen(page, "#caption .said")
    mist.type("undo")


def test_a_whisper_is_shown_and_played_at_one_seat_only(device, mist):
    ben = listener(device(), mist.link, size=200, seat="Ben")
    expect(ben.locator("#no-ear")).to_be_hidden()
    others = [listener(device(), mist.link, seat=seat, device="other" * 4) for seat in ("Ann", "Ben")]
    expect(others[1].locator("#no-ear")).to_be_visible()
    for page in (*others, ben):
        page.get_by_text("Keyboard shortcuts").click()
    top = ben.locator("#shortcuts").bounding_box()["y"]

    mist.type("whisper to Ben the door is open")
    expect(ben.locator("#whisper-words")).to_contain_text("door is open")
    assert "door is open" in texts(ben, "[aria-live]#whispered")[0]
    assert_seen(ben, "#whisper-words", "#play-again", "#x-card")
    assert focused(ben) == "Keyboard shortcuts"
    assert ben.locator("#shortcuts").bounding_box()["y"] == pytest.approx(top, abs=3)
    eventually(lambda: ben.evaluate("played.length"))
    assert ben.evaluate(LOUDEST) > 0.05
    button(others[0], "Stop").click()
    eventually(lambda: ben.evaluate("stopped") == 1)
    mist.reply()
    reply = mist.type("where are we")
    for page in others:
        followed(page, reply)
        assert "door is open" not in page.content()
        assert page.evaluate("played.length") == 0
    assert_accessible(ben, ("phone", "Light"))
    button(ben, "Close").click()
    expect(ben.locator(".docked, #whisper-words:visible")).to_have_count(0)
    assert "door is open" in texts(ben, "#whispers li")[0]


def test_old_whispers_wait_to_be_asked_for_and_speech_can_be_turned_off(device, mist):
    page = listener(device(), mist.link, seat="Ben")
    button(page, "Speak private messages").click()
    visit(page, mist.link)
    page.locator("#line").fill("read my whole card privately")
    page.keyboard.press("Enter")
    expect(page.locator("#whisper-words")).to_contain_text("Winter")
    assert_seen(page, "#whisper-words")
    button(page, "Speak private messages").click()
    assert page.evaluate("played.length") == 0

    fetched = []
    page.on("request", lambda request: "/speech" in request.url and fetched.append(request.url[-6:]))
    visit(page, mist.link)
    expect(page.locator("#whisper-words")).to_contain_text("Winter")
    assert (texts(page, "#whispered"), fetched) == ([""], [])
    button(page, "Play again").click()
    eventually(lambda: page.evaluate("played.length") and len(fetched) > 1)
    assert (fetched, page.evaluate("played.length")) == (["part=0", "part=1"], 1)
    page.evaluate("played[0].loop = false")
    eventually(lambda: page.evaluate("played.length") == 2)


def test_the_mc_reveals_by_button_what_no_seat_had(device, mist):
    mc, seat = (
        visit(device("television"), mist.greeting["mc_display"]),
        visit(device(), mist.link, seat="Ann"),
    )
    seat.evaluate(
        "window.sent = []; new EventSource('news' + location.search)"
        ".addEventListener('message', event => sent.push(event.data))"
    )
    mist.type("add a Danger Quillon", "give Zorbin hurt two", "give Rose bruised two")
    case = mc.get_by_role("region", name="Secret: the whole case")
    expect(case).to_contain_text("Zorbin lied")
    expect(case).to_contain_text("Quillon")
    expect(panel(seat, "Rose")).to_contain_text("bruisedTier 2")
    eventually(lambda: "bruised" in "".join(seat.evaluate("sent")))
    sent = "".join(seat.evaluate("sent")) + seat.content()
    assert not any(secret in sent for secret in ("Zorbin", "Quillon"))
    assert_accessible(mc, ("television", "Dark"))

    danger = case.locator(".panel", has=mc.get_by_role("heading", name="Zorbin"))
    danger.get_by_role("button", name="Reveal").first.click()
    followed(mc, mist.reply())
    assert_seen(mc, "#caption .said")
    expect(panel(seat, "Zorbin")).to_be_visible()
    assert "Zorbin lied" not in seat.content()
