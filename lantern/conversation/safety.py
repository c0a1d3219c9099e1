"""The X card, and its offer to erase one item, which stands until it is answered."""

from collections.abc import Iterator
from itertools import dropwhile, islice, takewhile

from engine.command import YES_NO, Ask, Command
from grammar.audience import Source
from grammar.dictation import without
from grammar.english import ordinal
from grammar.english.sounds import stems
from grammar.english.tokens import keys
from grammar.lines import Line
from lantern.conversation import dictations, erasing
from lantern.conversation.session import Session
from lantern.saves.erasure import folded
from lantern.saves.memory import Dictated, Offer

ERASE_IT = Ask(YES_NO, Command("erase", {"carded": True, "confirmed": True}), otherwise=Command("spare"))


def x_card(session: Session, _: Command) -> list[Line]:
    session.saved.memory.private_offer, session.waiting = None, ()
    stopped = Line("Stopped. No reasons needed; take your time.")
    if not (newest := list(islice(_items(session), 2))):
        return [stopped]
    _card(session, newest[0])
    older = 'For an older one, say "earlier".' if newest[1:] else ""
    return [stopped, Line(older), Line(_question(session), ask=ERASE_IT)]


def erase(session: Session, command: Command) -> list[Line]:
    slots, carded = command.slots, session.saved.memory.carded
    if "text" in slots and (slots.get("confirmed") or not _is_a_kind(session, slots["text"])):
        return erasing.words(session, command)
    if not slots.get("carded"):
        if not (item := _meant(session, command)):
            what = " earlier" if slots.get("earlier") else " like that" if slots else ""
            return [Line(f"There is nothing{what} to erase.")]
        if slots:
            # The table has said that the one on offer is not it.
            del carded[-1:]
        _card(session, item)
    if slots.get("confirmed"):
        return erasing.item(session, carded.pop()) if carded else [Line("There is nothing to erase.")]
    session.ask_instead(f"{_question(session)} Undo can't bring it back.", ERASE_IT)
    return []


def spare(session: Session, _: Command) -> list[Line]:
    del session.saved.memory.carded[-1:]
    return [Line("All right, it stays.")]


def unanswered(session: Session) -> Offer | None:
    """The offer again, once play has gone on past it."""
    return Offer(_question(session, "still "), ERASE_IT) if session.saved.memory.carded else None


def _meant(session: Session, command: Command) -> Dictated | None:
    saved, items = session.saved, _items(session)
    carded = saved.memory.carded
    if command.slots.get("earlier"):
        items = islice(
            dropwhile(lambda each: carded and not dictations.is_same(each, carded[-1]), items), 1, None
        )
    elif "newest" in command.slots:
        kinds = saved.language.kept.kinds_in(command.slots["newest"])
        of_kind = [each for each in items if each.kind in kinds]
        standing = {text for kind in kinds for text in dictations.standing(saved, kind)}
        items = iter([each for each in of_kind if folded(each.texts) & standing] or of_kind)
    elif about := stems(command.slots.get("about") or command.slots.get("text", "")):
        # Among equals, the newest.
        fits = [(len(about & stems(" ".join([each.kind, *each.texts]))), each) for each in items]
        return max(((fit, each) for fit, each in fits if fit), key=lambda each: each[0], default=(0, None))[1]
    elif carded:
        return carded[-1]
    return next(items, None)


def _is_a_kind(session: Session, words: str) -> bool:
    """As in "erase the Catalyst Event", where some text of that kind has been dictated."""
    said = keys(without(words, ("the",)))
    return "the" in keys(session.words) and any(said == keys(each.kind) for each in _items(session))


def _items(session: Session) -> Iterator[Dictated]:
    return dictations.newest_first(session.saved, private_too=session.source is Source.TERMINAL)


def _card(session: Session, item: Dictated) -> None:
    memory = session.saved.memory
    memory.carded = [*(each for each in memory.carded if not dictations.is_same(each, item)), item]


def _question(session: Session, still: str = "") -> str:
    """It never says the words."""
    saved, item = session.saved, session.saved.memory.carded[-1]
    items = dictations.newest_first(saved, private_too=item.private or session.source is Source.TERMINAL)
    newer = list(takewhile(lambda each: not dictations.is_same(each, item), items))
    stands = bool(folded(item.texts) & dictations.standing(saved, item.kind))
    if not newer and saved.head <= item.step:
        which = f"the {item.kind} {'added' if stands else 'dictated'} just now,"
    else:
        place = sum(each.kind == item.kind for each in newer) + 1
        which = f"the {f'{ordinal(place)} ' * (place > 1)}newest {item.kind}"
        which += "" if stands else ", which is out of play,"
    return f"Shall I {still}erase {which} for good?"
