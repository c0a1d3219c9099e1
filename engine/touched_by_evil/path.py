"""The Path: its Chapters, Stations and Keys."""

from engine.outcomes import Refusal
from engine.step import Step
from engine.touched_by_evil import events
from engine.touched_by_evil.state import STATIONS, Game, Moment


def turn_key(step: Step[Game]) -> None:
    game = step.game
    if game.moment.key_turned:
        raise Refusal("one_key")
    step.confirm("turn_key", chapter=game.chapter + 1)
    game.moment.key_turned = True
    advance(step)


def advance(step: Step[Game]) -> None:
    game = step.game
    stations = STATIONS[game.chapter + 1]
    roll = step.dice.d6("station") if len(stations) > 1 else None
    game.stations.append(stations[(roll - 1) // 2 if roll else 0])
    game.chapter_unopened = True
    step.tell(events.ChapterBegan(game.chapter, game.stations[-1], roll))


def open_moment(game: Game) -> None:
    """The first Moment framed in a Chapter, Dark or not, owes it a new Shadow."""
    game.moment = Moment(opens_chapter=game.chapter_unopened)
    game.chapter_unopened = False
