"""Keeping what the table tells Lantern in passing: stakes, a name, or the answer to a prompt."""

from collections.abc import Sequence

from engine.command import YES_NO, Command
from grammar.english.tokens import keys
from grammar.lines import Line
from grammar.table import introductions, requests, stakes
from grammar.table.asking import asks, telling
from lantern.conversation import naming, prompt_answers, sequels
from lantern.conversation.discretion import Discretion
from lantern.conversation.session import Session
from lantern.understanding.decision import Decision, Stakes, plainly
from lantern.understanding.heard import Heard
from lantern.understanding.staking import staked
from lantern.understanding.understander import Understander

# The probability that is enough to keep words which follow a listed request.
_AFTER_A_LISTED_REQUEST = 0.25
# And those that follow a label and a colon, or have the shape of an introduction.
_IF_SHAPED_SO, _LABEL_WORDS = 0.02, 4
# Such words may well be a part of what is dictated.
_IDLE_DOUBTS = frozenset({"conditional", "thing_unused", "strange_subject"})


def told(session: Session, understander: Understander, heard: Heard) -> Decision | None:
    decision = _told(session, understander, heard)
    return naming.mended(session, decision or heard.decision, heard.text) or decision


def _told(session: Session, understander: Understander, heard: Heard) -> Decision | None:
    # What the game master types may be a secret gone wrong. In doubt it is at most a note, which is theirs.
    screened = Discretion(session.language, session.game, heard.source).screened
    pointing = heard.command == Command("take_note") and "that" in keys(heard.text)
    idle = not heard.sure or (heard.command == Command("no") and not session.question)
    pointing |= idle and requests.points_back(heard.text) and len(set(telling(heard.text)) - {"keep"}) <= 1
    if pointing or heard.command == Command("take_note", {"last": True}):
        source, words = session.unkept or (None, "")
        return _noted(words) if source is heard.source else None
    # Asked what was meant, people often say the roll again, and not its stakes.
    if session.stakes_in_doubt and (
        roll := staked(heard.decision, session.stakes_in_doubt, session.language.staked, heard.meant)
    ):
        return roll
    if asks(heard.text):
        # "What's at stake is" only begins as a question does.
        meant = [each.intent for each in heard.commands] == ["set_stakes"]
        return _stakes_alone(heard, screened) if meant else sequels.sequel(session, heard)
    if decision := (
        _stakes_alone(heard, screened)
        or _surely_dictated(session, heard, screened)
        or sequels.sequel(session, heard)
    ):
        return decision
    answer = prompt_answers.answer(session, understander, heard, screened)
    # A note would keep the words, but Lantern would not learn the name that they give.
    named = introductions.stated(heard.text, plainly=True)
    if answer and not (named and answer.command.intent == "take_note"):
        return answer
    if decision := naming.introduction(session, heard, screened) or answer:
        return decision
    return _noted(heard.text).doubting("unbidden") if naming.is_remark(session, heard) else None


def note_reply(session: Session, heard: Heard | None, lines: Sequence[Line], moved: bool) -> None:
    commands = heard.commands if heard else ()
    doubted = [each.slots for each in commands if each.intent == "set_stakes"]
    in_doubt = session.offer and session.offer.doubt
    session.stakes_in_doubt = [*doubted, session.stakes_in_doubt][0] if in_doubt else {}
    prompt_answers.note_reply(session, heard, lines, moved)


def _stakes_alone(heard: Heard, screened: bool) -> Decision | None:
    if not (found := stakes.split(heard.text)):
        return None
    meant = plainly(Command("set_stakes", found.slots), heard.text, Stakes.SLIGHT)
    if [each.intent for each in heard.commands] == ["set_stakes"]:
        return meant if heard.sure or not screened else meant.doubting("unbidden")
    if screened or heard.sure or (found.rest and any(each.intent != "take_note" for each in heard.commands)):
        return None
    # Typed with no call, it may be only a worry.
    return meant if heard.woke and not found.rest else meant.doubting("unbidden")


def _surely_dictated(session: Session, heard: Heard, screened: bool) -> Decision | None:
    """Where only the edges of the words are in doubt, to say them back serves better than a question."""
    decision, best = heard.decision, heard.decision.best
    if len(best.commands) != 1 or (command := best.commands[0]).intent not in session.language.keeping:
        return None
    intents = ((share, [one.intent for one in each.commands]) for share, each in decision.ranked)
    alike = sum(share for share, each in intents if each == [command.intent])
    listed = best.evidence.get("as_written") or best.evidence.get("clean_dictation")
    # Any remark could be a note.
    cost = Stakes.GRAVE if screened or command.intent == "take_note" else Stakes.SLIGHT
    label, _, rest = heard.text.partition(": ")
    labelled = len(label.split()) <= _LABEL_WORDS and rest.rstrip(".") == command.slots.get("text")
    shaped = command.intent == "introduce" and naming.is_new(session, introductions.stated(heard.text))
    needed = _AFTER_A_LISTED_REQUEST if listed else cost.needed
    if (labelled or shaped) and not screened:
        needed = _IF_SHAPED_SO
    # Or it may be the answer that is awaited.
    awaited = any(ask.kind != YES_NO for ask in session.questions)
    # Whoever asks something on the way is still making up their mind.
    settled = best.doubts <= _IDLE_DOUBTS and not awaited and (listed or "?" not in heard.text)
    sure = heard.sure or (alike >= needed and settled)
    if command.intent == "introduce" and (sure or (decision and not awaited)):
        command = Command(command.intent, introductions.in_full(command.slots, heard.text))
    elif heard.sure or not sure:
        return None
    meant = plainly(command, heard.meant, Stakes.SLIGHT)
    return meant if sure else meant.doubting("unbidden")


def _noted(words: str) -> Decision:
    return plainly(Command("take_note", {"text": words.rstrip(". ")}), words, Stakes.SLIGHT)
