"""The effects of a hit that the table chooses, in words."""

from collections.abc import Iterator

from engine.city_of_mist.mc.events import DangerAfflicted, DangerUnharmed
from engine.city_of_mist.moves import events, hits
from engine.city_of_mist.state import Game
from engine.command import Command
from grammar.english import listed, number
from grammar.language import Scene
from grammar.lines import Line

NONE_OPEN = "No hit is waiting for a choice."
# As it is offered, as it is chosen, and as it was done.
WORDS = {
    "goal": ("reach your goal", "reaches the goal", "reached the goal"),
    "inflict": ("give the status", "gives the status", "chose to give a status"),
    "block": ("block theirs", "blocks theirs", "blocked the reply"),
    "cover": ("take cover", "takes cover", "took cover"),
    "harder": ("hit harder", "hits harder", "hit harder"),
    "many": ("hit more of them", "hits more of them", "hit more of them"),
    "careful": ("limit the damage", "limits the damage", "limited the damage"),
    "hold": ("hold their attention", "holds their attention", "held their attention"),
    "edge": ("gain one Juice", "has the upper hand", "gained the upper hand"),
}


def offered(move: str, but: tuple[str, ...] = ()) -> str:
    return listed((WORDS[each][0] for each in hits.EFFECTS[move] if each not in but), "or")


def record(event: events.EffectsChosen) -> str:
    if "yields" in event.effects:
        return f"{event.name}'s target gave way"
    return f"{event.name} {listed(WORDS[each][2] for each in event.effects)}"


def tell(event: events.EffectsChosen, scene: Scene[Game]) -> Iterator[Line]:
    hit = scene.game.action.hit
    if "yields" in event.effects:
        yield Line("They give way, and take no status.")
    elif hit and hit.move == "convince":
        yield Line("They stand firm.")
    else:
        yield Line(f"{event.name} {listed(WORDS[each][1] for each in event.effects)}.")
    given = any(
        isinstance(each, DangerAfflicted | DangerUnharmed | events.StatusTaken) for each in scene.events
    )
    if hit and "harder" in event.effects and hit.landed and not given:
        yield Line(f"That makes the status tier {number(hit.tier)}. I left it as it was given.")


def still_open(scene: Scene[Game]) -> Iterator[Line]:
    """After a choice, what is left of the hit."""
    hit = scene.game.action.hit
    if not (hit and any(isinstance(each, events.EffectsChosen) for each in scene.events)):
        return
    if hit.status_is_due:
        tier = f"tier {number(hit.tier)}"
        yield Line(
            f"Say who takes which status: it is {tier}.",
            once="status of a hit",
            again=f"The status is {tier}.",
        )
    if hit.picks_left:
        yield Line(f"Choose {number(hit.picks_left)} more.")
    elif hit.move != "convince" and {"cover", "block"}.isdisjoint(hit.effects):
        yield Line("They may strike back.", "normal")


def ask_effects(scene: Scene[Game], _: Command) -> Iterator[Line]:
    hit = scene.game.action.open_hit(scene.game.evening)
    if not hit or not (hit.picks_left or hit.owes_a_status):
        yield Line(NONE_OPEN)
    elif hit.move == "convince" and hit.picks_left:
        yield Line(f"{hit.name}'s target either gives way, or takes a tier {number(hit.tier)} status.")
    else:
        if hit.picks_left:
            yield Line(
                f"{hit.name} may choose {number(hit.picks_left)}: {offered(hit.move, tuple(hit.effects))}."
            )
        if hit.owes_a_status:
            yield Line(f"The status is tier {number(hit.tier)}.")


def suggestions(game: Game) -> Iterator[str]:
    if not (hit := game.action.open_hit(game.evening)):
        return
    if hit.owes_a_status and game.screen.faced:
        yield f"give {game.screen.faced[-1].title} {'shaken' if hit.move == 'convince' else 'bruised'}"
    if hit.picks_left and hit.move == "convince":
        yield "they give in"
    elif hit.picks_left:
        said = {
            "goal": "I reach my goal",
            "block": "I block theirs",
            "cover": "I take cover",
            "harder": "I hit harder",
        }
        yield from [
            said[each] for each in hits.EFFECTS[hit.move] if each in said and each not in hit.effects
        ][:1]
        yield "what can I choose"
