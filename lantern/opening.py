"""Choosing the game to play: a named file, a cast, the last game, or a new one."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from engine.outcomes import Refusal
from grammar.language import Language
from lantern.conversation.conversation import Conversation, Reply
from lantern.conversation.sitting import Sitting, Voices
from lantern.documents import read_document
from lantern.errors import LanternError
from lantern.games import DEFAULT_GAME, find_game
from lantern.saves import shelf
from lantern.saves.saved_game import SavedGame
from lantern.settings import Settings, notices


@dataclass
class Opening:
    game: str | None = None
    save: Path | None = None
    cast: Path | None = None
    seed: int | None = None
    loaded: list[int] = field(default_factory=list)
    case: Path | None = None
    notices: list[str] = field(default_factory=list)

    def converse(self, settings: Settings, mouth: Voices | None = None) -> tuple[Conversation, Reply]:
        language = find_game(self.game or DEFAULT_GAME)
        resumed = self._named() if self.save else self._last()
        case = self._read_case(resumed.language if resumed else language)
        saved = resumed or self._create(self.save, language, self.cast)
        conversation = Conversation(Sitting(saved, settings, mouth, self.loaded, case), self._another)
        said = [*notices(), *self.notices]
        return conversation, conversation.greet(said, new=not resumed, offer_new=not self.save)

    def _read_case(self, language: Language[Any]) -> Any:
        """It is tried on an empty game, so that a faulty file is reported before any game is made."""
        rules = language.rules
        if self.case is None:
            return None
        if rules.case_type is None:
            raise LanternError(f"{language.title} has no cases; name another game, or leave --case out.")
        case = read_document(self.case, rules.case_type, secret="$")
        try:
            rules.open_case(rules.start(0).game, case)
        except Refusal as refusal:
            raise _unusable(f"The case in {self.case}", language, refusal) from refusal
        return case

    def _named(self) -> SavedGame | None:
        path = self.save
        # An empty file is what a first launch leaves if it is cut short, and what mktemp makes.
        try:
            if path is None or (path.stat().st_size == 0 and path.is_file()):
                return None
        except OSError:  # Creating the game will say what is wrong with the place, if anything is.
            return None
        saved = SavedGame.open(path)
        if self.game not in (None, name := saved.language.rules.name):
            raise LanternError(f"{path} holds a game of {name}, not {self.game}; leave the game's name out.")
        if self.cast:
            self.notices.append("That game already exists, so the cast is not used.")
        return saved

    def _last(self) -> SavedGame | None:
        paths = [] if self.cast else shelf.saved_games(self.game or "")
        if not paths:
            return None
        try:
            saved = SavedGame.open(paths[0])
        except LanternError as error:
            self.notices.append(str(error))
            return None
        if saved.language.rules.facts(saved.game).get("over") or (saved.head == 0 and not saved.last.events):
            saved.close()
            return None
        return saved

    def _create(self, path: Path | None, language: Language[Any], cast_file: Path | None) -> SavedGame:
        secret = "$.case" if language.rules.case_type else ""
        cast = read_document(cast_file, language.rules.cast_type, secret) if cast_file else None
        seed = secrets.randbits(48) if self.seed is None else self.seed
        try:
            first = language.rules.start(seed, cast, self.loaded)
        except Refusal as refusal:
            raise _unusable(f"The cast in {cast_file}", language, refusal) from refusal
        del self.loaded[: len(first.throws.loaded)]
        return SavedGame.create(path or shelf.free_path(language.rules.name), language, first)

    def _another(self, language: Language[Any]) -> SavedGame:
        return self._create(None, language, None)


def _unusable(what: str, language: Language[Any], refusal: Refusal) -> LanternError:
    cause = language.refuse(refusal).split(". ")[0].rstrip(".")
    return LanternError(f"{what} cannot be used ({cause}); mend it and try again.")
