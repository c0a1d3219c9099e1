"""The demonstration, as on a machine with no sound device and no Piper."""

import subprocess
import sys

import pytest

from lantern.cli import demo
from lantern.errors import LanternError
from voice.recording import RATE, read_whole
from voice.sounds import silence

WITHOUT_PIPER = "import sys; sys.modules['piper'] = None; from lantern.cli import main; main()"


def test_it_plays_to_a_dark_moment_and_writes_both_sides(tmp_path, lantern_home):
    wav = tmp_path / "demo.wav"
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_PIPER, "demo", "--wav", wav], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    said = " ".join(line for line in done.stdout.splitlines() if line.startswith("Lantern:"))
    for words in ("New Shadow", "Rose fails", "Unease one", "The Menace reaches you", "A Dark Moment"):
        assert words in said
    assert "Player: Hey Lantern, end the moment." in done.stdout
    # Nobody speaks five words a second.
    assert len(read_whole(wav)) / RATE > len(said.split()) / 5
    assert not list(lantern_home.iterdir())


def test_a_player_who_cannot_be_heard_is_an_error(monkeypatch, capsys):
    monkeypatch.setattr(demo, "render", lambda *_: silence(1))
    with pytest.raises(LanternError, match="could not hear"):
        demo.demo(mute=True, speak_to=None, recognizer="auto")
    assert "Heard:" not in capsys.readouterr().out
