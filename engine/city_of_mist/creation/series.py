"""The table, the series, and the way from the questions into play."""

from collections.abc import Callable
from functools import wraps

from engine import table
from engine.city_of_mist.creation import events, gaps, limits
from engine.city_of_mist.creation.state import Gap
from engine.city_of_mist.state import Game
from engine.outcomes import Refusal
from engine.step import Step
from engine.table import check_name

Rule = Callable[[Step[Game]], None]


def guided(rule: Rule) -> Rule:
    """The same rule, followed by the next question. During play, only an answer leads to another."""

    @wraps(rule)
    def answer(step: Step[Game]) -> None:
        game, setting_up = step.game, step.game.phase in gaps.PHASES
        before = _progress(game)
        rule(step)
        if game.phase in gaps.PHASES:
            _ask_next(step)
        elif not setting_up and game.series.making and _progress(game) != before:
            go_on(step)

    return answer


def go_on(step: Step[Game]) -> None:
    series = step.game.series
    if gaps.first(step.game):
        step.tell(events.QuestionsGoOn())
    elif series.making:
        step.tell(events.CardsFinished(series.making.theme or series.making.name))
        series.making, series.skipped = None, []


def start_making(game: Game, making: Gap) -> None:
    if game.phase not in gaps.PHASES:
        game.series.making, game.series.skipped = making, []


def seat_players(step: Step[Game]) -> None:
    game, names = step.game, step.need("names", "who_plays", "players")
    game.players = []
    for name in names:
        add_player(game, name)
    game.forget_all_but(names)
    step.tell(events.PlayersSeated(tuple(names)))


def add_player(game: Game, name: str) -> None:
    if len(game.players) >= limits.MOST_PEOPLE:
        raise Refusal("too_many_people", most=limits.MOST_PEOPLE)
    game.players.append(check_name(name, game.players))


def describe_series(step: Step[Game]) -> None:
    part = step.slots["part"]
    text = step.text(f"which_{part}")
    setattr(step.game.series, part, text)
    step.tell(events.SeriesDescribed(part, text))


def set_topics(step: Step[Game]) -> None:
    table.keep_out(step, step.slots.get("topics", []))
    step.game.series.skipped.append(Gap("topics"))


def skip_question(step: Step[Game]) -> None:
    game, gap = step.game, gaps.first(step.game)
    if gap is None:
        raise Refusal("nothing_to_skip")
    game.series.skipped.append(gap)
    if gap.part == "name" and not game.characters and gaps.phase_due(game) != "characters":
        raise Refusal("need_a_character")
    step.tell(events.QuestionSkipped())


def start_playing(step: Step[Game]) -> None:
    """Leave the other questions unasked."""
    game = step.game
    if not game.characters:
        raise Refusal("need_a_character")
    if waiting := [
        name for name in gaps.without_character(game) if Gap("name", name) not in game.series.skipped
    ]:
        step.confirm("begin_without_character", name=waiting[0])
    if short := next(limits.shortfalls(game), None):
        step.confirm("begin_unfinished", name=short.name)
    begin(step)


def begin(step: Step[Game], from_cast: bool = False) -> None:
    step.game.series.skipped = []
    step.tell(events.SeriesBegun(tuple(each.name for each in step.game.characters), from_cast))
    step.trigger("begin_play")


def _ask_next(step: Step[Game]) -> None:
    phase = gaps.phase_due(step.game)
    if phase is None and not step.game.characters:
        raise Refusal("need_a_character")
    if phase is None:
        begin(step)
    elif phase != step.game.phase:
        step.trigger(f"ask_{phase}")


def _progress(game: Game) -> tuple[Gap | None, Gap | None, int]:
    gap = gaps.first(game)
    theme = gaps.theme_of(game, gap) if gap else None
    return game.series.making, gap, len(theme.power_tags) if theme else 0
