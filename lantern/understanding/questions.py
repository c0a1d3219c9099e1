"""What a command comes to while a question is open."""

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


def with_the_rest(ask: Ask | None, command: Command) -> Command:
    """An answer may be a command in itself: a move's name, or a whole roll when one die was asked for."""
    if ask is None or ask.kind == YES_NO or command.intent != ask.command.intent:
        return command
    others = {slot: value for slot, value in command.slots.items() if slot != ask.slot}
    # Said again in full, it stands by itself.
    same = all(ask.command.slots.get(slot) == value for slot, value in others.items()) and not (
        others and ask.slot in ask.command.slots
    )
    answers = ask.slot in command.slots and (same or (ask.kind == "faces" and "name" not in command.slots))
    return ask.command.with_slots(**command.slots) if answers else command


def with_its_details(ask: Ask | None, commands: list[Command]) -> list[Command]:
    """An answer may bring more of the command that asked, as in "a power tag, cold read"."""
    first, *rest = commands
    if (
        ask
        and rest
        and rest[0].intent == ask.command.intent
        and ask.slot not in rest[0].slots
        and first.intent == "answer"
    ):
        return [ask.command.with_slots(**{ask.slot: first.slots["value"]}, **rest[0].slots), *rest[1:]]
    return commands
