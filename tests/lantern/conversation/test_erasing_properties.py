"""Every dictation holds a word of its own, such as zobak, which the test can follow anywhere."""

import itertools
import os
import random
import re
from contextlib import closing

import msgspec
import pytest

from lantern.saves import copies
from lantern.saves.saved_game import SavedGame
from tests.support.mist import CREW
from tests.support.room import exported, page, stored
from tests.support.table import CLASSIC, Table

MARK = re.compile(r"zo[bdgklm][aiou][kmpt]", re.IGNORECASE)
WORDS = ["zo" + "".join(each) for each in itertools.product("bdglm", "aiou", "kmpt")]
SEEDS = int(os.environ.get("LANTERN_SEEDS", 3))
# Lines in a row are parted by a stroke. Each {} is a new word, and {0} is the same one again.
ANY_GAME = """
take a note {}; take a note the {} is 3 days old; delete the last note; undo; undo; redo
let's stop for tonight; let's stop for tonight
call this game {}; exclude {}; take a note {} / no I said {}; when I say {} I mean undo; roll two d six
set the scene {}; the stakes are that the {} wakes; the cook is called {0} / rename {0} to {1}
"""
GAMES = {
    "touched-by-evil": (
        CLASSIC,
        """add a shadow {}; add a shadow a pale {}; add a shadow {0} / {0} again; end the moment; roll / yes
        add a shadow {} / change the last shadow to {}; remove the last shadow; the catalyst is {}
        the call to action is {}; the setting is {}; Rose's profession is {}; rename Tom to {}
        give Grace the nickname {}; {0} joins the game / it's {0}'s turn; rename Ann to {} / end the moment
        set the neurosis to phobia / the neurosis is {} / force the neurosis; call a dark moment""",
    ),
    "hiding-phase": (
        {"children": ["Mia", "Theo"]},
        """the morale is {}; the mystery is who took the {}; remove the last morale; the cloud is {}
        the morale is {} / change the last morale to {}; the thunder is {}; call the tones {} and {}
        stay in the shadows; disperse the cloud; start a new phase; rename Mia to {}; add a child {}
        give Theo a feat called {} / rename Theo's feat to {}; the answer to the mystery is the {}""",
    ),
    "city-of-mist": (
        CREW,
        """give Rose {0} two / investigate with sharp eyes against {0} / reduce {0} by one; the city is {}
        add a story tag {0} / investigate with {0} / burn {0}; add the power tag {0} to Journalist / burn {0}
        rename sharp eyes to {0} / investigate with {0}; add the weakness tag {} to Taxi; our goal is to {}
        rename the theme Winter to {0} / mark attention on {0} / Jack loses the theme {0}; Jack's Mythos is {}
        the Identity of Dogged is all is {}; Jack's nemesis is the {}; rename Jack to {0} / {0} helps Rose
        introduce a Danger {0} with hurt four / give {0} hurt two
        introduce a Danger Thug / give the Thug {} two
        add a location {0} at depth one / add a clue at {0} {1} / reveal {0} / reveal the next clue
        add a secret {}; Rose has two Help points with Jack; give Rose an Extra theme called {}""",
    ),
}


def played(game, folder, chance):
    cast, lines = GAMES[game]
    table, words = Table(cast, game=game, path=folder / "game"), iter(chance.sample(WORDS, len(WORDS)))
    runs = [run.strip() for run in re.split("[;\n]", ANY_GAME + lines) if run.strip()]
    for run in chance.choices(runs, k=12):
        table.insist(*run.format(*itertools.islice(words, 2)).split(" / "))
    return table


def marks(value):
    return set(MARK.findall(msgspec.json.encode(value).decode().lower()))


def each_step(path):
    with closing(SavedGame.open(path)) as saved:
        steps = range(len(list(saved.all_rows())))
        return [marks([saved.state_after(number), saved.step(number).events]) for number in steps]


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("by_words", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_after_any_play_what_is_erased_is_nowhere_and_all_else_is_as_it_was(tmp_path, game, by_words, seed):
    chance = random.Random(f"{game} {by_words} {seed}")
    table = played(game, tmp_path, chance)
    saved = table.session.saved
    files = [saved.path, *copies.kept(saved.path)]
    before, head = list(map(each_step, files)), saved.head
    corrections = [marks(each) for each in saved.memory.dictated if each.earlier]
    corrections += [
        marks(event) for row in saved.all_rows() for event in row.events if {"was", "old"} & set(dir(event))
    ]
    if by_words:
        word = chance.choice(sorted(set(MARK.findall(stored(table).decode("latin-1")))))
        erased, question = {word}, table.say("cancel", f"erase {word}")
    else:
        question = table.say("X card", *["earlier"] * chance.randrange(3))
        item = saved.memory.carded[-1]
        erased = marks(item.texts)
        assert not erased & marks([question, page(table), exported(table)])
    assert table.reply.asking, question
    assert table.say("yes").startswith("Erased for good")

    after = list(map(each_step, files))
    gone = {word for old, new in zip(before[0], after[0], strict=True) for word in old - new}
    # Beside the words themselves, only their earlier wordings may go.
    wordings = set(erased)
    for each in corrections * len(corrections):
        wordings |= each if each & wordings else set()
    assert gone <= wordings
    assert after == [[step - gone - erased for step in steps] for steps in before] and saved.head == head

    def nowhere(*texts):
        return not erased & marks(texts)

    assert nowhere(stored(table).decode("latin-1"), page(table), exported(table))
    table.restart()
    for line in (
        "cancel",
        "redo",
        "recap",
        "read the notes",
        "undo",
        "undo three steps",
        "where are we",
        "redo",
    ):
        assert nowhere(table.say(line), table.state, page(table), exported(table))
    assert "we play on" in table.insist("take a note we play on")
