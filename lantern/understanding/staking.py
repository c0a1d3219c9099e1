"""A roll's sentence may tell its stakes, which are kept and must not be taken for a doubt about the roll."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.command import Command
from grammar.table import stakes
from lantern.understanding.decision import Decision

if TYPE_CHECKING:
    from lantern.understanding.understander import Understander


def roll_with_stakes(understander: "Understander", text: str, whole: Decision) -> Decision | None:
    rolls = understander.situation.staked
    if not rolls or not (found := stakes.split(text)):
        return None
    rest, taken = understander.understand(found.rest), _slots(whole)
    # The stakes may tell something of the roll itself: that failure would be deadly, say.
    tells_more = _is_roll(whole.commands, rolls) and not taken.keys() <= _slots(rest).keys()
    # Or the roll may have taken them down as its own dictation: an unknown tag, say.
    misread = _is_roll(whole.commands, rolls) and any(found.stakes in str(each) for each in taken.values())
    better = _is_roll(rest.commands, rolls) and (misread or not (whole.sure or tells_more))
    # A set phrase for the roll tells nothing of what is being tried.
    slots = {"text": found.stakes} if rest.best.evidence.get("word_for_word") else found.slots
    return staked(rest if better else whole, slots, rolls, text)


def staked(
    roll: Decision, slots: Mapping[str, str], rolls: Collection[str], sentence: str
) -> Decision | None:
    """The same decision, with the stakes before each roll that may be meant."""
    said = Command("set_stakes", {**slots, "when": "with"})
    ranked = tuple(
        (share, replace(each, commands=(said, *each.commands), sentence=sentence))
        if _is_roll(each.commands, rolls) and each.commands[0].intent != said.intent
        else (share, each)
        for share, each in roll.ranked
    )
    return replace(roll, ranked=ranked) if _is_roll(roll.commands, rolls) else None


def _is_roll(commands: Sequence[Command], rolls: Collection[str]) -> bool:
    return any(each.intent in rolls for each in commands)


def _slots(decision: Decision) -> dict[str, object]:
    return {slot: value for command in decision.commands for slot, value in command.slots.items()}
