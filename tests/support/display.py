"""A real `lantern play --display`, and Chromium to look at it."""

import json
import os
import queue
import shutil
import subprocess
import threading
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.support.command_line import LANTERN, write_cast

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
# At 400% zoom, a laptop's window is 320 by 256.
SIZES = {"television": (1920, 1080), "phone": (390, 844), "zoomed": (320, 256)}
# Lantern may first have to learn a game's wordings.
_SECONDS_TO_REPLY = 300


class Served:
    def __init__(self, *arguments, env=None):
        command = [*LANTERN, "play", "--json", "--mute", "--display", "--seed", "1", *map(str, arguments)]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", env=env
        )
        self._lines = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.greeting = self.reply()
        self.link = self.greeting["display"]
        self.port = urlsplit(self.link).port

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self.process:
            self.process.kill()
            self._reader.join()

    def _read(self):
        """Always, since a full pipe would hold up the game."""
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put("")

    def reply(self):
        return json.loads(self._lines.get(timeout=_SECONDS_TO_REPLY))

    def type(self, *lines):
        for line in lines:
            print(line, file=self.process.stdin, flush=True)
            reply = self.reply()
        return reply


def serve(folder, game, cast, *arguments, port=0, home=None):
    """Typed play, resumed if the folder has a game. A game that outlasts one test needs a home of its own."""
    files = ["--save", folder / "game", "--cast", write_cast(folder, cast)]
    env = home and os.environ | {"LANTERN_HOME": str(home)}
    return Served(game, "--text", "--display-port", port, *files, *arguments, env=env)


@contextmanager
def chromium():
    # Whatever Chromium looks up for itself goes nowhere.
    offline = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=offline)


def resize(page, size):
    page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
