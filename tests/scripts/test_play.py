"""scripts/play on a pretend bare machine, whose installers only write down what they were asked."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
import typer

from lantern.cli.app import app

pytestmark = pytest.mark.skipif(os.name != "posix", reason="The scripts need a POSIX shell")

PROGRAMS = {
    "uname": "echo Linux",
    "id": "echo 1000",
    "sudo": 'echo sudo >>"$LOG"; "$@"',
    "dpkg-query": 'test -e "$LOG.apt" && echo install ok installed',
    "apt-get": 'echo "apt-get $*" >>"$LOG"; echo noise; cat; touch "$LOG.apt"',
    "uv": """
        [ "$2" != --help ] || exit 0
        echo "uv $*" >>"$LOG"; echo noise; cat
        mkdir -p "$UV_PROJECT_ENVIRONMENT/bin"
        cp "$(dirname "$0")/lantern" "$(dirname "$0")/python" "$UV_PROJECT_ENVIRONMENT/bin"
    """,
    "python": 'test -e "$LOG.models"',
    "lantern": 'echo "lantern $*" >>"$LOG"; touch "$LOG.models"; printf "[%s]" "$@"; cat',
}


@pytest.fixture
def play(tmp_path):
    checkout, programs, log = tmp_path / "my games", tmp_path / "bin", tmp_path / "log"
    shutil.copytree(Path(__file__).parents[2] / "scripts", checkout / "scripts")
    for name in ("uv.lock", "pyproject.toml"):
        (checkout / name).touch()
    programs.mkdir()
    for name, body in PROGRAMS.items():
        (programs / name).write_text(f"#!/bin/sh\n{body}\n")
        (programs / name).chmod(0o755)

    def run(*arguments):
        log.write_text("")
        env = {"PATH": f"{programs}:/usr/bin:/bin", "LOG": str(log)}
        command = [checkout / "scripts/play", *arguments]
        result = subprocess.run(command, env=env, input="undo", capture_output=True, text=True, check=True)
        return result, log.read_text()

    return run


def test_the_first_start_installs_everything_and_keeps_input_and_output_for_the_game(play):
    result, log = play("--save", "a b")
    assert result.stdout == "[play][--save][a b]undo"
    assert "libportaudio2" in result.stderr
    for step in ("sudo", "apt-get install", "--locked", "--extra piper", "lantern setup"):
        assert step in log
    assert "pulseaudio" not in log


def test_later_starts_install_nothing(play):
    play()
    result, log = play("demo")
    assert (log, result.stderr) == ("lantern demo\n", "")


def test_every_command_can_be_named(play):
    play()
    for name in typer.main.get_command(app).commands:
        assert play(name)[1] == f"lantern {name}\n"
