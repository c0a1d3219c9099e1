"""What the page shows of a conversation."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from engine.command import YES_NO
from grammar.audience import Source
from grammar.lines import spoken
from grammar.view import Boxes, Chip, Panel, Roll, Route
from lantern.conversation.conversation import Conversation
from lantern.conversation.safety import ERASE_IT
from lantern.conversation.session import Session
from lantern.errors import LanternError
from lantern.understanding.questions import ANSWERS

# Dice older than this many steps are no longer on anyone's mind.
_STEPS_BACK = 30
_FACES = ("1", "2", "3", "4", "5", "6")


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
    seen, veiled = session.seen, session.saved.memory.veiled
    character = session.language.seats(seen).get(seat) or ""
    view = session.language.view(seen, character)
    panels = sorted(view.panels, key=lambda panel: not character or panel.owner != character)
    with session.as_for(source):
        if session.asleep or session.paused:
            buttons = ["wake up" if session.asleep else "carry on"]
        else:
            buttons = [each for each in _legal(conversation, view.buttons, source) if veiled(each) == each]
        return Showing(
            session.language.title,
            view.picture,
            [_veiled(panel, veiled) for panel in panels],
            _last_dice(session),
            _question(session) if session.question == ERASE_IT else veiled(_question(session)),
            list(_answers(conversation, source)),
            buttons,
            [move for move in view.moves if move in buttons],
        )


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


def _legal(conversation: Conversation, sentences: Sequence[str], source: Source) -> list[str]:
    matcher = conversation.understander_for(source).matcher
    meant = ((sentence, matcher.listed(sentence)) for sentence in sentences)
    legal = (matcher.scope.legal or frozenset()) - ANSWERS
    return [sentence for sentence, command in meant if command and command.intent in legal]


def _question(session: Session) -> str:
    if session.offer:
        return session.offer.text
    held = session.language.question(session.known) if session.held else ()
    return spoken([line for line in held if line.mode == "terse"])


def _answers(conversation: Conversation, source: Source) -> Iterator[str]:
    ask = conversation.session.question
    if ask is None:
        return
    if ask.kind == YES_NO:
        yield from ("yes", "no", *["an earlier one"] * (ask == ERASE_IT))
        return
    # Whichever of these the question takes, and not as dictation.
    matcher = conversation.understander_for(source).matcher
    for face in _FACES:
        command = matcher.listed(face)
        if command and command.intent == "answer" and command.slots["value"] != face:
            yield face
    if ask.otherwise:
        yield "skip"
    elif conversation.session.offer:
        yield "cancel"


def _last_dice(session: Session) -> Sequence[Roll]:
    """From the saved steps, so that they follow undo and outlast a restart."""
    # A damaged old step must not end the game for the sake of a picture.
    with suppress(LanternError):
        for row in islice(session.saved.rows(newest_first=True), _STEPS_BACK):
            rolls = session.language.rolls(row.events, row.throws)
            if rolls or any(isinstance(event, session.language.outcomes) for event in row.events):
                return rolls
    return ()
