"""`lantern doctor`, on a good machine and on poor ones."""

import threading

import numpy as np
import pytest
import soundfile

from lantern.cli.announcer import announcer
from lantern.cli.doctor import doctor, files, sound, speech, visit
from lantern.cli.doctor.findings import Findings
from lantern.errors import LanternError
from models import store
from tests.support.command_line import lantern
from tests.support.pulse import VirtualAudio
from tests.support.synthesis import silence, synthesize
from voice import devices
from voice.recognition import load_recognizers
from voice.sounds import Sound
from voice.speech.engines import EspeakEngine


@pytest.fixture
def findings():
    with announcer(mute=True) as voice:
        yield Findings(voice)


@pytest.fixture
def audio(monkeypatch):
    with VirtualAudio() as audio:
        for name, value in audio.variables.items():
            monkeypatch.setenv(name, value)
        devices.rescan()
        yield audio


def test_a_wrong_speaker_and_a_muted_microphone_are_found_and_the_self_test_passes(
    audio, monkeypatch, capsys
):
    monkeypatch.setattr(sound, "LISTEN_SECONDS", 0.3)
    monkeypatch.setattr(visit.files, "check_models", lambda _: None)  # It reads half a gigabyte.
    monkeypatch.setattr(speech, "check_storyteller", lambda _: None)
    monkeypatch.setattr(speech, "installed_engines", lambda: [EspeakEngine()])
    doctor(True, None, "FAUL", "gramophone", "auto")
    lines = capsys.readouterr().out.splitlines()
    assert 'Problem: No speaker called "gramophone" was found; choose from "default".' in lines
    assert "Microphone 1 of 1: default." in lines
    assert any("only silence; unmute it" in line for line in lines)
    assert lines[-2].startswith("Good: Self-test passed") and lines[-1] == "Found 2 problems."


def test_a_voice_at_the_microphone_has_a_good_level(audio, findings, monkeypatch):
    monkeypatch.setattr(sound, "LISTEN_SECONDS", 0.5)
    words, over = 0.5 * synthesize("one two three"), threading.Event()

    def talk():
        while not over.is_set():
            audio.inject(words)

    with audio.record("mic") as microphone:
        (player := threading.Thread(target=talk)).start()
        microphone.wait_for_speech(quiet=0)
        sound.check_level(findings, None)
        over.set()
        player.join()
    assert findings.problems == []


@pytest.mark.parametrize(("gain", "words"), [(0, "silence"), (0.003, "faint"), (50, "distorts")])
def test_a_poor_level_is_named(gain, words):
    assert words in sound.judge_level(np.clip(gain * synthesize("one two three"), -1, 1))


def test_with_no_device_and_no_model_it_says_what_to_do_and_fails(tmp_path, lantern_home):
    (lantern_home / "settings.yaml").write_text("voice: Robot")  # The quickest to render.
    (tmp_path / "empty.conf").touch()
    bare = {"ALSA_CONFIG_PATH": str(tmp_path / "empty.conf"), "LANTERN_MODELS": str(tmp_path / "none")}
    run = lantern("doctor", "--speak-to", tmp_path / "said.wav", env=bare)
    assert run.returncode == 1
    assert run.stderr == "Lantern cannot be used by voice, for it has no recognizer; run lantern setup.\n"
    assert run.stdout.count("ALSA's configuration") == 1 and run.stdout.isascii()
    assert soundfile.info(tmp_path / "said.wav").duration > 20


def test_no_speech_engine_is_a_failure_too(audio, model_server, monkeypatch):
    audio.kill()
    monkeypatch.setattr(speech, "installed_engines", list)
    with pytest.raises(LanternError, match="no recognizer and no speech engine"):
        doctor(True, None, None, None, "auto")


def test_a_damaged_model_and_a_blocked_save_folder_are_found(findings, model_server, tmp_path, lantern_home):
    (tmp_path / "models/piper-john").mkdir(parents=True)
    (lantern_home / "games").touch()
    files.check_models(findings)
    files.check_saving(findings)
    model, folder = findings.problems
    assert model == "The voice John is damaged; run lantern setup to mend it."
    assert folder.startswith("Games cannot be saved") and "LANTERN_HOME" in folder


def test_the_storyteller_is_tried_only_where_it_is_installed(findings, model_server):
    speech.check_storyteller(findings)
    assert not findings.problems
    with store.staging() as scratch:
        (scratch / "built").mkdir()
        (scratch / "built/model.onnx").write_bytes(b"noise")
        store.publish("kokoro", scratch / "built")
    speech.check_storyteller(findings)
    assert findings.problems == ["The storyteller's voice is damaged; run lantern setup to mend it."]


def test_the_self_test_can_fail(findings):
    speech.self_test(findings, load_recognizers(), Sound(silence(1), 16_000))
    assert "heard nothing" in findings.problems[0]
