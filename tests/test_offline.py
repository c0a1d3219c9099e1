"""Play reaches for no network, and keeps nothing that it overhears.

Lantern runs in a network namespace that has only loopback, where strace sees what native libraries do.
On a system that allows neither, Python's audit events are still watched.
"""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from functools import cache

import pytest

from bench.live_game import LiveGame
from models import store
from tests.support.command_line import LANTERN, write_cast
from tests.support.pulse import VirtualAudio, eventually
from tests.support.synthesis import join, write_wav

GOSSIP = "My sister is having a secret affair with the dentist."
NAMESPACE = ("unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh")
STRACE = ("strace", "-f", "-qq", "--seccomp-bpf", "-e", "trace=%network,openat")
# Every Python process loads this, the speech engines' too. It stops an attempt, and writes it down.
AUDIT = """
import os, sys

def watch(event, arguments):
    reaching = event.startswith(("socket.connect", "socket.send", "socket.getaddr", "socket.gethostby"))
    # On Windows, an event loop connects to itself.
    if reaching and not (os.name == "nt" and arguments[1][0] == "127.0.0.1"):
        with open(os.path.join(os.path.dirname(__file__), "attempts"), "a") as log:
            print(event, arguments, file=log)
        raise OSError("Play uses no network")

sys.addaudithook(watch)
"""


@cache
def allowed(*wrapper):
    found = shutil.which(wrapper[0])
    return bool(found) and subprocess.run([*wrapper, "true"], capture_output=True).returncode == 0


class Watched:
    """A `lantern play --display` whose home and temporary folders are new and empty."""

    def __init__(self, folder):
        self._folder, self._trace, self.home = folder, folder / "trace", folder / "home"
        self.home.mkdir()
        (folder / "sitecustomize.py").write_text(AUDIT)
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("ORT_")}
        homes = ("HOME", "TMPDIR", "LANTERN_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
        self.env |= dict.fromkeys(homes, str(self.home))
        self.env |= {"LANTERN_MODELS": str(store.root()), "PYTHONPATH": str(folder)}
        wrapper = NAMESPACE if allowed(*NAMESPACE) else ()
        if wrapper and allowed(*wrapper, *STRACE):
            wrapper = (*wrapper, *STRACE, "-o", self._trace)
        options = ("--json", "--display", "--display-port", "0", "--seed", "1", "--cast", write_cast(folder))
        self.command = (*wrapper, *LANTERN, "play", *options)

    def check(self, output):
        attempts = self._folder / "attempts"
        assert not attempts.exists(), attempts.read_text()
        files = [path for path in self.home.rglob("*") if path.is_file()]
        # The game's lock file is empty, and may stay behind.
        kept = {path.name: path.read_bytes() for path in files if path.stat().st_size}
        assert sorted(kept) == ["display-token", "last-game", "mc-token", "touched-by-evil-1.lantern"]
        everything = b"".join(kept.values()).lower()
        assert len(everything) < 200_000, "there is no room for sound"
        for text in (everything.decode(errors="replace"), output.lower()):
            assert "red shoes" in text
            assert not re.search("sister|affair|dentist", text)
        if self._trace.exists():
            self._check_system_calls(self._trace.read_text(errors="replace"))

    def _check_system_calls(self, trace):
        assert re.search(r"bind\(.*127\.0\.0\.1", trace), "the display's socket shows that strace saw"
        assert re.findall(r"(?:connect|send\w*)\(.*AF_INET.*", trace) == []
        assert re.findall(r'"/etc/(?:hosts|resolv\.conf)"', trace) == [], "a name was looked up"
        written = set(re.findall(r'openat\(\w+, "(/[^"]*)", O_(?:WRONLY|RDWR)', trace))
        fair = (str(self._folder), "/dev/", "/proc/")
        assert [path for path in written if not path.startswith(fair) and "__pycache__" not in path] == []


@pytest.fixture
def watched(tmp_path):
    return Watched(tmp_path)


def test_a_recorded_game_with_speech_and_display(watched, tmp_path):
    said = [GOSSIP, "Hey Lantern, add a shadow, red shoes.", "Hey Lantern, roll.", GOSSIP]
    recording, speech = write_wav(tmp_path / "table.wav", said), tmp_path / "lantern.wav"
    command = [*watched.command, "--audio", recording, "--speak-to", speech, "--dice", "1,5"]
    done = subprocess.run(command, env=watched.env, capture_output=True, encoding="utf-8", timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    assert [json.loads(line)["intent"] for line in done.stdout.splitlines()] == [None, "add_shadow", "roll"]
    assert speech.stat().st_size > 100_000
    watched.check(done.stdout)


@pytest.mark.skipif(sys.platform != "linux", reason="The virtual devices need Linux")
def test_live_play_with_echo_cancellation(watched):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with VirtualAudio() as audio, audio.room():
        env = watched.env | audio.variables | {"PULSE_COOKIE": str(watched.home.with_name("cookie"))}
        with subprocess.Popen(watched.command, env=env, start_new_session=True, **pipes) as process:
            try:
                game = LiveGame(process)
                game.type("stop")
                audio.inject(join([GOSSIP, "Hey Lantern, add a shadow, red shoes.", 0.1]))
                eventually(lambda: game.has_more_than(2))
            finally:
                # strace itself holds the signal back, and ends when Lantern has.
                os.killpg(process.pid, signal.SIGINT)
            errors = process.stderr.read().decode()
    watched.check(json.dumps(game.lines) + errors)
