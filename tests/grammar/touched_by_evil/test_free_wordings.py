"""One or two sentences for each kind of free wording. The rates are measured in bench/."""

import pytest

from engine.command import Command
from tests.support.table import TROUPE, Table

ONE = {"amount": 1}


@pytest.fixture(scope="module")
def understand():
    return Table(TROUPE).conversation.understander.understand


@pytest.mark.parametrize(
    ("sentence", "intent", "slots"),
    [
        ("so um that wraps up my moment", "end_moment", {}),
        ("that satisfies the key doesn't it", "turn_key", {}),
        ("I can't remember what chapter we're on", "ask_chapter", {}),
        ("is it chapter one or two", "ask_chapter", {}),
        ("has the key been turned", "ask_key", {}),
        ("could I get a list of all the shadows", "ask_shadows", {}),
        ("roll but don't add my profession", "roll", {}),
        ("this isn't my job so plain roll", "roll", {}),
        ("I'm a trained nurse, roll", "roll", {"profession": True}),
        ("it's my job and a loved one is there so roll", "roll", {"profession": True, "loved_one": True}),
        ("add to my unease", "raise_unease", ONE),
        ("i need to add unease because she saw the body", "raise_unease", ONE),
        ("can we nudge Jack's unease up two notches", "raise_unease", {"amount": 2, "name": "Jack"}),
        ("up the unease by two no by one", "raise_unease", ONE),
        ("put down blue shoes no red shoes as a shadow", "add_shadow", {"text": "red shoes"}),
        ("let's say wet coats are a shadow", "add_shadow", {"text": "wet coats"}),
        ("that's creepy so add red shoes as a shadow", "add_shadow", {"text": "red shoes"}),
        ("fine china is a shadow", "add_shadow", {"text": "fine china"}),
        ("just remember that the fog is a shadow", "add_shadow", {"text": "fog"}),
    ],
)
def test_acted_on(understand, sentence, intent, slots):
    match = understand(sentence)
    assert (match.command, match.sure) == (Command(intent, slots), True)


@pytest.mark.parametrize(
    "sentence",
    [
        "we haven't finished the scene",
        "the key hasn't been met",
        "we nearly turned the key",
        "we'll wrap up the scene later",
        "if she opens it then finish the scene",
        "let's wrap up the scene, no wait",
        "don't make red shoes a shadow",
        "nudge zed's unease up",
        "zed is rattled so nudge the unease up",
        "my profession is relevant so roll",
        "A shadow slides along the wall",
        "I roll the carpet back",
    ],
)
def test_never_acted_on(understand, sentence):
    match = understand(sentence)
    assert not (match and match.sure)
