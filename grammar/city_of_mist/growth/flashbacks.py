"""What happened in a Flashback, told in the same breath as the request or just afterwards."""

import re
from collections.abc import Sequence

from engine.city_of_mist.state import Game
from engine.command import Command
from grammar.city_of_mist.moves.words import MOVES
from grammar.english.kinds import SMALL_WORDS
from grammar.english.tokens import keys
from grammar.table.asking import asks

_NAMED = re.compile(
    r"(?i)\bflash(?:es|ing)? ?backs?\b(?P<into> (?:to when|to|of|about|where|in which|when)\b)?"
)
# Each break is kept, so that the clauses can be joined as they were said.
_BREAK = re.compile(r"([,.;:?!]+(?: and| so)? | and | so )")
_REQUEST_GOES_ON = re.compile(r"(?i) (?!(?:i|we|he|she|they|my|her|his|last|yesterday)\b)")
_OF_THE_RULES = frozenset(keys("clue clues juice power retroactive lantern"))
_FEWEST_WORDS = 3


def in_full(command: Command, sentences: Sequence[str]) -> Command:
    """`sentences` are the last and the one before, of which the request is the first to name the move."""
    said = next((each for each in sentences if _NAMED.search(each)), "")
    if command.intent != "play_flashback" or "text" in command.slots or not said:
        return command
    named = next(_NAMED.finditer(said))
    before, after = said[: named.start()], said[named.end() :]
    # Unless a word like "to" leads into the story, the rest of the clause is more of the request.
    if not named["into"] and _REQUEST_GOES_ON.match(after):
        after = "".join(_BREAK.split(after)[1:])
    # The clause that names the move is the request.
    lead = "".join(_BREAK.split(before)[:-2])
    told = next(filter(None, (_story(each, command) for each in (after, lead))), "")
    return command.with_slots(text=told) if told else command


def sequel(game: Game, last: Command, text: str) -> Command | None:
    untold = last.intent in ("play_flashback", "pay_flashback") and not game.season.tonight.flashback_told
    return Command("note_flashback", {"text": text.rstrip(".! ")}) if untold and not asks(text) else None


def _story(text: str, command: Command) -> str:
    """Up to the first clause that is about the rules, unless only such clauses come before it."""
    parts, kept = ["", *_BREAK.split(text)], ""
    for joint, clause in zip(parts[::2], parts[1::2], strict=True):
        if not _is_of_the_rules(clause, command):
            kept += joint + clause if kept else clause.strip() * _tells(clause, 1)
        elif kept:
            break
    return (
        kept.rstrip(".?! ") if _tells(kept, _FEWEST_WORDS - 1) and len(kept.split()) >= _FEWEST_WORDS else ""
    )


def _tells(text: str, words: int) -> bool:
    return sum(key not in SMALL_WORDS for key in keys(text)) >= words


def _is_of_the_rules(clause: str, command: Command) -> bool:
    """A move in the past is named by its first word, and by its tags."""
    slots, said = command.slots, keys(clause)
    tags = [each for slot in ("tags", "hindering") for each in slots.get(slot) or () if isinstance(each, str)]
    verb = MOVES[slots["move"]].split()[0].lower().removesuffix("e") if "move" in slots else None
    return (
        not _OF_THE_RULES.isdisjoint(said)
        or bool(_NAMED.search(clause))
        or (slots.get("gain") == "move" and not {"move", "roll"}.isdisjoint(said))
        or any(tag.casefold() in clause.casefold() for tag in tags)
        or bool(verb and any(key.startswith(verb) for key in said))
    )
