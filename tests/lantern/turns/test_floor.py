"""Turn-taking, from scripted events."""

import random
from dataclasses import replace

import pytest

from lantern.hearing.judge import Attention
from lantern.turns import timing
from lantern.turns.endings import silence_to_end
from lantern.turns.floor import Cue, Expected, Turn
from lantern.turns.window import Window
from lantern.understanding.heard import Heard
from tests.support.floor import CALL, PAUSE, Table
from tests.support.hearing import NAME, PLAY, YES_OR_NO

TEA = "Does anyone want more tea?"


@pytest.mark.parametrize(
    ("words", "wait"),
    [
        ("end the moment", PAUSE),
        ("what chapter are we in", PAUSE),
        ("X card", PAUSE),
        ("roll two d six plus three", PAUSE),
        ("roll two d six plus thirty", timing.MAY_GO_ON),
        ("roll two d six", timing.MAY_GO_ON),
        ("add a shadow red shoes", timing.MAY_GO_ON),
        ("add a shadow the man on the", timing.UNFINISHED),
        ("add a shadow the woman at this", timing.UNFINISHED),
        ("take a note we found it in", timing.UNFINISHED),
        ("roll two d six plus", timing.UNFINISHED),
        ("roll five d ten and count eights or", timing.UNFINISHED),
        ("take a note", timing.UNFINISHED),
        ("take a note we met at noon,", timing.UNFINISHED),
    ],
)
def test_the_wait_depends_on_how_finished_the_sentence_sounds(words, wait):
    table = Table()
    assert table.play(f"{CALL} {words}", 4) == [words]
    assert table.heard[0][0] == pytest.approx(wait, abs=0.05)


@pytest.mark.parametrize(
    ("first", "pause", "second"),
    [
        ("add a shadow the man on the", 2.0, "pier"),
        ("take a note,", 2.0, "the cellar door was open all night."),
        ("add a shadow", 1.5, "red shoes"),
        ("roll two d six", 0.7, "plus three"),
        ("roll two d six plus", 1.8, "three"),
    ],
)
def test_a_sentence_is_waited_for(first, pause, second):
    assert Table().play(f"{CALL} {first}", pause, second, 4) == [f"{first} {second}"]


def test_unfinished_dictation_whose_end_cannot_be_joined_is_asked_about():
    table = Table()
    table.play(f"{CALL} add a shadow the man on the", 1.0, "very long pier " * 30, 4)
    assert [(each.text, each.sure) for _, each in table.heard] == [("add a shadow the man on the", False)]


def test_a_small_word_that_the_reading_lost_still_keeps_dictation_waiting():
    heard = Heard(words := "add a shadow the womanette", PLAY.understand(words), woke=True)
    assert silence_to_end(heard, PLAY.matcher, True, words) == timing.MAY_GO_ON
    assert silence_to_end(heard, PLAY.matcher, True, "a shadow the woman at the.") == timing.UNFINISHED


def test_where_no_wake_phrase_is_needed_a_sentence_still_goes_on():
    class Unwaked(Table):
        def interpret(self, utterance, attention, quiet_before, hasty=False):
            sentence = super().interpret(utterance, Attention.WOKEN, quiet_before)
            return replace(sentence, attention=attention, heard=replace(sentence.heard, woke=False))

    assert Unwaked().play("roll two d six", 0.7, "plus three", 3) == ["roll two d six plus three"]


def test_other_talk_does_not_join_a_finished_sentence():
    assert Table().play(f"{CALL} add a shadow red shoes.", 0.6, TEA, 4) == ["add a shadow red shoes."]


def test_a_new_call_ends_the_sentence_before_it():
    said = ["roll two d six", "where is the menace"]
    assert Table().play(f"{CALL} {said[0]}", 0.5, f"{CALL} {said[1]}", 3) == said


def test_a_false_start_gets_no_reply_of_its_own():
    assert Table().play(f"{CALL} the um", 0.5, f"{CALL} undo", 3) == ["undo"]


def test_words_that_take_a_command_back_make_it_a_question():
    table = Table()
    table.play(f"{CALL} roll two d six", 0.5, "No hang on a second there", 3)
    assert [each.sure for _, each in table.heard] == [False]


@pytest.mark.parametrize("pause", [0.5, 3.0, 7.5])
def test_the_chime_comes_once_as_the_call_ends(pause):
    table = Table()
    assert table.play(CALL, pause, "end the moment", 3) == ["", "end the moment"]
    assert table.heard[0][0] == pytest.approx(PAUSE, abs=0.05)


def test_a_call_is_forgotten_after_a_while():
    assert Table().play(CALL, 10, "end the moment", 3) == [""]


@pytest.mark.parametrize(
    ("before", "over_it", "after", "expected"),
    [
        (3, [12], 7, ["", "end the moment"]),
        (3, [1, "undo", 3], 1, ["", "end the moment"]),
        (3, [12], 9, [""]),
        (10, [3], 1, [""]),
    ],
)
def test_a_call_outlasts_a_notice_and_nothing_under_it_is_obeyed(before, over_it, after, expected):
    table = Table()
    table.play(CALL, before)
    table.replying = True
    table.play(*over_it)
    table.replying = False
    assert table.play(after, "end the moment", 3) == expected


def test_a_command_under_way_is_not_lost_to_a_notice():
    table = Table()
    table.play(CALL, 3)
    table.replying = True  # From the frame after the first word begins.
    assert table.play("end the moment", 3) == ["", "end the moment"]


def test_the_reply_is_announced_while_the_pause_is_waited_out():
    table = Table()
    assert table.play(f"{CALL} roll two d six") == []
    assert [cue.heard.text for cue in table.cues if isinstance(cue, Expected)] == ["roll two d six"]


def test_lantern_lowers_its_voice_under_talk_and_raises_it_afterwards():
    table = Table()
    table.replying = True
    table.wait(1)
    table.floor.speech()
    table.wait(0.2)
    assert table.cues == [Cue.LOWER]
    table.floor.click()
    assert table.play(TEA, 2) == []
    assert table.cues == [Cue.LOWER, Cue.RAISE]


def test_a_long_conversation_or_one_that_came_first_does_not_drown_a_reply():
    table = Table()
    table.floor.speech()
    table.wait(1)
    table.replying = True
    table.wait(1)
    assert table.cues == []
    table.floor.click()
    table.floor.speech()
    table.wait(timing.LOWER_UNTIL + 1)
    assert table.cues == [Cue.LOWER, Cue.RAISE]


def test_a_call_silences_a_reply_before_the_sentence_is_over():
    table = Table()
    table.replying = True
    assert table.play(1, f"{CALL} take a note") == []
    assert Cue.HUSH in table.cues


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ([1, "Undo"], ["Undo"]),
        ([1, "No", 0.4, "I said two"], ["No I said two"]),
        ([timing.AFTER_REPLY + 1, "Undo"], []),
        ([1, "Undo", 0.4, "the chain and let me in"], []),
        ([1, TEA, 1, "Undo"], []),
        ([1, "end the moment"], []),
    ],
)
def test_a_follow_up_must_be_prompt_and_stand_alone(parts, expected):
    table = Table()
    table.floor.window, table.replying = Window.following_up(0), True
    table.wait(20)
    table.replying = False
    assert table.play(*parts, 3) == expected


def test_an_answer_in_the_middle_of_the_question_answers_nothing():
    table = Table(YES_OR_NO)
    table.floor.window, table.replying = Window.answering(0, dictation=False), True
    assert table.play(1, "No", 3) == []
    table.replying = False
    assert table.play(1, "Yes", 3) == ["Yes"]


def test_a_name_is_taken_sooner_than_a_story():
    table = Table(NAME)
    table.floor.window = Window.answering(0, dictation=True)
    assert table.play(1, "Mary", 3) == ["Mary"]
    assert table.heard[0][0] < timing.THINKING


def test_a_break_in_the_sound_makes_a_held_command_a_question():
    table = Table()
    table.play(f"{CALL} roll two d six")
    table.floor.break_off()
    table.floor.end()
    assert [each.sure for each in table.floor.delivered] == [False]


@pytest.mark.parametrize("seed", range(20))
def test_every_call_is_delivered_once_and_the_floor_comes_free(seed):
    chance, table = random.Random(seed), Table()
    commands = ["undo", "end the moment", "roll two d six", "where is the menace"]
    said = [
        chance.choice([TEA, "Hmm", "end the moment", *(f"{CALL} {each}" for each in commands)])
        for _ in range(12)
    ]
    table.play(*(part for text in said for part in (text, chance.uniform(0.35, 2))), 4)
    wanted = [table.understander.understand(each.removeprefix(CALL)).command for each in said if CALL in each]
    assert [each.command for _, each in table.heard] == wanted
    assert table.floor.state is Turn.FREE
