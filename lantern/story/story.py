"""One game's story, kept up with its steps."""

from engine.outcomes import Event
from lantern.saves.erasure import is_erased
from lantern.saves.saved_game import SavedGame
from lantern.story.chronicle import Chronicle, Entry
from lantern.story.meanings import Meanings
from lantern.story.search import Search

# No step tells more than this. Whatever is older and has no meaning yet gets it at the first question.
_NEWEST = 12


class Story:
    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved
        self._chronicle = Chronicle(saved.language)
        self._told: list[tuple[Event, ...]] = []
        self._meanings: tuple[int, Meanings] | None = None
        # With the MC's own notes or without, each for the game as it was then.
        self._searches: dict[bool, tuple[object, Search]] = {}

    @property
    def chronicle(self) -> Chronicle:
        history = self._saved.history()
        if history[: len(self._told)] != self._told:
            self._chronicle, self._told = Chronicle(self._saved.language), []
        for events in history[len(self._told) :]:
            self._chronicle.add(events)
        self._told = list(history)
        return self._chronicle

    def entries(self, private_too: bool = False) -> list[Entry]:
        """The chronicle's, and after them the lore that no event has told."""
        language = self._saved.language
        entries = [each for each in self.chronicle.entries if private_too or not each.private]
        told = {_bare(each.text) for each in entries}
        lore = language.lore(language.rules.known(self._saved.game))
        untold = (beat for beat in lore if _bare(beat.text) not in told and not is_erased(beat.text))
        return [*entries, *(Entry.of(beat, 0) for beat in untold)]

    def search(self, private_too: bool = False) -> Search:
        game = self._saved.game
        private_too &= bool(game.private_notes)
        if private_too not in self._searches or self._searches[private_too][0] is not game:
            self._searches[private_too] = (
                game,
                Search(self.entries(private_too), game.people(), self.meanings, game.evening),
            )
        return self._searches[private_too][1]

    @property
    def meanings(self) -> Meanings:
        if self._meanings is None or self._meanings[0] != self._saved.erasures:
            self._meanings = self._saved.erasures, Meanings(self._saved.vectors())
        return self._meanings[1]

    def read_through(self) -> None:
        """As a game is opened, so that its first question is as quick as the next."""
        self.meanings.unknown(self.search().texts)

    def keep_meanings(self) -> None:
        """Just after a step, in its transaction."""
        if self._saved.path:
            game = self._saved.game
            newest = Search(self.chronicle.entries[-_NEWEST:], game.people(), self.meanings, game.evening)
            self.meanings.learn(newest.texts)
            self._saved.keep_vectors(self.meanings.take_unsaved())


def _bare(text: str) -> str:
    return text.rstrip(".").casefold()
