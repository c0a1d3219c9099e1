"""Makes any text safe for a speech engine, and cuts it into pieces that render quickly."""

import re
import textwrap
import unicodedata
from collections.abc import Mapping

# Engines read these as phonemes, tags or commands.
_MARKUP = re.compile(r"[\[\]<>{}\\]")
_TITLES = ("Dr", "Mr", "Mrs", "Ms", "Mx", "Prof", "St", "Sgt", "Lt", "Capt", "Rev", "[A-Z]")
_SENTENCE_END = re.compile(
    "".join(rf"(?<!\b{title}\.)" for title in _TITLES) + r"""(?:(?<=[.!?])|(?<=[.!?]["”’'])) """  # noqa: RUF001
)
_CLAUSE_END = re.compile(r"(?<=[,;:]) ")
# Nothing is heard until a piece is rendered, so long sentences are cut at their clauses.
_COMFORTABLE = 100
_LONGEST = 240
# An opening of up to so many letters renders in a fifth of a second.
_QUICK = 24


def pieces(text: str, lexicon: Mapping[str, str]) -> list[str]:
    """The sentences to say, respelled by the lexicon. One with no letter or digit is left out."""
    found: list[str] = []
    for sentence in _SENTENCE_END.split(_plain(_respell(_plain(text), lexicon))):
        runs: list[str] = []
        for clause in _CLAUSE_END.split(sentence):
            if runs and len(runs[-1]) + len(clause) < _COMFORTABLE:
                runs[-1] += f" {clause}"
            else:
                runs += textwrap.wrap(clause, _LONGEST)
        found += runs
    return [piece for piece in found if any(map(str.isalnum, piece))]


def clauses(text: str) -> list[str]:
    """Each with the mark that ends it."""
    return [clause for sentence in _SENTENCE_END.split(text) for clause in _CLAUSE_END.split(sentence)]


def quick_to_start(said: list[str]) -> list[str]:
    """The pieces, with the first one's opening clause apart: it renders sooner, and often comes again."""
    if said and len(said[0]) > _QUICK:
        return [*_CLAUSE_END.split(said[0], maxsplit=1), *said[1:]]
    return [*re.split(r"(?<=:) ", said[0], maxsplit=1), *said[1:]] if said else []


def _plain(text: str) -> str:
    text = _MARKUP.sub(" ", unicodedata.normalize("NFKC", text))
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


def _respell(text: str, lexicon: Mapping[str, str]) -> str:
    entries = sorted(((_plain(word), said) for word, said in lexicon.items()), key=lambda e: -len(e[0]))
    entries = [entry for entry in entries if entry[0]]
    if not entries:
        return text
    words = "|".join(f"({re.escape(word)})" for word, _ in entries)
    pattern = re.compile(rf"(?<!\w)(?:{words})(?!\w)", re.IGNORECASE)
    return pattern.sub(lambda match: entries[(match.lastindex or 1) - 1][1], text)
