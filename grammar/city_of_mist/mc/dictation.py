"""Making a Danger's spectrums of dictated words."""

import re
from typing import Any

from engine.city_of_mist.state import Game
from engine.command import Command
from grammar import dictation
from grammar.city_of_mist.mc import finding
from grammar.english import number

_VALUES = {number(value): value for value in range(20)} | {"to": 2, "too": 2, "for": 4}
_NUMBER = rf"(?:\d{{1,4}}|{'|'.join(number(value) for value in range(20))})"
_SIZE = re.compile(
    rf",?\s*\b(?:(?:and|as|with|of|at|an?|collective)\s+)*size(?: factor)?(?: of)? ({_NUMBER})\b",
    re.IGNORECASE,
)
_DEPTH = re.compile(rf"[,\s]+(?:(?:at|on|to)\s+)?(?:a\s+)?depth(?: of)? ({_NUMBER})$", re.IGNORECASE)
_AFTER_NAME = re.compile(
    r"(?:\s*[:;,]\s*|\s+)(?:(?:who|which|that) (?:has|is) |with |(?=immune to |spectrums? ))|\s*[:;,]\s+",
    re.IGNORECASE,
)
_PIECE = re.compile(
    rf"immun(?:e|ity) to (?P<immune>.+?)(?=$|(?:,| and) [^,]*?\b{_NUMBER}\b)"
    rf"|(?P<words>.+?)[\s:-]+(?P<maximum>{_NUMBER}\b|(?:to|too|for)(?=$|,| and ))",
    re.IGNORECASE,
)
_FILLER = re.compile(
    r"\b(?:an?|the|and|with|has|is|its|of|at|called|named|spectrums?|countdown"
    r"|max|maximum|tier|up to)\b|[,:;]",
    re.IGNORECASE,
)
OF_A_SPECTRUM = re.compile(r"\b(spectrum|countdown|maximum|max)\b", re.IGNORECASE)
_NAMED_MOVE = re.compile(r"([^:.,]{1,40}): (.+)")


def complete(game: Game, command: Command) -> Command:
    slots, intent = dict(command.slots), command.intent
    text = slots.get("text", "")
    if intent == "afflict_danger" and "tier" in slots and OF_A_SPECTRUM.search(slots["label"]):
        # "Give it a spectrum called greed, five" has the shape of a status, which would be told.
        slots["maximum"] = slots.pop("tier")
        return complete(game, Command("add_spectrum", slots))
    if intent == "add_danger":
        slots |= _danger(text)
    elif intent == "add_spectrum":
        if "label" in slots:
            text = slots["text"] = f"{slots['label']} {slots['maximum']}"
        slots["spectrums"] = spectrums(
            f"immune to {text}" if slots.get("immune") else text, slots.get("countdown")
        )
    elif intent in ("add_location", "split_collective"):
        if depth := _DEPTH.search(text):
            text, slots["depth"] = text[: depth.start()], _value(depth[1])
        slots["text"] = dictation.name(text)
    elif intent == "add_secret" and slots["kind"] == "custom_move" and (named := _NAMED_MOVE.fullmatch(text)):
        slots["label"], slots["text"] = named.groups()
    elif intent in ("count_status", "afflict_danger") and isinstance(said := slots.get("spectrum"), str):
        said = re.sub(r"(?i)^(spectrum |number )+| spectrum$", "", said)
        slots["spectrum"] = _value(said) if re.fullmatch(_NUMBER, said, re.IGNORECASE) else said
    elif intent == "reveal_detail" and text:
        slots |= finding.detail(game.screen, slots)
    if intent in ("afflict_danger", "afflict_with_juice", "ease_danger") and "label" in slots:
        slots["forms"] = finding.forms(game.screen, slots["label"])
    if intent != "add_filter" and isinstance(said := slots.get("spectrum"), str):
        slots["spectrum"] = " or ".join(finding.forms(game.screen, said)) or said
    return Command(intent, slots)


def spectrums(text: str, countdown: bool | None = None) -> list[dict[str, Any]]:
    """As in "hurt four, scare 3 and immune to fire". Nothing, unless every word is accounted for."""
    found: list[dict[str, Any]] = []
    while _clean(text):
        piece = _PIECE.match(text := re.sub(r"(?i)^(?:[\s,;]|(?:and|is|an?)\s)+", "", text))
        if piece is None:
            return []
        if piece["immune"]:
            labels = re.split(r"\s*,\s*(?:and\s+)?|\s+and\s+", piece["immune"])
            found += [{"label": _clean(label), "maximum": 0, "countdown": False} for label in labels]
        else:
            ticks = bool(countdown) or "countdown" in piece["words"].casefold()
            label = _clean(piece["words"]) or "countdown" * ticks
            found.append({"label": label, "maximum": _value(piece["maximum"]), "countdown": ticks})
        text = text[piece.end() :]
    return found if all(each["label"] for each in found) else []


def _danger(text: str) -> dict[str, Any]:
    slots: dict[str, Any] = {}
    if size := _SIZE.search(text):
        text, slots["size"] = text[: size.start()] + text[size.end() :], _value(size[1])
    # "The Man with No Face" is all name, since no spectrum follows its "with".
    for joint in _AFTER_NAME.finditer(text):
        found = spectrums(text[joint.end() :])
        if found and not _crosses_a_with(text[joint.end() :]):
            return slots | {"text": dictation.name(text[: joint.start()]), "spectrums": found}
    # With no pause heard, a spectrum is the one word before each number.
    if (bare := re.fullmatch(rf"(?i)(.+?)((?: (?:and )?\w+ {_NUMBER})+)", text)) and (
        found := spectrums(bare[2])
    ):
        return slots | {"text": dictation.name(bare[1]), "spectrums": found}
    return slots | {"text": dictation.name(text)}


def _crosses_a_with(text: str) -> bool:
    """Whether more of the name stands before the first spectrum."""
    first = _PIECE.match(text)
    return bool(
        first and first["words"] and re.search(r"(?i), |^(?!.*(spectrum|countdown)).* with ", first["words"])
    )


def _clean(words: str) -> str:
    return " ".join(_FILLER.sub(" ", words).split())


def _value(word: str) -> int:
    return int(word) if word.isdecimal() else _VALUES[word.casefold()]
