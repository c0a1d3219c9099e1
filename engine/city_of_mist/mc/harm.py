"""Statuses on Dangers: spectrums, immunities, filters and countdowns."""

from copy import deepcopy
from itertools import zip_longest

from engine.city_of_mist.mc import events, finding
from engine.city_of_mist.mc.state import Danger, Likeness, Spectrum
from engine.city_of_mist.mc.writing import bounded
from engine.city_of_mist.moves import statuses
from engine.city_of_mist.moves.state import Landing
from engine.city_of_mist.sheets import HIGHEST_TIER, Status
from engine.city_of_mist.state import Game
from engine.outcomes import Incomplete, Refusal
from engine.step import Step
from engine.table import LONGEST_NAME

MOST_STATUSES = 30


def incoming(step: Step[Game]) -> tuple[str, int]:
    name = step.need("label", "which_danger_status", "text")
    if len(name) > LONGEST_NAME:
        raise Refusal("too_long", longest=LONGEST_NAME)
    return name, bounded(step.need("tier", "which_danger_tier", "size"), 1, HIGHEST_TIER, "danger_tier")


def afflict_danger(step: Step[Game]) -> None:
    danger, game = finding.faced(step), step.game
    hit = None if "juice" in step.slots else game.action.owing(game.evening)
    if hit:
        step.slots = {"tier": hit.tier} | step.slots
    name, tier = incoming(step)
    member = bool(step.slots.get("member") and danger.size)
    immunity = finding.spectrum_called(danger.spectrums, step.slots.get("immunity", 0))
    known = any(finding.spectrum_called(danger.spectrums, each) for each in _kin(step, danger, name))
    if immunity and not known and "spectrum" not in step.slots and step.slots.get("immune", True):
        step.confirm("does_immunity_apply", otherwise={"immune": False})
        step.slots = step.slots | {"spectrum": immunity.label}
    if "spectrum" in step.slots:
        _liken(step, danger, name)
    before, fallen = snapshot(danger), danger.fallen
    afflict(step, danger, name, tier, 0 if member else danger.size, member=member)
    if hit:
        ticked = any(isinstance(each, events.CountdownMoved) for each in step.events)
        # The room may read the hit, so it keeps nothing of a hidden Danger.
        final = ticked or not danger.revealed or danger.fallen != fallen
        hit.land(None if final else Landing("", danger.title, name, tier, before, snapshot(danger), member))


def snapshot(danger: Danger) -> list[Status]:
    return deepcopy([status for shelf in danger.shelves() for status in shelf])


def rewind(danger: Danger, before: list[Status]) -> None:
    """Take back the one status that it has taken since `snapshot` gave `before`."""
    standing = [(shelf, status) for shelf in danger.shelves() for status in shelf]
    for (shelf, status), earlier in zip_longest(standing, before):
        if status != earlier:
            if len(standing) > len(before):
                shelf.remove(status)
            else:
                status.tier, status.pips = earlier.tier, earlier.pips
            return


def afflict(
    step: Step[Game],
    danger: Danger,
    name: str,
    tier: int,
    size: int,
    *,
    member: bool = False,
    again: bool = False,
) -> None:
    """The collective's size comes off first, then the strongest filter that fits."""
    kin = _kin(step, danger, name)
    spectrum = next(
        filter(None, (finding.spectrum_called(danger.spectrums, each) for each in kin[::-1])), None
    )
    if spectrum and spectrum.countdown:
        was_maxed = spectrum.maxed
        statuses.stack(spectrum.statuses, spectrum.statuses[0].name if spectrum.statuses else name, tier)
        _tell_countdown(step, danger, spectrum, was_maxed, forward=True)
        return
    fitting = _filter(danger, kin) - (_filter(danger, kin[:1]) if again else 0)
    taken, immune = tier - size - fitting, bool(spectrum and not spectrum.maximum)
    if immune or taken <= 0:
        step.tell(events.DangerUnharmed(danger.known_as, immune))
        return
    held = danger.member_statuses if member else spectrum.statuses if spectrum else danger.statuses
    new = not statuses.named(held, name)
    if new and len(held) >= MOST_STATUSES:
        raise Refusal("danger_overloaded")
    was_maxed = bool(spectrum and spectrum.maxed)
    key = name if spectrum is None else spectrum.label if member else held[0].name if held else name
    status = statuses.stack(held, key, taken)
    stray = new and not spectrum and len(kin) == 1 and bool(_defeating(danger))
    told = name if member else status.name
    if not danger.revealed:
        told, size, fitting = "", 0, 0
    step.tell(
        events.DangerAfflicted(
            danger.known_as, told, taken, status.tier, status.pips, size, fitting, member, stray, again
        )
    )
    if spectrum and member and status.tier >= spectrum.maximum:
        danger.member_statuses, danger.fallen = [], danger.fallen + 1
        step.tell(events.MemberOvercome(danger.known_as, danger.fallen))
    elif spectrum and spectrum.maxed and not was_maxed:
        danger.overcome = True
        label = spectrum.label if spectrum.revealed else ""
        step.tell(events.SpectrumMaxed(danger.known_as, label, danger.known_as_many))


def _kin(step: Step[Game], danger: Danger, name: str) -> list[str]:
    """The status in every form that the screen has it, then the spectrums that the MC has likened it to."""
    forms = " or ".join([name, *step.slots.get("forms", ())])
    return [forms, *(each.spectrum for each in danger.likenesses if finding.covers(each.label, forms))]


def _filter(danger: Danger, kin: list[str]) -> int:
    fitting = (
        each.tiers
        for each in danger.filters
        if not each.label or any(finding.covers(each.label, name) for name in kin)
    )
    return max(fitting, default=0)


def _defeating(danger: Danger) -> list[Spectrum]:
    return [each for each in danger.spectrums if each.maximum and not each.countdown]


def count_status(step: Step[Game]) -> None:
    """The MC's judgement that a status belongs to a spectrum. One that was taken already moves there."""
    danger, name = finding.faced(step), step.slots.get("label")
    if name is None:
        name = next((each.name for each in (*danger.member_statuses, *danger.statuses)[::-1]), None)
    if name is None:
        raise Refusal("danger_lacks_status")
    _liken(step, danger, name)
    step.tell(events.StatusCounted(danger.known_as))
    for held in (danger.statuses, danger.member_statuses):
        if status := statuses.named(held, name):
            held.remove(status)
            member = held is danger.member_statuses
            afflict(step, danger, status.name, status.tier, 0, member=member, again=True)
            if status.pips:
                afflict(step, danger, status.name, status.pips, 0, member=member, again=True)


def _liken(step: Step[Game], danger: Danger, name: str) -> None:
    said, defeating = step.slots.get("spectrum"), _defeating(danger)
    if said is None and len(defeating) != 1:
        raise Incomplete("which_spectrum", "text", "spectrum") if defeating else Refusal("unknown_spectrum")
    spectrum = finding.spectrum_called(danger.spectrums if isinstance(said, str) else defeating, said or 1)
    filters = [
        each.label for each in danger.filters if isinstance(said, str) and finding.covers(each.label, said)
    ]
    if not spectrum and not filters:
        raise Refusal("unknown_spectrum")
    likeness = Likeness(name, spectrum.label if spectrum else filters[0])
    danger.likenesses = [*(each for each in danger.likenesses if each != likeness), likeness][-MOST_STATUSES:]


def ease_danger(step: Step[Game]) -> None:
    """With no number of tiers, the status goes altogether."""
    danger, name = finding.faced(step), step.slots["label"]
    held, status = _holding(step, danger, name)
    was_maxed = any(each.maxed for each in _defeating(danger))
    tiers = bounded(step.slots.get("tiers", status.tier), 1, HIGHEST_TIER, "danger_tier")
    status.tier, status.pips = max(status.tier - tiers, 0), 0
    if not status.tier:
        held.remove(status)
    if any(each.countdown and each.statuses is held for each in danger.spectrums):
        step.tell(events.CountdownMoved(danger.known_as, forward=False))
        return
    step.tell(events.DangerEased(danger.known_as, status.name if danger.revealed else "", status.tier))
    if danger.overcome and was_maxed and not any(each.maxed for each in _defeating(danger)):
        danger.overcome = False
        step.tell(events.DefeatRuled(danger.known_as, overcome=False, collective=danger.known_as_many))


def _holding(step: Step[Game], danger: Danger, name: str) -> tuple[list[Status], Status]:
    kin = _kin(step, danger, name)
    for held in (danger.statuses, *(each.statuses for each in danger.spectrums)):
        if status := statuses.named(held, name):
            return held, status
    for each in kin:
        if (spectrum := finding.spectrum_called(danger.spectrums, each)) and spectrum.statuses:
            return spectrum.statuses, spectrum.statuses[0]
    raise Refusal("danger_lacks_status")


def move_countdown(step: Step[Game]) -> None:
    """By whole tiers. With several countdowns and none named, the first that has not run out."""
    dangers = step.game.screen.dangers
    ticking = [each for each in dangers if any(spectrum.countdown for spectrum in each.spectrums)]
    if not ticking:
        raise Refusal("no_countdown")
    danger = finding.chosen(step, "danger", dangers, ticking)
    countdowns = [each for each in danger.spectrums if each.countdown]
    back = step.slots.get("back", False)
    if "spectrum" in step.slots:
        countdown = finding.spectrum_called(countdowns, step.slots["spectrum"])
    else:
        countdown = next((each for each in countdowns if (each.tier if back else not each.maxed)), None)
    if countdown is None:
        raise Refusal("no_countdown")
    tiers = bounded(step.slots.get("tiers", 1), 1, HIGHEST_TIER, "danger_tier")
    was_maxed = countdown.maxed
    tier = min(max(countdown.tier + (-tiers if back else tiers), 0), countdown.maximum)
    countdown.statuses = [Status("", tier)] if tier else []
    _tell_countdown(step, danger, countdown, was_maxed, forward=not back)


def _tell_countdown(
    step: Step[Game], danger: Danger, countdown: Spectrum, was_maxed: bool, forward: bool
) -> None:
    if countdown.revealed:
        tier = min(countdown.tier, countdown.maximum)
        step.tell(events.CountdownMoved(danger.known_as, forward, countdown.label, tier, countdown.maximum))
    else:
        step.tell(events.CountdownMoved(danger.known_as, forward))
    if countdown.maxed and not was_maxed:
        labels = [each.label for each in danger.details if each.kind == "outcome"]
        place = labels.index(countdown.label) + 1 if countdown.label in labels else 0
        step.tell(events.CountdownEnded(danger.known_as, place))


def rule_defeat(step: Step[Game]) -> None:
    danger = finding.faced(step)
    danger.overcome = step.slots["overcome"]
    step.tell(events.DefeatRuled(danger.known_as, danger.overcome, danger.known_as_many))
