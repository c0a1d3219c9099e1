import pytest

from engine.hiding_phase.setup import Cast
from grammar.lines import ROUTINE_WORDS
from lantern.conversation.answers import ANSWERS
from lantern.conversation.routes import HANDLERS
from tests.support.hiding import LANGUAGE, Hiding


@pytest.fixture(scope="module")
def understander():
    return Hiding().conversation.understander


def test_every_intent_is_served_and_every_move_can_be_said():
    served = {*HANDLERS, *ANSWERS, *LANGUAGE.answers, *LANGUAGE.rules.intents, "correct", "new_game"}
    served.add("privately")
    assert served - LANGUAGE.grammar.intents == {"replace_last", "spare", "set_topics"}
    assert LANGUAGE.grammar.intents <= served


def test_every_example_means_its_intent(understander):
    for intent in {*LANGUAGE.answers, *(move.intent for move in LANGUAGE.rules.moves)} - {"set_topics"}:
        for example in LANGUAGE.grammar.examples(intent):
            match = understander.understand(example)
            assert match and (match.command.intent, match.sure) == (intent, True), example


@pytest.mark.parametrize(
    ("sentence", "intent", "slots"),
    [
        ("I crawl under the truck and stay in the shadows", "stay", {}),
        ("Theo will lie low", "stay", {"child": "Theo"}),
        ("I rolled a 3 and it landed off the board", "stay", {"face": 3, "box": "off"}),
        ("I'll roll both dice", "disperse", {}),
        ("Ruth tries to disperse the cloud", "disperse", {"child": "Ruth"}),
        ("hand them over to Ruth", "pass_dice", {"child": "Ruth"}),
        ("pass the dice to the Authority", "end_phase", {}),
        ("I stand up and show myself", "reveal", {}),
        ("take the marker off five", "remove_marker", {"boxes": [5]}),
        ("the moral is: don't run", "write_card", {"card": "morale", "text": "don't run"}),
        ("which boxes are still safe", "ask_board", {}),
        ("what is the cloud", "ask_cloud", {}),
        ("what is an overbid", "look_up", {"topic": "overbid"}),
        ("roll the dice", "ask_which_throw", {}),
        ("roll two d six plus three", "roll_dice", {"count": 2, "sides": 6, "plus": 3}),
    ],
)
def test_meanings(understander, sentence, intent, slots):
    match = understander.understand(sentence)
    assert (match.command.intent, match.command.slots, match.sure) == (intent, slots, True)


@pytest.mark.parametrize(
    "sentence",
    [
        "don't stay in the shadows",
        "should I disperse the cloud",
        "the children are asleep in the loft",
        "the sergeant tells his men to spread out",
        "Zed stays in the shadows",
        "is the phase over",
    ],
)
def test_talk_changes_nothing(sentence):
    table = Hiding()
    # The first piece of story after a prompt would be its answer.
    table.say("pass the crisps", sentence)
    assert table.session.saved.head == 0


@pytest.mark.parametrize(
    ("words", "mysteries"),
    [
        ("Why did the dog not bark?", ["Why did the dog not bark"]),
        ("What's behind the door?", ["What's behind the door"]),
        ("the lamp went out by itself", ["the lamp went out by itself"]),
        ("who has the dice", []),
        ("what is a mystery", []),
    ],
)
def test_a_mystery_may_be_a_question_but_a_command_is_not_one(words, mysteries):
    table = Hiding(2, 1, 2, 1)
    table.say("disperse the cloud", words)
    assert table.state["mysteries"] == mysteries


def test_prompts_close_in_as_the_board_fills_and_replies_stay_short():
    table = Hiding(1, 6, 2, 6, 3, 6, 4, 6, 6, 6, cast=Cast(["Mia"]))
    for pool in ("searching", "near", "near", "upon", "upon"):
        said = table.say("stay in the shadows")
        assert any(said.endswith(prompt.format(name="Mia")) for prompt in LANGUAGE.prompts[pool]), said
        assert len(said.split()) <= ROUTINE_WORDS or pool == "upon"
    assert "Nowhere is left to hide" in said


def test_terse_mode_has_no_prompt():
    said = Hiding(3, 1, mode="terse").say("stay in the shadows")
    assert said == "Mia stays hidden: a three, in box one. Now marked: three and five. Theo has the dice."


def test_the_odds_follow_the_board():
    said = Hiding().say("mark box one", "what are my odds")
    assert "thirty-three percent if you Stay, forty-four percent if you Disperse" in said


def test_look_ups_name_their_source():
    table = Hiding()
    assert table.say("what is a stymie").startswith("From outside the text: in Swords Without Master")
    assert "the Authority decides" in table.say("what is a perilous phase")
    for topic, entry in LANGUAGE.book.topics.items():
        assert LANGUAGE.book.pages(topic)[0][1] in table.say(f"look up {entry['said'][0]}"), topic
