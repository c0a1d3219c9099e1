"""The real `lantern` command, in a process of its own."""

import json
import os
import subprocess
import sys

from tests.support.table import CLASSIC

LANTERN = (sys.executable, "-m", "lantern")


def lantern(*arguments, lines=(), env=None):
    return subprocess.run(
        [*LANTERN, *map(str, arguments)],
        input="".join(f"{line}\n" for line in lines),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | (env or {}),
        timeout=120,
    )


def json_lines(run):
    assert run.returncode == 0, run.stderr
    return [json.loads(line) for line in run.stdout.splitlines()]


def play(*arguments, lines=(), env=None):
    """The greeting, and then one reply for each line."""
    return json_lines(lantern("play", "--text", "--mute", "--json", *arguments, lines=lines, env=env))


def write_cast(folder, cast=CLASSIC):
    path = folder / "cast.json"
    path.write_text(json.dumps(cast), encoding="utf-8")
    return path
