import sys
from contextlib import closing

import numpy as np
import pytest

from voice.errors import VoiceError
from voice.sounds import silence
from voice.speech import engines, render, worker
from voice.speech.cache import SpeechCache, Utterance
from voice.speech.engines import EspeakEngine, SystemEngine, short_name
from voice.speech.synthesizer import Synthesizer

WRITES_NO_FRAMES = """
import json, wave
with wave.open(json.loads(input())["path"], "wb") as file:
    file.setparams((1, 2, 22050, 0, "NONE", ""))
print("null")
"""


def seconds(sound):
    return len(sound.samples) / sound.rate


@pytest.mark.parametrize(
    "program",
    ["raise SystemExit(1)", "import time; time.sleep(60)", WRITES_NO_FRAMES],
    ids=["dies", "hangs", "cuts"],
)
def test_a_failing_engine_gives_way_to_the_next_with_one_warning(monkeypatch, program):
    monkeypatch.setattr(worker, "COMMAND", (sys.executable, "-c", program))
    monkeypatch.setattr(worker, "STARTUP_SECONDS", 0.5)
    monkeypatch.setattr(engines, "PIECE_SECONDS", 0.5)
    broken = SystemEngine()
    broken.voices = {"Broken": "broken"}
    warnings = []
    synthesizer = Synthesizer([broken, EspeakEngine()], warnings.append)
    for _ in range(2):
        assert seconds(synthesizer.render("The Menace moves.", "Broken", 1.0)) > 0.5
    assert warnings == ["The system's speech stopped working, so Lantern goes on with the voice Robot."]
    assert synthesizer.voices() == ["Robot"]


def test_an_engine_that_is_slow_but_at_work_is_waited_for(monkeypatch):
    slow = "import time\nfor _ in range(15): print(flush=True); time.sleep(0.1)\nprint(7)"
    monkeypatch.setattr(worker, "COMMAND", (sys.executable, "-S", "-c", slow))
    monkeypatch.setattr(worker, "STARTUP_SECONDS", 0)
    with closing(worker.Worker()) as engine:
        assert engine.ask(1.2) == 7


ESPEAK_IS_BUSY = """
import os, runpy, sys
from pyttsx3.drivers import _espeak
_espeak.IsPlaying, _espeak.Cancel = lambda: True, lambda: os._exit(1)
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="pyttsx3 uses eSpeak on Linux")
def test_espeak_is_not_cancelled_while_it_takes_in_the_rate(monkeypatch):
    monkeypatch.setattr(worker, "COMMAND", (sys.executable, "-c", ESPEAK_IS_BUSY, worker.COMMAND[-1]))
    with closing(Synthesizer([SystemEngine()], pytest.fail)) as synthesizer:
        assert seconds(synthesizer.render("The Menace moves.", None, 1.0)) > 0.5


def test_no_engine_is_a_declared_error():
    with pytest.raises(VoiceError, match="espeak-ng"):
        Synthesizer([], print).render("Hello.", None, 1.0)


@pytest.mark.parametrize("voice", ["Robot", "America"])
def test_players_text_is_spoken_as_text(voice, capfd):
    plain = render("version hello shoes", voice)
    odd = render("--version [[hello]] \0<shoes>", voice)
    assert seconds(odd) == pytest.approx(seconds(plain), rel=0.3)
    assert np.abs(odd.samples).max() == pytest.approx(0.5)
    assert capfd.readouterr().out == ""


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Microsoft Zira Desktop - English (United States)", "Zira"),
        ("Eddy (English (US))", "Eddy"),
        ("English (America, New York City)", "New York City"),
        ("Samantha", "Samantha"),
    ],
)
def test_system_voices_get_speakable_names(name, short):
    assert short_name(name) == short


def test_the_cache_forgets_what_was_used_longest_ago():
    sound = silence(1)
    cache = SpeechCache(limit=2 * sound.samples.nbytes)
    one, two, three = (Utterance(text, None, 1.0) for text in "123")
    cache.put(one, sound)
    cache.put(two, sound)
    cache.get(one)
    cache.put(three, sound)
    assert [cache.get(key) is sound for key in (one, two, three)] == [True, False, True]
