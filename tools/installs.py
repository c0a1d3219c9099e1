"""Installs the last commit in each way that a user might, and runs `lantern demo` away from the checkout.

Run `uv run python -m tools.installs`. It needs git, the network and installed models, and takes minutes.
"""

import argparse
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent


class Way(NamedTuple):
    source: str
    installer: str
    python: str
    extra: str


WAYS = {
    "wheel-pip": Way("wheel", "pip", "3.11", ""),
    "wheel-tool": Way("wheel", "tool", "3.12", "[piper]"),
    "git-pip": Way("git", "pip", "3.13", "[piper]"),
    "git-tool": Way("git", "tool", "3.13", ""),
    "oldest": Way("folder", "oldest", "3.11", "[piper]"),
}


def run(*command: str | Path, folder: Path) -> str:
    tools = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    env = os.environ | tools | {"LANTERN_HOME": str(folder / "home")}
    return subprocess.check_output(
        command, cwd=folder, env=env, stderr=subprocess.STDOUT, encoding="utf-8", errors="replace"
    )


def requirement(way: Way, folder: Path) -> str:
    clone = folder / "clone"
    run("git", "clone", ROOT, clone, folder=folder)
    if way.source == "wheel":
        run("uv", "build", clone, "--out-dir", "dist", folder=folder)
        return f"lantern{way.extra} @ {next(folder.glob('dist/*.whl')).as_uri()}"
    return f"lantern{way.extra} @ {'git+' if way.source == 'git' else ''}{clone.as_uri()}"


def install(way: Way, folder: Path) -> Path:
    """Returns the folder that holds the `lantern` command."""
    wanted = requirement(way, folder)
    if way.installer == "tool":
        run("uv", "tool", "install", "--python", way.python, wanted, folder=folder)
        return folder / "bin"
    run("uv", "venv", "--seed", "--python", way.python, folder=folder)
    programs = folder / ".venv" / ("Scripts" if os.name == "nt" else "bin")
    if way.installer == "pip":
        run(programs / "python", "-m", "pip", "install", "--no-compile", wanted, folder=folder)
    else:
        oldest = ("--resolution", "lowest-direct", "--python", ".venv")
        run("uv", "pip", "install", *oldest, wanted, folder=folder)
    return programs


def works(name: str) -> bool:
    with tempfile.TemporaryDirectory(prefix="lantern-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        try:
            programs = install(WAYS[name], folder)
            shutil.rmtree(folder / "clone", ignore_errors=True)
            run(programs / "lantern", "demo", "--speak-to", "demo.wav", folder=folder)
        except subprocess.CalledProcessError as error:
            print(f"{name}: failed. {error}\n{error.output}", flush=True)
            return False
    print(f"{name}: the demonstration played.", flush=True)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=WAYS, default=list(WAYS))
    results = [works(name) for name in parser.parse_args().only]
    raise SystemExit(not all(results))


if __name__ == "__main__":
    main()
