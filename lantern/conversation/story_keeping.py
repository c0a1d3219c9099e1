"""Keeping what the table tells Lantern in passing: a roll's stakes, or the answer to a prompt."""

from collections.abc import Sequence
from dataclasses import replace

from engine.command import Command
from grammar.english.finding import Words
from grammar.lines import Line, spoken
from grammar.story import Kind
from grammar.table import stakes
from grammar.table.asking import asks
from lantern.conversation import recalling
from lantern.conversation.discretion import Discretion
from lantern.conversation.session import Session
from lantern.understanding.decision import Decision, Stakes, plainly
from lantern.understanding.heard import Heard
from lantern.understanding.understander import Understander

_KEEPING = ("take_note", "set_scene", "set_stakes", "introduce")
# The examples' probability at which words are a prompt's answer. Typing needs no call, and may be talk.
_ANSWERS, _ANSWERS_IF_CALLED = 0.7, 0.35
# Such words may well be a part of what is dictated.
_IDLE_DOUBTS = frozenset({"conditional", "thing_unused", "strange_subject"})


def told(session: Session, understander: Understander, heard: Heard) -> Decision | None:
    # What the game master types may be a secret gone wrong, and so is kept only on their plain order.
    screened = Discretion(session.language, session.game, heard.source).screened
    if heard.command == Command("take_note", {"last": True}):
        source, words = session.unkept or (None, "")
        return _kept("take_note", words) if source is heard.source else None
    if staked := _with_stakes(session, understander, heard, screened):
        return staked
    if screened or asks(heard.text):
        return None
    return (
        _surely_dictated(heard)
        or _answer_to_a_prompt(session, understander, heard)
        or _remark(session, heard)
    )


def note_reply(session: Session, heard: Heard | None, lines: Sequence[Line], moved: bool) -> None:
    """Only the first thing said after a prompt may be its answer. A look-up leaves it open."""
    unkept = heard is not None and not heard.commands and not session.secret
    session.unkept = (heard.source, heard.text) if heard and unkept else None
    asking = spoken(lines).endswith("?")
    if heard and not heard.commands:
        session.prompted = False
    elif moved or not heard or asking:
        newest = session.story.chronicle.entries[-1:]
        just_opened = any(each.kind is Kind.SCENE and not each.text for each in newest)
        session.prompted = just_opened or (asking and not session.question)


def _with_stakes(
    session: Session, understander: Understander, heard: Heard, screened: bool
) -> Decision | None:
    def is_roll(commands: Sequence[Command]) -> bool:
        return any(each.intent in session.language.staked for each in commands)

    if not (found := stakes.split(heard.text)) or (asks(found.stakes) and heard.text.endswith("?")):
        return None
    whole, rest = heard.decision, understander.understand(found.rest)
    # The stakes may tell something of the roll itself: that failure would be deadly, say.
    tells_more = is_roll(whole.commands) and not whole.command.slots.keys() <= _slots(rest)
    roll = rest if is_roll(rest.commands) and not whole.sure and not tells_more else whole
    if is_roll(roll.commands):
        said = Command("set_stakes", {"text": found.stakes, "when": "with"})
        ranked = tuple(
            (share, replace(each, commands=(said, *each.commands)) if is_roll(each.commands) else each)
            for share, each in roll.ranked
        )
        return replace(roll, ranked=ranked)
    if whole.sure or screened or asks(heard.text) or found.rest or not session.language.staked:
        return None
    # Typed with no call, it may be only a worry.
    meant = plainly(Command("set_stakes", {"text": found.stakes}), heard.text)
    return meant if heard.woke else meant.doubting("unbidden")


def _slots(decision: Decision) -> set[str]:
    return {slot for command in decision.commands for slot in command.slots}


def _surely_dictated(heard: Heard) -> Decision | None:
    """Where only the edges of the words are in doubt, to say them back serves better than a question."""
    decision = heard.decision
    if heard.sure or len(heard.commands) != 1 or (command := decision.command).intent not in _KEEPING:
        return None
    alike = (
        share for share, each in decision.ranked if [one.intent for one in each.commands] == [command.intent]
    )
    sure = sum(alike) >= Stakes.SLIGHT.needed and decision.best.doubts <= _IDLE_DOUBTS
    return plainly(command, heard.meant, Stakes.SLIGHT) if sure and "text" in command.slots else None


def _answer_to_a_prompt(session: Session, understander: Understander, heard: Heard) -> Decision | None:
    """It is the scene's heading if it frames a scene that has none, and otherwise a note."""
    if not session.prompted or session.question or session.paused:
        return None
    best = heard.decision.best
    if heard.sure and (best.stakes is not Stakes.LOOK_UP or best.evidence.get("as_written")):
        return None
    needed = _ANSWERS_IF_CALLED if heard.woke and not heard.commands else _ANSWERS
    scene, framing = session.story.chronicle.scene, recalling.framing_share(session, heard.text)
    if framing >= needed:
        return _kept("take_note" if scene and scene.text else "set_scene", heard.text)
    fiction = sum(understander.matcher.support(heard.text, Command(each))[0] for each in ("story", *_KEEPING))
    return _kept("take_note", heard.text) if fiction >= needed and not heard.commands else None


def _remark(session: Session, heard: Heard) -> Decision | None:
    """Whoever tells Lantern something about a minor character or a place most likely wants it kept."""
    named = any(Words(extra.name).are_in(heard.text) for extra in session.game.extras)
    if heard.commands or session.question or not named:
        return None
    return _kept("take_note", heard.text).doubting("unbidden")


def _kept(intent: str, words: str) -> Decision:
    return plainly(Command(intent, {"text": words.rstrip(". ")}), words, Stakes.SLIGHT)
