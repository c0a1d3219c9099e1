"""What each part of the rules adds to the game's language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from engine.city_of_mist.state import Game
from engine.command import Command
from engine.outcomes import Event
from grammar.language import Answer, Scene
from grammar.lines import Lines
from grammar.scope import Name
from grammar.story import Beat, Telling


@dataclass(frozen=True)
class Part:
    """The fields are those of `Language`, for this part's events and intents."""

    events: Sequence[type[Event]]
    tell: Callable[[Event, Scene[Game]], Lines] = lambda event, scene: ()
    record: Callable[[Event], str] = lambda event: ""
    beats: Callable[[Event], Iterable[Telling]] = lambda event: ()
    lore: Callable[[Game], Iterable[Beat]] = lambda game: ()
    answers: Mapping[str, Answer[Game]] = field(default_factory=dict)
    names: Callable[[Game], Iterable[Name]] = lambda game: ()
    # It sees the events of every part. Only the first question of a step is asked.
    follow_up: Callable[[Scene[Game]], Lines] = lambda scene: ()
    sheets: Callable[[Game], Iterable[tuple[str, Sequence[str]]]] = lambda game: ()
    # Short sentences for "where are we".
    where: Callable[[Game], str] = lambda game: ""
    # Those for the recap, the weightiest first. Any that does not fit is left out.
    recap: Callable[[Game], Iterable[str]] = lambda game: ()
    suggestions: Callable[[Game], Iterable[str]] = lambda game: ()
    why_not: Callable[[Game, str], str] = lambda game, intent: ""
    # It sees the commands of every part.
    complete: Callable[[Game, Command], Command] = lambda game, command: command
    unchronicled: tuple[type[Event], ...] = ()
    asides: frozenset[str] = frozenset()
    secret: frozenset[str] = frozenset()
