"""Following a hit through to the effects that the table chooses."""

from engine.city_of_mist.mc import finding, harm
from engine.city_of_mist.moves import bank, statuses
from engine.city_of_mist.moves.events import EffectsChosen, Outcome
from engine.city_of_mist.moves.state import Hit, Landing
from engine.city_of_mist.sheets import HIGHEST_TIER, Character
from engine.city_of_mist.state import Game
from engine.outcomes import Refusal
from engine.step import Step

# Each is a slot of `choose_effects`. After Convince, the choice is the target's.
EFFECTS = {
    "convince": ("yields", "inflict"),
    "go_toe_to_toe": ("goal", "inflict", "block"),
    "hit_with_all_youve_got": ("cover", "harder", "many", "careful", "hold", "edge"),
}
_PICKS = {"weak": 1, "strong": 2, "dynamite": 3}


def picks(move: str, outcome: Outcome) -> int:
    return 1 if move == "convince" else _PICKS[outcome]


def begin(game: Game, character: Character, move: str, outcome: Outcome, tier: int) -> None:
    if move in EFFECTS and outcome != "miss":
        game.action.hit = Hit(
            character.name, move, game.evening, min(tier, HIGHEST_TIER), picks(move, outcome)
        )


def is_open(game: Game) -> bool:
    hit = game.action.open_hit(game.evening)
    return bool(hit and any(each.name == hit.name for each in game.characters))


def choose_effects(step: Step[Game]) -> None:
    hit = step.game.action.hit
    assert hit
    said = {each for effects in EFFECTS.values() for each in effects if step.slots.get(each)}
    if hit.always_inflicts:
        # Its status is no choice, and so costs none.
        said.discard("inflict")
    if not said or not said <= set(EFFECTS[hit.move]):
        raise Refusal("no_such_effect")
    if not (new := [each for each in EFFECTS[hit.move] if each in said and each not in hit.effects]):
        raise Refusal("effect_chosen")
    if len(new) > hit.picks_left:
        step.confirm("too_many_effects", picks=hit.picks)
    hit.effects += new
    step.tell(EffectsChosen(hit.name, tuple(new)))
    if "edge" in new:
        bank.gain(step, step.game.character(hit.name), "juice", 1)
    if "harder" in new and hit.tier < HIGHEST_TIER:
        hit.tier += 1
        # A status that was given at the higher tier already has the extra in it.
        if hit.landing and hit.landing.tier < hit.tier:
            _give_again(step, hit.landing)


def _give_again(step: Step[Game], landing: Landing) -> None:
    """One tier higher, in place of the first giving, unless the target's statuses have changed since."""
    game, tier = step.game, landing.tier + 1
    if landing.name in game.everyone():
        target = game.bearer(landing.name)
        if target.statuses == landing.after:
            target.statuses[:] = landing.before
            statuses.give(step, target, landing.status, tier)
        return
    danger = finding.called(game.screen.faced, landing.danger)
    if danger and harm.snapshot(danger) == landing.after:
        harm.rewind(danger, landing.before)
        size = 0 if landing.member else danger.size
        harm.afflict(step, danger, landing.status, tier, size, member=landing.member)
