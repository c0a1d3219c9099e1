"""Writing Dangers and the Iceberg. All that is written stays hidden until it is revealed."""

from collections.abc import Sequence
from copy import deepcopy

from msgspec.structs import replace

from engine.city_of_mist.mc import finding, revealing
from engine.city_of_mist.mc.events import CaseClosed, EntryHidden, EntryRemoved, SecretDropped, SecretKept
from engine.city_of_mist.mc.state import Danger, Detail, Entry, Filter, Location, Screen, Spectrum, bare
from engine.city_of_mist.sheets import HIGHEST_TIER
from engine.city_of_mist.state import Game
from engine.outcomes import Refusal
from engine.step import LONGEST_TEXT, Step
from engine.table import LONGEST_NAME

LARGEST = 4
DEEPEST = 9
MOST_ALIKE = 9
# The whole screen is copied at every step.
MOST_ENTRIES = 60
MOST_LETTERS = 60_000


def bounded(value: int, lowest: int, highest: int, what: str) -> int:
    if not lowest <= value <= highest:
        raise Refusal(f"bad_{what}", lowest=lowest, highest=highest)
    return value


def check_title(game: Game, title: str, others: Sequence[Entry]) -> str:
    if not title.strip():
        raise Refusal("empty_name")
    if len(title) > LONGEST_NAME:
        raise Refusal("too_long", longest=LONGEST_NAME)
    if finding.called(others, title) or bare(title) in map(bare, game.people()):
        raise Refusal("entry_name_taken")
    return title


def check_room(screen: Screen) -> None:
    texts = [detail.text + detail.label for detail in screen.all_details()]
    texts += [each.label for danger in screen.dangers for each in danger.spectrums]
    texts += [each.label for danger in screen.dangers for each in danger.filters]
    if any(len(text) > LONGEST_TEXT for text in texts):
        raise Refusal("too_long", longest=LONGEST_TEXT)
    if max(len(screen.dangers), len(screen.locations)) > MOST_ENTRIES or sum(map(len, texts)) > MOST_LETTERS:
        raise Refusal("screen_full", entries=MOST_ENTRIES, letters=MOST_LETTERS)


def new_danger(game: Game, title: str) -> Danger:
    check_title(game, title, game.screen.dangers)
    game.screen.dangers.append(Danger(number=finding.next_number(game.screen, "danger"), title=title))
    return game.screen.dangers[-1]


def new_location(game: Game, title: str) -> Location:
    check_title(game, title, game.screen.locations)
    game.screen.locations.append(Location(number=finding.next_number(game.screen, "location"), title=title))
    return game.screen.locations[-1]


def set_spectrum(danger: Danger, label: str, maximum: int, countdown: bool = False) -> Spectrum:
    """To name a spectrum again changes its maximum, and keeps what stands on it."""
    bounded(maximum, int(countdown), HIGHEST_TIER, "maximum")
    spectrum = next((each for each in danger.spectrums if each.label.casefold() == label.casefold()), None)
    if spectrum is None:
        danger.spectrums.append(spectrum := Spectrum(label, maximum))
    spectrum.maximum, spectrum.countdown = maximum, countdown
    return spectrum


def set_filter(danger: Danger, label: str, tiers: int) -> None:
    bounded(tiers, 0, HIGHEST_TIER, "filter")
    if old := next((each for each in danger.filters if each.label.casefold() == label.casefold()), None):
        old.tiers = tiers
    else:
        danger.filters.append(Filter(label, tiers))
    danger.filters = [each for each in danger.filters if each.tiers]


def add_danger(step: Step[Game]) -> None:
    """The slot `titles` names several that are alike, besides the hidden ones whose `numbers` come in."""
    if "danger" in step.slots:
        model, titles = finding.written_danger(step), _titles(step)
        revealing.show_numbered(step)
        _copy(step, model, titles)
        return
    for title in _titles(step) if "titles" in step.slots else [step.text("which_danger_name")]:
        _add(step, title)


def _titles(step: Step[Game]) -> list[str]:
    titles: list[str] = step.slots["titles"]
    if len(titles) + len(step.slots.get("numbers", ())) < bounded(
        step.slots.get("count", 1), 1, MOST_ALIKE, "count"
    ):
        raise Refusal("too_many_alike")
    return titles


def _copy(step: Step[Game], model: Danger, titles: list[str]) -> None:
    """Each copy is unharmed, and the room knows as much of it as of the model."""
    for title in titles:
        danger, copy = new_danger(step.game, title), deepcopy(model)
        danger.size, danger.filters, danger.likenesses = copy.size, copy.filters, copy.likenesses
        danger.spectrums = [replace(each, statuses=[]) for each in copy.spectrums]
        danger.details = copy.details
        if model.revealed:
            revealing.show_danger(step, danger)
        else:
            step.tell(EntryHidden(danger.handle, new=True))
    check_room(step.game.screen)


def _add(step: Step[Game], title: str) -> None:
    danger = new_danger(step.game, title)
    danger.size = bounded(step.slots.get("size", 0), 0, LARGEST, "size")
    if step.slots.get("collective") and not danger.size:
        danger.size = bounded(step.need("size", "which_size", "size"), 1, LARGEST, "size")
    if step.slots.get("open"):
        revealing.show_danger(step, danger)
    else:
        step.tell(EntryHidden(danger.handle, new=True))
    _write_spectrums(step, danger)


def add_spectrum(step: Step[Game]) -> None:
    danger = finding.written_danger(step)
    step.text("which_spectrum_words")
    if not step.slots.get("spectrums"):
        raise Refusal("spectrum_unclear")
    _write_spectrums(step, danger)


def _write_spectrums(step: Step[Game], danger: Danger) -> None:
    for each in step.slots.get("spectrums", ()):
        spectrum = set_spectrum(danger, each["label"], each["maximum"], each["countdown"])
        step.tell(SecretKept(danger.known_as, spectrum.kind))
    check_room(step.game.screen)


def remove_spectrum(step: Step[Game]) -> None:
    danger = finding.written_danger(step)
    spectrum = finding.spectrum_called(danger.spectrums, step.slots["spectrum"])
    if spectrum is None:
        raise Refusal("unknown_spectrum")
    danger.spectrums.remove(spectrum)
    danger.statuses += [] if spectrum.countdown else spectrum.statuses
    step.tell(SecretDropped(danger.known_as, "spectrum"))


def add_filter(step: Step[Game]) -> None:
    danger, tiers = finding.written_danger(step), step.slots.get("tiers", 1)
    set_filter(danger, step.slots.get("spectrum", ""), tiers)
    check_room(step.game.screen)
    step.tell((SecretKept if tiers else SecretDropped)(danger.known_as, "filter"))


def add_location(step: Step[Game]) -> None:
    location = new_location(step.game, step.text("which_location_name"))
    location.depth = bounded(step.need("depth", "which_depth", "size"), 0, DEEPEST, "depth")
    check_room(step.game.screen)
    step.tell(EntryHidden(location.handle, new=True))


def set_depth(step: Step[Game]) -> None:
    location = finding.written_location(step)
    location.depth = bounded(step.slots["depth"], 0, DEEPEST, "depth")
    step.tell(SecretKept(location.known_as, "depth"))


def add_secret(step: Step[Game]) -> None:
    kind, screen = step.slots["kind"], step.game.screen
    owner = _owner(step)
    if kind == "lead" and all(each.known_as != step.slots.get("lead") for each in screen.locations):
        raise Refusal("lead_to_nowhere")
    detail = Detail(kind, step.slots.get("lead") or step.text("which_secret"), step.slots.get("label", ""))
    if kind == "lead":
        detail.text = next(each.title for each in screen.locations if each.known_as == detail.text)
    if kind == "outcome" and isinstance(owner, Danger):
        countdowns = [each for each in owner.spectrums if each.countdown]
        if not countdowns:
            raise Refusal("no_countdown")
        detail.label = countdowns[-1].label
    details = (owner or screen).details
    details.append(detail)
    check_room(screen)
    number = sum(each.kind == kind for each in details)
    step.tell(SecretKept(owner.known_as if owner else "", kind, number))


def remove_secret(step: Step[Game]) -> None:
    kind, owner = step.slots["kind"], _owner(step)
    holder = owner or step.game.screen
    of_kind = [each for each in holder.details if each.kind == kind]
    number = step.slots.get("number", len(of_kind))
    if not 0 < number <= len(of_kind):
        raise Refusal("no_such_detail")
    holder.details = [each for each in holder.details if each is not of_kind[number - 1]]
    step.tell(SecretDropped(owner.known_as if owner else "", kind))


def _owner(step: Step[Game]) -> Entry | None:
    kind, slots = step.slots["kind"], step.slots
    if "danger" in slots or (kind in revealing.OF_DANGERS and "location" not in slots):
        return finding.written_danger(step)
    if kind == "description" and not step.game.screen.locations:
        return finding.written_danger(step)
    if kind == "description" and "location" not in slots and step.game.screen.dangers:
        raise Refusal("whose_description")
    if "location" in slots or (
        kind in (*revealing.OF_LOCATIONS, "description") and step.game.screen.locations
    ):
        return finding.written_location(step)
    return None


def remove_danger(step: Step[Game]) -> None:
    step.game.screen.dangers.remove(danger := finding.faced(step))
    revealing.drop_tags(step.game, danger.title)
    step.tell(EntryRemoved(danger.known_as))


def remove_location(step: Step[Game]) -> None:
    step.game.screen.locations.remove(location := finding.written_location(step))
    step.tell(EntryRemoved(location.known_as))


def close_case(step: Step[Game]) -> None:
    screen = step.game.screen
    if not screen.entries and not screen.details:
        raise Refusal("no_case")
    step.confirm("really_close_case")
    for danger in screen.dangers:
        revealing.drop_tags(step.game, danger.title)
    step.game.screen = Screen()
    step.tell(CaseClosed())
