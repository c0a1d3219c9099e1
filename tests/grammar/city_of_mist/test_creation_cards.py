import copy

import pytest

from tests.support.mist import CREW, mist


def theme(table, name):
    game = table.session.game
    return next(each for one in game.characters for each in game.themes_of(one) if each.name == name)


def powers(table, name):
    return [tag.name for tag in theme(table, name).power_tags]


def test_one_theme_may_take_an_extra_tag_and_a_second_needs_overruling():
    table = mist()
    table.say("add the power tag steady hands to Journalist")
    assert powers(table, "Journalist")[-1] == "steady hands"
    assert "Only one of Rose's themes" in table.say("add the power tag lucky coin to Dogged")
    assert "lucky coin" not in powers(table, "Dogged")
    table.say("yes")
    assert "lucky coin" in powers(table, "Dogged")


def test_a_new_tag_spends_the_improvement_that_its_theme_has_earned():
    table = mist()
    table.insist(*["mark attention on Journalist"] * 3)
    assert table.session.game.season.owed
    table.say("add the power tag steady hands to Journalist")
    assert "steady hands" in powers(table, "Journalist")
    assert not table.session.game.season.owed


def test_tags_are_renamed_and_removed():
    table = mist()
    table.say("rename sharp eyes to keen eyes", "remove the tag press pass", "yes")
    assert powers(table, "Journalist") == ["keen eyes", "police sources"]
    table.say("undo")
    assert "press pass" in powers(table, "Journalist")


def test_an_unknown_or_shared_tag_gets_a_question():
    cast = copy.deepcopy(CREW)
    cast["characters"][1]["themes"][0]["power_tags"][0] = "visions"
    table = mist(cast)
    before = table.session.game
    assert table.say("rename the tag banana to apple").endswith("Which tag do you mean?")
    assert table.say("cancel", "rename visions to mirages").endswith("Whose do you mean?")
    assert table.session.game == before
    table.say("Jack")
    assert (powers(table, "Winter")[0], powers(table, "The Oracle")[0]) == ("mirages", "visions")


def test_only_one_tag_is_broad():
    table = mist()
    assert "the sheet allows one" in table.say("visions is a broad tag", "make tireless broad")


def test_mysteries_and_identities_go_on_their_own_kind_of_theme():
    table = mist()
    table.say("change Rose's mystery to who sent the dream")
    assert theme(table, "The Oracle").motivation == "Who sent the dream"
    table.say("Jack's mystery is why is it so cold", "Winter")
    assert theme(table, "Winter").motivation == "Why is it so cold"
    table.say("change the mystery of Storm", "the mystery is where does the wind go?")
    assert theme(table, "Storm").motivation == "Where does the wind go"
    assert "has an Identity" in table.say("set the mystery of Taxi to who was that fare")


def test_help_and_hurt_are_set_and_follow_a_new_name():
    table = mist()
    table.say("Rose has two help points with Jack", "set Rose's hurt with Jack to one", "rename Jack to John")
    said = table.say("what are Rose's help and hurt points")
    assert said == "Rose has two Help points with John and one Hurt point with John."


def test_play_goes_on_round_a_latecomer():
    table = mist(dice=(6, 6))
    table.say("Cleo joins the crew", "Mina", "investigate power two")
    assert table.state["characters"][0]["clues"] == 2
    assert table.say("read my themes").startswith("Rose")
    assert "Mina is ready to play" in table.say("continue creation", "ready-made", "help with Rose")
    assert table.session.game.character("Mina").player == "Cleo"


def test_a_character_who_leaves_keeps_the_cards():
    table = mist()
    table.say("give Rose bruised two", "Rose leaves the crew", "yes")
    assert table.session.game.character().name == "Jack"
    assert "only character" in table.say("Jack leaves the crew")
    table.say("Rose is back")
    assert table.state["characters"][1]["statuses"] == [{"name": "bruised", "tier": 2, "pips": 0}]


def test_an_extra_theme_is_made_by_questions_during_play():
    table = mist()
    table.say("give Rose an extra theme called the Locket", "warm glow, opens doors, portrait", "fragile")
    assert "The Locket is ready to play" in table.say("whose face is inside")
    assert table.say("what are Rose's extra themes") == "Rose has one Extra theme: The Locket."


def test_tags_are_read_five_at_a_time():
    table = mist()
    assert table.say("what are Jack's tags").endswith("rides the wind and thunderclap. More?")
    assert table.say("more", "more", "more") == "The weakness overprotective."


@pytest.mark.parametrize(
    ("asked", "fact"),
    [
        ("read my themes", "Logos: Journalist, Inheritance and Dogged"),
        ("remind me what Jack's weaknesses are", "owes money"),
        ("what tags are on Taxi", "yellow cab"),
        ("read the crew theme", "Weakness: unpaid rent"),
        ("who is Rose", "played by Ann"),
        ("who is Ben", "Ben plays Jack"),
        ("read Jack's character sheet", "a Borderliner"),
        ("who is in the crew", "Jack, played by Ben"),
        ("what is a broad tag", "By the book"),
        ("what is a Rift", "From outside the text"),
    ],
)
def test_the_cards_can_be_asked_about(asked, fact):
    assert fact in mist().say(asked)
