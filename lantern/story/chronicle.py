"""Putting a game's beats in order, by evening and scene, with the table's corrections made."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from msgspec import structs

from engine import story, table
from engine.outcomes import Event
from grammar.english import quoted, sentence
from grammar.language import Language
from grammar.story import Amendment, Beat, Kind
from grammar.table.asking import telling
from grammar.table.story import EXTRA, NOTE, beats
from lantern.saves.erasure import ERASED, is_erased

_UNDER_WAY = (Kind.ROLL, Kind.HARM, Kind.TURNING_POINT)
_FULL_HEADING = 12


@dataclass(frozen=True)
class Entry:
    # For a scene, the table's heading, which may be empty.
    text: str
    kind: Kind
    evening: int
    subject: tuple[str, ...] = ()
    # The game's own name for a scene.
    title: str = ""
    # Of a roll: what failure would bring, and what was being tried.
    stakes: str = ""
    deed: str = ""
    private: bool = False
    prelude: bool = False
    # The prompt that the text answers, where the text would not stand without it.
    asked: str = ""
    # As the beat has them.
    gloss: str = ""
    role: str = ""

    @classmethod
    def of(cls, beat: Beat, evening: int) -> "Entry":
        return cls(
            beat.text,
            beat.kind,
            evening,
            beat.subject,
            prelude=beat.prelude,
            gloss=beat.gloss,
            role=beat.role,
        )

    @property
    def answer(self) -> str:
        return f"{self.asked} {self.text[:1].upper()}{self.text[1:]}" if self.asked else self.text

    @property
    def said(self) -> str:
        told = ": ".join(filter(None, (self.title, self.answer)))
        return " ".join(
            map(sentence, filter(None, (self.deed, self.stakes and f"At stake: {self.stakes}", told)))
        )

    @property
    def retold(self) -> str:
        """Aloud, where its prompt would pass for a new question. A full heading does without."""
        if self.asked and not (self.kind is Kind.SCENE and len(self.text.split()) >= _FULL_HEADING):
            return sentence(f"Asked {quoted(self.asked)} you said: {self.text}")
        return sentence(self.text) if self.kind is Kind.SCENE else self.said

    @property
    def words(self) -> str:
        """Those that a question may be about."""
        return replace(self, text="").said if self.stakes else self.answer

    @property
    def gist(self) -> str:
        """Without the words with which Lantern brings in the table's own."""
        if self.is_note or self.kind is Kind.SCENE:
            return self.text
        return self.words if self.deed else self.words.split(": ", 1)[-1]

    @property
    def is_bookkeeping(self) -> bool:
        return self.kind in (Kind.DETAIL, Kind.ROLL) and not self.stakes

    @property
    def is_extra(self) -> bool:
        return self.subject[:1] == (EXTRA,)

    @property
    def is_note(self) -> bool:
        return self.subject[:1] == (NOTE,)


class Chronicle:
    def __init__(self, language: Language[Any]) -> None:
        self._language = language
        self.entries: list[Entry] = []
        self.evening = 1

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            match event:
                case table.EveningEnded():
                    self.evening += 1
                case table.Renamed():
                    self._reword(event.old, event.name, range(len(self.entries)))
                case story.SceneSet() if not is_erased(event.text):
                    self._head(event.text, _asked(event))
                case story.StakesSet() if not is_erased(event.text):
                    self._stake(event)
                case _:
                    self._tell(event)

    @property
    def scene(self) -> Entry | None:
        """The one that is being played."""
        return next((entry for entry in reversed(self.entries) if entry.kind is Kind.SCENE), None)

    def _tell(self, event: Event) -> None:
        for told in beats(event) or self._language.beats(event):
            if isinstance(told, Amendment):
                self._amend(told)
            elif told.kind is Kind.SCENE:
                self._open(Entry("", told.kind, self.evening, told.subject, told.text))
            elif not _is_of_something_erased(told, event):
                private = getattr(event, "private", False)
                entry = replace(Entry.of(told, self.evening), private=private, asked=_asked(event))
                self.entries.append(self._with_stakes(entry) if told.kind is Kind.ROLL else entry)

    def _open(self, scene: Entry) -> None:
        """The table may have set the scene just before the rules open it."""
        at = len(self.entries)
        while at and self.entries[at - 1].prelude and self.entries[at - 1].evening == self.evening:
            at -= 1
        if at and (last := self.entries[at - 1]).kind is Kind.SCENE and not last.title:
            self.entries[at - 1] = replace(last, title=scene.title, subject=scene.subject)
        else:
            self.entries.insert(at, scene)

    def _stake(self, event: story.StakesSet) -> None:
        deed = "" if is_erased(event.deed) else event.deed
        if event.when == "after" and self._last_is(Kind.ROLL):
            self.entries[-1] = replace(self.entries[-1], stakes=event.text, deed=deed)
        else:
            self.entries.append(Entry("", Kind.TOLD, self.evening, stakes=event.text, deed=deed))

    def _with_stakes(self, roll: Entry) -> Entry:
        """Those that were said since the last roll of this scene."""
        for at in reversed(range(len(self.entries))):
            if self.entries[at].kind in (Kind.SCENE, Kind.ROLL):
                break
            if self.entries[at].stakes:
                said = self.entries.pop(at)
                return replace(roll, stakes=said.stakes, deed=said.deed)
        return roll

    def _head(self, text: str, asked: str) -> None:
        """A heading that comes once a scene is well under way opens another."""
        places = reversed(range(len(self.entries)))
        at = next((at for at in places if self.entries[at].kind in (Kind.SCENE, *_UNDER_WAY)), None)
        scene, own = self.scene, self._language.one_heading_each
        if scene and self._last_is(Kind.SCENE) and (own or not scene.text):
            # It may have opened just before the table stopped for the night.
            self.entries[-1] = replace(scene, text=text, asked=asked, evening=self.evening)
            if scene.asked and set(telling(scene.text)).isdisjoint(telling(text)):
                # No correction: the other was only taken for the heading, and still answers its prompt.
                self.entries.append(Entry(scene.text, Kind.TOLD, scene.evening, asked=scene.asked))
        elif (
            at is not None and self.entries[at] is scene and not scene.text and scene.evening == self.evening
        ):
            self.entries[at] = replace(scene, text=text, asked=asked)
        else:
            title = scene.title if scene and own else ""
            self.entries.append(Entry(text, Kind.SCENE, self.evening, title=title, asked=asked))

    def _amend(self, amendment: Amendment) -> None:
        places = [at for at, entry in enumerate(self.entries) if entry.subject == amendment.subject]
        places = places[-1:] if amendment.newest else places
        if amendment.now:
            self._reword(amendment.subject[-1], amendment.now, places)
        else:
            for at in reversed(places):
                del self.entries[at]

    def _reword(self, old: str, new: str, places: Iterable[int]) -> None:
        # A beat may have given the words a capital.
        whole = re.compile(rf"(?<!\w)({re.escape(old)}|^{re.escape(old[:1].upper() + old[1:])})(?!\w)")

        def mended(text: str) -> str:
            # Where Tom has become Tom Hale, an earlier Tom Hale is right as it is.
            parts = text.split(new) if old in new else [text]
            return new.join(whole.sub(lambda _: new, part) for part in parts)

        for at in places:
            each = self.entries[at]
            self.entries[at] = replace(
                each,
                text=mended(each.text),
                title=mended(each.title),
                stakes=mended(each.stakes),
                deed=mended(each.deed),
                asked=mended(each.asked),
                subject=tuple(new if part == old else part for part in each.subject),
            )

    def _last_is(self, kind: Kind) -> bool:
        return bool(self.entries) and self.entries[-1].kind is kind


def _asked(event: Event) -> str:
    prompt = "".join(event.prompt if isinstance(event, story.SceneSet | table.NoteTaken) else ())
    return "" if ERASED in prompt else prompt


def _is_of_something_erased(beat: Beat, event: Event) -> bool:
    texts = (value for value in structs.astuple(event) if isinstance(value, str))
    return ERASED in beat.text.casefold() and any(map(is_erased, texts))
