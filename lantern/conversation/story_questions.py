"""Telling a question about the story from a look-up or from talk: it is one if the story answers it."""

import math

from engine.command import Command
from grammar.audience import Source
from grammar.english.kinds import QUESTION_WORDS
from grammar.english.tokens import keys
from grammar.table.asking import Question, asks
from lantern.conversation.session import Session
from lantern.story import answering
from lantern.story.search import GUESS
from lantern.understanding.decision import Decision, Stakes, plainly
from lantern.understanding.heard import Heard
from lantern.understanding.understander import Understander

# The examples' probability at which a question with no answer is told so, if it is of the past, and if not.
_LOOKS_BACK, _MAY_LOOK_BACK = 0.15, 0.3
# A search's score that outweighs a look-up of the rules or the sheets.
_CLEARLY = 2.0


def asked(session: Session, understander: Understander, heard: Heard) -> Decision | None:
    intents, question = {each.intent for each in heard.commands}, Question.of(heard.text)
    if not asks(heard.text) or (heard.sure and not intents <= understander.matcher.harmless - {"recall"}):
        return None
    if heard.sure and heard.decision.best.evidence.get("as_written") and not question.is_past:
        return None
    search = session.story.search(private_too=heard.source is Source.TERMINAL)
    answered = any(
        hit.score > _needed(session, heard, question) for hit in answering.relevant(search, question)[:1]
    ) or (question.is_past and answering.scene_named(search, question) is not None)
    if not (
        answered
        or intents == {"recall"}
        or _is_of_a_stranger(session, understander, heard)
        or _looks_back(understander, heard, question)
    ):
        return None
    return plainly(Command("recall", {"text": heard.text.rstrip("?. ")}), heard.text, Stakes.LOOK_UP)


def _needed(session: Session, heard: Heard, question: Question) -> float:
    """The story must answer better, the better a look-up would."""
    # It may be a guess at a secret, and every such guess gets one reply.
    if not heard.commands and session.has_secrets and not heard.decision.ranked:
        return answering.NEAR
    if not heard.commands:
        return GUESS if question.is_past or not QUESTION_WORDS.isdisjoint(keys(heard.text)[:3]) else _CLEARLY
    intent = heard.commands[0].intent
    if not heard.sure and question.is_past:
        return GUESS
    if not heard.sure or (intent in {"who_is", *session.language.of_the_case} and question.for_what_happened):
        return answering.NEAR
    if session.language.uncommon(session.known, " ".join(question.words)):
        of_the_game = intent == "look_up" or intent in session.language.answers
        return _CLEARLY if of_the_game and not question.is_past else answering.NEAR
    # Every word is the game's own, as in "where did we hide the key?".
    return _CLEARLY if question.is_past and question.words[1:] else math.inf


def _is_of_a_stranger(session: Session, understander: Understander, heard: Heard) -> bool:
    """Only the story can tell who a stranger is, or what someone with no sheet does for a living."""
    command = session.language.complete(session.known, heard.commands[0]) if heard.commands else None
    if command is None or "name" not in command.slots or command.intent not in understander.matcher.harmless:
        return False
    name, lists = command.slots["name"], understander.matcher.lists_of(command.intent, "name")
    if command.intent != "who_is" and name not in session.game.everyone():
        return False
    return not any(each.value == name and each.list in lists for each in understander.scope.names)


def _looks_back(understander: Understander, heard: Heard, question: Question) -> bool:
    """Whether it is better told that there is nothing, than that it was taken for talk."""
    if heard.commands or not (question.words and heard.decision.ranked):
        return False
    share = understander.matcher.support(heard.text, Command("recall"))[0]
    return share > (_LOOKS_BACK if question.is_past else _MAY_LOOK_BACK)
