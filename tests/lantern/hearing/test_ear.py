"""Synthesized speech through the real detector, recognizers and grammar."""

import numpy as np
import pytest

from grammar.scope import Name, Scope
from lantern.turns.ear import Ear, hear_recording
from lantern.understanding.heard import Heard
from lantern.understanding.understander import Understander
from tests.support.hearing import GRAMMAR, NAME, PLAY, YES_OR_NO, asked, hear, intents
from tests.support.synthesis import join, silence, synthesize, write_wav
from voice.recording import RATE

TALK = "The path behind the church is slick with leaves and the water rose two feet overnight"
COUGH = synthesize("Ahem.", "awb")


@pytest.mark.parametrize("voice", ["rms", "slt", "awb"])
def test_commands_are_picked_out_of_other_talk(ear, voice):
    heard = hear(
        ear,
        "Hey Lantern, where is the menace?",
        "End the moment.",
        "Hey Lantern, end the moment.",
        voice=voice,
    )
    assert intents(heard) == ["ask_menace", "end_moment"]
    assert all(each.sure and each.woke for each in heard)


@pytest.mark.parametrize("voice", ["rms", "slt"])
def test_near_misses_do_not_wake_it(ear, voice):
    talk = [
        "Hey, hand her the lantern.",
        "Hey, listen, turn the key.",
        "The lantern goes out.",
        "Hey, Anton, roll for it.",
    ]
    assert hear(ear, *talk, voice=voice) == []


def test_the_grammar_does_not_force_a_match(ear):
    (heard,) = hear(ear, "Hey Lantern, turn the page.")
    assert heard.woke and not heard.sure


def test_a_pause_inside_a_command_gives_one_command(ear):
    (heard,) = hear(ear, "Hey Lantern, roll two d six", 0.7, "plus three")
    assert heard.command == PLAY.understand("roll two d six plus three").command


def test_two_calls_close_together_are_two_commands(ear):
    heard = hear(ear, "Hey Lantern, end the moment.", 0.6, "Hey Lantern, where is the menace?")
    assert intents(heard) == ["end_moment", "ask_menace"]


def test_the_wake_phrase_alone_opens_a_window_for_one_sentence(ear):
    heard = hear(ear, "Hey Lantern.", "End the moment.", "Where is the menace?")
    assert (heard[0].text, heard[0].woke) == ("", True)
    assert intents(heard[1:]) == ["end_moment"]


def test_push_to_talk_needs_no_wake_phrase(ear):
    ear.open()
    assert intents(hear(ear, "End the moment.")) == ["end_moment"]


@pytest.mark.parametrize(("is_a_reply", "expected"), [(False, ["end_moment"]), (True, [])])
def test_push_to_talk_is_ended_by_a_reply_and_not_by_a_notice(ear, is_a_reply, expected):
    ear.open()
    if is_a_reply:
        ear.replied(question=False)
    ear.hears_itself("The speaker is back.")
    assert list(ear.feed(silence(2))) == []
    ear.hears_itself("")
    assert intents(hear(ear, 1.0, "End the moment.")) == expected


def test_any_wake_phrase_can_be_chosen(recognizers):
    ear = Ear(recognizers, lambda: PLAY, "okay keeper")
    assert intents(hear(ear, "Hey Lantern, end the moment.", "Okay keeper, where is the menace?")) == [
        "ask_menace"
    ]


def test_a_shadow_is_dictated(ear):
    (heard,) = hear(ear, "Hey Lantern, add a shadow, muddy footprints on the stairs.")
    assert heard.command.slots["text"].lower() == "muddy footprints on the stairs"


def test_a_call_is_found_in_talk_that_never_pauses(ear):
    talk = [TALK, 0.05] * 3
    assert intents(hear(ear, *talk, "Hey Lantern, end the moment.")) == ["end_moment"]


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        (["Yes."], ["yes"]),
        ([4.0, "No."], ["no"]),
        ([7.0, "Yes."], []),
        (["Yes please, milk and no sugar."], []),
        (["No", 0.6, "I've never been down to the basement."], []),
        (["End the moment."], []),
        (["I asked him twice and he told me", 0.45, "No."], []),
        (["Does anyone want more tea?", 1.5, "Yes."], []),
        ([COUGH, 1.5, "Yes."], ["yes"]),
    ],
)
def test_only_a_whole_and_prompt_answer_needs_no_wake_phrase(recognizers, parts, expected):
    assert intents(hear(asked(recognizers, YES_OR_NO), *parts)) == expected


def test_a_dictated_answer_may_come_later_and_after_a_question_to_the_table(recognizers):
    (heard,) = hear(asked(recognizers, NAME), "What should we call her?", 6.0, "Susan.")
    assert heard.command.slots["value"].lower() == "susan"


def test_a_recording_gives_its_first_command(recognizers, tmp_path):
    def heard(*parts):
        return hear_recording(recognizers, lambda: PLAY, "hey lantern", write_wav(tmp_path / "a.wav", parts))

    assert intents([heard("Hey Lantern.", "End the moment.", "Hey Lantern, undo.")]) == ["end_moment"]
    alone = heard("Hey Lantern.")
    assert (alone.text, alone.woke, alone.command) == ("", True, None)
    assert heard(1.0) == Heard("")


def wait(ear, command, then):
    """The first thing heard, and how long after the command's end, on the sound's own clock."""
    sound = join([command, 0.0])
    end = len(sound)
    sound = np.concatenate([sound, silence(8)])
    sound += np.resize(then, len(sound))
    for start in range(0, len(sound), RATE // 20):
        for heard in ear.feed(sound[start : start + RATE // 20]):
            return heard, (start - end) / RATE
    raise AssertionError("nothing was heard")


def test_a_whole_command_is_not_held(ear):
    heard, seconds = wait(ear, "Hey Lantern, where is the menace?", silence(1))
    assert intents([heard]) == ["ask_menace"] and seconds < 0.5


@pytest.mark.parametrize("command", ["end the moment", "roll two d six plus three"])
def test_a_voice_in_the_background_keeps_no_command_waiting(ear, command):
    heard, seconds = wait(ear, f"Hey Lantern, {command}.", 0.12 * synthesize(TALK, "awb"))
    assert heard.command == PLAY.understand(command).command and seconds < 1.2


@pytest.mark.parametrize("command", ["end the moment", "roll two d six", "add a shadow, red shoes"])
def test_talk_after_a_pause_does_not_spoil_a_command(ear, command):
    (heard,) = hear(ear, f"Hey Lantern, {command}.", 0.6, synthesize("Does anyone want more tea?", "awb"))
    assert heard.sure and heard.command == PLAY.understand(command).command


def test_pauses_in_and_after_the_wake_phrase_do_no_harm(ear):
    chime, command = hear(ear, "Hey", 0.4, "Lantern", 0.6, "end the moment.")
    assert (chime.text, command.command.intent) == ("", "end_moment")


def test_a_false_start_and_table_talk_draw_one_reply(ear):
    heard = hear(ear, "Hey Lantern, well", 0.5, TALK, 0.5, TALK, 0.5, "And who has the biscuits?")
    assert [each.sure for each in heard if each.text] == [False]


def test_a_player_may_think_in_the_middle_of_a_dictated_answer(recognizers):
    (heard,) = hear(asked(recognizers, NAME), "The old baker", 1.3, "has died.")
    assert heard.command.slots["value"].lower().endswith("has died")


def test_a_twelve_sided_die_never_becomes_another(ear):
    (heard,) = hear(ear, "Hey Lantern, roll one d twelve.")
    assert not heard.sure or heard.command == PLAY.understand("roll one d twelve").command


def test_a_negative_modifier_is_kept(ear):
    (heard,) = hear(ear, "Hey Lantern, roll one d six minus six.")
    assert heard.command == PLAY.understand("roll one d six minus six").command


def test_a_strange_name_is_never_taken_for_a_plain_one(recognizers):
    names = ("Doctor Vinceneux", "Doctor Hale")
    cast = GRAMMAR.matcher(Scope(tuple(Name(kind, n, n) for n in names for kind in ("person", "loved_one"))))
    (heard,) = hear(
        Ear(recognizers, lambda: Understander(cast), "hey lantern"),
        "Hey Lantern, make Doctor Vansenoo frantic.",
    )
    assert heard.command is None or "Doctor Hale" not in heard.command.slots.values()


def test_a_faint_yes_from_across_the_room_is_asked_about_and_a_quiet_player_is_then_believed(recognizers):
    ear = Ear(recognizers, lambda: YES_OR_NO, "hey lantern")
    assert intents(hear(ear, "Hey Lantern, end the moment.")) == ["end_moment"]
    answers = []
    for _ in range(3):
        ear.replied(question=True)
        answers += ear.feed(0.15 * join(["Yes."], "rms"))
    assert intents(answers) == ["yes"] * 3
    assert [each.sure for each in answers] == [False, True, True]
