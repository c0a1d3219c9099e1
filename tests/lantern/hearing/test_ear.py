"""Synthesized speech through the real detector, recognizers and grammar."""

import threading
from pathlib import Path

import numpy as np
import pytest

import grammar
from grammar.matching import Grammar
from grammar.scope import Scope
from lantern.hearing.ear import Ear, hear_recording
from lantern.hearing.heard import Heard
from lantern.hearing.listener import Listener
from models.store import find
from tests.support.synthesis import join, silence, synthesize, write_wav
from voice.recognition import load_recognizers

GRAMMAR = Grammar.load(
    *(Path(grammar.__file__).parent / game / "sentences.yaml" for game in ("table", "touched_by_evil"))
)
PLAY = GRAMMAR.matcher(Scope())
YES_OR_NO = GRAMMAR.matcher(Scope(question="yes_no", answers=frozenset({"yes", "no"})))
NAME = GRAMMAR.matcher(Scope(question="name", answers=frozenset({"answer"})))


@pytest.fixture(scope="module", params=["whisper", "vosk"])
def recognizers(request):
    if request.param == "vosk" and not find("vosk-small-en-us"):
        pytest.skip("the English Vosk model is not installed")
    return load_recognizers(request.param)


@pytest.fixture
def ear(recognizers):
    return Ear(recognizers, lambda: PLAY, "hey lantern")


def asked(recognizers, matcher):
    ear = Ear(recognizers, lambda: matcher, "hey lantern")
    ear.expect_answer()
    return ear


def hear(ear, *parts, voice="rms"):
    return [*ear.feed(join(parts, voice)), *ear.finish()]


def intents(sentences):
    return [heard.command and heard.command.intent for heard in sentences]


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
    assert heard[0] == Heard("", None, False, woke=True)
    assert intents(heard[1:]) == ["end_moment"]


def test_push_to_talk_needs_no_wake_phrase(ear):
    ear.open()
    assert intents(hear(ear, "End the moment.")) == ["end_moment"]


def test_any_wake_phrase_can_be_chosen(recognizers):
    ear = Ear(recognizers, lambda: PLAY, "okay keeper")
    assert intents(hear(ear, "Hey Lantern, end the moment.", "Okay keeper, where is the menace?")) == [
        "ask_menace"
    ]


def test_a_shadow_is_dictated(ear):
    (heard,) = hear(ear, "Hey Lantern, add a shadow, muddy footprints on the stairs.")
    assert heard.command.slots["text"].lower() == "muddy footprints on the stairs"


def test_a_call_is_found_in_talk_that_never_pauses(ear):
    talk = ["The path behind the church is slick with leaves and the water rose two feet overnight", 0.05] * 3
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
    ],
)
def test_only_a_whole_and_prompt_answer_needs_no_wake_phrase(recognizers, parts, expected):
    assert intents(hear(asked(recognizers, YES_OR_NO), *parts)) == expected


def test_a_dictated_answer_may_come_later_and_after_a_question_to_the_table(recognizers):
    (heard,) = hear(asked(recognizers, NAME), "What should we call her?", 6.0, "Margaret.")
    assert heard.command.slots["value"].lower() == "margaret"


def speak(ear, microphone, seconds):
    """Lantern speaks for the first `seconds` of what the microphone picks up."""
    edge = len(silence(seconds))
    heard = list(ear.feed(silence(1)))
    ear.hears_itself(True)
    heard += ear.feed(microphone[:edge])
    ear.hears_itself(False)
    return [*heard, *ear.feed(microphone[edge:]), *ear.feed(silence(2))]


@pytest.mark.parametrize("delay", [0.03, 0.3])
@pytest.mark.parametrize("reply", ["Added: hey lantern, end the moment.", "End it anyway? Say yes, or no."])
def test_it_never_acts_on_its_own_voice(recognizers, reply, delay):
    voice = synthesize(reply, "slt")
    echo = np.concatenate([silence(delay), voice])
    assert speak(asked(recognizers, YES_OR_NO), echo, len(voice) / len(silence(1))) == []


@pytest.mark.parametrize("loudness", [0, 0.3])
def test_a_quick_no_is_heard_with_headphones_or_a_loudspeaker(recognizers, loudness):
    question = synthesize("No shadow has touched this moment. End it anyway?", "slt") * loudness
    microphone = join([0.02, question, 0.03, "No."])
    assert intents(speak(asked(recognizers, YES_OR_NO), microphone, len(question) / len(silence(1)))) == [
        "no"
    ]


def test_a_recording_gives_its_first_command(recognizers, tmp_path):
    def heard(*parts):
        return hear_recording(recognizers, lambda: PLAY, "hey lantern", write_wav(tmp_path / "a.wav", parts))

    assert intents([heard("Hey Lantern.", "End the moment.", "Hey Lantern, undo.")]) == ["end_moment"]
    assert heard("Hey Lantern.") == Heard("", None, False, woke=True)
    assert heard(1.0) == Heard("", None, False)


def test_the_listener_outlives_a_failure_and_notes_its_own_voice_at_capture(ear):
    parts = [(False, "end the moment"), (True, "end the moment"), (False, "where is the menace?")]
    speaking, done, heard = [False], threading.Event(), []

    def blocks():
        for speaking[0], command in parts:
            yield from np.array_split(join([1.0, f"Hey Lantern, {command}"]), 40)

    def act(sentence):
        heard.append(sentence)
        if len(heard) == 1:
            raise RuntimeError("the first reply fails")
        done.set()

    listener = Listener(ear, blocks(), lambda: speaking[0], act)
    listener.start()
    assert done.wait(60)
    listener.close()
    assert intents(heard) == ["end_moment", "ask_menace"]
