"""What the last few turns spoke of, and all else that understanding needs to know of the conversation."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from engine.command import YES_NO, Command
from engine.outcomes import Event, Incomplete, Refusal, Unconfirmed
from grammar.audience import Source
from grammar.english.tokens import keys
from grammar.language import Language
from grammar.lines import Line, spoken
from grammar.matching.learned.words import PERSON
from grammar.matching.names import keys_of
from grammar.scope import Name
from lantern.conversation import answers, secrecy, several
from lantern.conversation.doubts import OR
from lantern.conversation.session import Session
from lantern.saves.memory import Offer
from lantern.understanding.situation import REFUSED, Situation
from lantern.understanding.understander import Reconsider, Understander, as_it_is

_REMEMBERED = 40


def understander(session: Session, source: Source = Source.ROOM) -> Understander:
    """It knows what the room knows. Only what it reconsiders can draw on more."""
    with session.as_for(source):
        offer, standing, behind = session.offer, session.standing, None
        language, game, ask = session.language, session.known, session.question
        reconsider: Reconsider = as_it_is
        if session.has_secrets:
            anyone, knowing = (cache(_recipe(session, each, offer)) for each in (game, session.game))
            reconsider = secrecy.beside_secrets(session, anyone, knowing)
            # The game master has been asked which one is meant.
            asked = ask and ask.kind in language.sorts and source is not Source.SEAT
            if ask and asked and language.is_order(ask.command, source is Source.TERMINAL):
                game = session.game
        if offer is not standing and (asks := session.questions) and asks[0].kind != YES_NO:
            behind = _recipe(session, game, standing)()
        if ask and ask.kind == "text" and ask.command.intent in language.secret_prose:
            reconsider = secrecy.as_the_secret
        return _recipe(session, game, offer)(behind, reconsider)


def plain_understander(session: Session, game: Any) -> Understander:
    """For this view of the game, with no question open and no caution about secrets."""
    return _recipe(session, game, None)().unasked


def framing_share(session: Session, text: str) -> float:
    """The examples' probability that the words say how a scene begins, if that has just been asked."""
    scope = replace(answers.scope(session, session.known, None), question="scene")
    matcher = session.language.grammar.matcher(scope)
    return sum(matcher.support(text, Command(intent))[0] for intent in ("answer", "set_scene"))


def _recipe(session: Session, game: Any, offer: Offer | None) -> Callable[..., Understander]:
    """It holds nothing that changes, so any thread may follow it later."""
    language, scope = session.language, answers.scope(session, game, offer)
    guesses = [
        each for each in (offer, offer and offer.earlier) if each and each.doubt and each.ask.kind == YES_NO
    ]
    # The first holds the words of both.
    offered = tuple(
        ((each.printed or each.text).partition(OR)[0], tuple(several.parts(each.ask.command)))
        for each in guesses
    )
    situation = Situation(
        offer.ask if offer else session.held,
        replace(session.recent, offered=offered),
        _characters(session, scope.names),
        language.subject(game),
        game.pronouns,
        language.grave,
        partial(_outcome, language, game),
        partial(language.complete, game),
        language.aimed,
        language.roles,
        language.of_the_case,
        language.staked,
        frozenset(language.keeping),
        language.detailed,
        () if offer else tuple(language.choices(game)),
    )
    return lambda *more: Understander(language.grammar.matcher(scope), situation, *more)


def note(session: Session, commands: Sequence[Command], lines: Sequence[Line], subject: str | None) -> None:
    """`subject` is whom a bare command was about before this turn."""
    names, said = session.language.names(session.known), f" {' '.join(keys(spoken(lines)))} "
    values = [
        each
        for command in commands
        for value in command.slots.values()
        for each in (value if isinstance(value, list) else [value])
    ]
    told = [name for name in names if f" {' '.join(keys_of(name.spoken))} " in said]
    named = [*(name for name in names if name.value in values), *told]
    able = [
        *_characters(session, names),
        *(name for name in names if session.language.sorts.get(name.list) == "danger"),
    ]
    people = tuple(
        {
            name.value: name for name in reversed(able) if any(name.value == each.value for each in named)
        }.values()
    )[::-1]
    # When the turn passes, "she" is whoever has it now.
    if subject != session.language.subject(session.game):
        people = ()
    elif not people:
        people = tuple(name for name in session.recent.people if name in able)
    session.just_named = told or session.just_named
    kept = dict.fromkeys((*(name for name in named if name.list != "topic"), *session.recent.names))
    session.recent = replace(
        session.recent, people=people, names=tuple(name for name in kept if name in names)[:_REMEMBERED]
    )


def _outcome(language: Language[Any], game: Any, commands: Sequence[Command]) -> object:
    events: tuple[Event, ...] = ()
    for command in commands:
        if command.intent not in language.rules.intents - {"teach_phrase"}:
            return None
        try:
            result = language.rules.step(game, language.complete(game, command))
        except (Incomplete, Unconfirmed):
            return None
        except Refusal:
            return REFUSED
        game, events = result.game, events + result.events
    return game, events


def _characters(session: Session, names: Sequence[Name]) -> tuple[Name, ...]:
    own = next(name for name, sort in session.language.sorts.items() if sort == PERSON)
    return tuple(name for name in names if name.list == own and name.spoken == name.value)
