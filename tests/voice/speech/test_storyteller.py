"""The storyteller's scheduling, with a stand-in program, and Kokoro itself where it is installed."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress

import numpy as np
import psutil
import pytest

from models import store
from models.catalogue import STORYTELLER
from tests.support.pulse import eventually
from tests.support.speaker import HeldSpeaker
from tests.support.storyteller import hummer
from voice.errors import VoiceError
from voice.passage import Passage
from voice.recognition import load_recognizers
from voice.recognition.protocol import Hints
from voice.recording import RATE
from voice.speech import Mouth, kokoro
from voice.speech.delivery import Delivery
from voice.speech.engines import EspeakEngine
from voice.speech.storyteller import Storyteller
from voice.speech.synthesizer import Synthesizer
from voice.speech.teller import Teller, kokoro_command

OPENING, PROMPT = Passage("Chapter two.", tale=True), Passage("What waits in Chesed tonight?", tale=True)
BEFORE, BETWEEN, AFTER = Passage("Rolled four."), Passage("Station nine."), Passage("Your turn.")


class Scene:
    def __init__(self):
        self.busy, self.warnings, self.processes, self.idle = threading.Event(), [], [], False
        self.storyteller = Storyteller(self.busy.is_set, self.warnings.append, self._start)
        self.delivery = Delivery()

    def _start(self):
        teller = hummer(self.idle)
        self.processes.append(psutil.Process(teller._process.pid))
        return teller

    def foresee(self, *replies):
        self.storyteller.foresee(replies, self.delivery)

    def render(self, *reply):
        self.foresee(reply)
        eventually(lambda: self.told(*reply)[-1])

    def told(self, *reply):
        return [bool(passage.told) for passage in self.storyteller.take(reply, self.delivery)]


@pytest.fixture
def scene():
    scene = Scene()
    yield scene
    scene.storyteller.close()
    eventually(lambda: not any(process.is_running() for process in scene.processes))


def test_it_takes_over_at_the_first_tale_and_never_takes_turns(scene):
    reply = BEFORE, OPENING, BETWEEN, PROMPT, AFTER
    assert not any(scene.told(*reply))
    scene.render(*reply)
    assert scene.told(*reply) == [False, True, True, True, True]
    other = Passage("Unforeseen.")
    assert scene.told(OPENING, BETWEEN, PROMPT, AFTER, other) == [True, True, True, False, False]
    assert scene.told(OPENING, other, PROMPT, AFTER) == [False, False, True, True]
    assert not any(scene.told(OPENING, Passage("A long tale that nobody foresaw.", tale=True)))
    assert not any(scene.told(BETWEEN, AFTER))


def test_the_mouth_plays_it_at_the_tables_speed_and_volume_and_tells_the_ear(scene):
    speaker, played = HeldSpeaker(), []
    with closing(Mouth(speaker, Synthesizer([EspeakEngine()]), pytest.fail)) as mouth:
        mouth.storyteller, mouth.on_played = scene.storyteller, lambda block, _: played.append(block)
        mouth.pronounce({"Chesed": "Hess ed"})
        lengths = []
        for speed in (1.0, 2.0):
            mouth.adjust(speed, 0.01, None)
            assert not mouth.cast([PROMPT])[0].told
            mouth.foresee([[PROMPT]])
            eventually(lambda: mouth.cast([PROMPT])[0].told)
            mouth.say(mouth.cast([PROMPT]))
            assert mouth.saying == "What waits in Hess ed tonight?"
            lengths.append(len(speaker.sound()))
    assert lengths[0] == pytest.approx(2 * lengths[1], rel=0.1)
    assert 0 < np.abs(np.concatenate(played)).max() <= 0.005


@pytest.mark.skipif(sys.platform != "linux", reason="Looks at a Linux process")
def test_it_starts_only_when_idle_has_the_lowest_priority_and_is_suspended_while_busy(scene):
    scene.idle = True
    scene.busy.set()
    scene.foresee([Passage("An endless night.", tale=True)])
    time.sleep(0.15)
    assert not scene.processes
    scene.busy.clear()
    eventually(lambda: scene.processes)
    [process] = scene.processes
    assert process.nice() == 19
    assert os.getsid(process.pid) == os.getsid(0) and os.getpgid(process.pid) != os.getpgid(0)
    eventually(lambda: process.cpu_times().user > 0.02)
    scene.busy.set()
    eventually(lambda: process.status() == psutil.STATUS_STOPPED)
    scene.busy.clear()
    eventually(lambda: process.status() != psutil.STATUS_STOPPED)


def test_an_erasure_takes_every_sound_and_the_process_and_then_it_goes_on(scene):
    scene.render(PROMPT)
    scene.storyteller.forget()
    assert scene.told(PROMPT) == [False]
    eventually(lambda: not scene.processes[0].is_running())
    scene.render(OPENING)
    assert not scene.warnings


@pytest.mark.parametrize("words", ["A crash.", "Only garbage."])
def test_a_fault_is_said_once_and_the_usual_voice_goes_on(scene, words):
    scene.render(OPENING)
    scene.foresee([Passage(words, tale=True)])
    eventually(lambda: scene.warnings)
    scene.foresee([PROMPT])
    scene.storyteller.close()
    assert ["usual voice" in warning for warning in scene.warnings] == [True]
    assert len(scene.processes) == 1
    assert scene.told(OPENING) == [False]


@pytest.mark.skipif(sys.platform != "linux", reason="Looks at a Linux process")
def test_a_suspended_process_does_not_outlive_a_killed_lantern():
    program = (
        "import sys; from voice import children; child = children.start(['sleep', '60'], idle=True); "
        "children.suspend(child, True); print(child.pid, flush=True); sys.stdin.read()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "start_new_session": True}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        eventually(lambda: child.status() == psutil.STATUS_STOPPED)
        parent.send_signal(signal.SIGKILL)

    def gone():
        with suppress(psutil.NoSuchProcess):
            return child.status() == psutil.STATUS_ZOMBIE
        return True

    eventually(gone)


def test_a_damaged_model_is_named_and_never_loaded(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERN_MODELS", str(tmp_path))
    (tmp_path / STORYTELLER.name).mkdir()
    for file in STORYTELLER.files:
        (tmp_path / STORYTELLER.name / file.name).write_bytes(b"noise")
    with closing(Teller(kokoro_command(), idle=False)) as teller, pytest.raises(VoiceError, match="damaged"):
        teller.render("Listen.", 1.0)


@pytest.mark.parametrize("source", ["system_espeak", "pipers_espeak"])
def test_either_espeak_gives_the_phonemes_and_their_marks(source):
    if source == "pipers_espeak":
        pytest.importorskip("piper")
    # In a process of its own, as eSpeak is in use.
    program = (
        f"import runpy; names = runpy.run_path({kokoro.__file__!r}); say = names['phonemes']; "
        f"say.__globals__['_espeak'] = names[{source!r}]; print(ascii(say(['Mr. Bell,', 'the \"mist?\"'])))"
    )
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert said.stdout.strip() == ascii("mˈɪstɚ bˈɛl, ðə mˈɪst?")  # noqa: RUF001


@pytest.mark.skipif(store.find(STORYTELLER.name) is None, reason="The storyteller is not installed")
def test_kokoro_is_understood():
    with closing(Teller(kokoro_command(), idle=False)) as teller:
        sound = teller.render("The door is open.", 1.0)
    samples = np.pad(sound.at(RATE).samples, RATE // 4)
    assert (
        "door is open"
        in load_recognizers("whisper").examine(samples, Hints(None, (), (), tuple)).transcript().lower()
    )
