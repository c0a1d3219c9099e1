"""The Epilogue's three Keys, and the two ending tables."""

from engine.command import Ask, Command
from engine.step import Step
from engine.touched_by_evil import events, moments
from engine.touched_by_evil.state import Fate, Game, TouchedOne

EMPTY_VICTORY = 7
END_OF_ALL_INNOCENCE: dict[int, Fate] = {
    1: "easy_way_out",
    2: "easy_way_out",
    3: "worse_than_death",
    4: "lure_of_darkness",
    5: "tortured_life",
    6: "deep_scars",
}


def turn_epilogue_key(step: Step[Game]) -> None:
    game = step.game
    touched = moments.in_story(game.touched_one(step.slots.get("name")))
    key = step.need("key", "which_key", "key")
    touched.key = key
    reason = "last_key" if game.next_seat() is None else "epilogue_key"
    # The Key ends the Moment, so this is the last chance to remind the table.
    lacking = game.moment.opens_chapter and not game.moment.new_shadows
    step.confirm(reason, name=touched.name, key=key, second=game.moment.key_turned, lacking=lacking)
    step.tell(events.EpilogueKeyTurned(touched.name, key))
    moments.cut(step)


def end_all_evil(step: Step[Game]) -> None:
    game = step.game
    game.menace_due = False
    roll = step.dice.d6("evil")
    bonus = sum(touched.key == "direct_action" for touched in game.touched_ones)
    game.ending = "empty_victory" if roll + bonus >= EMPTY_VICTORY else "grim"
    step.tell(events.EvilEnded(game.ending, roll, bonus))


def meet_fate(step: Step[Game]) -> None:
    """A fate of "roll" leaves it to the die."""
    game = step.game
    name = step.slots.get("name")
    touched = game.touched_one(name) if name else _awaiting_fate(game) or game.touched_ones[-1]
    chosen = step.need("fate", "which_fate", "fate", name=touched.name)
    if touched.fate:
        step.confirm("another_fate", name=touched.name)
    roll = step.dice.d6("fate", touched.name) if chosen == "roll" else None
    touched.fate = END_OF_ALL_INNOCENCE[roll] if roll else chosen
    assert touched.fate
    step.tell(events.FateMet(touched.name, touched.fate, roll))
    if game.phase == "fates" and _awaiting_fate(game) is None:
        step.tell(events.StoryEnded())
        step.trigger("fates_met")


def question(game: Game) -> Ask | None:
    touched = _awaiting_fate(game)
    return Ask("fate", Command("meet_fate", {"name": touched.name}), "fate") if touched else None


def _awaiting_fate(game: Game) -> TouchedOne | None:
    return next((touched for touched in game.touched_ones if touched.fate is None), None)
