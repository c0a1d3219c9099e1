"""A game under way, which listens as `lantern play` does."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import msgspec

from bench.scripts import script
from engine.rules import Result
from grammar.language import Language
from lantern.conversation.conversation import Conversation
from lantern.conversation.reply import Reply
from lantern.conversation.session import Session
from lantern.games import DEFAULT_GAME, GAMES
from lantern.play.start import replies
from lantern.saves.saved_game import SavedGame
from lantern.settings import Settings
from lantern.turns.ear import Ear
from lantern.understanding.heard import URGENT, Heard
from voice.recognition import Recognizers, load_recognizers
from voice.recording import RATE, Samples

WAKE = "hey lantern"
_BLOCK = RATE // 10


@cache
def recognizers(choice: str) -> Recognizers:
    """Loaded once in each process."""
    return load_recognizers(choice)


class _Unsaved(Settings):
    def store(self) -> None:
        """A benchmark that says "volume seven" must leave the user's own settings alone."""


class Table:
    def __init__(
        self, game: str = DEFAULT_GAME, cast: bool = True, start: Result[Any] | None = None, case: Any = None
    ) -> None:
        """With no `cast`, it is at the first question of setup, or at `start`."""
        saved = SavedGame.create(None, GAMES[game], start) if start else _new_game(GAMES[game], cast)
        self.conversation = Conversation(Session(saved, _Unsaved(), case=case), _new_game)
        self.conversation.greet(new=True)
        for line in script(game).first if cast else ():
            self.type(line)
        # How much of the sound has been played.
        self.seconds = 0.0

    def type(self, line: str) -> Reply:
        return self.conversation.respond(self.conversation.read(line, WAKE))

    def hear(
        self, sound: Samples, recognizer: str, wake: str = WAKE, *, replied: bool = False
    ) -> Iterator[Heard]:
        """All that Lantern takes as addressed to it, each after the game has acted on it.

        With `replied`, the sound comes just after Lantern's last reply.
        """
        ear = Ear(recognizers(recognizer), lambda: self.conversation.understander, wake)
        if replied:
            ear.replied(self.conversation.session.question is not None, self.conversation.takes_follow_ups)
        for reply in replies(self.conversation, ear, self._blocks(sound)):
            yield reply.heard if reply and reply.heard else Heard("", woke=True)

    def snapshot(self) -> object:
        """All that a command can change. Notes, headings and the pause count, though not in `state`."""
        session = self.conversation.session
        story = [(entry.text, entry.stakes) for entry in session.story.chronicle.entries]
        return msgspec.to_builtins((session.game, story, session.paused, session.leaving, session.settings))

    def _blocks(self, sound: Samples) -> Iterable[Samples]:
        for start in range(0, len(sound), _BLOCK):
            self.seconds = min(start + _BLOCK, len(sound)) / RATE
            yield sound[start : start + _BLOCK]


def acts(heard: Heard) -> bool:
    """Whether Lantern would obey with no question. It never asks about a safety word."""
    return heard.command is not None and (heard.sure or heard.command.intent in URGENT)


def _new_game(language: Language[Any], seated: bool = True) -> SavedGame:
    cast = msgspec.convert(script(language.rules.name).cast, language.rules.cast_type) if seated else None
    return SavedGame.create(None, language, language.rules.start(1, cast))
