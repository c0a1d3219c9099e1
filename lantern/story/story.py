"""One game's story, kept up with its steps."""

from typing import Any

from engine.outcomes import Event
from grammar.english import sentence
from lantern.saves.erasure import is_erased
from lantern.saves.saved_game import SavedGame
from lantern.story.chronicle import Chronicle, Entry
from lantern.story.meanings import Meanings
from lantern.story.search import Search

# A game from before meanings were kept catches up by this many a step.
_LEARNED_AT_ONCE = 48


class Story:
    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved
        self._chronicle = Chronicle(saved.language)
        self._told: list[tuple[Event, ...]] = []
        self._meanings: tuple[int, Meanings] | None = None
        self._searches: dict[bool, tuple[list[Entry], list[str], Search]] = {}

    @property
    def chronicle(self) -> Chronicle:
        history = self._saved.history()
        if history[: len(self._told)] != self._told:
            self._chronicle, self._told = Chronicle(self._saved.language), []
        for events in history[len(self._told) :]:
            self._chronicle.add(events)
        self._told = list(history)
        return self._chronicle

    def search(self, private_too: bool = False) -> tuple[list[Entry], Search]:
        """The chronicle's entries in their places, and after them the lore that no event has told."""
        known: Any = self._saved.language.rules.known(self._saved.game)
        entries = [
            each if private_too or not each.private else _blank(each) for each in self.chronicle.entries
        ]
        told = {sentence(each.text).casefold() for each in entries}
        entries += [
            Entry(beat.text, beat.kind, 0, beat.subject)
            for beat in self._saved.language.lore(known)
            if sentence(beat.text).casefold() not in told and not is_erased(beat.text)
        ]
        meanings, names = self.meanings, known.everyone()
        if self._searches.get(private_too, ())[:2] != (entries, names):
            self._searches[private_too] = entries, names, Search(entries, names, meanings)
        return entries, self._searches[private_too][2]

    @property
    def meanings(self) -> Meanings:
        if self._meanings is None or self._meanings[0] != self._saved.erasures:
            self._meanings, self._searches = (self._saved.erasures, Meanings(self._saved.vectors())), {}
        return self._meanings[1]

    def prepare(self) -> None:
        """Just after a step, in its transaction."""
        if self._saved.path:
            self.meanings.learn(self._new_texts(), _LEARNED_AT_ONCE)
            self._saved.keep_vectors(self.meanings.take_unsaved())

    def _new_texts(self) -> list[str]:
        return Search(self.chronicle.entries[-_LEARNED_AT_ONCE:], (), self.meanings).texts


def _blank(entry: Entry) -> Entry:
    return Entry("", entry.kind, entry.evening)
