"""Rule look-ups and the tutorial, read from a game's book.yaml."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from engine.command import Command
from grammar.data import merged
from grammar.dictation import without
from grammar.english import quoted, sentence
from grammar.english.kinds import SMALL_WORDS
from grammar.english.sounds import stem, stems
from grammar.english.tokens import keys
from grammar.lines import Line
from grammar.scope import Name, Prominence

SOURCES = {"book": "By the book", "ruling": "A house ruling", "outside": "From outside the text"}
_COMPARING = stems("difference different differ versus")
_SMALL = stems(" ".join(SMALL_WORDS) + " rule mean work explain tell look up")


class Book:
    def __init__(self, paths: Iterable[Path]) -> None:
        content = merged(paths)
        self.topics: dict[str, dict[str, list[str | dict[str, str]]]] = content["topics"]
        self._lessons: list[str] = content["tutorial"]

    def names(self) -> Iterator[Name]:
        for topic, entry in self.topics.items():
            for said in entry["said"]:
                yield Name("topic", str(said), topic, Prominence.LAST)

    def pages(self, topic: str) -> list[tuple[str, str]]:
        """Each page of a topic, as its source and its words."""
        return [next(iter(page.items())) for page in self.topics[topic]["pages"] if isinstance(page, dict)]

    def look_up(self, command: Command) -> Iterator[Line]:
        if "topic" not in command.slots:
            yield Line(
                f"I have no rule for {quoted(command.slots['text'])}. The table decides.", quoting=True
            )
            return
        pages, index = self.pages(command.slots["topic"]), command.slots.get("page", 0)
        source, text = pages[index]
        more = command.with_slots(page=index + 1) if pages[index + 1 :] else None
        yield Line(f"{SOURCES[source]}: {text}", more=more)

    def answer(self, command: Command, question: str) -> Iterator[Line]:
        """As `look_up`, with what else the question calls for: a topic to compare, or a later page."""
        topic, said = command.slots.get("topic"), f" {' '.join(map(stem, keys(question)))} "
        if topic and "page" not in command.slots:
            named = [name for name in self.names() if f" {' '.join(map(stem, keys(name.spoken)))} " in said]
            if not _COMPARING.isdisjoint(said.split()):
                for other in list(dict.fromkeys(name.value for name in named if name.value != topic))[:1]:
                    spoken = {name.value: name.spoken for name in reversed(list(self.names()))}
                    yield Line(sentence(spoken[other]))
                    yield replace(next(self.look_up(command.with_slots(topic=other))), more=None)
                    yield Line(sentence(spoken[topic]))
            telling = set(said.split()) - _SMALL - stems(" ".join(map(str, self.topics[topic]["said"])))
            fits = [len(telling & stems(text)) for _, text in self.pages(topic)]
            # A page that opens with the very term is the one that explains it.
            terms = [keys(name.spoken) for name in named if name.value == topic and " " in name.spoken]
            openings = [keys(without(text, ("a", "the"))) for _, text in self.pages(topic)]
            using = (at for term in terms for at, words in enumerate(openings) if words[: len(term)] == term)
            if page := next(using, 0):
                command = command.with_slots(page=page)
            elif page := fits.index(max(fits)):
                yield replace(next(self.look_up(command)), more=None)
                command = command.with_slots(page=page)
        yield from self.look_up(command)

    def spoken_of(self, question: str) -> str | None:
        """The topic whose name the question has, in any form and order. The closest in wording wins."""
        said = set(keys(question))

        def closeness(name: Name) -> tuple[bool, int]:
            return said.issuperset(keys(name.spoken)), len(name.spoken)

        telling = stems(question) - _SMALL
        named = [name for name in self.names() if set() < stems(name.spoken) - _SMALL <= telling]
        return max(named, key=closeness).value if named else None

    def teach(self, command: Command) -> Iterator[Line]:
        index = command.slots.get("page", 0)
        more = command.with_slots(page=index + 1) if self._lessons[index + 1 :] else None
        yield Line(self._lessons[index], more=more)
