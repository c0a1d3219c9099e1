"""Dice on the Board. Each has a face and a landing box, whether Lantern throws it or the table does."""

from engine.hiding_phase.state import BOXES, OFF_THE_BOARD, Die, Game
from engine.outcomes import Incomplete
from engine.step import Step

OFF = "off"


def one(step: Step[Game], tone: str) -> Die:
    if not (faces := _reported(step, tone)):
        return _virtual(step, tone, "overtone")
    return Die(tone, faces[0], _landing(step, "box", tone))


def opening(step: Step[Game]) -> tuple[Die, Die]:
    """The higher first. These are not thrown on the Board."""
    tones = _in_order(step, step.game.tones[0])
    faces = _reported(step, *tones) or step.dice.virtual("opening", 2)
    return _higher_first(Die(tones[0], faces[0]), Die(tones[1], faces[1]))


def both(step: Step[Game], overtone: str) -> tuple[Die, Die]:
    """The higher first. Only its landing counts, so the table is asked for no other."""
    first, second = _in_order(step, overtone)
    if not (faces := _reported(step, first, second)):
        return _higher_first(_virtual(step, first, "overtone"), _virtual(step, second, "other"))
    return _higher_first(
        Die(first, faces[0], _landing(step, "box", first) if faces[0] > faces[1] else None),
        Die(second, faces[1], _landing(step, "other_box", second) if faces[1] > faces[0] else None),
    )


def _in_order(step: Step[Game], usual: str) -> tuple[str, str]:
    """The table may name either die first."""
    first = step.game.tone(step.slots.get("tone", usual))
    second = step.game.other_tone(first)
    if step.game.tone(step.slots.get("other_tone", second)) != second:
        raise Incomplete("same_die_twice", "tone", "other_tone", first=first, second=second)
    return first, second


def _higher_first(first: Die, second: Die) -> tuple[Die, Die]:
    return (second, first) if second.face > first.face else (first, second)


def _virtual(step: Step[Game], tone: str, purpose: str) -> Die:
    return Die(tone, *step.dice.virtual(purpose, 2))


def _reported(step: Step[Game], *tones: str) -> list[int]:
    """Nothing, where Lantern is to throw. An empty answer means "roll it for me"."""
    kind = "faces" if len(tones) == 1 else "two_faces"
    if "face" not in step.slots and step.game.own_dice:
        raise Incomplete(f"throw_{kind}", kind, "face", first=tones[0], second=tones[-1])
    given = step.slots.get("face", [])
    faces = [_face(face, kind, "face") for face in ([given] if isinstance(given, int) else given)]
    if len(faces) > len(tones):
        raise Incomplete("too_many_faces", kind, "face", count=len(tones))
    if 0 < len(faces) < len(tones):
        other = step.need("other_face", "which_other_face", "other_face", tone=tones[1])
        faces.append(_face(other, "other_face", "other_face"))
    if faces:
        step.dice.throws.faces["reported"] = faces
    return faces


def _face(face: int, kind: str, slot: str) -> int:
    if not 1 <= face <= 6:
        raise Incomplete("impossible_face", kind, slot, face=face)
    return face


def _landing(step: Step[Game], slot: str, tone: str) -> int:
    box = step.need(slot, "which_landing", "landing", tone=tone)
    if box == OFF:
        return OFF_THE_BOARD
    if box not in BOXES:
        raise Incomplete("impossible_landing", "landing", slot, box=box)
    return int(box)
