"""Understanders for three states of play, and ways to put speech before an ear."""

from pathlib import Path

import grammar
from grammar.matching import Grammar
from grammar.scope import Scope
from lantern.turns.ear import Ear
from lantern.understanding.understander import Understander
from tests.support.synthesis import join

GRAMMAR = Grammar.load(
    *(Path(grammar.__file__).parent / game / "sentences.yaml" for game in ("table", "touched_by_evil"))
)
PLAY = Understander(GRAMMAR.matcher(Scope()))
YES_OR_NO = Understander(GRAMMAR.matcher(Scope(question="yes_no", answers=frozenset({"yes", "no"}))))
NAME = Understander(GRAMMAR.matcher(Scope(question="name", answers=frozenset({"answer"}))))


def asked(recognizers, understander):
    ear = Ear(recognizers, lambda: understander, "hey lantern")
    ear.replied(question=True)
    return ear


def hear(ear, *parts, voice="rms"):
    return [*ear.feed(join(parts, voice)), *ear.finish()]


def intents(sentences):
    return [heard.command and heard.command.intent for heard in sentences]
