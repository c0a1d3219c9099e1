"""Each game's examples, and every reply that they can bring."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.command import Command
from grammar.matching import Grammar
from grammar.matching.learned import examples
from grammar.matching.learned.words import STAND_INS
from grammar.matching.learner import TALK
from grammar.matching.teaching import Teaching
from lantern.games import GAMES
from lantern.understanding.understander import Understander
from tests.support.evidence import heard
from tests.support.mist import CREW
from tests.support.table import TROUPE, Table

CASTS = {
    "touched-by-evil": TROUPE,
    "city-of-mist": CREW,
    "hiding-phase": {"children": ["Mia", "Theo"], "cloud": "guards"},
}
LINES = {game: list(examples.read(language.teaching.paths)) for game, language in GAMES.items()}
INTERNAL = re.compile(r"\w_\w|[{}\[\]<>]|\b(True|False)\b|^\W| [?.,]")


@pytest.mark.parametrize("game", GAMES)
def test_examples_and_templates_have_the_same_intents_and_topics(game):
    language, labels = GAMES[game], {line.label for line in LINES[game]}
    intents = {examples.head_of(label).partition("@")[0] for label in labels}
    assert intents - {*TALK, "likewise", "pick"} == language.grammar.intents - {"likewise", "pick"}
    topics = {label.partition("topic=")[2] for label in labels if label.startswith("look_up topic=")}
    assert topics == set(language.book.topics)
    sorts = {mark["sort"] for line in LINES[game] for mark in examples.MARK.finditer(line.text)}
    assert sorts <= {None, *language.sorts.values()}


@pytest.mark.parametrize("game", GAMES)
def test_every_intent_has_an_effect_and_all_help_has_its_topics(game):
    language = GAMES[game]
    for intent in language.grammar.intents - {"likewise", "pick"}:
        assert not INTERNAL.search(language.effect(intent, {})), intent
    assert {topic for entry in language.help.values() for topic in entry.get("topics", ())} <= set(
        language.book.topics
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_command_that_comes_without_its_dictation_still_gets_a_reply(game):
    grammar, table = GAMES[game].grammar, Table(CASTS[game], game=game)
    for example in (each for intent in sorted(grammar.intents) for each in grammar.examples(intent)):
        command = table.hear(example).command
        for slot in {"text", "names", "topics"}.intersection(command.slots if command else ()):
            rest = {name: value for name, value in command.slots.items() if name != slot}
            assert table.conversation.respond(heard(example, Command(command.intent, rest))).say, example
            table.say("cancel")


def internal(said, text):
    """A player's own "true" or "false" may be said back."""
    own = {word.capitalize() for word in re.findall(r"(?i)\b(?:true|false)\b", text)}
    return [found[0] for found in INTERNAL.finditer(said) if found[0] not in own]


@pytest.mark.parametrize("game", GAMES)
@settings(derandomize=True, deadline=None, database=None, max_examples=25)
@given(seed=st.integers(0, 10**6), with_cast=st.booleans())
def test_no_reply_is_empty_or_speaks_an_internal_name(game, seed, with_cast):
    table, chance = Table(CASTS[game] if with_cast else None, game=game), random.Random(seed)
    language = GAMES[game]

    def name(sort, _):
        names = (*table.conversation.understander.scope.names, *language.teaching.names)
        own = [each.spoken for each in names if language.sorts.get(each.list) == sort]
        return chance.choice(own or [STAND_INS[sort]])

    for line in chance.sample(LINES[game], 12):
        text = examples.spoken(line.text, name)[0]
        said = table.hear(text)
        reply = table.conversation.respond(said.doubting("cut_short") if chance.random() < 0.5 else said)
        assert reply.say or reply.intent == "stop_talking", text
        assert not internal(reply.say, text), (text, reply.say)
        if reply.asking and chance.random() < 0.7:
            assert table.say("yes") and not internal(table.reply.say, text), (text, table.reply.say)


def test_with_no_model_the_ngrams_serve_and_are_fitted_once(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERN_MODELS", str(tmp_path / "models"))
    language = GAMES["hiding-phase"]
    own = [path for path in language.teaching.paths if path.parent.parent == language.folder]

    def teaching(paths):
        return Teaching("test", paths, language.sorts, language.grammar.contents.values)

    first = teaching(own)
    assert not first.is_ready
    assert first.encoder.width == 0
    assert teaching(own).is_ready and not teaching(own[1:]).is_ready
    scope = Table(CASTS["hiding-phase"], game="hiding-phase").conversation.understander.scope
    understander = Understander(Grammar(language.grammar.contents, teaching(own)).matcher(scope))
    assert understander.understand("could you hand those dice over to Theo now").commands == (
        Command("pass_dice", {"child": "Theo"}),
    )
