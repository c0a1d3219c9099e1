import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.synthesis import join, silence
from voice.detection import FRAME_SECONDS, Cutter, SpeechDetector
from voice.recording import RATE


def cut(frames):
    cutter = Cutter()
    pushed = (cutter.push(*frame, (number + 1) * FRAME_SECONDS) for number, frame in enumerate(frames))
    return [utterance for utterance in pushed if utterance]


def test_speech_is_cut_at_its_pauses():
    first, second = cut(SpeechDetector().frames(join(["turn the key", "end the moment"], gap=1.0)))
    assert first.start == pytest.approx(0.5, abs=0.2)
    assert second.start - first.end == pytest.approx(1.0, abs=0.25)


def test_the_model_rests_in_a_still_room_and_wakes_for_a_faint_voice():
    sound = 0.05 * join([10.0, "turn the key", 1.0])
    sound += np.random.default_rng(0).normal(0, 0.001, len(sound)).astype(np.float32)
    detector, calls = SpeechDetector(), []
    model = detector._model
    detector._model = lambda frame: calls.append(frame) or model(frame)
    (utterance,) = cut(detector.frames(sound))
    assert utterance.start == pytest.approx(10, abs=0.2)
    assert len(calls) * FRAME_SECONDS < 6


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.booleans(), st.integers(1, 900)), max_size=8))
def test_no_talk_makes_an_utterance_longer_than_twelve_seconds(runs):
    frame = silence(FRAME_SECONDS)
    utterances = cut([(frame, voiced) for voiced, count in runs for _ in range(count)])
    assert all(len(utterance.samples) <= 12 * RATE for utterance in utterances)
