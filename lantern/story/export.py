"""A game on paper: its story or its ledger, and its sheets, as Markdown or as plain text for braille."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from engine.outcomes import Event
from engine.table import EveningEnded
from grammar.english import number, sentence
from grammar.language import Language
from grammar.story import Kind
from grammar.table.story import introduction
from lantern.saves.erasure import is_erased
from lantern.saves.saved_game import SavedGame
from lantern.story.chronicle import Chronicle
from lantern.text import plain


@dataclass(frozen=True)
class Passage:
    """One scene, or what came before the evening's first."""

    heading: str
    sentences: list[str]
    set_by_the_table: bool = False


@dataclass(frozen=True)
class Section:
    heading: str
    facts: Sequence[str] = ()
    passages: Sequence[Passage] = ()


def export(saved: SavedGame, markdown: bool, *, ledger: bool = False, private_notes: bool = True) -> str:
    language, game = saved.language, saved.game
    sheets = [
        *(Section(*sheet) for sheet in language.sheets(language.rules.known(game))),
        Section("Minor characters and places", [sentence(introduction(extra)) for extra in game.extras]),
        Section("Notes", [*game.notes, *(game.private_notes if private_notes else ())]),
    ]
    events = [event for row in saved.rows() for event in row.events]
    sections = [*sheets, *(_ledger if ledger else _story)(language, events)]
    sections = [section for section in sections if section.facts or section.passages]

    def shown(text: str) -> str:
        text = plain(saved.memory.veiled(text))
        return _escape(text) if markdown else text

    # A braille reader cannot skim, and plain text has no headings to jump to: these are words to search for.
    contents = f"Sections: {'; '.join(shown(section.heading) for section in sections)}."
    blocks = [f"# {language.title}" if markdown else f"{language.title}\n{contents}"]
    for section in sections:
        heading, facts = shown(section.heading), list(map(shown, section.facts))
        told = [(shown(each.heading), list(map(shown, each.sentences))) for each in section.passages]
        if markdown:
            blocks += [f"## {heading}", "\n".join(f"- {fact}" for fact in facts)]
            blocks += [part for title, lines in told for part in (title and f"### {title}", " ".join(lines))]
        else:
            # One fact a line and no ornament: every cell of a braille display counts.
            scenes = [line for title, lines in told for line in (title and f"Scene: {title}", *lines) if line]
            blocks.append("\n".join([f"{heading}:", *facts, *scenes]))
    return "\n\n".join(filter(None, [*blocks, language.credit])) + "\n"


def story_file(game: Path) -> Path:
    return game.with_name(f"{game.name}.story.txt")


def write(saved: SavedGame) -> Path:
    """For the whole table to read, beside the game's file. Raises OSError."""
    assert saved.path
    path = story_file(saved.path)
    path.write_text(export(saved, markdown=False, private_notes=False), encoding="utf-8")
    return path


def _story(language: Language[Any], events: Sequence[Event]) -> Iterator[Section]:
    (chronicle := Chronicle(language)).add(events)
    public = (entry for entry in chronicle.entries if not entry.private)
    for evening, told in groupby(public, lambda entry: entry.evening):
        passages = [Passage("", [])]
        for entry in told:
            if entry.kind is Kind.SCENE:
                heading = ": ".join(filter(None, (entry.title, entry.text))) or "Untitled"
                passages.append(Passage(heading, [], bool(entry.text)))
            else:
                passages[-1].sentences.append(entry.said)
        yield Section(
            _heading(evening), passages=[each for each in passages if each.sentences or each.set_by_the_table]
        )


def _ledger(language: Language[Any], events: Sequence[Event]) -> Iterator[Section]:
    evenings: list[list[str]] = [[]]
    for event in events:
        if isinstance(event, EveningEnded):
            evenings.append([])
        elif isinstance(event, language.unchronicled) or is_erased(getattr(event, "text", "")):
            continue
        elif line := language.record(event):
            evenings[-1].append(sentence(line))
    return (Section(_heading(evening), lines) for evening, lines in enumerate(evenings, 1))


def _heading(evening: int) -> str:
    return f"Chronicle, evening {number(evening)}"


def _escape(text: str) -> str:
    text = re.sub(r"([\\`*_\[\]<>#|~&])", r"\\\1", text)
    return re.sub(r"^(\d*)([-+.)=])", r"\1\\\2", text)
