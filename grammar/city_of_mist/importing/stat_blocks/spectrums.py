"""Reading a line such as GET INTO TROUBLE 3 / HURT OR SUBDUE 4, and telling it from prose."""

import re
from dataclasses import dataclass

from engine.city_of_mist.mc.finding import alternatives
from engine.city_of_mist.sheets import HIGHEST_TIER
from grammar.city_of_mist.importing.bounds import IMMUNE
from grammar.english.kinds import FUNCTION_WORDS
from grammar.english.numbers import spell

_DASH = "[-\u2010-\u2015\u2212]"
_TIERS = {spell(tier): tier for tier in range(1, HIGHEST_TIER + 1)}
_PAIR = re.compile(
    rf"""(?ix)
    (?P<label>[^\W\d_](?:[^\W\d_]|[ '\u2019/&-]){{0,78}}?)
    (?:\ ?[(\[](?P<before>countdown)[)\]])?
    \ ?(?:[:=]|\.{{2,}}|\u2026+)?\ ?
    (?:
        (?:{_DASH}\ ?)?[(\[]?(?:\b(?:max|maximum|tier)\b[.:]?\ ?)?
        (?:(?P<reached>\d)/)?(?P<maximum>\d{{1,3}}|\b(?:{"|".join(_TIERS)}))
        | (?:{_DASH}\ ?)?[(\["\u201c]?(?P<immune>{_DASH}{{1,2}}|\u221e|\bimmune)["\u201d]?
    )[)\]]?
    (?:\ ?[(\[](?P<note>[^()\[\]]*)[)\]]|\ (?P<after>countdown)(?=$|\ ?[/|,;.]))?
    (?:\.?$|(?P<joint>\ ?[/|\\,;.\u2022\u00b7]\ ?(?:and\ )?|\ (?:and|&|{_DASH})\ )|\ )
    """
)
_USUAL = frozenset({"hurt", "harm", "subdue", "scare", "convince", "bribe", "threaten", "fool", "outsmart"})
_OF_PROSE = (FUNCTION_WORDS | {"is", "are", "was", "has", "had"}) - {"or", "and", "into"}
_MOST_WORDS = 4
_LONGEST_LINE = 600


@dataclass(frozen=True)
class Spectrum:
    label: str
    # None for an immunity.
    maximum: int | None
    countdown: bool = False
    note: str = ""
    # The 2 of "2/4".
    reached: int = 0

    @property
    def is_possible(self) -> bool:
        return not self.countdown if self.maximum is None else 0 < self.maximum <= HIGHEST_TIER


@dataclass(frozen=True)
class Row:
    spectrums: list[Spectrum]
    # It is hardly anything else.
    sure: bool
    # It reads as no sentence does.
    likely: bool

    @property
    def is_no_name(self) -> bool:
        """As Unit 4 may be."""
        return len(self.spectrums) > 1 or is_usual(self.spectrums[0].label)


def is_usual(label: str) -> bool:
    return not _USUAL.isdisjoint(alternatives(label))


def row_in(text: str) -> Row | None:
    """None unless every word is accounted for."""
    pairs, at = [], 0
    while len(text) <= _LONGEST_LINE and (pair := _PAIR.match(text, at)):
        pairs.append(pair)
        at = pair.end()
    if not pairs or at < len(text):
        return None
    found = list(map(_spectrum, pairs))
    words = [each.label.casefold().split() for each in found]
    if any(each[0] in ("or", "and") for each in words):
        return None
    terse = all(len(each) <= _MOST_WORDS and _OF_PROSE.isdisjoint(each) for each in words)
    figures = not any(str(pair["maximum"]).isalpha() for pair in pairs if pair["maximum"])
    parted = len(pairs) > 1 and all(pair["joint"] for pair in pairs[:-1])
    ruled = parted and any(sign in pairs[0]["joint"] for sign in "/|")
    usual = any(is_usual(each.label) for each in found) and (terse or parted)
    sure = usual or ruled or (parted and terse) or all(pair["label"].isupper() for pair in pairs)
    return Row(found, sure, sure or (terse and figures and all(each.is_possible for each in found)))


def is_half_a_row(text: str) -> bool:
    """It begins as spectrums do, or is only the name of one."""
    first = _PAIR.match(text[:_LONGEST_LINE])
    if not first:
        return text.isupper() and is_usual(text.rstrip(": X"))
    joint, label = (first["joint"] or "").strip(), first["label"]
    return joint in ("/", "|") or (is_usual(label) and (label.isupper() or joint in (",", ";")))


def _spectrum(pair: re.Match[str]) -> Spectrum:
    label, note = pair["label"].strip(" /&-"), pair["note"] or ""
    written = (pair["maximum"] or str(IMMUNE)).casefold()
    maximum = int(written) if written.isdecimal() else _TIERS.get(written, 0)
    countdown = bool(pair["before"] or pair["after"]) or "countdown" in f"{label} {note}".casefold()
    label = re.sub(r"(?i)^countdown (?:to )?(?=\w)| countdown$", "", label)
    return Spectrum(
        label.lower() if label.isupper() else label,
        None if maximum >= IMMUNE else maximum,
        countdown,
        "" if note.casefold() in ("countdown", "immune") else note,
        int(pair["reached"] or 0),
    )
