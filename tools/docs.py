"""Writes the reference pages from the code: `uv run python -m tools.docs`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from grammar.language import Language
from lantern.games import GAMES
from tools import phrases, states

DOCS = Path(__file__).parent.parent / "docs"
COMMAND = "uv run python -m tools.docs"
RULINGS = (
    "Where a game's text is silent or unclear, Lantern follows these rulings. "
    'They are in the words that Lantern says when you ask about the topic, so "I" is Lantern.'
)
LICENCE = (
    "These rulings adapt that work, and are shared under "
    "[CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/)."
)


def pages() -> dict[str, str]:
    return {
        "phrases.md": _page("Phrases", phrases.INTRODUCTION, phrases.blocks),
        "states.md": _page("States", states.INTRODUCTION, states.blocks),
        "rulings.md": _page("House rulings", RULINGS, _rulings),
    }


def _page(title: str, introduction: str, about: Callable[[Language[Any]], Iterator[str]]) -> str:
    blocks = [f"# {title}", introduction]
    for language in GAMES.values():
        blocks += [f"## {language.title}", *about(language)]
    footer = f"This page is generated from the code. To bring it up to date, run `{COMMAND}`."
    return "\n\n".join([*blocks, "## About this page", footer]) + "\n"


def _rulings(language: Language[Any]) -> Iterator[str]:
    yield f"{language.credit} {LICENCE}" if "CC BY-SA 4.0" in language.credit else language.credit
    for topic in language.book.topics:
        if rulings := [text for source, text in language.book.pages(topic) if source == "ruling"]:
            yield f"### {states.words(topic).capitalize()}"
            yield from (text[0].upper() + text[1:] for text in rulings)


if __name__ == "__main__":
    for name, text in pages().items():
        (DOCS / name).write_text(text, encoding="utf-8", newline="\n")
