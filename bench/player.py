"""A typist who plays a game in a file for as long as is wanted, with notes and Shadows that pile up."""

import os
import random
import sys
from pathlib import Path

from msgspec import json

from bench.scripts import script
from bench.table import WAKE
from lantern.conversation.reply import Reply
from lantern.play.opening import Opening
from lantern.settings import Settings

_SEED = 1
_SYLLABLES = ("ka", "lo", "mir", "tesh", "vu", "dran", "zel", "pho", "gam", "rix", "bu", "nev")


class Player:
    """In this process, just as `lantern play` would. The same lines always make the same game."""

    def __init__(self, game: str, folder: Path) -> None:
        # Opening a game marks it as the one in play, and this is not the user's.
        os.environ["LANTERN_HOME"] = str(folder)
        self.save, cast = folder / "game.lantern", write_cast(game, folder)
        self.conversation, self.reply = Opening(game, self.save, cast, _SEED).converse(Settings())
        self.saved = self.conversation.session.saved
        intents = self.saved.language.rules.intents
        moves = [case for case in script(game).commands if case.intent in intents]
        self._moves = [case.say for case in moves if not case.is_dictated and "epilogue" not in case.intent]
        self._dictations = ["take a note", *["add a shadow"] * ("add_shadow" in intents)]

    def type(self, line: str) -> Reply:
        self.reply = self.conversation.respond(self.conversation.read(line, WAKE))
        return self.reply

    def next_line(self, chance: random.Random) -> str:
        if self.reply.state.get("over"):
            return "undo"
        if self.reply.asking and chance.random() < 0.9:
            return "yes"
        if chance.random() < 0.3:
            return f"{chance.choice(self._dictations)} {invented(chance)} {invented(chance)}"
        return chance.choice(self._moves)


def invented(chance: random.Random) -> str:
    return "".join(chance.choices(_SYLLABLES, k=4))


def write_cast(game: str, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    (cast := folder / "cast.json").write_bytes(json.encode(script(game).cast))
    return cast


def command(game: str, folder: Path) -> list[str]:
    """The real `lantern play`, on the game that a Player has in that folder."""
    files = ("--save", str(folder / "game.lantern"), "--cast", str(write_cast(game, folder)))
    quiet = ("--text", "--mute", "--json")
    return [sys.executable, "-m", "lantern", "play", game, *quiet, *files, "--seed", str(_SEED)]


def environment(folder: Path) -> dict[str, str]:
    return os.environ | {"LANTERN_HOME": str(folder)}
