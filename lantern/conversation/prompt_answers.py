"""Keeping the answer to a prompt, which is never required and so is never awaited."""

import re
from collections.abc import Sequence

from engine.command import Command
from grammar.audience import Source
from grammar.english.kinds import ARTICLES, FUNCTION_WORDS, REASONS
from grammar.english.tokens import keys
from grammar.lines import Line, aloud, spoken
from grammar.story import Kind
from grammar.table.asking import names_among
from lantern.conversation import recalling
from lantern.conversation.session import Session
from lantern.understanding.decision import Decision, Stakes, plainly
from lantern.understanding.heard import Heard
from lantern.understanding.understander import Understander

# The examples' probability at which words frame a scene, and at which a long sentence is a piece of story.
_FRAMES, _STORY_IF_LONG = 0.6, 0.15
_FEWEST_WORDS, _LONG = 3, 8


def answer(session: Session, understander: Understander, heard: Heard, screened: bool) -> Decision | None:
    """It is the heading of a scene that it frames, or was asked to; and otherwise a note."""
    best, addressed = heard.decision.best, heard.woke or heard.source is not Source.ROOM
    if not session.prompted or session.paused or (session.question and not addressed):
        return None
    if heard.sure and (best.stakes is not Stakes.LOOK_UP or best.evidence.get("as_written")):
        return None
    said = keys(heard.text)
    if len(said) < _FEWEST_WORDS and FUNCTION_WORDS.isdisjoint(said[:1]) and not heard.woke:
        return None
    framing = recalling.framing_share(session, heard.text)
    # What is no question does not ask for the story.
    of_the_story = not heard.sure and [each.intent for each in heard.commands] == ["recall"]
    story = of_the_story or (not heard.commands and _is_story(session, understander, heard, framing))
    if framing < _FRAMES and not story:
        return None
    chronicle = session.story.chronicle
    unheaded = not (chronicle.scene and chronicle.scene.text)
    invited = session.prompt.framing if session.prompt else chronicle.entries[-1:] == [chronicle.scene]
    intent = "set_scene" if unheaded and (framing >= _FRAMES or (invited and not screened)) else "take_note"
    asked = _prompt_needed(session, heard.text)
    slots = {"text": heard.text.rstrip(". ")} | ({"prompt": asked} if asked else {})
    return plainly(Command(intent, slots), heard.text, Stakes.SLIGHT)


def note_reply(session: Session, heard: Heard | None, lines: Sequence[Line], moved: bool) -> None:
    """Only the first thing said after a prompt may be its answer. A look-up or an aside leaves it open."""
    # The last line may be a question of the rules, which is no prompt.
    prompt = any(line.text.endswith("?") for line in aloud(lines)[: -1 if session.question else None])
    if heard and not heard.commands:
        session.prompted = False
    elif prompt or not heard or (moved and not _is_an_aside(session, heard)):
        newest = session.story.chronicle.entries[-1:]
        session.prompted = prompt or any(each.kind is Kind.SCENE and not each.text for each in newest)
        if session.prompt and session.prompt.text not in spoken(lines):
            session.prompt = None


def _is_an_aside(session: Session, heard: Heard) -> bool:
    """A new name, or a note or a heading that was asked for as one, and that the prompt did not ask for."""
    done, prompt = session.saved.last.command, session.prompt
    requested = heard.text.find(done.slots.get("text", "")) > 0
    beside = done.intent == "take_note" or (done.intent == "set_scene" and prompt and not prompt.framing)
    return done.intent == "introduce" or bool(beside and requested)


def _prompt_needed(session: Session, answer: str) -> list[str]:
    """An answer that names nobody does not stand alone.

    Names are pieces of their own, so that they can be erased. A prompt with other words of the table's, which
    could not be, is not kept.
    """
    prompt, names = session.prompt, session.known.everyone()
    if prompt is None or not (named := set(prompt.values) - FUNCTION_WORDS) <= set(names):
        return []
    leans = not (FUNCTION_WORDS - ARTICLES | REASONS).isdisjoint(keys(answer)[:1]) and not named
    if not leans and names_among(answer) & names_among(*(named or names)):
        return []
    own = sorted(map(re.escape, named), key=len, reverse=True)
    return list(filter(None, re.split(f"({'|'.join(own)})", prompt.text))) if own else [prompt.text]


def _is_story(session: Session, understander: Understander, heard: Heard, framing: float) -> bool:
    """After a call, a few words are enough. Typing needs no call, and so may be talk of something else."""
    said = keys(heard.text)
    if len(said) < _FEWEST_WORDS or heard.woke:
        return len(said) >= _FEWEST_WORDS
    players = {name for name, character in session.language.seats(session.game).items() if name != character}
    characters = (name for name in session.game.everyone() if name not in players)
    if not names_among(*characters).isdisjoint(names_among(heard.text)):
        return True
    told = ("story", *sorted(session.language.keeping))
    fiction = sum(understander.matcher.support(heard.text, Command(each))[0] for each in told)
    return max(fiction, framing) >= (_STORY_IF_LONG if len(said) >= _LONG else _FRAMES)
