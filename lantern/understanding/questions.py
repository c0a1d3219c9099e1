"""What a command comes to while a question is open."""

from collections.abc import Sequence

from engine.command import YES_NO, Ask, Command

ANSWERS = frozenset({"yes", "no", "skip", "answer", "cancel", "more"})


def meaning(ask: Ask, answer: Command) -> Command | None:
    """The command that an answer completes. None if it declines the question, or does not fit it."""
    if answer.intent == "answer" and ask.kind != YES_NO:
        return ask.command.with_slots(**{ask.slot: answer.slots["value"]})
    if answer.intent == "yes" and ask.kind == YES_NO:
        return ask.command
    if answer.intent == "skip" or (answer.intent == "no" and ask.kind in (YES_NO, "topics")):
        return ask.otherwise
    return None


def is_awaited(ask: Ask | None, command: Command) -> bool:
    """Whether it is of the kind that an answer to the question would carry out."""
    return ask is not None and command.intent in (ask.command.intent, ask.otherwise and ask.otherwise.intent)


def with_the_rest(ask: Ask | None, command: Command) -> Command:
    """An answer may be a command in itself: a move's name, or a whole roll when one die was asked for."""
    if ask is None or ask.kind == YES_NO or command.intent != ask.command.intent:
        return command
    if ask.kind == "faces" and command.slots.keys() == {"total"}:
        return ask.command.with_slots(**{ask.slot: None}, **command.slots)
    others = {slot: value for slot, value in command.slots.items() if slot != ask.slot}
    # Said again in full, it stands by itself.
    same = all(ask.command.slots.get(slot) == value for slot, value in others.items()) and not (
        others and ask.slot in ask.command.slots
    )
    # Dice that come with another move, or another's name, are for that one.
    agrees = "name" not in others and all(
        ask.command.slots.get(slot, value) == value for slot, value in others.items()
    )
    answers = ask.slot in command.slots and (same or (ask.kind == "faces" and agrees))
    return ask.command.with_slots(**command.slots) if answers else command


def with_its_details(ask: Ask | None, commands: Sequence[Command]) -> list[Command]:
    """An answer may bring more of the command that asked, as in "a power tag, cold read"."""
    if ask and [each.intent for each in commands[:2]] == ["answer", ask.command.intent]:
        answer, details, *rest = commands
        if ask.slot not in details.slots:
            return [ask.command.with_slots(**{ask.slot: answer.slots["value"]}, **details.slots), *rest]
    return list(commands)
