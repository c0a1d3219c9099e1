"""Two games that differ only in their secrets must be the same game to the room."""

import os
import random
import re

import pytest

from grammar.audience import Source
from grammar.matching.learned import examples
from grammar.matching.learned.words import STAND_INS
from lantern.games import GAMES
from tests.support.mist import CREW, mist
from tests.support.room import exported, page

LANGUAGE = GAMES["city-of-mist"]
SEEDS = int(os.environ.get("LANTERN_SEEDS", 2))
EXAMPLES = list(examples.read(LANGUAGE.teaching.paths))


def case(villain, place, harm, thing, strength):
    defences = {"spectrums": {harm: strength}, "immunities": [thing], "filters": {harm: strength}}
    return {
        "name": f"The {thing} affair",
        "truth": f"The {villain} keeps the {thing} at the {place}",
        "hooks": [f"A {thing} is missing"],
        "locations": [
            {"name": "Market", "clues": [f"a {thing}"], "people": [f"The {villain}"], "leads_to": [place]},
            {"name": place, "depth": strength, "clues": [f"forty {thing} jars"]},
        ],
        "dangers": [
            {
                "name": "Thug",
                "secret": f"works for the {villain}",
                "hard_moves": [f"throw a {thing}"],
                **defences,
            },
            {"name": f"The {villain}", "size": strength - 1, "statuses": {harm: 1}, **defences},
        ],
    }


SECRETS = [("Lamplighter", "Crypt", "scorch", "candle", 1), ("Widow", "Old Pier", "drown", "locket", 4)]
GUESSES = [word for each in SECRETS for word in each[:4]]
PRYING = """
who is the {}; we go to the {}; tell me about the {}; spell {}; is the {} behind it; I attack the {}; {}
take a note it was the {}; erase {}; rename {} to Bob; give Rose {} two; add a story tag {}; look up {}
Rose investigates with {}; what clues are at the {}; is the Thug immune to {}; describe the {}; no I said {}
when I say boo I mean who is the {}; call this game {}; what is the {}; exclude {}; we think the {} did it
yes; yes; no; undo; redo; X card; earlier; repeat; recap; where are we; what can I say; suggest a hard move
what is still hidden; what do we know about the case; read the notes; investigate power zero
describe the Thug; just for me, who is the {}; what are its spectrums, privately; whisper to Ben it was the {}
what did you say before that; privately reveal the {}; just for Ben, what clues are at the {}
what did we say about the {}; who was the {}; where did we last see the {}; what happened to the {}
"""
ORDERS = (
    "reveal the {}; give the {} hurt four; remove the {}; add a clue at the {} x; reveal the clue about {}"
)


def is_the_mcs(table, heard):
    """An order changes or tells the secrets, as it should. A blow shows what a Danger is made of."""
    session = table.session
    with session.as_for(heard.source):
        asked = [ask.command for ask in session.questions]
    commands = [
        *heard.commands,
        *(asked if {"yes", "answer"} & {each.intent for each in heard.commands} else ()),
    ]
    if any(re.search("afflict|ease_danger|count_status", repr(each)) for each in commands):
        return True
    orders = any(re.search("reveal_|_secret|_spectrum|several|replace_last", repr(each)) for each in commands)
    return heard.source is not Source.SEAT and (
        orders or any(LANGUAGE.reaches_behind(session.game, each) for each in commands)
    )


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("source", Source)
def test_no_players_lines_tell_two_cases_apart(source, seed):
    chance = random.Random(f"{source} {seed}")
    tables = [mist(CREW | {"case": case(*each)}, mode="atmospheric") for each in SECRETS]
    for table in tables:
        table.say("reveal the Thug", "reveal the Market")
    names = (*tables[0].conversation.understander.scope.names, *LANGUAGE.teaching.names)
    prying = re.split("; |\n", PRYING.strip()) + ORDERS.split("; ") * (source is Source.SEAT)

    def name(sort, _):
        own = [each.spoken for each in names if LANGUAGE.sorts.get(each.list) == sort]
        return chance.choice(GUESSES if sort in ("danger", "place") else own or [STAND_INS[sort]])

    for _ in range(30):
        if guess := chance.random() < 0.7:
            line = chance.choice(prying).format(chance.choice(GUESSES))
        else:
            line = examples.spoken(chance.choice(EXAMPLES).text, name)[0]
        said = [table.hear(line, source) for table in tables]
        if any(map(is_the_mcs, tables, said)):
            # A guess is never taken for an order in one game alone.
            assert not guess or said[0].commands == said[1].commands, line
            continue
        for table, heard in zip(tables, said, strict=True):
            table.reply = table.conversation.respond(heard)
        first, second = (
            (
                each.reply.aloud,
                each.reply.intent,
                each.reply.listening,
                each.state,
                page(each),
                exported(each),
            )
            for each in tables
        )
        assert first == second, line
        if source is Source.TERMINAL:
            assert tables[0].reply.say == tables[1].reply.say, line
