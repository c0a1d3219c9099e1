"""The call and the words, judged from scripted evidence."""

import pytest

from bench.table import WAKE, Table
from lantern.games import GAMES
from lantern.hearing.judge import Attention, Judge
from tests.support.sound import Sound

CALL = "Hey Lantern, "


@pytest.fixture(scope="module")
def understander():
    return Table().conversation.understander


def heard(understander, sound, attention=Attention.ASLEEP, **manner):
    return Judge(understander, WAKE, **manner).decide(sound, attention).heard


def test_a_plain_command_needs_no_more_than_its_transcripts(understander):
    sound = Sound(CALL + "turn the key.")
    found = heard(understander, sound)
    assert (found.command.intent, found.sure, sound.work) == ("turn_key", True, [])
    assert {what: told["probability"] > 0.97 for what, told in found.decision.why()["sound"].items()} == {
        "call": True,
        "words": True,
    }


def test_in_haste_no_search_and_no_larger_model_is_begun(understander):
    sound = Sound(CALL + "raise Unease.", CALL + "rays on ease.", found=["raise Unease"])
    assert not Judge(understander, WAKE, hasty=True).decide(sound, Attention.ASLEEP).final
    assert set(sound.work) <= {"score"}
    assert heard(understander, sound).command.intent == "raise_unease"


def test_a_near_miss_that_the_hints_turn_into_a_call_is_let_be(understander):
    said = "Hey, Martin, end the moment."
    assert heard(understander, Sound(said, hinted=CALL + "end the moment.", larger=Sound(said))) is None


def test_a_call_that_only_the_hints_put_before_the_tables_talk_is_let_be(understander):
    said = "So is Bob off work?"
    sound = Sound(said, hinted=CALL + said, cost=0.1, larger=Sound(said))
    assert heard(understander, sound) is None and "larger" in sound.work


def test_talk_that_sounds_nothing_like_a_call_is_not_heard_again_with_hints(understander):
    sound = Sound("So we should back up the discs.", hinted=CALL + "undo.", cost=4)
    assert heard(understander, sound) is None and sound.work == []


def test_the_larger_model_saves_a_faint_call(understander):
    written, said = "Hey, Landon, end the moment.", CALL + "end the moment."
    assert heard(understander, Sound(written, hinted=said, cost=1)) is None
    assert (
        heard(understander, Sound(written, hinted=said, cost=1, larger=Sound(said))).command.intent
        == "end_moment"
    )


@pytest.mark.parametrize("words", ["a shadow red shoes.", "another shadow, a wet coat.", "a note, we ran."])
def test_an_add_that_was_written_as_at_needs_no_search(understander, words):
    sound = Sound(f"{CALL}add {words}", f"{CALL}at {words}", f"{CALL}add {words}", cost=1)
    assert heard(understander, sound).command == understander.understand(f"add {words}").command
    assert "search" not in sound.work


def test_two_numbers_that_fit_alike_are_asked_about(understander):
    two, three = (f"{CALL}set Unease to {each}." for each in ("two", "three"))
    found = heard(understander, Sound(two, hinted=three, fits={two: -3, three: -3}))
    assert found.command.intent == "set_unease" and not found.sure


def test_words_that_a_free_wording_passes_over_are_not_dropped_unasked_if_they_may_be_a_number(understander):
    garbled, listed = "end the moment the men is rolled far", "end the moment the Menace rolled four"
    found = heard(understander, Sound(CALL + listed, CALL + garbled, found=[listed]))
    assert found.command.slots == {"die_menace": 4}


def test_a_name_that_the_transcripts_leave_out_is_found_or_asked_about(understander):
    named = "Jack rolls with his profession"
    found = heard(
        understander,
        Sound(CALL + named, CALL + "check rolls with his profession", CALL + "he rolls with his profession"),
    )
    assert found.command.slots.get("name") == "Jack" or not found.sure


@pytest.mark.parametrize(("second", "sure"), [("red shoes", True), ("bread juice", False)])
def test_unclear_dictation_is_asked_about_unless_the_larger_model_bears_it_out(understander, second, sure):
    said = f"{CALL}add a shadow, "
    larger = Sound(said + second, cost=3 if sure else 0.5)
    found = heard(understander, Sound(said + "red shoes", larger=larger, cost=0.5))
    assert (found.command.intent, found.sure) == ("add_shadow", sure)


GUESSES = [
    "hey lantern turn the key",
    "hey lantern turn the key roll undo end the",
    "hey lantern turn the key roll undo end the moment where is the menace",
    "hey lantern end the moment",
    "hey lantern [unk]",
    "[unk] [unk]",
    "undo",
]


@pytest.mark.parametrize("guess", GUESSES)
@pytest.mark.parametrize(
    "parts",
    [
        [CALL + "turn the key."],
        [CALL + "turn the key.", CALL + "turn the quay."],
        [CALL + "add a shadow, red shoes."],
        [CALL + "what is for dinner?"],
        ["Turn the key, she says."],
    ],
)
def test_no_guess_of_vosk_makes_a_result_worse_or_adds_a_stage(understander, parts, guess):
    alone, paired = (Sound(*parts, larger=Sound(parts[0])) for _ in range(2))
    ours, theirs = heard(understander, alone), heard(understander, paired, suggested=guess)
    assert (ours and (ours.command, ours.sure)) == (theirs and (theirs.command, theirs.sure))
    assert [each for each in paired.work if each != "score"] == [
        each for each in alone.work if each != "score"
    ]
    assert paired.work == alone.work or not ours.sure


def test_a_right_guess_of_vosk_finds_what_whisper_could_not_spell(understander):
    parts = CALL + "raise Unease.", CALL + "bays on these."
    assert heard(understander, Sound(*parts, cost=6)).command is None
    found = heard(understander, Sound(*parts, cost=6), suggested="hey lantern raise unease")
    assert (found.command.intent, found.sure) == ("raise_unease", True)


def test_a_right_guess_of_vosk_spares_a_question(understander):
    parts = CALL + "raise Unease.", CALL + "trays on these."
    alone = heard(understander, Sound(*parts))
    assert alone.command and not alone.sure
    found = heard(understander, Sound(*parts), suggested="hey lantern raise unease")
    assert (found.command.intent, found.sure) == ("raise_unease", True)


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("Maya, Oliver, Priya and Josh.", "Maya Oliver, Priya and Josh."),
        ("Maya, Oliver, Priya and Josh.", "Maya, Oliver Priya and Josh."),
        ("Mary, Jane, Peter and Gwen.", "Mary Jane, Peter and Gwen."),
        ("Mary Jane, Peter and Gwen.", "Mary Jane, Peter and Gwen."),
    ],
)
def test_a_list_of_names_is_divided_where_the_speaker_paused(said, written):
    asking = Table(cast=False).conversation.understander
    assert heard(asking, Sound(said, written), Attention.ANSWERS).command.slots["value"] == said.rstrip(".")


@pytest.mark.parametrize(
    ("said", "seated"),
    [
        ("Ella Morgan, Simon and Jess.", "Ella, Morgan, Simon and Jess"),
        ("We are Sam Jordan and Kit.", "Sam, Jordan and Kit"),
        ("Tom Baker and Sue Smith.", "Tom Baker and Sue Smith"),
        ("Tom Baker, Tom Smith and Sue.", "Tom Baker, Tom Smith and Sue"),
        ("Big Dave, Aunt Sue and Kit.", "Big Dave, Aunt Sue and Kit"),
        ("Kit, Jean Luc and Tom B.", "Kit, Jean Luc and Tom B"),
    ],
)
def test_with_no_pause_players_go_by_their_first_names(said, seated):
    asking = Table(cast=False).conversation.understander
    assert heard(asking, Sound(said), Attention.ANSWERS).command.slots["value"] == seated


@pytest.mark.parametrize("game", GAMES)
def test_every_game_divides_its_list_of_players(game):
    asking = Table(game, cast=False).conversation.understander
    found = heard(asking, Sound("Maya Oliver and Josh."), Attention.ANSWERS)
    assert found.sure and found.command.slots["value"] == "Maya, Oliver and Josh"


def test_a_scrap_in_which_the_larger_model_hears_nothing_is_no_call(understander):
    sound = Sound("Hey, London.", "Oh", hinted="Hey Lantern.", larger=Sound(""), cost=1)
    assert heard(understander, sound) is None and "larger" in sound.work


@pytest.mark.parametrize(
    ("before", "written", "fitting"),
    [("raise Unease", "That dude.", "Undo."), ("turn the key", "Tadah!", "Yes.")],
)
def test_a_word_that_no_model_wrote_is_not_acted_on_without_a_call(before, written, fitting):
    table = Table()
    table.type(before)

    def acted(larger):
        sound = Sound(fitting, written, larger=Sound(fitting, larger))
        found = heard(table.conversation.understander, sound, Attention.ANSWERS, follow_ups=True)
        return bool(found and found.sure)

    assert acted(fitting) and not acted(written)


@pytest.mark.parametrize(
    ("before", "words", "outcome"),
    [
        ("raise Unease", "Undo.", "undo"),
        ("raise Unease", "Repeat that.", "repeat"),
        ("raise Unease", "Say that again.", "repeat"),
        ("what is a Dark Moment", "Tell me more.", "more"),
        ("set Unease to one", "No, I said two.", "correct"),
        ("add a shadow red shoes", "No, I said red shoelaces.", "correct"),
        ("add a shadow red shoes", "No, I said black cats.", "asks"),
        ("raise Unease", "No, I said end the moment.", "correct"),
        ("raise Unease", "No, I meant Jack.", "correct"),
        ("end the moment", "No, I said two.", None),
        ("raise Unease", "No, I said we should go left.", None),
        ("raise Unease", "Undo the chain.", None),
        ("raise Unease", "More tea?", None),
        ("raise Unease", "What?", None),
        ("raise Unease", "Go on.", None),
        ("raise Unease", "Take that back.", None),
        ("raise Unease", "End the moment.", None),
    ],
)
def test_only_a_plain_follow_up_needs_no_wake_phrase(before, words, outcome):
    table = Table()
    table.type(before)
    understander = table.conversation.understander
    found = heard(understander, Sound(words), Attention.FOLLOW_UPS, follow_ups=True)
    assert (found and (found.command.intent if found.sure else "asks")) == outcome
    assert heard(understander, Sound(words), Attention.FOLLOW_UPS) is None


@pytest.mark.parametrize(
    ("said", "written", "intent"),
    [("Say that again.", "See that again.", "repeat"), ("Play that again.", "Play that again.", None)],
)
def test_the_sound_tells_a_misheard_follow_up_from_talk_that_is_like_one(said, written, intent):
    table = Table()
    table.type("raise Unease")
    sound = Sound(said, written, cost=6)
    found = heard(table.conversation.understander, sound, Attention.FOLLOW_UPS, follow_ups=True)
    assert (found and found.command.intent) == intent


def test_the_table_can_turn_follow_ups_off_and_on():
    table = Table()
    for words, taken in [
        ("follow-ups off", False),
        ("turn follow ups back on", True),
        ("go to sleep", False),
    ]:
        table.type(words)
        assert table.conversation.takes_follow_ups == taken
