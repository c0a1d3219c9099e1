import pytest

from engine.city_of_mist.growth import machine
from grammar.city_of_mist.growth.sheet import ANSWERS
from tests.support.mist import mist

MOVES = {move.intent for move in machine.MOVES}


@pytest.fixture(scope="module")
def table():
    return mist()


def test_every_command_has_examples_that_mean_it(table):
    for intent in MOVES | ANSWERS.keys():
        examples = table.session.language.grammar.examples(intent)
        assert examples, intent
        for example in examples:
            match = table.conversation.understander.understand(example)
            assert match and (match.command.intent, match.sure) == (intent, True), example


@pytest.mark.parametrize(
    ("sentence", "intent", "slots"),
    [
        ("Ben does the voice-over", "give_voiceover", {"name": "Jack"}),
        ("flashback, gain one juice", "play_flashback", {"gain": "juice"}),
        ("can Rose use a flashback", "ask_flashbacks", {"name": "Rose"}),
        ("time for some downtime", "begin_montage", {}),
        ("Rose spends her downtime resting", "spend_downtime", {"name": "Rose", "activity": "rest"}),
        ("geek out: recover a crew tag", "grow_crew", {"credits": True, "growth": "tag"}),
        ("Taxi gets two attention", "mark_attention", {"theme": "Taxi", "amount": 2}),
        ("Rose found an answer to her mystery", "mark_attention", {"name": "Rose", "kind": "mythos"}),
        ("Winter fades", "mark_decay", {"theme": "Winter", "track": "fade"}),
        ("remove a crack from Family", "set_track", {"theme": "Family", "track": "crack"}),
        ("the crew has achieved its goal", "turn_season", {"finale": True}),
        ("what happens when I lose a theme", "look_up", {"topic": "losing_a_theme"}),
    ],
)
def test_meanings(table, sentence, intent, slots):
    match = table.conversation.understander.understand(sentence)
    assert (match.command.intent, match.command.slots, match.sure) == (intent, slots, True)


@pytest.mark.parametrize(
    "talk",
    [
        "don't mark fade on Winter",
        "pay attention to the road",
        "I take a crack at the lock",
        "Rose prepares a sandwich",
        "I had a flashback to my school days",
        "Zed works the case",
    ],
)
def test_talk_is_never_acted_on(table, talk):
    match = table.conversation.understander.understand(talk)
    assert not (match and match.sure and match.command.intent in MOVES)


def test_what_is_counted_can_be_asked():
    table = mist()
    table.say("mark attention on Taxi", "mark two fade on Winter", "Jack gains two build up", "Rose prepares")
    answers = {
        "what are Jack's tracks": "Jack has two Fade on Winter and one Attention on Taxi.",
        "how much crack does Rose have": "Rose has no Crack marked.",
        "how close is Winter to fading": "Winter: Attention zero of three and Fade two of three.",
        "how much build up does Jack have": "Jack has two of five Build-Up.",
        "who is left in the montage": "Rose prepared. Waiting for Jack.",
        "is Rose a sleeper": "Rose is neither Avatar nor Sleeper, "
        "with one Mythos theme and three Logos themes.",
        "which session is this": "Session one. The credits have not rolled yet.",
    }
    assert {question: table.say(question) for question in answers} == answers
