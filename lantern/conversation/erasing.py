"""Erasing for good: one item with its earlier wordings, or some words wherever they stand."""

from dataclasses import replace

from engine.command import YES_NO, Ask, Command
from grammar.audience import Source
from grammar.english import counted
from grammar.english.finding import Words
from grammar.kept import Kinds
from grammar.lines import Line
from lantern.conversation import dictations
from lantern.conversation.session import Session
from lantern.saves import copies
from lantern.saves.erasure import Erasure, folded
from lantern.saves.memory import GAME_NAME, Dictated
from lantern.story import export

Place = tuple[Kinds, str]


def item(session: Session, dictated: Dictated) -> list[Line]:
    earlier = dictations.superseded(session.saved, dictated.kind, dictated.earlier)
    return _carry_out(
        session, _traced(session, Erasure(whole={dictated.kind: folded(dictated.texts) | earlier}))
    )


def words(session: Session, command: Command) -> list[Line]:
    """The reply rests on what the room knows, or it would tell whether a guess is among the secrets."""
    saved, said = session.saved, Words(command.slots["text"])
    # A name is more likely shared by chance than meant, so it goes only once nothing else has the words.
    named = [name for name in session.game.people() if said.are_in(name)]
    erasure = _traced(session, Erasure(said, spared=named))
    if not (places := _places(session, erasure)) and named:
        erasure = replace(erasure, spared=())
        places = _places(session, erasure)
    if command.slots.get("confirmed"):
        stays = "Somebody's name has those words too, and stays unless you ask again."
        return [*_carry_out(session, erasure), Line(stays * bool(erasure.spared))]
    screened = session.has_secrets or session.game.private_notes
    if places:
        where = f"Those words are in {counted(len(places), 'place')}"
        where += ", and I would look behind the screen too." if screened else "."
    elif screened:
        where = "Those words are in no place that the table knows, but I can look behind the screen."
    elif saved.holds(erasure) or (saved.path and copies.hold(saved.path, erasure)):
        where = "Those words are in one place: the game's past."
    else:
        return [Line("I find those words nowhere in this game, so nothing changed.")]
    if not all(erasure.takes_whole(*place) for place in places):
        where += ' The words round them would stay; "erase the one about" takes a whole text.'
    if named and not erasure.spared:
        where += " One is somebody's name."
    if any(said.are_in(topic) for topic in session.game.excluded):
        where += " One is an excluded topic, which I could no longer keep out."
    question = f"{where} Erase them for good? Undo can't bring them back."
    session.ask_instead(question, Ask(YES_NO, command.with_slots(confirmed=True)))
    return []


def _traced(session: Session, erasure: Erasure) -> Erasure:
    """With the earlier wordings of whatever goes whole, apart from any that is in play in its own right."""
    saved = session.saved
    for each in dictations.rewordings(saved):
        if any(erasure.takes_whole(frozenset([each.kind]), text) for text in each.texts):
            earlier = dictations.superseded(saved, each.kind, each.earlier)
            erasure.whole.setdefault(each.kind, set()).update(earlier)
    return replace(erasure, taken=saved.language.kept.texts(saved.game))


def _places(session: Session, erasure: Erasure) -> list[Place]:
    """A text counts once, however many steps hold it."""
    saved, own = session.saved, session.source is Source.TERMINAL
    events = [
        event
        for row in saved.all_rows()
        for event in row.events
        if own or not getattr(event, "private", False)
    ]
    logged = (each for each in saved.memory.dictated if not each.private)
    known = [
        *saved.language.kept.texts([session.known, events]),
        *((frozenset([each.kind]), text) for each in logged for text in each.texts),
        (frozenset([GAME_NAME]), saved.memory.name),
    ]
    places: list[Place] = []
    for kinds, text in (place for place in dict.fromkeys(known) if erasure.takes(*place)):
        same = (others for others, other in places if folded([other]) == folded([text]))
        if not any(kinds & others or not (kinds and others) for others in same):
            places.append((kinds, text))
    return places


def _carry_out(session: Session, erasure: Erasure) -> list[Line]:
    """The game is committed after its copies, so a Lantern that is killed still has its question."""
    saved = session.saved
    saved.erase(erasure)
    missed = copies.erase(saved.path, erasure) if saved.path else 0
    missed += not _export_again(session)
    session.forget_the_last_turns()
    if missed:
        return [
            Line(f"Erased from this game, but I could not change {counted(missed, 'copy', 'copies')} of it.")
        ]
    return [Line("Erased for good. Go on when you are all ready.")]


def _export_again(session: Session) -> bool:
    """The story that was written out by voice must not keep what is erased. False if it does."""
    try:
        if session.saved.path and export.story_file(session.saved.path).exists():
            export.write(session.saved)
    except OSError:
        return False
    return True
