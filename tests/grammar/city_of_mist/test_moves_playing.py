"""Scenes with the core moves, typed to the real conversation."""

import pytest

from tests.support.mist import CREW, mist


def sheet(table, index=0):
    return table.state["characters"][index]


def held(table, index=0):
    return [(each["name"], each["tier"], each["pips"]) for each in sheet(table, index)["statuses"]]


def test_a_move_with_tags_says_how_its_power_was_reached():
    table = mist(dice=[4, 5])
    said = table.say("Rose investigates with sharp eyes and press pass, against nosy")
    assert said.startswith("Rose, Investigate: ten, a strong hit. One Clue.")
    assert "Power one: sharp eyes and press pass, against nosy." in said
    assert "outside the game's reference sheet" in said
    assert table.session.game.character().themes[1].attention == 1
    table.say("undo")
    assert sheet(table)["clues"] == table.session.game.character().themes[1].attention == 0


@pytest.mark.parametrize(
    ("line", "dice", "clues", "juice"),
    [
        ("investigate power two", [2, 3], 2, 0),
        ("investigate power two", [2, 2], 0, 0),
        ("investigate power minus two", [6, 6], 1, 0),
        ("change the game power zero", [3, 4], 0, 1),
        ("change the game power zero", [5, 5], 0, 2),
        ("change the game power three", [5, 5], 0, 3),
        ("look beyond the mist", [3, 3], 1, 0),
    ],
)
def test_what_a_hit_brings(line, dice, clues, juice):
    table = mist(dice=dice)
    table.say(line)
    assert (sheet(table)["clues"], sheet(table)["juice"]) == (clues, juice)


@pytest.mark.parametrize(
    "ending", ["against wounded", "and wounded", ", with wounded two against it", "despite wounded two"]
)
def test_a_harmful_status_never_adds_power(ending):
    assert "Power minus one" in mist().say("give Rose wounded two", f"convince with cold stare {ending}")


def test_only_named_statuses_count_and_a_stated_power_is_final():
    table = mist()
    table.say("give Rose inspired two", "give Rose tired one", "give Rose scared three")
    said = table.say("convince with inspired against tired and scared")
    assert "Power minus one" in said and "so not tired one" in said
    assert "Not counted: inspired two" in table.say("convince with cold stare")
    assert "Power two, as stated" in table.say("convince power two against scared")
    assert "Power minus one" in table.say("convince with cold stare, with soaked two against it")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("investigate with sharp eyes and lasers", "lasers"),
        ("investigate with sharp eyes against soggy socks", "soggy socks"),
        ("investigate the desk with lasers and magnets", "magnets"),
        ("Rose investigates with sharp eyes and frozen grip", "Jack's"),
        ("investigate with frozen grip", "Jack's"),
        ("investigate with sharp ice", "sharp eyes"),
        ("investigate with press pass", "burnt"),
        ("give Zed bruised two", "nobody called Zed. Add them as a minor character?"),
        ("Zed investigates power two", "nobody called Zed. Who do you mean?"),
        ("Rose gains fancy dice two", "a status called"),
    ],
)
def test_a_doubtful_name_changes_nothing(line, named):
    table = mist()
    table.say("burn press pass")
    before = table.session.game
    assert named in table.say(line)
    assert table.session.game == before


def test_questions_about_tags_lead_on_to_the_move():
    table = mist()
    assert "Power one: sharp eyes" in table.say("investigate with sharp eyes and lasers", "yes")
    assert table.say("convince with frozen grip", "yes").startswith("Jack, Convince")
    table.say("add a story tag cold coffee")
    said = table.say("convince with coffee")
    assert "strong coffee" in said and "cold coffee" in said and said.endswith("?")
    assert "Power one: cold coffee" in table.say("cold coffee")
    assert "Power zero: visions, against bitter" in table.say("convince", "visions against bitter")


def test_burning_for_a_hit_throws_no_dice_and_can_still_miss():
    table = mist(dice=[1, 1])
    assert "ten, a strong hit. Three Clues" in table.say("Rose burns sharp eyes to investigate")
    assert table.session.loaded == [1, 1]
    assert "Rose's sharp eyes" in table.say("which tags are burnt")
    table.say("recover sharp eyes", "give Rose stunned four")
    assert "six, a miss" in table.say("burn sharp eyes to investigate against stunned")


def test_how_long_tags_and_statuses_last():
    table = mist()
    table.say("give Rose one juice", "spend a juice on the story tag smoke", "add a story tag rain")
    table.say("add a permanent story tag sewer map", "give Rose a temporary status alert one")
    assert "temporary" in table.say("burn smoke to sneak around")
    said = table.say("sneak around with smoke, rain, case files and alert")
    assert "Power four" in said and "Case files is burnt" in said and held(table) == []
    table.say("burn rain to sneak around", "burn sewer map to sneak around")
    assert table.say("list the story tags") == "One story tag: sewer map, burnt."


@pytest.mark.parametrize(
    ("dice", "left"), [([3, 3], ("bruised", 3, 0)), ([3, 4], ("bruised", 2, 1)), ([5, 5], ("bruised", 2, 0))]
)
def test_face_danger_meets_the_new_status_before_it_stacks(dice, left):
    table = mist(dice=[*dice, 6, 6])
    table.say("give Rose bruised two", "give Rose bruised two", "face danger power zero")
    assert held(table) == [left]
    table.say("face danger power zero")
    assert held(table) == [left]


def test_face_danger_against_a_status_that_it_names():
    table = mist(dice=[4, 4, 3, 3])
    table.say("give Rose bruised one", "face danger against frozen three power zero")
    assert held(table) == [("bruised", 1, 0), ("frozen", 2, 0)]
    table.say("give Jack shot three", "Jack faces danger with wall of ice against shot")
    assert held(table, 1) == [("shot", 2, 0)]


def test_another_move_makes_a_status_final():
    table = mist(dice=[3, 3, 6, 6])
    table.say("give Rose bruised two", "convince power one", "face danger power zero")
    assert held(table) == [("bruised", 2, 0)]


def test_whether_two_statuses_stack_is_asked_once():
    table = mist()
    assert table.say("give Rose bruised two", "give Rose wounded two").endswith("stack with bruised?")
    table.say("yes", "give Jack bruised one", "give Jack wounded three")
    assert (held(table), held(table, 1)) == ([("bruised", 3, 0)], [("wounded", 3, 0)])
    table.say("give Jack scared one", "no", "remove scared from Jack", "give Jack scared one")
    assert not table.reply.asking


def test_statuses_from_first_to_last():
    table = mist()
    assert table.say("give Rose soaked to the skin") == "What tier is soaked to the skin?"
    table.say("three", "give Rose soaked to the skin two", "reduce soaked to the skin by one")
    assert held(table) == [("soaked to the skin", 2, 0)]
    assert "Jack is out" in table.say("give Jack bruised five")
    assert "whether Jack can act" in table.say("Jack sneaks around power one")
    assert "kills Jack" in table.say("give Jack bruised five")
    assert "one to six" in table.say("give Jack bruised seven")
    table.say("set Jack's bruised to three with two pips", "clear all Rose's statuses")
    assert (held(table), held(table, 1)) == ([], [("bruised", 3, 2)])


def test_clues_and_juice_are_spent_only_if_banked():
    table = mist()
    assert "no Clues" in table.say("spend a clue")
    table.say("give Rose five juice", "spend two juice to give Jack inspired two")
    assert "costs three" in table.say("spend one juice to give Jack alert three")
    table.say("spend juice to reduce Jack's inspired", "spend a juice to burn wall of ice")
    assert "only one" in table.say("spend two juice")
    assert (sheet(table)["juice"], held(table, 1)) == (1, [("inspired", 1, 0)])


def test_juice_puts_a_status_on_a_danger_and_that_can_help_a_move():
    table = mist()
    table.say("add a danger called the Golem", "reveal the Golem", "give Rose three juice")
    table.say("spend two juice to give the Golem stunned two")
    assert sheet(table)["juice"] == 1
    assert "Power three" in table.insist("convince with cold stare and the Golem's stunned")


def test_help_and_hurt_count_on_one_move():
    rose, jack = CREW["characters"]
    table = mist(CREW | {"characters": [rose | {"hurt": {"Jack": 1}}, jack | {"help": {"Rose": 2}}]})
    assert "Power two" in table.say("Jack helps Rose", "convince with visions")
    assert "Power one" in table.say("convince with tireless")
    assert "Power two" in table.say("convince with long coat and Jack's help")
    assert "Nothing changed" in table.say("Jack helps Rose")
    assert "Power zero" in table.say("Rose spends a hurt point on Jack", "Jack convinces with wise words")


def test_the_spotlight_says_who_is_meant_and_ratings_count_themes():
    table = mist()
    assert "Logos three" in table.say("stop holding back")
    assert "Jack, Mythos roll" in table.say("pass the spotlight", "roll mythos")
    assert "Mythos two" in table.reply.say


def test_a_correction_keeps_the_dice_the_move_and_the_character():
    table = mist()
    table.say("we roll our own dice", "Jack sneaks around with back streets")
    assert "both dice" in table.say("four")
    table.say("four and two")
    assert "Jack, Sneak Around: nine" in table.say("no, I said power three")
    assert "Jack, Sneak Around: eight" in table.say("no, I said with yellow cab and snow blind")
    assert "Jack, Sneak Around: nine" in table.say("I forgot back streets")


def test_dynamite_and_the_odds():
    table = mist(dice=[6, 6])
    assert "a Dynamite hit" in table.say("my convince is dynamite", "convince power zero")
    assert "a miss 58 percent" in table.say("what are the odds at power minus one")


def test_a_move_named_in_answer_keeps_the_burn_that_asked_for_it():
    table = mist()
    assert table.say("burn sharp eyes for a hit") == "Which move?"
    assert "Investigate: ten" in table.say("investigate")
    assert "sharp eyes" in table.say("which tags are burnt")
