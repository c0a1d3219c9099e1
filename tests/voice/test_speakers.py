import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import numpy as np
import onnxruntime
import pytest

from bench.noise import mix, reverberate
from models import store
from models.catalogue import SPEAKERS
from tests.support.synthesis import silence, synthesize
from voice.recording import RATE
from voice.speakers import Speech, could_be, identify, is_installed, warm_up
from voice.speakers.features import pitch

pytestmark = pytest.mark.skipif(not is_installed(), reason="needs the model; run lantern setup")

INTRODUCTION = "Hey Lantern, this is Ann."
SENTENCE = "The old lighthouse keeper walked down to the harbour every morning."
COMMAND = "Hey Lantern, what are my tags?"
TABLE = ("slt", "rms", "awb")


def said(text, voice="rms"):
    return np.concatenate([silence(0.35), synthesize(text, voice), silence(0.15)])


@cache
def lessons(text, voice):
    return Speech(said(text, voice)).lessons


def name(samples, voices=TABLE):
    known = {voice: lessons(INTRODUCTION, voice) + lessons(SENTENCE, voice) for voice in voices}
    return identify(Speech(samples).voiceprint, known)


@pytest.fixture
def copy(tmp_path, monkeypatch):
    folder = shutil.copytree(store.find(SPEAKERS), tmp_path / SPEAKERS)
    monkeypatch.setenv("LANTERN_MODELS", str(tmp_path))
    return folder


@pytest.mark.parametrize("voice", TABLE)
def test_a_taught_voice_is_named_and_an_untaught_one_is_not(voice):
    assert name(said(COMMAND, voice)) == voice
    assert name(said(COMMAND, voice), [other for other in TABLE if other != voice]) is None


@pytest.mark.parametrize("voice", TABLE)
def test_a_voice_taught_in_quiet_is_known_in_a_noisy_room(voice):
    chance = np.random.default_rng(1)
    hiss = chance.standard_normal(5 * RATE).astype(np.float32)
    assert name(mix(reverberate(said(COMMAND, voice), chance), hiss, 20, chance)) == voice


def test_loudness_pauses_and_fainter_talk_make_no_difference():
    words = [0.1 * synthesize(SENTENCE, "slt"), said("Hey Lantern"), silence(0.6), said("what are my tags?")]
    assert name(0.02 * np.concatenate(words)) == "rms"


def test_nobody_is_named_when_two_sound_alike_or_no_lesson_fits():
    voiceprint, own = Speech(said(SENTENCE)).voiceprint, lessons(SENTENCE, "rms")
    assert identify(voiceprint, {"Ann": own, "Ben": [], "Cat": [own[0][:9]]}) == "Ann"
    assert identify(voiceprint, {"Ann": own, "Ben": own}) is None
    assert identify(voiceprint, {}) is None


def test_the_second_sentence_must_not_be_plainly_another_persons():
    introduction = lessons(INTRODUCTION, "rms")
    assert could_be(Speech(said(SENTENCE, "rms")).voiceprint, introduction)
    assert not could_be(Speech(said(SENTENCE, "slt")).voiceprint, introduction)
    assert could_be(Speech(said(SENTENCE, "slt")).voiceprint, [])


@pytest.mark.parametrize("snr", [15, 60])
def test_a_bare_answer_has_no_voiceprint(snr):
    chance = np.random.default_rng(1)
    hiss = chance.standard_normal(5 * RATE).astype(np.float32)
    speech = Speech(mix(np.concatenate([said("yes"), silence(0.2)]), hiss, snr, chance))
    assert (speech.voiceprint, speech.lessons) == (None, [])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("seconds", "value"), [(0, 0), (0.01, 0.5), (2, 0), (2, np.nan), (2, np.inf)])
def test_what_is_not_sound_has_no_voiceprint(seconds, value):
    speech = Speech(silence(seconds) + np.float32(value))
    assert (speech.seconds, speech.voiceprint, speech.lessons) == (seconds, None, [])


def test_an_octave_is_measured_as_one():
    times = np.arange(RATE) / RATE
    low, high = (pitch((times * hertz % 1 - 0.5).astype(np.float32)) for hertz in (110, 220))
    assert high - low == pytest.approx(1, abs=0.03)


def test_a_missing_model_gives_no_voiceprint(copy):
    shutil.rmtree(copy)
    warm_up()
    assert not is_installed()
    assert Speech(said(COMMAND)).voiceprint is None


def test_a_damaged_model_gives_no_voiceprint(copy):
    with (copy / "encoder.onnx").open("r+b") as file:
        file.seek(100_000)
        file.write(bytes(100))
    speech = Speech(said(COMMAND))
    assert (speech.voiceprint, speech.lessons) == (None, [])


def test_threads_share_one_network(copy, monkeypatch):
    loads, load = [], onnxruntime.InferenceSession
    monkeypatch.setattr(onnxruntime, "InferenceSession", lambda *given: loads.append(given) or load(*given))
    with ThreadPoolExecutor(3) as pool:
        prints = list(pool.map(lambda samples: Speech(samples).voiceprint, [said(COMMAND)] * 3))
    assert len(loads) == 1
    assert all(each is not None for each in prints)
