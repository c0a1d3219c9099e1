"""The X card, and erasing a detail for good."""

from engine.command import YES_NO, Ask, Command
from grammar.lines import Line
from lantern.conversation.session import Session


def x_card(session: Session, _: Command) -> list[Line]:
    """The detail itself is never said again."""
    stopped = Line("Stopped. No reasons needed; take your time.")
    if not (newest := _newest(session, "")):
        return [stopped]
    what = session.language.entry_names[newest[0]]
    erase_it = Ask(YES_NO, Command("erase", {"text": newest[1], "confirmed": True}))
    return [stopped, Line(f"Shall I erase the newest {what} for good?", ask=erase_it)]


def erase(session: Session, command: Command) -> list[Line]:
    detail = command.slots.get("text")
    what = "that"
    if detail is None:
        if not (newest := _newest(session, command.slots.get("newest", ""))):
            return [Line("There is nothing to erase.")]
        what, detail = f"the newest {session.language.entry_names[newest[0]]}", newest[1]
    if not command.slots.get("confirmed"):
        session.ask_instead(
            f"Erase {what} for good? Undo can't bring it back.",
            Ask(YES_NO, command.with_slots(confirmed=True)),
        )
        return []
    if not session.saved.erase(detail):
        return [Line("I find those words nowhere in this game, so nothing changed.")]
    return [Line("Erased for good. Go on when you are all ready.")]


def _newest(session: Session, only: str) -> tuple[str, str] | None:
    """The list that was added to last, and its newest entry."""
    names = [only] if only else session.language.rules.growing
    newest = {entries[-1]: name for name in names if (entries := getattr(session.game, name, None))}
    if len(newest) > 1:
        for row in session.saved.rows(newest_first=True):
            for event in row.events:
                if (text := getattr(event, "text", "")) in newest:
                    return newest[text], text
    return next(((name, text) for text, name in newest.items()), None)
