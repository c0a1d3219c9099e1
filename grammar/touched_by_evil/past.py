"""What a reply needs to know of earlier events."""

from collections.abc import Iterator

from engine.outcomes import Event
from engine.story import SceneSet, StakesSet
from engine.touched_by_evil import events
from engine.touched_by_evil.state import Game
from grammar.language import Scene

OPENINGS = (events.MomentBegan, events.DarkMomentBegan, events.RevelationBegan)
_ROLLS = (events.ActionRolled, events.ContestRolled)
_SETTLED = (events.WinBought, events.FailureAccepted, events.ContestSettled)
_ENDINGS = (events.MomentEnded, events.DarkMomentEnded, events.NoEasyWayOut)
_COMINGS = (events.ShadowAdded, events.ShadowReturned)
_REWORDINGS = (events.ShadowCorrected, events.ShadowsMerged)
_OF_ABSENCE = frozenset((*_ENDINGS, *_COMINGS, *_REWORDINGS))


def before(scene: Scene[Game], event: Event | None = None) -> Iterator[Event]:
    """The newest first: all that came before this event of the step, or all there is."""
    history, own = list(scene.history()), list(scene.events)
    if own and history[-len(own) :] == own:
        del history[-len(own) :]
    end = next((at for at, each in enumerate(own) if each is event), len(own))
    return reversed([*history, *own[:end]])


def stakes(scene: Scene[Game], event: Event) -> str:
    """Those of a roll, or of the roll that this event settles. They may be said while a failure is open."""
    rolls_to_pass = int(isinstance(event, _SETTLED))
    for each in before(scene, event):
        if isinstance(each, StakesSet):
            return each.text
        rolls_to_pass -= isinstance(each, _ROLLS)
        if rolls_to_pass < 0 or isinstance(each, (*OPENINGS, *_SETTLED)):
            break
    return ""


def is_framed(scene: Scene[Game]) -> bool:
    newest = next((each for each in before(scene) if isinstance(each, (SceneSet, *OPENINGS))), None)
    return isinstance(newest, SceneSet)


def cause_of_darkness(scene: Scene[Game], event: Event) -> Event | None:
    """The event straight before the newest Dark Moment began."""
    earlier = before(scene, event)
    next(
        (each for each in earlier if isinstance(each, events.DarkMomentBegan | events.RevelationBegan)), None
    )
    return next(earlier, None)


def absences(scene: Scene[Game]) -> dict[str, int]:
    """For each Shadow, the Moments that have ended since it last came. The longest away is first."""
    last: dict[str, int] = {}
    now = 0
    # Every prompt reads the whole game, so most events must be passed over quickly.
    for event in reversed([each for each in before(scene) if type(each) in _OF_ABSENCE]):
        if isinstance(event, _COMINGS):
            last[event.text] = now
        elif isinstance(event, _REWORDINGS):
            last[event.text] = max(last.pop(event.was, 0), last.get(event.text, 0))
        else:
            now += 1
    away = {shadow: now - last.get(shadow, 0) for shadow in scene.game.shadows}
    return dict(sorted(away.items(), key=lambda each: -each[1]))
