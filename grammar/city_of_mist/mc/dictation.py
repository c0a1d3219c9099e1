"""The MC's dictated words, as the slots that the rules take."""

import re
from typing import Any

from engine.city_of_mist.mc.finding import called
from engine.city_of_mist.mc.state import Screen
from engine.city_of_mist.state import Game
from engine.command import Command
from grammar import dictation
from grammar.city_of_mist.mc import alike, finding, spectrums
from grammar.city_of_mist.moves.dictation import with_tier
from grammar.english.tokens import keys

_LONGEST_LABEL = 40
_EACH = re.compile(r"(?i),? \b(each|apiece)\b")


def complete(game: Game, command: Command) -> Command:
    slots, intent = dict(command.slots), command.intent
    text = slots.get("text", "")
    if intent == "afflict_danger" and "tier" in slots and spectrums.of_a_spectrum(slots.get("label", "")):
        # "Give it a spectrum called greed, five" has the shape of a status, which would be told.
        slots["maximum"] = slots.pop("tier")
        return complete(game, Command("add_spectrum", slots))
    if intent == "add_danger":
        slots = _dangers(game.screen, slots)
    elif intent == "name_mc" and text:
        slots["text"] = dictation.name(text)
    elif intent == "name_mc" and "name" in slots:
        # A character's name stands for their player.
        players = {each.name: each.player for each in game.characters}
        slots["name"] = players.get(slots["name"]) or slots["name"]
    elif intent == "add_spectrum":
        if "label" in slots:
            text = slots["text"] = f"{slots['label']} {slots.get('maximum', '')}"
        slots["spectrums"] = spectrums.listed(
            f"immune to {text}" if slots.get("immune") else text, slots.get("countdown")
        )
    elif intent in ("add_location", "split_collective"):
        slots["text"] = dictation.name(spectrums.less(text, "depth", slots))
    elif intent == "add_secret" and slots["kind"] == "custom_move" and 0 < text.find(": ") <= _LONGEST_LABEL:
        slots["label"], slots["text"] = text.split(": ", 1)
    elif intent in ("count_status", "afflict_danger") and isinstance(said := slots.get("spectrum"), str):
        words = [key for key in keys(said) if key not in ("spectrum", "number")]
        slots["spectrum"] = (
            int(words[0]) if len(words) == 1 and words[0].isdecimal() else spectrums.label_of(said)
        )
    elif intent == "reveal_location" and text:
        slots |= finding.location(game.screen, text)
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


def _dangers(screen: Screen, slots: dict[str, Any]) -> dict[str, Any]:
    """To bring in several of a Danger that the case has uses up the hidden ones first."""
    text, count = slots.get("text", ""), slots.get("count", 1)
    if slots.pop("summoned", False) and (kin := alike.kin(screen, text)):
        slots["danger"] = kin[0].known_as
    if "danger" in slots:
        if not (model := called(screen.dangers, slots["danger"])):
            return slots | {"titles": []}
        kind = alike.kind(model.title)
        waiting = [each.number for each in alike.kin(screen, kind) if not each.revealed]
        # The copies are known only if their model is.
        waiting.sort(key=lambda number: number != model.number)
        if numbers := waiting[:count] if slots.get("open") else []:
            slots["numbers"] = numbers
        return slots | {"titles": alike.titles(screen, kind, count - len(numbers))}
    if count > 1 and text:
        text = _EACH.sub("", text) + (f" with {slots.pop('label')}" if "label" in slots else "")
        slots |= spectrums.danger(spectrums.less(text, "size", slots))
        name = alike.singular(alike.kind(slots["text"]))
        return slots | {"text": name, "titles": alike.titles(screen, name, count)}
    slots |= spectrums.danger(spectrums.less(text, "size", slots))
    return slots
