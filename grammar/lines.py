"""What Lantern says, as lines that each mode keeps or leaves out."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from engine.command import Ask, Command
from grammar.audience import Audience
from grammar.english import listed, sentence

Mode = Literal["terse", "normal", "atmospheric"]
MODES: tuple[Mode, ...] = ("terse", "normal", "atmospheric")
ROUTINE_WORDS = 25
TURNING_POINT_WORDS = 60
PAGE = 5


@dataclass(frozen=True)
class Line:
    text: str
    # The least talkative mode that says it. Facts and numbers are always terse.
    mode: Mode = "terse"
    # A new Chapter or a Dark Moment, which may take longer to tell.
    turning_point: bool = False
    dark: bool = False
    dice: bool = False
    # The text is a question, which lapses at the next command.
    ask: Ask | None = None
    # What reads on from here.
    more: Command | None = None
    to: Audience = Audience.EVERYONE
    # It may say back words that came into no game.
    quoting: bool = False
    # An explanation, by a name that holds none of the table's words. A move gives it once an evening,
    # and after that says `again` in its place. A look-up always gives it.
    once: str = ""
    again: str = ""
    # For the storyteller's voice, if there is one and it has the words ready.
    tale: bool = False
    # In seconds, when spoken: the silence after it, and the least time from its start to the next line's.
    pause: float = 0.0
    lasts: float = 0.0


Lines = Iterable[Line]


def fit(lines: Lines, mode: Mode) -> list[Line]:
    """The lines of this mode. Normal mode stays brief by dropping its own extras, last first."""
    kept = [line for line in lines if line.text and MODES.index(line.mode) <= MODES.index(mode)]
    if mode == "normal":
        most = TURNING_POINT_WORDS if any(line.turning_point for line in kept) else ROUTINE_WORDS
        for line in reversed(kept.copy()):
            if line.mode == "normal" and len(spoken(kept).split()) > most:
                kept.remove(line)
    return kept


def unexplained(lines: Lines, explained: Collection[str]) -> Iterator[Line]:
    given = set(explained)
    for line in lines:
        yield replace(line, text=line.again, once="") if line.once in given else line
        given.update(filter(None, [line.once]))


def spoken(lines: Lines) -> str:
    return " ".join(line.text for line in aloud(lines))


def aloud(lines: Lines) -> list[Line]:
    return [line for line in lines if line.to is not Audience.TERMINAL]


def printed(lines: Lines) -> str:
    return " ".join(line.text for line in lines if line.to is not Audience.ROOM)


def page(count: str, items: Sequence[str], command: Command) -> Iterator[Line]:
    """A list: how many, then five at a time."""
    start = command.slots.get("start", 0)
    shown = listed(items[start : start + PAGE])
    text = shown if start else f"{count}: {shown}" if items else count
    yield Line(sentence(text), more=command.with_slots(start=start + PAGE) if items[start + PAGE :] else None)
