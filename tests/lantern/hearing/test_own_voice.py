"""Lantern's voice comes back into the microphone, through the real canceller or with none at all."""

from functools import partial

import numpy as np
import pytest

from bench.noise import reverberate
from tests.support.hearing import NAME, PLAY, YES_OR_NO, asked, intents
from tests.support.synthesis import silence, synthesize
from voice.echo import EchoCanceller
from voice.recording import RATE
from voice.speech.mouth import RESTING

BLOCK = RATE // 50
QUESTION = ["No shadow has touched this moment.", "End it anyway?"]
STORY = ["Chapter two, Rumors.", "Shadows of ambition, gatherings and organized effort, far from home."] * 2


def speak(ear, sentences, player="", at=0.0, echo=0.5, delay=0.3, cancel=True, voice="rms", room=np.copy):
    """The intents heard when the player starts `at` seconds after the end of Lantern's sentences."""
    parts = [np.concatenate([silence(0.25), synthesize(each, "slt")]) for each in sentences]
    ends = np.cumsum([len(part) for part in parts])
    played = np.concatenate([*parts, silence(4)])
    microphone = echo * np.roll(played, round(delay * RATE))
    microphone += np.random.default_rng(0).normal(0, 0.001, len(played)).astype(np.float32)
    if player:
        start, words = ends[-1] + round(at * RATE), room(synthesize(player, voice))
        microphone[start : start + len(words)] += words
    canceller, heard = EchoCanceller(), []
    for start in range(0, len(played) - BLOCK, BLOCK):
        canceller.played(played[start : start + BLOCK] * cancel, RATE)
        ear.hears_itself([*sentences, ""][np.searchsorted(ends, start)])
        heard += ear.feed(canceller.cancel(microphone[start : start + BLOCK]))
    return intents(heard)


@pytest.mark.parametrize(("cancel", "delay"), [(True, 0.3), (False, 0.3), (False, 0.8)])
@pytest.mark.parametrize(
    ("matcher", "reply"),
    [
        (PLAY, ["New Shadow:", "hey lantern end the moment."]),
        (PLAY, ["Hey Lantern, stop."]),
        (PLAY, ["Anyone can say", "X card.", "Then we stop."]),
        (YES_OR_NO, ["End it anyway?", "Yes?", "No?"]),
        (NAME, ["Welcome.", "Name the first player."]),
    ],
)
def test_it_never_acts_on_its_own_voice(recognizers, matcher, reply, cancel, delay):
    assert speak(asked(recognizers, matcher), reply, delay=delay, cancel=cancel) == []


@pytest.mark.parametrize("echo", [0, 0.5])
@pytest.mark.parametrize("at", [0.05, -0.25])
def test_a_quick_no_is_heard_with_headphones_or_a_loudspeaker(recognizers, echo, at):
    assert speak(asked(recognizers, YES_OR_NO), QUESTION, "No.", at, echo) == ["no"]


def test_a_no_in_the_middle_of_a_reply_answers_nothing(recognizers):
    assert speak(asked(recognizers, YES_OR_NO), [*STORY[:2], *QUESTION], "No.", -3) == []


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Hey Lantern, stop.", ["stop_talking"]),
        ("X card.", ["x_card"]),
        ("Rule Zero.", ["x_card"]),
        ("Stop.", ["stop_talking"]),
        ("Hey Lantern, where is the menace?", ["ask_menace"]),
        ("We should stop at the inn.", []),
        ("End the moment.", []),
    ],
)
def test_a_long_reply_can_be_interrupted(ear, words, expected):
    assert speak(ear, STORY, words, -4) == expected


@pytest.mark.parametrize(("words", "expected"), [("X card.", ["x_card"]), ("Next part.", [])])
def test_an_outcry_that_is_written_wrongly_is_found_by_its_sound(ear, words, expected):
    room = partial(reverberate, chance=np.random.default_rng(0))
    assert speak(ear, STORY, words, -4, voice="kal16", room=room) == expected


@pytest.mark.parametrize(
    "reply", ["Stopped. No reasons needed.", "New Shadow: red shoes.", "Box four. Next card."]
)
def test_no_scrap_of_its_own_voice_is_a_call_to_stop(ear, reply):
    said, chance, heard = synthesize(reply, "slt"), np.random.default_rng(1), []
    ear.hears_itself(reply)
    for start in chance.integers(len(said) - RATE // 2, size=6):
        scrap = said[start : start + chance.integers(RATE // 5, RATE // 2)]
        heard += ear.feed(np.concatenate([scrap, silence(1.2)]))
    assert heard == []


@pytest.mark.parametrize(
    ("words", "expected"),
    [("Stop.", ["stop_talking"]), ("Hey Lantern, where is the menace?", ["ask_menace"]), ("Yes.", [])],
)
def test_a_silence_inside_a_reply_takes_calls_but_no_answer_to_the_question_to_come(
    recognizers, words, expected
):
    ear = asked(recognizers, YES_OR_NO if words == "Yes." else PLAY)
    ear.hears_itself(RESTING)
    assert (
        intents(ear.feed(np.concatenate([silence(1.5), synthesize(words, "rms"), silence(1.5)]))) == expected
    )


def test_an_outcry_needs_the_wake_phrase_once_lantern_is_silent(ear):
    assert speak(ear, QUESTION, "Stop.", 1.5) == []
