"""Typing at a real terminal, with a real speaker."""

import json
import os
import re
import select
import signal
import subprocess

import numpy as np
import pytest

from tests.support.command_line import LANTERN, lantern, write_cast
from tests.support.pulse import VirtualAudio, eventually
from tests.support.synthesis import synthesize
from voice.recording import RATE

termios = pytest.importorskip("termios")
UP, LEFT, HOME, CTRL_C, CTRL_D = "\x1b[A", "\x1b[D", "\x01", "\x03", "\x04"
LONG_NOTE = "note that " + "the tide came in over the old road and " * 30


class Terminal:
    def __init__(self, folder, *options, env=os.environ, stdout=None):
        self._keys, self._device = os.openpty()
        termios.tcsetwinsize(self._device, (24, 80))
        self._modes = termios.tcgetattr(self._device)
        self._shown = b""
        self.process = subprocess.Popen(
            [*LANTERN, "play", "--cast", write_cast(folder), *options],
            stdin=self._device,
            stdout=stdout or self._device,
            stderr=self._device,
            env={**env, "TERM": "xterm"},
        )

    def __enter__(self):
        eventually(lambda: not self.restored)
        return self

    def __exit__(self, *_):
        with self.process:
            self.process.kill()
        os.close(self._keys)
        os.close(self._device)

    @property
    def restored(self):
        return termios.tcgetattr(self._device) == self._modes

    @property
    def shown(self):
        while select.select([self._keys], [], [], 0)[0]:
            self._shown += os.read(self._keys, 4096)
        return self._shown.decode(errors="replace")

    def type(self, keys, until=""):
        start = len(self.shown)
        os.write(self._keys, keys.encode())
        eventually(lambda: until in self.shown[start:])

    def status(self):
        eventually(lambda: self.shown is not None and self.process.poll() is not None)
        return self.process.returncode


def seconds_of_sound(recording):
    samples = recording.samples
    tenths = samples[: len(samples) // 1600 * 1600].reshape(-1, 1600)
    return np.sum(np.abs(tenths).max(axis=1) > 0.01) * 1600 / RATE


def test_editing_and_history_with_no_colour_and_no_redrawing(tmp_path):
    with Terminal(tmp_path, "--text", "--mute") as terminal:
        terminal.type(f"that the café is shutx\x7f{HOME}note \r", until="Noted: the café is shut.")
        terminal.type("undo\r", until="Undone")
        terminal.type(UP * 2, until="note that")
        terminal.type(f"{LEFT * 4}not \r", until="Noted: the café is not shut.")
        terminal.type(CTRL_D)
        assert terminal.status() == 0 and terminal.restored
        assert terminal.shown.count("undo") == 1
        # No colour or emphasis, no other screen, no clearing, and no moving up into what has been read.
        assert not re.search(r"\x1b\[([\d;]*[1-9]\d*m|\?1049h|2J|\d*A|[\d;]*H)", terminal.shown)


@pytest.mark.parametrize("way", [CTRL_C, signal.SIGTERM])
def test_json_stays_clean_and_the_terminal_is_restored(tmp_path, way):
    with Terminal(tmp_path, "--text", "--mute", "--json", stdout=subprocess.PIPE) as terminal:
        terminal.type("where are we\rhalf", until="half")
        heard = [json.loads(terminal.process.stdout.readline())["heard"] for _ in range(2)]
        terminal.type(way) if way == CTRL_C else terminal.process.send_signal(way)
        assert terminal.status() == (130 if way == CTRL_C else 143) and terminal.restored
        assert heard == [None, "where are we"] and terminal.process.stdout.read() == b""
        assert "Traceback" not in terminal.shown


def test_any_key_stops_speech_and_enter_listens_without_losing_a_half_typed_line(tmp_path):
    command = synthesize("whose turn is it")
    with (
        VirtualAudio() as audio,
        audio.room(),
        audio.record() as heard,
        Terminal(tmp_path, env=audio.env) as terminal,
    ):
        terminal.type(f"{LONG_NOTE}\r", until="Noted")
        so_far = seconds_of_sound(heard)
        eventually(lambda: seconds_of_sound(heard) > so_far + 0.5)
        terminal.type("n")
        heard.wait_for_speech()
        assert seconds_of_sound(heard) < 20, "the note takes a minute to read back"
        terminal.type("\x7f\r")
        heard.wait_for_speech(quiet=0.2)
        terminal.type("note that the we", until="we")
        audio.inject(command)
        eventually(lambda: "Heard:" in terminal.shown)
        eventually(lambda: "note that the we" in terminal.shown.split("Heard:")[1])
        terminal.type("ll is dry\r", until="Noted: the well is dry.")
        terminal.type(CTRL_D)
        assert terminal.status() == 0
        assert "only silence" not in terminal.shown


def test_piped_replies_are_heard_whole_and_the_x_card_silences_them(tmp_path, lantern_home):
    (lantern_home / "settings.yaml").write_text("speed: 10")
    lines = [LONG_NOTE, "x card", "note that " + "seventy seven bells rang and " * 2, "voice off"]
    with VirtualAudio() as audio, audio.record() as heard:
        run = lantern("play", "--text", "--cast", write_cast(tmp_path), lines=lines, env=audio.variables)
        assert run.returncode == 0
        # The last reply is silent, so cutting each reply short would leave almost no sound.
        assert 2 < seconds_of_sound(heard) < 20
