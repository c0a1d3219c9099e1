import random

import pytest

from lantern.display.showing import showing
from tests.support.hiding import Hiding
from tests.support.mist import CREW, mist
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
    for turn in range(30):
        seats = ["", *table.session.language.seats(table.session.known)]
        shown = showing(table.conversation, chance.choice(seats))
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


def test_a_result_with_no_dice_shows_none():
    table = mist(dice=[4, 5])
    table.say("investigate power one")
    assert [roll.faces for roll in showing(table.conversation).dice] == [[4, 5]]
    table.say("Rose burns sharp eyes to investigate", "spend a Clue")
    assert showing(table.conversation).dice == []
    table.say("undo", "undo", "we'll roll our own dice", "convince power one", "9")
    assert table.session.saved.last.command.intent == "make_move"
    assert showing(table.conversation).dice == []


def sheets(table, seat=""):
    return [(each.title, each.badge) for each in showing(table.conversation, seat).panels if each.owner]


def test_sheets_keep_their_order_but_for_the_seats_own():
    table = mist()
    table.say("pass the spotlight", "give Rose two Clues")
    assert sheets(table) == [("Rose (Ann)", ""), ("Jack (Ben)", "In the spotlight")]
    ann, ben = (showing(table.conversation, seat) for seat in ("Ann", "Ben"))
    assert (ann.panels[0].owner, ben.panels[0].owner) == ("Rose", "Jack")
    assert (ann.buttons[8:], ben.buttons[8:]) == (["spend a Clue"], ["pass the spotlight"])
    assert ann.moves == ann.buttons[:8]


def test_a_dark_moment_singles_out_its_victim():
    others = 0
    for seed in range(6):
        table = Table(TROUPE, seed=seed)
        table.insist("call a Dark Moment")
        game = table.session.game
        assert [badge for _, badge in sheets(table)] == [
            "Dark Moment" * (game.victim.seat == n) for n in (0, 1)
        ]
        others += game.victim.seat != game.active
    assert others


def test_the_epilogue_shows_who_has_turned_a_key_and_whose_fate_is_next():
    table = Table(TROUPE, dice=[1] * 9)
    table.insist("set the chapter to five", "we flee")
    while table.state["dark_moment"]:
        table.insist("end the Moment")
    assert sheets(table) == [("Rose, nurse (Ann)", ""), ("Jack, welder (Ben)", "Active")]
    ann = showing(table.conversation, "Ann")
    assert ("Key", "Turned: fleeing") in [(fact.label, fact.text) for fact in ann.panels[0].facts]
    assert "we flee" not in ann.buttons
    assert "we flee" in showing(table.conversation, "Ben").buttons
    table.insist("we near a discovery")
    assert [badge for _, badge in sheets(table)] == ["Fate to choose", ""]
    table.say("deep scars")
    assert [badge for _, badge in sheets(table)] == ["", "Fate to choose"]


def test_a_seats_child_is_marked():
    table = Hiding()
    panels = {seat: showing(table.conversation, seat).panels[1].items for seat in ("", "Theo")}
    assert panels == {"": ["Mia", "Theo", "Ruth"], "Theo": ["Mia", "Theo (you)", "Ruth"]}
