"""The table is in charge: any value can be set by hand, with none of its usual consequences."""

from engine.dice import within
from engine.outcomes import Refusal
from engine.step import Step
from engine.touched_by_evil import dark_moments, events, path, unease
from engine.touched_by_evil.state import EPILOGUE, STATIONS, Game, Neurosis


def set_unease(step: Step[Game]) -> None:
    touched = step.game.touched_one(step.slots.get("name"))
    value = step.slots["value"] if "value" in step.slots else touched.unease - step.slots["less"]
    touched.unease = within(value, 0, unease.BREAKING_POINT - 1, "unease")
    step.tell(events.Overruled("unease", value, touched.name))


def set_neurosis(step: Step[Game]) -> None:
    touched = step.game.touched_one(step.slots.get("name"))
    line = within(step.slots.get("value", touched.neurosis_line or 1), 0, unease.LAST_LINE, "neurosis_line")
    if line == 0:
        touched.neurosis = None
        step.tell(events.Overruled("neurosis", None, touched.name))
        return
    card, held = step.slots.get("card"), touched.neurosis
    corrected = held is not None and (card not in (None, held.card) or line <= held.line)
    if touched.neurosis is None or card not in (None, touched.neurosis.card):
        touched.neurosis = Neurosis(card or unease.draw(step))
    touched.neurosis.line = line
    unease.announce(step, touched, touched.neurosis, corrected)


def set_scar(step: Step[Game]) -> None:
    loved = step.game.loved_one(step.slots["name"])
    loved.scar = step.slots.get("scar")
    step.tell(events.Overruled("scar", loved.scar, loved.name))


def set_menace(step: Step[Game]) -> None:
    game, slots = step.game, step.slots
    if "face" in slots:
        game.menace.face = within(slots["face"], 1, 6, "menace_face")
        step.tell(events.Overruled("menace_face", game.menace.face))
        return
    if "value" in slots:
        game.menace.position = within(slots["value"], 0, game.chapter - 1, "menace_position")
    else:
        behind = slots["behind"] if "behind" in slots else game.steps_behind + slots["back"]
        game.menace.position = game.chapter - within(behind, 1, game.chapter, "menace_steps")
    step.tell(events.Overruled("menace", game.steps_behind))


def set_chapter(step: Step[Game]) -> None:
    chapter = within(step.slots["value"], 1, EPILOGUE, "chapter")
    if chapter == step.game.chapter:
        raise Refusal("already_there", chapter=chapter)
    _go_to(step, chapter)


def set_station(step: Step[Game]) -> None:
    station = step.slots["station"]
    chapter = next(chapter for chapter, stations in STATIONS.items() if station in stations)
    if chapter == step.game.chapter:
        step.game.stations[-1] = station
        step.tell(events.Overruled("station", station))
    else:
        _go_to(step, chapter, station)


def set_key(step: Step[Game]) -> None:
    """Say which Key a No Easy Way Out counted as."""
    touched = step.game.touched_one(step.slots.get("name"))
    if touched.key is None:
        raise Refusal("no_key_yet", name=touched.name)
    touched.key = step.slots["key"]
    step.tell(events.Overruled("key", touched.key, touched.name))


def call_dark_moment(step: Step[Game]) -> None:
    step.confirm("call_dark_moment")
    step.tell(events.MomentEnded(step.game.players[step.game.active].name))
    dark_moments.begin(step)


def _go_to(step: Step[Game], chapter: int, station: str | None = None) -> None:
    game = step.game
    back = chapter < game.chapter
    if back:
        # That Chapter's card is still on the table, and the Key that left it may turn again.
        station = station or game.stations[chapter - 1]
        game.moment.key_turned = False
        del game.stations[chapter - 1 :]
    # Chapters that are passed over get a Station too, but need no die or announcement.
    while game.chapter < chapter - 1:
        game.stations.append(step.dice.pick("passed_station", STATIONS[game.chapter + 1]))
    if station:
        game.stations.append(station)
        game.chapter_unopened = not back
        step.tell(events.ChapterBegan(chapter, station, None, back))
    else:
        path.advance(step)
    game.menace.position = min(game.menace.position, chapter - 1)
    for touched in game.touched_ones:
        touched.key = None
