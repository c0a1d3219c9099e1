"""Making a Danger's spectrums of dictated words."""

import re
from typing import Any

from engine.city_of_mist.mc.finding import called
from engine.city_of_mist.state import Game
from engine.command import Command
from grammar import dictation
from grammar.city_of_mist.mc import alike, finding
from grammar.city_of_mist.moves.dictation import with_tier
from grammar.english.tokens import keys, tokenize

_OF_A_SPECTRUM = frozenset(keys("spectrum spectrums countdown maximum max"))
_FILLER = _OF_A_SPECTRUM.union(
    keys("a the and with has is its of at on as called named tier up to who which that")
    + keys("he she it they are also but whose their his her him them break breaks")
)
_AFTER_A_NAME = frozenset(keys("with who whose which that immune spectrum spectrums"))
_LONGEST_LABEL = 40
_EACH = re.compile(r"(?i),? \b(each|apiece)\b")


def complete(game: Game, command: Command) -> Command:
    slots, intent = dict(command.slots), command.intent
    text = slots.get("text", "")
    if intent == "afflict_danger" and "tier" in slots and of_a_spectrum(slots.get("label", "")):
        # "Give it a spectrum called greed, five" has the shape of a status, which would be told.
        slots["maximum"] = slots.pop("tier")
        return complete(game, Command("add_spectrum", slots))
    if intent == "add_danger" and "danger" in slots:
        model = called(game.screen.dangers, slots["danger"])
        slots["titles"] = (
            alike.titles(game.screen, alike.kind(model.title), slots.get("count", 1)) if model else []
        )
    elif intent == "add_danger" and slots.get("count", 1) > 1 and text:
        each = f" with {slots.pop('label')}" if "label" in slots else ""
        slots |= _danger(_less(_EACH.sub("", text) + each, "size", slots))
        slots["text"] = alike.singular(alike.kind(slots["text"]))
        slots["titles"] = alike.titles(game.screen, slots["text"], slots["count"])
    elif intent == "add_danger":
        slots |= _danger(_less(text, "size", slots))
    elif intent == "name_mc" and text:
        slots["text"] = dictation.name(text)
    elif intent == "name_mc" and "name" in slots:
        # A character's name stands for their player.
        players = {each.name: each.player for each in game.characters}
        slots["name"] = players.get(slots["name"]) or slots["name"]
    elif intent == "add_spectrum":
        if "label" in slots:
            text = slots["text"] = f"{slots['label']} {slots.get('maximum', '')}"
        slots["spectrums"] = _spectrums(
            f"immune to {text}" if slots.get("immune") else text, slots.get("countdown")
        )
    elif intent in ("add_location", "split_collective"):
        slots["text"] = dictation.name(_less(text, "depth", slots))
    elif intent == "add_secret" and slots["kind"] == "custom_move" and 0 < text.find(": ") <= _LONGEST_LABEL:
        slots["label"], slots["text"] = text.split(": ", 1)
    elif intent in ("count_status", "afflict_danger") and isinstance(said := slots.get("spectrum"), str):
        words = [key for key in keys(said) if key not in ("spectrum", "number")]
        slots["spectrum"] = int(words[0]) if len(words) == 1 and words[0].isdecimal() else _label(said)
    elif intent == "reveal_detail" and text:
        slots |= finding.detail(game.screen, slots)
        if slots.get("fits") == 0 and not slots.get("found") and (numbers := alike.hidden(game.screen, text)):
            return Command("reveal_danger", {"numbers": numbers})
    elif intent == "choose_effects" and (hit := game.action.hit) and hit.landing and hit.landing.danger:
        slots["forms"] = finding.forms(game.screen, hit.landing.status)
    if intent in ("afflict_danger", "afflict_with_juice", "ease_danger") and "label" in slots:
        slots |= with_tier(slots, "label") if intent != "ease_danger" else {}
        slots["forms"] = finding.forms(game.screen, slots["label"])
        slots |= finding.immunity(game.screen, slots["label"])
    if intent != "add_filter" and isinstance(said := slots.get("spectrum"), str):
        slots["spectrum"] = " or ".join(finding.forms(game.screen, said)) or said
    return Command(intent, slots)


def of_a_spectrum(text: str) -> bool:
    return not _OF_A_SPECTRUM.isdisjoint(keys(text))


def _less(text: str, slot: str, slots: dict[str, Any]) -> str:
    """The text without its "size two" or "at depth one", which goes to the slot of that name."""
    tokens = tokenize(text)
    for at in (at for at, token in enumerate(tokens) if token.key == slot):
        value = next((token for token in tokens[at + 1 : at + 4] if token.key not in ("factor", "of")), None)
        if value and value.number is not None:
            slots[slot] = value.number
            kept = [token for token in tokens[:at] if token.key not in _FILLER | {"collective"}]
            return text[: kept[-1].end if kept else 0] + text[value.end :]
    return text


def _spectrums(text: str, countdown: bool | None = None) -> list[dict[str, Any]]:
    """As in "hurt four, scare 3 and immune to fire". Nothing, unless every word is accounted for."""
    found: list[dict[str, Any]] = []
    for words, maximum in dictation.numbered(text):
        labels = [words]
        if dictation.without(words, _FILLER).casefold().startswith("immun"):
            labels = dictation.parts(dictation.without(words, _FILLER | {"immune", "immunity"}))
            immune, labels = (labels, []) if maximum is None else (labels[:-1], labels[-1:])
            found += [{"label": _label(label), "maximum": 0, "countdown": False} for label in immune]
        ticks = bool(countdown) or "countdown" in keys(words)
        found += [
            {"label": _label(label) or "countdown" * ticks, "maximum": maximum, "countdown": ticks}
            for label in labels
        ]
    return found if all(each["label"] and each["maximum"] is not None for each in found) else []


def _danger(text: str) -> dict[str, Any]:
    """The name ends where the rest is all spectrums, so "the Man with No Face" is all name."""
    tokens = tokenize(text)
    first = next((at for at, token in enumerate(tokens) if token.numeric or token.key == "immune"), 0)
    joints = [at for at in range(1, first + 1) if tokens[at].after_pause or tokens[at].key in _AFTER_A_NAME]
    # With no pause heard, a spectrum is the one word before each number.
    for at in [at for at in reversed(joints) if tokens[at].key not in _OF_A_SPECTRUM or at == joints[0]][
        :1
    ] or [first - 1]:
        while at > 1 and tokens[at - 1].key in _FILLER:
            at -= 1
        if at > 0 and (found := _spectrums(text[tokens[at].start :])):
            return {"text": dictation.name(text[: tokens[at - 1].end]), "spectrums": found}
    return {"text": dictation.name(text)}


def _label(words: str) -> str:
    return " ".join(
        word.strip(",:;") for word in words.split() if not _FILLER.issuperset(keys(word)) or word == "/"
    )
