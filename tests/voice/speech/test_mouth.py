"""The mouth, speaking to a file with real engines."""

from itertools import combinations
from typing import get_args

import numpy as np
import pytest
import soundfile

from voice.errors import VoiceError
from voice.output import WavFile
from voice.passage import Earcon, Passage
from voice.sounds import SOUND_RATE
from voice.speech import Mouth, open_mouth
from voice.speech.engines import EspeakEngine
from voice.speech.synthesizer import Synthesizer

THINGS = "shoes door well mirror clock letter garden candle window stair".split()  # noqa: SIM905
REPLIES = [
    "The Menace moves.",
    "It is your turn.",
    " ".join(
        f"Somebody has seen the old {thing} again and nobody in the house will say why." for thing in THINGS
    ),
]


@pytest.fixture
def spoken(tmp_path):
    """Runs a scene on a mouth, and returns what it wrote."""

    def run(scene, engines=None, warnings=()):
        path, heard = tmp_path / "speech.wav", []
        if engines is None:
            mouth = open_mouth(mute=False, to_file=path, warn=heard.append)
        else:
            mouth = Mouth(WavFile(heard.append, path), Synthesizer(engines, heard.append), heard.append)
        try:
            scene(mouth)
        finally:
            mouth.close()
        assert len(heard) == len(warnings)
        assert all(part in warning for part, warning in zip(warnings, heard, strict=True))
        return soundfile.read(path, dtype="float32")[0]

    return run


@pytest.fixture
def robot(spoken):
    def run(*passages, speed=1.0, volume=1.0, lexicon=None):
        def scene(mouth):
            mouth.adjust(speed, volume, None)
            mouth.pronounce(lexicon or {})
            mouth.say(passages)

        return spoken(scene, [EspeakEngine()])

    return run


def stretches(samples, floor=0.0, gap=0.24):
    """The start and end, in seconds, of each stretch of sound between pauses."""
    loud = np.flatnonzero(np.abs(samples) > floor) / SOUND_RATE
    return [(run[0], run[-1]) for run in np.split(loud, np.flatnonzero(np.diff(loud) > gap) + 1)]


@pytest.mark.parametrize("voice", ["Linda", "America"], ids=["piper", "pyttsx3"])
def test_three_replies_come_in_full_the_last_of_150_words(spoken, voice, capfd):
    def scene(mouth):
        if voice not in mouth.voices():
            pytest.skip(f"The voice {voice} is not installed")
        mouth.adjust(1.0, 1.0, voice.lower())
        for reply in REPLIES:
            mouth.say([Passage(reply)])
            mouth.stop()
        assert mouth.voice == voice

    assert len(REPLIES[-1].split()) == 150
    lengths = [end - start for start, end in stretches(spoken(scene))]
    assert len(lengths) == 12
    assert min(lengths[:2]) > 0.6
    assert min(lengths[2:]) > 3.5
    assert capfd.readouterr().out == ""


def test_speed_volume_and_respelling_change_the_sound(robot):
    line = Passage("You stand in Chesed.")
    normal = robot(line)
    assert stretches(robot(line, speed=1.5))[0][1] < 0.8 * stretches(normal)[0][1]
    assert np.abs(robot(line, volume=0.5)).max() == pytest.approx(np.abs(normal).max() / 2, rel=0.01)
    assert np.array_equal(robot(line, lexicon={"chesed": "hessed"}), robot(Passage("You stand in hessed.")))


def test_dark_passages_are_slower_after_a_pause_over_one_drone(robot):
    text = "Something waits below."
    [(start, end)] = stretches(robot(Passage(text)), floor=0.12, gap=0.8)
    dark = robot(Passage(text, dark=True), Passage(text, dark=True))
    first, second = stretches(dark, floor=0.12, gap=0.8)
    assert first[0] > 0.8
    assert first[1] - first[0] > 1.1 * (end - start)

    [(drone_start, drone_end)] = stretches(dark, floor=0.001, gap=0.03)
    assert drone_end > second[1] + 0.4

    def level(at):
        return np.abs(dark[int(at * SOUND_RATE) :][: SOUND_RATE // 20]).max()

    between = level(second[0] - 0.3)
    assert level(drone_start) < between / 3 > level(drone_end - 0.05)


def test_earcons_are_short_click_free_and_unlike_each_other(robot):
    spectra = []
    for earcon in get_args(Earcon):
        samples = robot(Passage("", earcon))
        assert 0.1 < stretches(samples)[-1][1] < 1.2
        assert np.abs(np.diff(samples)).max() < 0.25
        spectrum = np.abs(np.fft.rfft(samples, 2 * SOUND_RATE))
        spectra.append(spectrum / np.linalg.norm(spectrum))
    assert all(one @ other < 0.5 for one, other in combinations(spectra, 2))


def test_with_no_engine_it_warns_once_and_is_silent(spoken):
    samples = spoken(lambda mouth: mouth.say([Passage("One. Two.")]), [], warnings=["No speech engine"])
    assert not samples.any()


def test_a_muted_mouth_has_no_engine_and_never_speaks():
    mouth = open_mouth(mute=True, to_file=None, warn=pytest.fail)
    mouth.say([Passage("Hello.", "dice")])
    assert (mouth.speaking, mouth.voice, mouth.voices()) == (False, None, [])
    mouth.close()


def test_a_file_that_cannot_be_made_is_named(tmp_path):
    with pytest.raises(VoiceError, match="nowhere"):
        open_mouth(mute=False, to_file=tmp_path / "nowhere/speech.wav", warn=pytest.fail)


def test_a_pause_is_true_silence_and_none_follows_the_last_words(robot):
    cut = Passage("Black.", dark=True, pause=3)
    samples = robot(cut, Passage("Morning comes.", pause=9))
    (_, black), (morning, end) = stretches(samples, floor=0.1, gap=1)
    assert morning - black == pytest.approx(3, abs=0.3)
    assert not samples[int((black + 1.2) * SOUND_RATE) : int((morning - 0.2) * SOUND_RATE)].any()
    assert len(samples) / SOUND_RATE < end + 1


@pytest.mark.parametrize("speed", [0.7, 1.6])
def test_a_countdown_keeps_time_at_any_speed(robot, speed):
    count = [Passage("Ten seconds. Hide.", "dice", lasts=5), Passage("Five.", lasts=5), Passage("Time.")]
    samples = robot(*count, speed=speed)[int(0.19 * SOUND_RATE) :]
    starts = [start for start, _ in stretches(samples, floor=0.002, gap=1)]
    assert np.diff(starts) == pytest.approx([5, 5], abs=0.1)
