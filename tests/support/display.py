"""A real `lantern play --display`, and Chromium to look at it."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.support.command_line import LANTERN, write_cast

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
# At 400% zoom, a laptop's window is 320 by 256.
SIZES = {"television": (1920, 1080), "phone": (390, 844), "zoomed": (320, 256)}


class Served:
    def __init__(self, *arguments, env=None):
        command = [*LANTERN, "play", "--json", "--mute", "--display", "--seed", "1", *map(str, arguments)]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", env=env
        )
        self.greeting = self.reply()
        self.link = self.greeting["display"]
        self.port = urlsplit(self.link).port

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self.process:
            self.process.kill()

    def reply(self):
        return json.loads(self.process.stdout.readline())

    def type(self, *lines):
        for line in lines:
            print(line, file=self.process.stdin, flush=True)
            reply = self.reply()
        return reply


def serve(folder, game, cast, *arguments, port=0):
    """Typed play, resumed if the folder has a game."""
    files = ["--save", folder / "game", "--cast", write_cast(folder, cast)]
    return Served(game, "--text", "--display-port", port, *files, *arguments)


@contextmanager
def chromium():
    # Whatever Chromium looks up for itself goes nowhere.
    offline = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=offline)


def resize(page, size):
    page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
