"""Sentences whose meaning rests on the story: a question about it, a scene's framing, a roll's stakes."""

import math
from collections.abc import Sequence
from dataclasses import replace

from engine.command import Command
from grammar.english.finding import Words
from grammar.lines import Line, spoken
from grammar.story import Kind
from grammar.table import stakes
from grammar.table.asking import Question, asks
from lantern.conversation import recalling, reminiscing
from lantern.conversation.discretion import Discretion
from lantern.conversation.session import Session
from lantern.story.answering import AKIN, GUESS, NEAR
from lantern.story.search import Hit
from lantern.understanding.decision import Decision, Stakes, plainly
from lantern.understanding.heard import PRIVATELY, URGENT, WHISPER, Heard
from lantern.understanding.typed import LONGEST_LINE
from lantern.understanding.understander import Understander

_UNTOUCHED = URGENT | {PRIVATELY, WHISPER, "erase"}
# The examples' probability at which words are kept as a heading. Typing needs no call, and so may be talk.
_FRAMES, _FRAMES_IF_CALLED = 0.7, 0.35
_MAY_RECALL = 0.15
# A search's score that outweighs a look-up.
_CLEARLY = 3.0


def reconsidered(session: Session, understander: Understander, heard: Heard) -> Heard:
    """Only what was addressed to Lantern comes this far."""
    if (
        not 0 < len(heard.text) <= LONGEST_LINE
        or session.asleep
        or any(each.intent in _UNTOUCHED or "when" in each.slots for each in heard.commands)
        or (heard.sure and heard.decision.best.evidence.get("word_for_word"))
    ):
        return heard
    # What the game master types may be a secret gone wrong, and so is kept only on their plain order.
    screened = Discretion(session.language, session.game, heard.source).screened
    decision = (
        _with_stakes(session, understander, heard, screened)
        or _question(session, understander, heard)
        or (None if screened else _framing(session, heard) or _remark(session, heard))
    )
    return heard.meaning(decision) if decision else heard


def note_reply(session: Session, heard: Heard | None, lines: Sequence[Line], moved: bool) -> None:
    """Only the first thing said after a framing prompt may be its answer. A look-up leaves it open."""
    if heard and not heard.commands:
        session.framing = False
    elif moved or not heard or spoken(lines).endswith("?"):
        chronicle = session.story.chronicle
        just_opened = any(each.kind is Kind.SCENE for each in chronicle.entries[-1:])
        prompted = spoken(lines).endswith("?") and not session.question
        session.framing = (just_opened or prompted) and not (chronicle.scene and chronicle.scene.text)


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
    # Or the roll may have taken them down as its own dictation: an unknown tag, say.
    swallowed = is_roll(whole.commands) and found.stakes in " ".join(map(str, whole.command.slots.values()))
    roll = rest if is_roll(rest.commands) and (swallowed or not (whole.sure or tells_more)) else whole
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


def _question(session: Session, understander: Understander, heard: Heard) -> Decision | None:
    """A question is about the story if the story answers it."""
    intents, question = {each.intent for each in heard.commands}, Question.of(heard.text)
    if not asks(heard.text) or (heard.sure and not intents <= understander.matcher.harmless - {"recall"}):
        return None
    if heard.sure and heard.decision.best.evidence.get("as_written") and not question.is_past:
        return None
    hit = reminiscing.best_hit(session, question)
    answered = hit is not None and hit.score > _needed(session, heard, question, hit)
    if not (answered or intents == {"recall"} or _looks_back(understander, heard, question)):
        return None
    return plainly(Command("recall", {"text": heard.text.rstrip("?. ")}), heard.text, Stakes.LOOK_UP)


def _needed(session: Session, heard: Heard, question: Question, hit: Hit) -> float:
    """The story must answer better, the better a look-up would."""
    if not heard.commands:
        return GUESS if question.is_past or hit.likeness > AKIN else NEAR
    of_someone = heard.commands[0].intent in {"who_is", *session.language.of_the_case}
    if not heard.sure or (of_someone and question.for_what_happened):
        return NEAR
    if session.language.uncommon(session.known, " ".join(question.words)):
        return NEAR if question.is_past or of_someone else _CLEARLY
    # Every word is the game's own, as in "where did we hide the key?".
    return _CLEARLY if hit.whole and question.is_past and question.words[1:] else math.inf


def _looks_back(understander: Understander, heard: Heard, question: Question) -> bool:
    """Whether it is better told that there is nothing, than that it was taken for talk."""
    if heard.commands or not (question.is_past and question.words):
        return False
    return understander.matcher.support(heard.text, Command("recall"))[0] > _MAY_RECALL


def _framing(session: Session, heard: Heard) -> Decision | None:
    if not session.framing or session.question or session.paused or asks(heard.text):
        return None
    reads = heard.decision.best.stakes is Stakes.LOOK_UP
    if heard.sure and (not reads or heard.decision.best.evidence.get("as_written")):
        return None
    needed = _FRAMES_IF_CALLED if heard.woke and not heard.commands else _FRAMES
    if recalling.framing_share(session, heard.text) < needed:
        return None
    return plainly(Command("set_scene", {"text": heard.text.rstrip(". ")}), heard.text, Stakes.SLIGHT)


def _remark(session: Session, heard: Heard) -> Decision | None:
    """Whoever tells Lantern something about a minor character or a place most likely wants it kept."""
    if heard.commands or session.question or asks(heard.text):
        return None
    if not any(Words(extra.name).are_in(heard.text) for extra in session.game.extras):
        return None
    return plainly(Command("take_note", {"text": heard.text.rstrip(". ")}), heard.text).doubting("unbidden")
