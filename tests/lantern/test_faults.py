"""Faults in Lantern itself, and models that are damaged on the disk."""

import json
import os
import shutil
import sys

import pytest
import soundfile

from lantern.conversation.conversation import Conversation
from lantern.conversation.session import Session
from lantern.play import start
from lantern.play.opening import Opening
from lantern.play.presenter import Presenter
from models import store
from tests.support.command_line import write_cast
from tests.support.pulse import eventually
from voice.errors import VoiceError
from voice.recognition import load_recognizers
from voice.speech import mouth
from voice.speech.engines import EspeakEngine, damaged_voices, installed_engines


@pytest.fixture
def evening(tmp_path, monkeypatch, capsys):
    """Plays typed lines, and returns the JSON lines and the warnings."""
    monkeypatch.setattr(mouth, "installed_engines", lambda: [EspeakEngine()])

    def run(*lines, speak_to=None, dice=()):
        (tmp_path / "lines").write_text("\n".join(lines))
        with (tmp_path / "lines").open() as typed:
            monkeypatch.setattr(sys, "stdin", typed)
            options = start.Options(True, None, True, speak_to, True, "hey lantern", "auto")
            start.play(Opening(cast=write_cast(tmp_path), loaded=list(dice)), options)
        out, warnings = capsys.readouterr()
        return [json.loads(line) for line in out.splitlines()], warnings

    return run


@pytest.fixture
def fail_once(monkeypatch):
    def arrange(owner, name, after=0):
        real, calls = getattr(owner, name), []

        def failing(*arguments, **options):
            result = real(*arguments, **options)
            calls.append(name)
            if len(calls) == after + 1:
                raise KeyError("the butler did it")
            return result

        monkeypatch.setattr(owner, name, failing)

    return arrange


def test_a_step_that_fails_is_taken_back_with_its_dice_and_play_goes_on(evening, fail_once):
    fail_once(Session, "keep")
    (start, failed, rolled), _ = evening(*["roll two d six plus three"] * 2, dice=(5, 6))
    assert "nothing changed" in failed["say"] and "KeyError" in failed["say"]
    assert "butler" not in json.dumps(failed) and failed["state"] == start["state"]
    assert "fourteen" in rolled["say"].lower()


def test_a_fault_after_saving_does_not_claim_that_nothing_changed(evening, fail_once):
    fail_once(Conversation, "respond")
    (_, added), _ = evening("add a shadow red shoes")
    assert "done and saved" in added["say"] and added["state"]["shadows"] == ["red shoes"]


def test_a_fault_outside_a_step_is_announced_and_play_goes_on(evening, fail_once):
    fail_once(Presenter, "present", after=1)
    lines, warnings = evening("where are we", "add a shadow red shoes")
    assert "Play goes on" in warnings and lines[-1]["state"]["shadows"] == ["red shoes"]


def test_a_fault_at_the_start_is_one_spoken_sentence(evening, fail_once, tmp_path, capsys):
    fail_once(Opening, "converse")
    with pytest.raises(SystemExit):
        evening(speak_to=tmp_path / "said.wav")
    assert capsys.readouterr().err.count("\n") == 1
    assert soundfile.info(tmp_path / "said.wav").duration > 2


@pytest.fixture
def spoil(tmp_path, monkeypatch):
    """A model folder of links to the real one. A spoiled file is a new file, never the linked one."""
    shutil.copytree(store.root(), tmp_path / "models", copy_function=os.symlink)
    monkeypatch.setenv("LANTERN_MODELS", str(tmp_path / "models"))

    def spoil(name, same_size=False):
        folder = store.find(name) or pytest.skip(f"{name} is not installed")
        file = next(folder.glob("*.onnx"))
        size = file.stat().st_size
        file.unlink()
        with file.open("xb") as zeros:
            zeros.truncate(size if same_size else size // 2)

    return spoil


@pytest.mark.parametrize("same_size", [False, True], ids=["cut", "garbled"])
def test_a_damaged_recognizer_is_named_with_its_remedy(spoil, same_size):
    spoil("whisper-base", same_size)
    with pytest.raises(VoiceError, match="Whisper recognizer is damaged; run lantern setup"):
        load_recognizers("whisper")


@pytest.mark.parametrize("same_size", [False, True], ids=["cut", "garbled"])
def test_hearing_goes_on_without_a_damaged_larger_whisper_or_vosk(spoil, same_size):
    spoil("whisper-small", same_size)
    shutil.rmtree(vosk := store.root() / "vosk-small-en-us", ignore_errors=True)
    vosk.mkdir()
    recognizers = load_recognizers()
    eventually(lambda: len(recognizers.faults) == 2)
    larger, other = sorted(recognizers.new_faults(), reverse=True)
    assert "larger Whisper" in larger and "Vosk recognizer is damaged" in other
    assert (recognizers.description, recognizers.new_faults()) == ("Whisper", [])


def test_a_truncated_voice_is_named_in_the_greeting_by_another(spoil, evening, tmp_path):
    pytest.importorskip("piper")
    spoil("piper-linda")
    assert all("Linda" not in engine.voices for engine in installed_engines() if engine.title == "Piper")
    [start], _ = evening(speak_to=tmp_path / "said.wav")
    assert start["say"].startswith(damaged_voices()[0]) and "Linda is damaged" in start["say"]
