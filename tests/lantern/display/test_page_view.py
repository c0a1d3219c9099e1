"""What a reader with low vision has in view, and next in Tab order, in Chromium and in Firefox."""

import pytest

from tests.support.display import resize
from tests.support.firefox import FIREFOX, firefox
from tests.support.page import assert_seen, eventually, focused, followed, replies_so_far, seen, texts, visit

LOOKS = [("phone", 100), ("phone", 200), ("phone", 300), ("zoomed", 100)]
CENTRE = """selector => {
  const node = document.querySelector(selector);
  if (!node.closest('#bar')) node.scrollIntoView({block: 'center'});
  const box = node.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}"""
TOP = "selector => document.querySelector(selector).getBoundingClientRect().top"


@pytest.fixture(scope="module")
def firefox_tab(tmp_path_factory):
    if not FIREFOX:
        pytest.skip("Firefox is not installed")
    with firefox(tmp_path_factory.mktemp("firefox")) as tab:
        yield tab


@pytest.fixture(params=["chromium", "firefox"])
def page(request):
    if request.param == "chromium":
        return request.getfixturevalue("device")()
    return request.getfixturevalue("firefox_tab")


def click(page, selector):
    page.mouse.click(*page.evaluate(CENTRE, selector))


def assert_answers_are_next(page):
    assert_seen(page, "#caption .said", "#answers button", "#x-card", "#smaller", "#larger")
    assert focused(page) == "reply-title"
    for answer in texts(page, "#answers button"):
        page.keyboard.press("Tab")
        assert focused(page) == answer
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(("window", "size"), LOOKS)
def test_a_press_leads_to_its_reply_and_a_late_answer_to_its_message(page, evil, window, size):
    resize(page, window)
    visit(page, evil.link, size=size)
    click(page, "[data-say=roll]")
    followed(page, evil.reply())
    assert texts(page, "#answers button") == ["Yes", "No"]
    page.keyboard.press("Enter")
    assert_answers_are_next(page)
    assert replies_so_far(evil) == []

    page.evaluate("() => document.getElementById('line').focus()")
    page.keyboard.press("n")
    followed(page, evil.type("undo", "roll"))
    for key in ("o", "Enter"):
        page.keyboard.press(key)
    eventually(lambda: "did nothing" in texts(page, "#trouble")[0])
    assert_seen(page, "#trouble")
    assert_answers_are_next(page)
    followed(page, evil.type("where are we"))
    assert seen(page, "#trouble")


def test_a_reply_that_cannot_fit_keeps_its_start_and_its_answers_in_view(page, evil):
    resize(page, "zoomed")
    evil.type("roll", "yes")
    visit(page, evil.link, size=200)
    click(page, "#undo")
    followed(page, evil.reply())
    assert_answers_are_next(page)
    assert page.evaluate(
        "() => document.getElementById('captions').getBoundingClientRect().bottom > innerHeight"
    )


@pytest.mark.parametrize(("window", "size"), LOOKS[2:])
def test_many_answers_are_in_view_too(page, evil, window, size):
    resize(page, window)
    evil.type("set the chapter to five", "yes")
    visit(page, evil.link, size=size)
    page.evaluate(
        "text => Object.assign(document.getElementById('line'), {value: text}).focus()", "turn the Key"
    )
    page.keyboard.press("Enter")
    assert "Which Key" in followed(page, evil.reply())["say"]
    assert len(texts(page, "#answers button")) >= 3
    assert_answers_are_next(page)


def test_news_from_others_leaves_the_reader_alone(page, evil):
    resize(page, "phone")
    visit(page, evil.link, size=200)
    page.evaluate("() => document.querySelector('[data-say=roll]').focus()")
    page.evaluate(CENTRE, "#panels dt")
    top = page.evaluate(TOP, "#panels dt")
    followed(page, evil.type("raise Unease", "where are we"))
    assert focused(page) == "Roll"
    # The button goes, and its focus must not fall on an answer.
    followed(page, evil.type("roll"))
    page.keyboard.press("Enter")
    assert page.evaluate(TOP, "#panels dt") == pytest.approx(top, abs=3)
    assert seen(page, "#x-card")
    assert replies_so_far(evil) == []


def test_the_paths_names_grow_with_the_text(page, evil):
    height = """() => {
      const name = [...document.querySelectorAll('#picture text, #picture span')]
        .find(node => node.textContent === 'Malkuth');
      return parseFloat(getComputedStyle(name).fontSize) * (name.getScreenCTM ? name.getScreenCTM().a : 1);
    }"""
    resize(page, "phone")
    visit(page, evil.link, size=100)
    for size in (100, 125, 150, 200, 250, 300):
        eventually(lambda size=size: texts(page, "#size") == [f"Text {size}%"])
        assert page.evaluate(height) == pytest.approx(18 * size / 100, rel=0.1)
        click(page, "#larger")
