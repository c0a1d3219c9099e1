"""Dark Moments: the Victim, the Loved One and the scar."""

from engine.outcomes import Refusal
from engine.step import Step
from engine.touched_by_evil import events, path
from engine.touched_by_evil.state import SCARS, Game, LovedOne, Scar, Victim

SCAR_OF_CHAPTER = {1: 0, 2: 0, 3: 1, 4: 1, 5: 2}


def begin(step: Step[Game], seat: int | None = None) -> None:
    """The Victim is the given player if they can be, and otherwise anyone who can."""
    game = step.game
    path.open_moment(game)
    able = [candidate for candidate in game.present if _unbroken(game, candidate)]
    if not able:
        step.tell(events.RevelationBegan())
        step.trigger("all_broken")
        return
    if seat is None or seat not in able:
        seat = step.dice.pick("victim", able)
    touched = game.played_by(seat)
    assert touched
    game.victim = Victim(
        seat, game.touched_ones.index(touched), step.dice.pick("loved_one", _unbroken(game, seat))
    )
    loved = loved_one(game, game.victim)
    step.tell(
        events.DarkMomentBegan(game.players[seat].name, loved.name, touched.name, game.moment.opens_chapter)
    )
    step.trigger("darkness_falls")


def choose_loved_one(step: Step[Game]) -> None:
    game, victim = step.game, step.game.victim
    assert victim
    touched, was = game.touched_ones[victim.touched_one], loved_one(game, victim)
    others = [touched.loved_ones[at].name for at in _unbroken(game, victim.seat) if at != victim.loved_one]
    if not others:
        raise Refusal("no_other_loved_one", name=touched.name)
    if others[1:]:
        step.need("name", "which_loved_one", "loved", others=others)
    chosen = game.loved_one(step.slots.get("name", others[0]), touched)
    if chosen.name not in others:
        reason = "playing_already" if chosen is was else "cannot_play"
        raise Refusal(reason, player=game.players[victim.seat].name, loved=chosen.name, others=others)
    victim.loved_one = touched.loved_ones.index(chosen)
    step.tell(events.LovedOneChosen(game.players[victim.seat].name, chosen.name, was.name))


def end(step: Step[Game]) -> None:
    game = step.game
    step.tell(events.DarkMomentEnded())
    if game.victim:
        loved = loved_one(game, game.victim)
        loved.scar = next_scar(loved.scar, game.chapter)
        step.tell(events.Scarred(loved.name, loved.scar))
        game.victim = None


def next_scar(scar: Scar | None, chapter: int) -> Scar:
    """The worse of one step up and the Chapter's own scar."""
    step_up = SCARS.index(scar) + 1 if scar else 0
    return SCARS[min(max(step_up, SCAR_OF_CHAPTER[chapter]), len(SCARS) - 1)]


def loved_one(game: Game, victim: Victim) -> LovedOne:
    return game.touched_ones[victim.touched_one].loved_ones[victim.loved_one]


def _unbroken(game: Game, seat: int) -> list[int]:
    touched = game.played_by(seat)
    return [
        index for index, loved in enumerate(touched.loved_ones if touched else ()) if loved.scar != "broken"
    ]
