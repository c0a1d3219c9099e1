"""Going back and forth through the steps."""

from engine.command import Command
from engine.dice import within
from engine.outcomes import Refusal
from grammar.audience import Source
from grammar.english import counted, sentence
from grammar.lines import Line
from lantern.conversation.session import Session


def undo(session: Session, command: Command) -> list[Line]:
    saved, before = session.saved, session.game
    if saved.head == 0:
        return [Line("There is nothing to undo.")]
    steps = min(within(command.slots.get("steps", 1), 1, 100, "steps"), saved.head)
    rows = [saved.step(number) for number in range(saved.head, saved.head - steps, -1)]
    _move_head(session, saved.head - steps)
    for row in rows:
        session.loaded[:0] = row.throws.loaded
    saved.memory.evening = min(saved.memory.evening, session.game.evening)
    undone = "Undone" if steps == 1 else f"Undid {counted(steps, 'step')}, back to before this"
    lines = [Line(sentence(f"{undone}: {session.summary(row.events, before) or 'the last step'}"))]
    # If that was the answer to a question, the question is open again.
    told = session.language.tell(session.scene(saved.last.events)) if not session.offer else ()
    return lines + [line for line in told if line.ask and line.ask.command.intent == row.command.intent]


def redo(session: Session, _: Command) -> list[Line]:
    saved = session.saved
    if (row := saved.row(saved.head + 1)) is None:
        return [Line("There is nothing to redo.")]
    _move_head(session, saved.head + 1)
    if session.loaded[: len(row.throws.loaded)] == row.throws.loaded:
        del session.loaded[: len(row.throws.loaded)]
    return [Line(sentence(f"Redone: {session.summary(row.events)}"))]


def _move_head(session: Session, to: int) -> None:
    """A player's seat may not bring back what the game master has hidden again."""
    saved, before, head = session.saved, session.game, session.saved.head
    saved.move_head(to)
    if session.source is Source.SEAT and session.language.laid_bare(before, session.game):
        saved.move_head(head)
        raise Refusal("for_the_mc")


def last_roll(session: Session, _: Command) -> list[Line]:
    rolls = session.language.rolls
    row = next((row for row in session.saved.rows(newest_first=True) if rolls(row.events, row.throws)), None)
    if row is None:
        return [Line("No dice have been rolled yet.")]
    told = session.language.tell(session.scene(row.events))
    return [Line(line.text) for line in told if line.dice]
