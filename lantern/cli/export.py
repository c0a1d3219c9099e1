"""`lantern export`: the sheets and the chronicle, as Markdown or as plain text for a braille display."""

import re
from collections.abc import Iterator, Sequence

from engine.table import EveningEnded
from grammar.english import number, sentence
from lantern.saves.erasure import is_erased
from lantern.saves.saved_game import SavedGame
from lantern.text import plain

Section = tuple[str, Sequence[str]]


def export(saved: SavedGame, markdown: bool) -> str:
    language, game = saved.language, saved.game
    notes = [*game.notes, *game.private_notes]
    sections = [*language.sheets(language.rules.known(game)), ("Notes", notes), *_chronicle(saved)]

    def shown(text: str) -> str:
        return plain(saved.memory.veiled(text))

    sections = [(shown(heading), list(map(shown, lines))) for heading, lines in sections if lines]
    # A braille reader cannot skim, and plain text has no headings to jump to: these are words to search for.
    contents = f"Sections: {'; '.join(heading for heading, _ in sections)}."
    blocks = [f"# {language.title}" if markdown else f"{language.title}\n{contents}"]
    for heading, lines in sections:
        if markdown:
            blocks += [f"## {_escape(heading)}", "\n".join(f"- {_escape(line)}" for line in lines)]
        else:
            # One fact a line and no ornament: every cell of a braille display counts.
            blocks.append("\n".join([f"{heading}:", *lines]))
    return "\n\n".join([*blocks, language.credit]) + "\n"


def _chronicle(saved: SavedGame) -> Iterator[Section]:
    evenings: list[list[str]] = [[]]
    for row in saved.rows():
        for event in row.events:
            if isinstance(event, EveningEnded):
                evenings.append([])
            elif isinstance(event, saved.language.unchronicled) or is_erased(getattr(event, "text", "")):
                continue
            elif line := saved.language.record(event):
                evenings[-1].append(sentence(line))
    for evening, lines in enumerate(evenings, 1):
        yield f"Chronicle, evening {number(evening)}", lines


def _escape(text: str) -> str:
    text = re.sub(r"([\\`*_\[\]<>#|~&])", r"\\\1", text)
    return re.sub(r"^(\d*)([-+.)=])", r"\1\\\2", text)
