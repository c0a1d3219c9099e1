"""Keeping secrets out of the printed reply and the JSON lines, where somebody has said or typed one.

This alone searches for a secret's words. The room never sees the outcome, so it confirms no guess there.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from engine.command import Command
from grammar.audience import Audience
from grammar.lines import Line, printed
from grammar.secrets import found_in, resembling, without
from lantern.conversation import secrecy
from lantern.conversation.session import Session
from lantern.saves.memory import Offer
from lantern.understanding.heard import Heard


def from_lines(session: Session, commands: Sequence[Command], lines: Sequence[Line]) -> Iterator[Line]:
    """A refusal or a question may quote any slot of either guess, and may be asked again turns later."""
    language, game = session.language, session.game
    slots = [each.slots for each in (*commands, *_offered(session.offer))]
    said = " ".join([session.words, *_texts(slots)])
    for line in lines:
        text = line.text
        if line.quoting and line.to is not Audience.ROOM:
            quoted = " ".join(resembling([said], text))
            # The game master must be able to read their own words, short of a secret itself.
            alike = () if line.to is Audience.TERMINAL else language.words_of_secrets(game, quoted)
            text = without(
                [*language.secrets_in(game, said), *language.secrets_in(game, quoted), *alike], text
            )
        if text == line.text:
            yield line
            continue
        if line.to is Audience.EVERYONE:
            yield replace(line, to=Audience.ROOM)
        yield replace(line, text=text, to=Audience.TERMINAL)


def from_heard(session: Session, heard: Heard, lines: Sequence[Line], before: Any) -> Heard:
    """Words that the reply itself says are no secret."""
    language = session.language
    named = {word for game in (before, session.game) for word in language.secrets_in(game, heard.text)}
    doubtful = secrecy.is_unclear(heard) and language.words_of_secrets(session.game, heard.text)
    if session.secret or doubtful or len(found_in(named, printed(lines))) < len(named):
        return heard.without_words(secrecy.UNSHOWN)
    return heard


def _offered(offer: Offer | None) -> Iterator[Command]:
    while offer:
        yield offer.ask.command
        offer = offer.earlier


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
