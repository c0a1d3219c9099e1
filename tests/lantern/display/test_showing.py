import random

import pytest

from lantern.display.showing import showing
from tests.support.mist import CREW
from tests.support.table import CLASSIC, TROUPE, Table

TABLES = [
    ("touched-by-evil", None),
    ("touched-by-evil", CLASSIC),
    ("touched-by-evil", TROUPE),
    ("city-of-mist", None),
    ("city-of-mist", CREW),
    ("hiding-phase", None),
    ("hiding-phase", {"children": ["Mia", "Theo"]}),
]


@pytest.mark.parametrize(("game", "cast"), TABLES)
def test_every_button_is_understood_and_legal_wherever_pressing_them_leads(game, cast):
    table, chance = Table(cast, game=game), random.Random(1)
    for turn in range(120):
        shown = showing(table.conversation)
        typed = [f"Sam{'aeiou'[turn % 5]} and Kim"] if shown.question and "yes" not in shown.answers else []
        sentence = chance.choice([*shown.answers, *shown.buttons, *typed])
        legal = table.conversation.understander.scope.legal
        table.say(sentence)
        if sentence not in typed:
            assert (table.reply.intent in legal, table.reply.heard.sure) == (True, True), sentence


def test_the_last_dice_follow_undo():
    table = Table(dice=[6, 1])
    table.say("roll", "roll a d twenty", "add a shadow rain")
    assert [roll.label for roll in showing(table.conversation).dice] == ["d20"]
    table.say("undo", "undo")
    assert [(roll.label, roll.faces) for roll in showing(table.conversation).dice] == [
        ("Action", [6]),
        ("Opposition", [1]),
    ]
