"""The only ways by which a secret comes to the table."""

from engine.city_of_mist.mc import events, finding
from engine.city_of_mist.mc.state import Danger, Detail, Entry, Location
from engine.city_of_mist.state import Game
from engine.outcomes import Refusal
from engine.state import drop
from engine.step import Step

OF_DANGERS = ("custom_move", "soft_move", "hard_move", "outcome")
OF_LOCATIONS = ("clue", "person", "lead")


def show_danger(step: Step[Game], danger: Danger) -> None:
    danger.revealed, step.game.screen.latest[danger.sort] = True, danger.number
    step.tell(events.DangerRevealed(danger.title, danger.size))


def drop_tags(game: Game, danger: str) -> None:
    """A Danger's story tags leave the scene with it."""
    drop(game.story_tags, lambda tag: tag.danger == danger)


def show_numbered(step: Step[Game]) -> None:
    """The slot `numbers` holds those of several that are alike."""
    for danger in step.game.screen.dangers:
        if danger.number in step.slots.get("numbers", ()):
            show_danger(step, danger)


def reveal_danger(step: Step[Game]) -> None:
    if step.slots.get("numbers"):
        show_numbered(step)
        return
    dangers = step.game.screen.dangers
    danger = finding.chosen(step, "danger", dangers, [each for each in dangers if not each.revealed])
    if danger.revealed:
        raise Refusal("revealed_already", title=danger.title)
    show_danger(step, danger)


def reveal_location(step: Step[Game]) -> None:
    screen = step.game.screen
    hidden = [each for each in screen.locations if not each.revealed]
    if step.slots.get("visit") and "location" not in step.slots:
        if not (hidden and "text" in step.slots):
            raise Refusal("nothing_known")
        step.confirm("really_reveal_arrival")
        raise Refusal("unknown_location")
    location = finding.chosen(step, "location", screen.locations, hidden)
    if location.revealed:
        step.tell(events.LocationEntered(location.title))
    elif step.slots.get("visit"):
        # Anyone may say where the crew goes, which must neither lift the screen nor confirm a guess.
        step.confirm("really_reveal_arrival" if "text" in step.slots else "really_reveal_location")
    _show_location(step, location)
    screen.here = screen.latest[location.sort] = location.number
    screen.moved_on = False


def reveal_depth(step: Step[Game]) -> None:
    screen = step.game.screen
    hidden = [each for each in screen.locations if each.depth == step.slots["depth"] and not each.revealed]
    if not hidden:
        raise Refusal("nothing_hidden")
    for location in hidden:
        _show_location(step, location)


def _show_location(step: Step[Game], location: Location) -> None:
    if not location.revealed:
        location.revealed = True
        step.tell(events.LocationRevealed(location.title, location.depth))


def reveal_defences(step: Step[Game]) -> None:
    danger, kind = finding.faced(step), step.slots["kind"]
    _show_defences(step, danger, kind)
    if not step.events:
        raise Refusal("nothing_hidden")


def _show_defences(step: Step[Game], danger: Danger, kind: str) -> None:
    """The slot `only` holds one label, exactly as it is kept."""
    only = step.slots.get("only")
    for each in danger.spectrums:
        named = "spectrum" not in step.slots or finding.covers(each.label, step.slots["spectrum"])
        if kind in (each.kind, "all") and named and only in (None, each.label) and not each.revealed:
            each.revealed = True
            step.tell(events.SpectrumRevealed(danger.known_as, each.label, each.maximum, each.countdown))
    for sieve in danger.filters:
        if kind in ("filter", "all") and only in (None, sieve.label) and not sieve.revealed:
            sieve.revealed = True
            step.tell(events.FilterRevealed(danger.known_as, sieve.label, sieve.tiers))


def reveal_detail(step: Step[Game]) -> None:
    """The next of its kind, unless the MC gives its number, or asks for all."""
    kind, slots = step.slots["kind"], step.slots
    if slots.get("found"):
        # Anyone may say that a thing is found, so the question must not depend on whether it is there.
        step.confirm("really_reveal_found")
    if "fits" in slots and "number" not in slots:
        raise Refusal("several_details" if slots["fits"] else "no_such_detail")
    owner = _owner(step)
    details = [each for each in (owner or step.game.screen).details if each.kind == kind]
    hidden = [each for each in details if not each.revealed]
    if "number" in slots:
        if not 0 < slots["number"] <= len(details):
            raise Refusal("no_such_detail")
        hidden = [details[slots["number"] - 1]]
    if not hidden:
        raise Refusal("nothing_hidden")
    if kind == "truth":
        step.confirm("really_reveal_truth")
    for detail in hidden if slots.get("all") or kind == "truth" else hidden[:1]:
        _show_detail(step, owner, detail)
    if not step.events:
        raise Refusal("nothing_hidden")


def _owner(step: Step[Game]) -> Entry | None:
    kind, slots, screen = step.slots["kind"], step.slots, step.game.screen
    if slots.get("of_the_case"):
        return None
    if "danger" in slots or (kind in OF_DANGERS and "location" not in slots):
        having = [each for each in screen.faced if any(detail.kind == kind for detail in each.details)]
        return finding.chosen(step, "danger", screen.dangers, having or screen.faced)
    loose = kind == "clue" and any(each.kind == kind and not each.revealed for each in screen.details)
    if "location" in slots or (kind in (*OF_LOCATIONS, "description") and screen.locations and not loose):
        return finding.chosen(step, "location", screen.locations, screen.entered)
    return finding.faced(step) if kind == "description" else None


def _show_detail(step: Step[Game], owner: Entry | None, detail: Detail) -> None:
    detail.revealed = True
    if detail.kind == "lead":
        if location := finding.called(step.game.screen.locations, detail.text):
            _show_location(step, location)
        return
    label = "" if detail.kind == "outcome" else detail.label
    step.tell(events.DetailRevealed(owner.known_as if owner else "", detail.kind, label, detail.text))


def reveal_everything(step: Step[Game]) -> None:
    """About one Danger or location."""
    entry = _named(step)
    step.confirm("really_reveal_everything")
    if isinstance(entry, Location):
        _show_location(step, entry)
    elif isinstance(entry, Danger):
        if not entry.revealed:
            show_danger(step, entry)
        _show_defences(step, entry, "all")
    for detail in entry.details:
        if not detail.revealed:
            _show_detail(step, entry, detail)
    if not step.events:
        raise Refusal("nothing_hidden")


def hide_again(step: Step[Game]) -> None:
    entry = _named(step)
    title, entry.revealed = entry.known_as, False
    drop_tags(step.game, title)
    for detail in entry.details:
        detail.revealed = False
    if isinstance(entry, Danger):
        for spectrum in entry.spectrums:
            spectrum.revealed = False
        for sieve in entry.filters:
            sieve.revealed = False
    step.tell(events.EntryHidden(entry.handle, new=False, title=title))


def _named(step: Step[Game]) -> Entry:
    if "location" in step.slots:
        return finding.chosen(step, "location", step.game.screen.locations, ())
    return finding.faced(step)
