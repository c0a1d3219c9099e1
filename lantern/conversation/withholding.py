"""Keeping secrets out of the printed reply and the JSON lines, where somebody has said or typed one.

This alone searches for a secret's words. The room never sees the outcome, so it confirms no guess there.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from engine.command import Command
from grammar.audience import Audience
from grammar.lines import Line, printed
from grammar.secrets import found_in, without
from lantern.conversation import secrecy
from lantern.conversation.session import Session
from lantern.understanding.heard import Heard


def from_lines(session: Session, commands: Sequence[Command], lines: Sequence[Line]) -> Iterator[Line]:
    """A refusal or a question may quote to the room what the room has just said."""
    language, game = session.language, session.game
    dictated = " ".join(text for _, text in language.kept.texts(commands))
    named = [*language.secrets_in(game, dictated), *language.words_of_secrets(game, dictated)]
    for line in lines:
        if line.quoting and (text := without(named, line.text)) != line.text:
            yield from (replace(line, to=Audience.ROOM), replace(line, text=text, to=Audience.TERMINAL))
        else:
            yield line


def from_heard(session: Session, heard: Heard, lines: Sequence[Line], before: Any) -> Heard:
    """Words that the reply itself says are no secret."""
    language = session.language
    named = {word for game in (before, session.game) for word in language.secrets_in(game, heard.text)}
    doubtful = secrecy.is_unclear(heard) and language.words_of_secrets(session.game, heard.text)
    if session.secret or doubtful or len(found_in(named, printed(lines))) < len(named):
        return heard.without_words(secrecy.UNSHOWN)
    return heard
