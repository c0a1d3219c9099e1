"""Moments in turn, and all that falls between two of them."""

from engine.outcomes import Refusal
from engine.step import Step
from engine.touched_by_evil import dark_moments, events, menace, path
from engine.touched_by_evil.state import EPILOGUE, Game, Moment, TouchedOne


def begin_story(step: Step[Game]) -> None:
    step.tell(events.ChapterBegan(1, step.game.stations[0], None))
    frame(step)


def begin_next(step: Step[Game]) -> None:
    step.game.active = step.game.next_seat() or 0
    frame(step)


def frame(step: Step[Game]) -> None:
    path.open_moment(step.game)
    announce(step)


def announce(step: Step[Game]) -> None:
    game = step.game
    player = game.players[game.active].name
    step.tell(events.MomentBegan(player, game.touched_one().name, game.moment.opens_chapter))


def end_moment(step: Step[Game]) -> None:
    game = step.game
    if game.phase != "revelation":
        _check_shadows(step, game.moment)
    if game.phase == "moment":
        step.tell(events.MomentEnded(game.players[game.active].name))
        cut(step)
    else:
        dark_moments.end(step)
        _carry_on(step)


def cut(step: Step[Game]) -> None:
    """End an ordinary Moment here and now."""
    step.game.menace_due = True
    _carry_on(step)


def no_easy_way_out(step: Step[Game]) -> None:
    touched = step.game.touched_one(step.slots.get("name"))
    doom(step, in_story(touched), direct=step.slots.get("key") == "direct_action")
    cut(step)


def doom(step: Step[Game], touched: TouchedOne, direct: bool = False) -> None:
    """No Easy Way Out will follow as soon as the Moment is cut."""
    game = step.game
    if direct and game.chapter == EPILOGUE:
        touched.key = "direct_action"
    index = game.touched_ones.index(touched)
    if index not in game.doomed:
        game.doomed.append(index)


def play_on(step: Step[Game]) -> None:
    """Go back to the Moment, unless someone's doom cuts it short."""
    if step.game.doomed:
        cut(step)
    elif step.game.phase != "moment":
        step.trigger("roll_settled")


def in_story(touched: TouchedOne) -> TouchedOne:
    if touched.key:
        raise Refusal("story_told", name=touched.name)
    return touched


def _carry_on(step: Step[Game]) -> None:
    game = step.game
    if game.doomed:
        _fade_to_black(step, game.touched_ones[game.doomed.pop(0)])
    elif game.next_seat() is None:
        step.trigger("last_key_turned")
    else:
        due, game.menace_due = game.menace_due, False
        if due and menace.roll(step):
            dark_moments.begin(step)
        else:
            step.trigger("next_moment")


def _fade_to_black(step: Step[Game], touched: TouchedOne) -> None:
    game = step.game
    step.tell(events.NoEasyWayOut(touched.name))
    if game.chapter < EPILOGUE:
        path.advance(step)
    else:
        touched.key = touched.key or "no_easy_way_out"
        step.tell(events.EpilogueKeyTurned(touched.name, touched.key))
    dark_moments.begin(step, game.active if touched.seat is None else touched.seat)


def _check_shadows(step: Step[Game], moment: Moment) -> None:
    if not moment.touched:
        step.confirm("no_shadow")
    elif moment.opens_chapter and not moment.new_shadows:
        step.confirm("no_new_shadow")
