"""Ctrl-C, whatever Lantern is doing."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.command_line import write_cast
from tests.support.pulse import VirtualAudio, eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Looks for children in /proc")

# Presses Ctrl-C as a module is first imported, from whichever thread.
AT_AN_IMPORT = """
import os, signal, sys
module = sys.argv.pop(1)
def press(event, arguments):
    global module
    if event == "import" and arguments[0] == module:
        module = None
        os.kill(os.getpid(), signal.SIGINT)
sys.addaudithook(press)
from lantern.cli import main
main()
"""


def children(process):
    found = []
    for listing in Path(f"/proc/{process.pid}/task").glob("*/children"):
        with suppress(OSError):
            found += listing.read_text().split()
    return found


def is_running(pid):
    with suppress(OSError):
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    return False


@pytest.mark.parametrize("module", ["numpy", "voice.recognition.whisper"], ids=["imports", "models"])
def test_while_starting(module):
    command = [sys.executable, "-c", AT_AN_IMPORT, module, "play", "--mute"]
    with VirtualAudio() as audio:
        run = subprocess.run(command, input="", env=audio.env, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stderr) == (130, "Stopped.\n")


def test_in_play_it_is_said_and_even_a_frozen_engine_is_not_left_behind(tmp_path):
    command = [sys.executable, "-m", "lantern", "play", "--text", "--cast", write_cast(tmp_path)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with VirtualAudio() as audio, subprocess.Popen(command, env=audio.env, text=True, **pipes) as game:
        game.stdout.readline()
        eventually(lambda: children(game))
        engines = children(game)
        for engine in engines:
            with suppress(ProcessLookupError):
                os.kill(int(engine), signal.SIGSTOP)
        game.send_signal(signal.SIGINT)
        assert game.stderr.readline() == "Stopped. The game is saved.\n"
        game.send_signal(signal.SIGINT)
        assert (game.wait(60), game.stderr.read()) == (130, "")
    eventually(lambda: not any(map(is_running, engines)), 10)
