import pytest

from engine.command import Command
from lantern.story.recap import WORDS
from tests.support.table import Table


@pytest.fixture
def table():
    table = Table()
    table.insist("set the scene: the cottage at dusk", "add a shadow wet chalk", "turn the key")
    table.insist("make Tom frantic", "end the moment")
    return table


def test_the_next_evening_opens_with_what_happened_in_order(table):
    said = table.say("let's stop for tonight", "roll two d six")
    told = ["A new evening", "ferry", "cottage", "wet chalk", "Tom", "Rumors", "The Menace is"]
    assert sorted(told, key=said.index) == told


def test_a_long_evening_still_fits_half_a_minute_and_tells_who_was_hurt(table):
    for number in range(60):
        with table.session.saved.transaction():
            table.session.play(Command("add_shadow", {"text": f"sign number {number}", "confirmed": True}))
    said = table.say("recap")
    assert len(said.split()) <= WORDS and all(each in said for each in ("frantic", "cottage", "number 59"))


def test_what_was_partly_erased_is_not_brought_up_again(table):
    table.say("erase chalk", "yes")
    assert "wet" not in table.say("recap") and "cottage" in table.reply.say


def test_an_excluded_topic_is_not_brought_up_again(table):
    assert "chalk" not in table.say("exclude chalk", "recap")


def test_the_whole_story_reaches_back_and_then_goes_evening_by_evening(table):
    table.say("let's stop for tonight")
    for number in range(12):
        with table.session.saved.transaction():
            table.session.play(Command("add_shadow", {"text": f"sign number {number}", "confirmed": True}))
    assert "frantic" not in table.say("recap")
    assert "frantic" in table.say("tell us the story so far") and table.reply.asking
    first, second = table.say("more"), table.say("more")
    assert first.startswith("Evening one.") and "wet chalk" in first and "sign" not in first
    assert second.startswith("Evening two.") and len(second.split()) <= WORDS and not table.reply.asking
