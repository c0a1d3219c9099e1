"""Keeping what the table tells Lantern in passing: stakes, a name, or the answer to a prompt."""

from collections.abc import Sequence

from engine.command import YES_NO, Command
from grammar.audience import Source
from grammar.english.finding import Words
from grammar.english.kinds import FUNCTION_WORDS
from grammar.english.tokens import keys
from grammar.lines import Line, aloud
from grammar.story import Kind
from grammar.table import introductions, stakes
from grammar.table.asking import asks, names_in
from lantern.conversation import recalling, sequels
from lantern.conversation.discretion import Discretion
from lantern.conversation.session import Session
from lantern.understanding.decision import Decision, Stakes, plainly
from lantern.understanding.heard import Heard, is_asked_for
from lantern.understanding.staking import staked
from lantern.understanding.understander import Understander

# The examples' probability at which words frame a scene, and at which a long sentence is a piece of story.
_FRAMES, _STORY_IF_LONG = 0.6, 0.15
# The probability that is enough to keep words which follow a listed request.
_AFTER_A_LISTED_REQUEST = 0.25
_FEWEST_WORDS, _LONG = 3, 8
# Such words may well be a part of what is dictated.
_IDLE_DOUBTS = frozenset({"conditional", "thing_unused", "strange_subject"})


def told(session: Session, understander: Understander, heard: Heard) -> Decision | None:
    # What the game master types may be a secret gone wrong. In doubt it is at most a note, which is theirs.
    screened = Discretion(session.language, session.game, heard.source).screened
    if heard.command == Command("take_note", {"last": True}):
        source, words = session.unkept or (None, "")
        return _kept("take_note", words) if source is heard.source else None
    # Asked what was meant, people often say the roll again, and not its stakes.
    if session.stakes_in_doubt and (
        roll := staked(heard.decision, session.stakes_in_doubt, session.language.staked, heard.meant)
    ):
        return roll
    if asks(heard.text):
        return sequels.sequel(session, heard)
    return (
        (None if screened else _stakes_alone(heard))
        or _surely_dictated(session, heard, screened)
        or sequels.sequel(session, heard)
        or _answer_to_a_prompt(session, understander, heard, screened)
        or _remark(session, heard)
    )


def note_reply(session: Session, heard: Heard | None, lines: Sequence[Line], moved: bool) -> None:
    """Only the first thing said after a prompt may be its answer. A look-up or a new name leaves it open."""
    commands = heard.commands if heard else ()
    session.unkept = (heard.source, heard.text) if heard and not commands and not session.secret else None
    doubted = [each.slots for each in commands if not is_asked_for(each)]
    in_doubt = session.offer and session.offer.doubt
    session.stakes_in_doubt = [*doubted, session.stakes_in_doubt][0] if in_doubt else {}
    # The last line may be a question of the rules, which is no prompt.
    prompt = any(line.text.endswith("?") for line in aloud(lines)[: -1 if session.question else None])
    if heard and not commands:
        session.prompted = False
    elif prompt or not heard or (moved and commands[-1].intent != "introduce"):
        newest = session.story.chronicle.entries[-1:]
        session.prompted = prompt or any(each.kind is Kind.SCENE and not each.text for each in newest)


def _stakes_alone(heard: Heard) -> Decision | None:
    if not (found := stakes.split(heard.text)):
        return None
    meant = plainly(Command("set_stakes", found.slots), heard.text, Stakes.SLIGHT)
    if [each.intent for each in heard.commands] == ["set_stakes"]:
        return meant
    if heard.sure or found.rest:
        return None
    # Typed with no call, it may be only a worry.
    return meant if heard.woke else meant.doubting("unbidden")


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
    needed = _AFTER_A_LISTED_REQUEST if listed else cost.needed
    # Or it may be the answer that is awaited.
    awaited = any(ask.kind != YES_NO for ask in session.questions)
    sure = heard.sure or (alike >= needed and best.doubts <= _IDLE_DOUBTS and not awaited)
    if command.intent == "introduce" and (sure or (decision and not awaited)):
        command = Command(command.intent, introductions.in_full(command.slots, heard.text))
    elif heard.sure or not sure:
        return None
    meant = plainly(command, heard.meant, Stakes.SLIGHT)
    return meant if sure else meant.doubting("unbidden")


def _answer_to_a_prompt(
    session: Session, understander: Understander, heard: Heard, screened: bool
) -> Decision | None:
    """It is the heading of a scene that has only just opened, or that it frames; and otherwise a note."""
    best, addressed = heard.decision.best, heard.woke or heard.source is not Source.ROOM
    if not session.prompted or session.paused or (session.question and not addressed):
        return None
    if heard.sure and (best.stakes is not Stakes.LOOK_UP or best.evidence.get("as_written")):
        return None
    said = keys(heard.text)
    if len(said) < _FEWEST_WORDS and FUNCTION_WORDS.isdisjoint(said[:1]) and not heard.woke:
        return None
    framing = recalling.framing_share(session, heard.text)
    if framing < _FRAMES and (heard.commands or not _is_story(session, understander, heard, framing)):
        return None
    chronicle = session.story.chronicle
    unheaded = not (chronicle.scene and chronicle.scene.text)
    just_opened = chronicle.entries[-1:] == [chronicle.scene] and not screened
    return _kept("set_scene" if unheaded and (framing >= _FRAMES or just_opened) else "take_note", heard.text)


def _is_story(session: Session, understander: Understander, heard: Heard, framing: float) -> bool:
    """After a call, a few words are enough. Typing needs no call, and so may be talk of something else."""
    said = keys(heard.text)
    if len(said) < _FEWEST_WORDS or heard.woke:
        return len(said) >= _FEWEST_WORDS
    players = {name for name, character in session.language.seats(session.game).items() if name != character}
    characters = (name for name in session.game.everyone() if name not in players)
    if not names_in(f"of {' '.join(characters)}").isdisjoint(names_in(f"of {heard.text}")):
        return True
    told = ("story", *sorted(session.language.keeping))
    fiction = sum(understander.matcher.support(heard.text, Command(each))[0] for each in told)
    return max(fiction, framing) >= (_STORY_IF_LONG if len(said) >= _LONG else _FRAMES)


def _remark(session: Session, heard: Heard) -> Decision | None:
    """Whoever tells Lantern something about a minor character or a place most likely wants it kept."""
    named = any(Words(extra.name).are_in(heard.text) for extra in session.game.extras)
    if heard.commands or session.question or not named:
        return None
    return _kept("take_note", heard.text).doubting("unbidden")


def _kept(intent: str, words: str) -> Decision:
    return plainly(Command(intent, {"text": words.rstrip(". ")}), words, Stakes.SLIGHT)
