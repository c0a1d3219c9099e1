"""Choosing the game to play: a named file, a cast, the last game, or a new one."""

import secrets
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from engine.outcomes import Refusal
from grammar.english import listed
from grammar.language import Language
from lantern.conversation.company import Company
from lantern.conversation.conversation import Conversation
from lantern.conversation.reply import Reply
from lantern.conversation.session import Session, Voices
from lantern.documents import read_document
from lantern.errors import LanternError
from lantern.games import DEFAULT_GAME, find_game
from lantern.saves import naming, shelf
from lantern.saves.file import is_vacant
from lantern.saves.saved_game import SavedGame
from lantern.saves.shelf import Label
from lantern.saves.troubles import Unusable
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
    # The name of a saved game.
    resume: str | None = None

    def converse(
        self, settings: Settings, mouth: Voices | None = None, company: Company | None = None
    ) -> tuple[Conversation, Reply]:
        language = find_game(self.game or DEFAULT_GAME)
        path = self._path()
        with ExitStack() as on_failure:
            resumed = self._named(path) if path else self._last()
            if resumed:
                on_failure.callback(resumed.close)
                self._check(resumed)
            case = self._read_case(resumed.language if resumed else language)
            on_failure.pop_all()
        if resumed and path and self.resume:
            shelf.mark_played(path)
        other = (
            None if path or resumed else shelf.last_played(language.rules.name if self.cast else self.game)
        )
        saved = resumed or self._create(path, language, self.cast)
        if other and self.cast and not other.trouble:
            self.notices.append(f"This is a new game. {_kept(other)}")
        if saved.path:
            shelf.mark_in_play(saved.path)
        session = Session(
            saved,
            settings,
            mouth,
            self.loaded,
            case,
            company or Company(),
            left=[other.path] if other else (),
        )
        conversation = Conversation(session, self._another)
        said = [*notices(), *self.notices]
        return conversation, conversation.greet(said, new=not resumed, offer_new=not path)

    def _path(self) -> Path | None:
        if self.resume is None:
            return self.save
        if self.save:
            raise LanternError("--save and --resume each choose a game; give only one.")
        return naming.find(self.resume).path

    def _read_case(self, language: Language[Any]) -> Any:
        """It is tried on an empty game, so that a faulty file is reported before any game is made."""
        rules = language.rules
        if self.case is None:
            return None
        if rules.case_type is None:
            raise LanternError(f"{language.title} has no cases; name another game, or leave --case out.")
        case = language.linked(self._read(self.case, "case", rules.case_type, "$"))
        try:
            rules.open_case(rules.start(0).game, case)
        except Refusal as refusal:
            raise _unusable(f"The case in {self.case}", language, refusal) from refusal
        return case

    def _read(self, path: Path, what: str, shape: type[Any], secret: str) -> Any:
        doubts: dict[int, str] = {}
        document = read_document(path, shape, secret, doubts)
        for cause in dict.fromkeys(doubts.values()):
            lines = [str(line) for line in sorted(doubts) if doubts[line] == cause]
            self.notices.append(f"In the {what}, {listed(f'line {line}' for line in lines)}: {cause}.")
        return document

    def _named(self, path: Path) -> SavedGame | None:
        return None if is_vacant(path) else SavedGame.take(path)

    def _check(self, saved: SavedGame) -> None:
        if self.game not in (None, name := saved.language.rules.name):
            raise LanternError(
                f"{saved.path} holds a game of {name}, not {self.game}; leave the game's name out."
            )
        if self.cast:
            self.notices.append("That game already exists, so the cast is not used.")

    def _last(self) -> SavedGame | None:
        last = None if self.cast else shelf.last_played(self.game)
        if last is None:
            return None
        try:
            saved = SavedGame.take(last.path)
        except Unusable as error:
            self.notices.append(
                f"I can't resume your last game, {last.name}: {error.cause}. "
                "It is left untouched, and this is a new game."
            )
            return None
        if saved.language.rules.is_finished(saved.game):
            saved.close()
            self.notices.append(f"Your last story is over, so this is a new game. {_kept(last)}")
            return None
        return saved

    def _create(self, path: Path | None, language: Language[Any], cast_file: Path | None) -> SavedGame:
        secret = "$.case" if language.rules.case_type else ""
        cast = (
            language.linked(self._read(cast_file, "cast", language.rules.cast_type, secret))
            if cast_file
            else None
        )
        seed = secrets.randbits(48) if self.seed is None else self.seed
        try:
            first = language.rules.start(seed, cast, self.loaded)
        except Refusal as refusal:
            raise _unusable(f"The cast in {cast_file}", language, refusal) from refusal
        del self.loaded[: len(first.throws.loaded)]
        return SavedGame.create(path, language, first) if path else shelf.new_game(language, first)

    def _another(self, language: Language[Any]) -> SavedGame:
        return self._create(None, language, None)


def _kept(game: Label) -> str:
    return f'The last one is kept as {game.name}; to go back to it, say "resume the previous game".'


def _unusable(what: str, language: Language[Any], refusal: Refusal) -> LanternError:
    cause = language.refuse(refusal).split(". ")[0].rstrip(".")
    return LanternError(f"{what} cannot be used ({cause}); mend it and try again.")
