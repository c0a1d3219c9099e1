"""City of Mist on the display: the sheets, the tags to tap, and the case."""

import random

import msgspec
import pytest

from grammar.audience import Source
from lantern.display.showing import showing
from tests.support.mist import CREW, mist

TOLL = "When you strike him, " + "the bell tolls and " * 12 + "all hear it"
CASE = {
    "dangers": [
        {"name": "Thug", "spectrums": {"hurt": 4}, "custom_moves": [{"name": "Toll", "text": TOLL}]},
        {"name": "Zorblax", "countdowns": [{"name": "zorbfuse", "maximum": 2, "outcome": "zorbboom"}]},
    ],
    "locations": [
        {"name": "Morgue", "clues": [f"ticket {n}" for n in range(1, 8)], "leads_to": ["Zorbington"]},
        {"name": "Zorbington", "clues": ["a zorbticket"]},
    ],
}
# Tags that hold the words of commands.
AWKWARD = [
    "cloak and dagger",
    "nine lives",
    "against all odds",
    "good with knives",
    "power tools",
    "Jack's coat",
]


def panel(table, title, seat=""):
    (found,) = (each for each in showing(table.conversation, seat).panels if each.title == title)
    return found


def facts(table, title):
    return {fact.label: fact.text or [chip.name for chip in fact.chips] for fact in panel(table, title).facts}


def ready_made():
    table = mist(None)
    table.say("Ann, Ben, Cleo, Dev, Eve and Finn", "quick start")
    return table


def awkward():
    themes = [{"name": "Odds", "kind": "logos", "power_tags": AWKWARD[:5], "weakness_tags": AWKWARD[5:]}]
    rose, jack = CREW["characters"]
    return mist(CREW | {"characters": [rose | {"themes": [*rose["themes"][:3], *themes]}, jack]})


@pytest.mark.parametrize("make", [mist, ready_made, awkward])
def test_any_move_with_any_tapped_tags_is_understood_and_counted(make):
    table, chance = make(), random.Random(1)
    table.say("add a story tag thick fog")
    for player, character in table.session.language.seats(table.session.known).items():
        table.say(f"spotlight on {character}")
        shown = showing(table.conversation, player)
        own = (each for each in shown.panels if each.owner in ("", character))
        chips = [chip for each in own for fact in each.facts for chip in fact.chips]
        for _ in range(6):
            tapped = chance.sample(chips, chance.randint(1, 7))
            sentence = f"{chance.choice(shown.moves)} with {' and '.join(chip.says for chip in tapped)}"
            heard = table.hear(sentence, Source.SEAT)
            assert heard.sure, sentence
            (command,) = heard.commands
            counted = [(each.tag, each.amount) for each in table.session.attempt(command).events[0].factors]
            assert counted == [(chip.name, -1 if chip.weakness else 1) for chip in tapped], sentence


def test_a_sheet_holds_all_that_is_its_characters():
    table = mist()
    table.insist(
        *("give Rose two Clues", "Rose has two Help points with Jack", "Rose has one Hurt point with Jack"),
        *("give Rose bruised two", "give Rose a temporary status alert one", "burn press pass"),
        *(
            "give Rose the story tag torch",
            "give Rose a temporary story tag smoke",
            "mark Attention on Dogged",
        ),
    )
    assert facts(table, "Rose (Ann)") == {
        "Holds": "Clues 2, Juice 0",
        "Help": "Jack 2",
        "Hurt": "Jack 1",
        "bruised": "Tier 2",
        "alert": "Tier 1, temporary",
        "The Oracle (Mythos)": ["visions", "speaks in riddles", "smells a lie", "ignored"],
        "Journalist (Logos)": ["sharp eyes", "press pass", "police sources", "nosy"],
        "Inheritance (Logos)": ["service pistol", "long coat", "skeleton key", "jammed"],
        "Dogged (Logos)": "Attention 1 of 3",
        "Story tags": ["torch"],
        "Temporary tags": ["smoke"],
    }
    chips = (chip for fact in panel(table, "Rose (Ann)").facts for chip in fact.chips)
    assert [chip.name for chip in chips if chip.burnt] == ["press pass"]


def test_a_tag_is_veiled_after_an_x_card():
    table = mist()
    table.say("add a story tag crawling spiders", "x card")
    assert b"spiders" not in msgspec.json.encode(showing(table.conversation, "Ann"))
    assert [chip.says for chip in panel(table, "The scene").facts[0].chips] == [""]


def test_the_case_shows_what_is_revealed_and_no_more():
    table = mist(CREW | {"case": CASE})
    assert [each.title for each in showing(table.conversation).panels][2:] == ["The crew"]
    table.insist("reveal the Morgue", *["reveal the next clue at the Morgue"] * 6, "reveal the Thug")
    table.insist("reveal the Thug's spectrums", "reveal the Thug's custom move", "give the Thug hurt three")
    assert facts(table, "The case") == {"Here": "Morgue"}
    assert panel(table, "The case").items == [*(f"Clue: ticket {n}" for n in (6, 5, 4, 3)), "and 2 older"]
    assert len(panel(table, "The case", "Ann").items) == 6
    assert facts(table, "Thug")["hurt (spectrum)"] == "3 of 4"
    assert panel(table, "Thug", "Ann").items == [f"Custom move Toll: {TOLL}"]
    assert panel(table, "Thug").items[0].endswith("…")
    for source in (Source.SEAT, Source.TERMINAL):
        assert b"zorb" not in msgspec.json.encode(showing(table.conversation, source=source)).lower()


def test_a_spectrum_never_reads_past_its_maximum():
    table = mist(CREW | {"case": CASE})
    table.insist("reveal the Thug", "reveal the Thug's spectrums", "give the Thug hurt six")
    table.insist("the Thug is not overcome")
    assert facts(table, "Thug")["hurt (spectrum)"] == "4 of 4"
