"""What the page shows of a conversation."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from grammar.audience import Source
from grammar.lines import spoken
from grammar.view import Boxes, Chip, Panel, Roll, Route
from lantern.conversation.conversation import Conversation
from lantern.conversation.safety import ERASE_IT
from lantern.conversation.session import Session
from lantern.display.buttons import buttons
from lantern.errors import LanternError

# Dice older than this many steps are no longer on anyone's mind.
_STEPS_BACK = 30
# In characters, on a television.
_LONGEST_ITEM = 140


class Showing(Struct, frozen=True):
    title: str
    picture: Route | Boxes | None
    panels: Sequence[Panel]
    dice: Sequence[Roll]
    question: str
    # Sentences to press: those that answer the question, and those that play on.
    answers: Sequence[str]
    buttons: Sequence[str]
    # Those of the buttons that take tags.
    moves: Sequence[str]


def showing(conversation: Conversation, seat: str = "", source: Source = Source.SEAT) -> Showing:
    """For one player's seat, or with none for a television. The source decides which question is open."""
    session = conversation.session
    language, seen, veiled = session.language, session.seen, session.saved.memory.veiled
    character = language.seats(seen).get(seat) or ""
    view, sentences = language.view(seen, character), buttons(conversation, source)
    panels = sorted(view.panels, key=lambda panel: not character or panel.owner != character)
    if session.saved.memory.carded:
        panels = [_veiled(panel, veiled) for panel in panels]
    # Only after the veil, which would not know half a phrase.
    if not seat and source is Source.SEAT:
        panels = [replace(panel, items=list(map(_clipped, panel.items))) for panel in panels]
    if session.asleep or session.paused:
        playing = ["wake up" if session.asleep else "carry on"]
    else:
        playing = [each for each in sentences.legal(view.buttons) if veiled(each) == each]
    with session.as_for(source):
        erasing, question = session.question == ERASE_IT, _question(session)
    answers = sentences.answers(
        view.choices, _names_at_hand(view.panels, character or language.subject(seen))
    )
    return Showing(
        language.title,
        view.picture,
        panels,
        _last_dice(session),
        question if erasing else veiled(question),
        [each for each in answers if erasing or veiled(each) == each],
        playing,
        [move for move in view.moves if move in playing],
    )


def _names_at_hand(panels: Sequence[Panel], character: str | None) -> set[str]:
    facts = (fact for panel in panels if panel.owner in ("", character) for fact in panel.facts)
    return {chip.name for fact in facts for chip in fact.chips}


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_ITEM else text[:_LONGEST_ITEM].rsplit(" ", 1)[0] + "…"


def _veiled(panel: Panel, veiled: Callable[[str], str]) -> Panel:
    def chip(each: Chip) -> Chip:
        # Its words are gone, so it cannot be said: it is drawn as one that cannot be tapped.
        return each if veiled(each.name) == each.name else Chip(veiled(each.name), "", each.weakness, True)

    facts = [
        replace(fact, label=veiled(fact.label), text=veiled(fact.text), chips=list(map(chip, fact.chips)))
        for fact in panel.facts
    ]
    items = list(map(veiled, panel.items))
    return replace(panel, title=veiled(panel.title), facts=facts, items=items, owner=veiled(panel.owner))


def _question(session: Session) -> str:
    if session.offer:
        return session.offer.text
    held = session.language.question(session.known) if session.held else ()
    return spoken([line for line in held if line.mode == "terse"])


def _last_dice(session: Session) -> Sequence[Roll]:
    """From the saved steps, so that they follow undo and outlast a restart."""
    # A damaged old step must not end the game for the sake of a picture.
    with suppress(LanternError):
        for row in islice(session.saved.rows(newest_first=True), _STEPS_BACK):
            rolls = session.language.rolls(row.events, row.throws)
            if rolls or any(isinstance(event, session.language.outcomes) for event in row.events):
                return rolls
    return []
