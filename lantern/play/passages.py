"""A reply's lines, as the mouth takes them."""

from dataclasses import replace

from grammar.lines import Line, Lines, aloud
from lantern.conversation.reply import Reply
from voice.passage import Earcon, Passage


def reply_passages(reply: Reply) -> list[Passage]:
    earcon: Earcon | None = None
    if reply.heard and reply.intent is None:
        earcon = "not_understood"
    elif any(line.dice for line in reply.lines):
        earcon = "dice"
    said = passages(reply.lines)
    said[:1] = [replace(first, earcon=earcon) for first in said[:1]]
    return [Passage("", "private"), *said] if reply.private else said


def passages(lines: Lines) -> list[Passage]:
    """Neighbours of one manner are joined."""
    said: list[Passage] = []
    for line in aloud(lines):
        goes_on = bool(said) and said[-1].dark == line.dark
        if goes_on and not (_stands_alone(line) or _stands_alone(said[-1])):
            said[-1] = replace(said[-1], text=f"{said[-1].text} {line.text}")
        else:
            said.append(Passage(line.text, None, line.dark, goes_on, line.pause, line.lasts, line.tale))
    return said


def _stands_alone(each: Line | Passage) -> bool:
    return bool(each.pause or each.lasts or each.tale)
