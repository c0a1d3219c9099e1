"""Attention, improvements, Fade and Crack, and what follows the loss of a theme."""

import pytest

from engine.city_of_mist.cards import find_card
from tests.support.mist import mist


def theme(table, name):
    return find_card(table.session.game, {"theme": name}).theme


def character(table, name="Rose"):
    return table.session.game.character(name)


def test_the_third_attention_resets_the_track_and_earns_one_improvement():
    table = mist()
    table.say(
        "mark two attention on Journalist", "mark two attention on Journalist", "a power tag", "shorthand"
    )
    journalist = theme(table, "Journalist")
    assert (journalist.attention, journalist.power_tags[-1].name) == (1, "shorthand")
    assert "has not earned" in table.say("improve Journalist")


@pytest.mark.parametrize(
    ("answers", "field", "value"),
    [
        (["add a weakness", "deadlines"], "weakness_tags", ["nosy", "deadlines"]),
        (["remove a weakness"], "weakness_tags", []),
        (["rewrite nosy as pushy"], "weakness_tags", ["pushy"]),
        (["theme improvement", "Scoop"], "improvements", ["Scoop"]),
        (["reset crack"], "decay", 0),
        (["later", "reset crack on Journalist"], "decay", 0),
    ],
)
def test_each_improvement(answers, field, value):
    table = mist()
    table.say("mark crack on Journalist", "mark three attention on Journalist", *answers)
    assert getattr(theme(table, "Journalist"), field) == value
    assert not table.session.game.season.owed


def test_an_improvement_earned_in_a_move_waits_until_it_is_asked_for():
    table = mist(dice=[5, 5])
    said = table.say("set attention on Journalist to two", "Rose investigates with sharp eyes against nosy")
    assert 'Say "choose an improvement"' in said
    assert "an improvement for Journalist" in table.say("where are we")
    assert "For Journalist" in table.say("choose an improvement")


def test_an_unknown_or_unclear_theme_gets_a_question_and_changes_nothing():
    table = mist()
    before = table.session.game
    for sentence in ("mark attention on Astronaut", "Jack marks fade", "Rose marks crack on Taxi"):
        assert table.say(sentence).endswith("Which theme?")
    assert table.say("mark crack on Winter").endswith("Use Fade instead?")
    assert table.session.game == before


def test_the_third_crack_replaces_a_theme_with_a_nascent_one_of_the_other_kind():
    table = mist()
    table.say("mark two crack on Dogged", "Rose acts against her identity on Dogged")
    assert table.reply.asking
    assert theme(table, "Dogged").decay == 2
    table.say("yes", "yes", "The Crow", "black wings", "hoards trinkets", "who sends the birds")
    crow = character(table).themes[-1]
    assert (crow.name, crow.kind, crow.nascent) == ("The Crow", "mythos", True)
    assert (crow.weakness_tags, crow.motivation) == (["hoards trinkets"], "Who sends the birds?")
    # Three power tags and a weakness: one tag beyond the third.
    assert character(table).build_up == 1

    table.say("mark attention on the Crow", "sharp beak", "mark two attention on the Crow", "omens")
    crow = theme(table, "The Crow")
    assert ([tag.name for tag in crow.power_tags], crow.nascent) == (
        ["black wings", "sharp beak", "omens"],
        False,
    )


def test_a_nascent_themes_first_improvement_must_be_a_power_tag():
    table = mist()
    table.insist("Rose loses Dogged", "Rose's new theme is Crow")
    table.say("wings", "greedy", "skip", "mark attention on Crow", "skip")
    assert "must be a power tag" in table.say("improve Crow by removing a weakness")


@pytest.mark.parametrize(
    ("name", "lost", "into"), [("Rose", ["The Oracle"], "sleeper"), ("Jack", ["Taxi", "Family"], "avatar")]
)
def test_losing_the_last_theme_of_a_kind_transforms(name, lost, into):
    table = mist()
    table.insist(*(f"{name} loses the theme {each}" for each in lost))
    assert character(table, name).transformed == into
    assert len(table.session.game.season.vacancies) == len(lost) - 1
    table.say(f"{name} is no longer a {into}")
    assert character(table, name).transformed is None


def test_a_replacement_that_is_due_keeps_a_character_from_transforming():
    table = mist()
    table.insist("Rose loses Dogged", "Rose loses the Oracle")
    assert character(table).transformed is None


def test_a_nemesis_waits_for_the_next_session():
    table = mist()
    table.insist("Jack loses Taxi", "Jack's nemesis is the dispatcher")
    assert table.say("list the nemeses") == "One Nemesis: Jack's is the dispatcher, from next session."
    assert "A Nemesis may come for Jack" in table.say("let's stop for tonight", "recap")
    assert table.say("Jack's nemesis is defeated", "list the nemeses") == "No Nemeses."


def test_five_build_up_earn_a_moment_of_evolution_and_each_is_chosen_once():
    table = mist()
    table.say("mark three attention on Dogged", "theme improvement", "Grit", "set Rose's build up to four")
    assert "earns a Moment of Evolution" in table.insist("Rose loses Dogged")
    assert character(table).build_up == 1
    table.say("choose a moment of evolution", "a broad tag", "Rose gains four build up", "yes")
    assert "already chosen" in table.say("a broad tag")
    assert character(table).evolutions == ["a broad tag"]


def test_a_lost_crew_theme_brings_help_and_hurt_points():
    table = mist()
    table.insist("the crew loses the crew theme", "Rose places a help point on Jack")
    game = table.session.game
    assert (game.crew_theme, character(table).build_up, character(table).help) == (None, 0, {"Jack": 1})
    due = "Two things to choose: a nascent Mythos crew theme and one Help or Hurt point for Jack."
    assert table.say("what is left to choose") == due
    table.say("create the nascent theme", "The Coven")
    assert table.session.game.crew_theme.name == "The Coven"


def test_a_premiere_brings_a_crew_theme_and_a_finale_an_extra_theme():
    table = mist()
    table.say("we have a new goal: find the twins", "yes", "The Search", "logos")
    assert table.say("what is our goal").startswith("The crew's goal: find the twins")
    table.say("season finale", "yes", "The Locket", "mythos")
    game = table.session.game
    assert [(each.name, each.themebook, each.nascent) for each in game.extra_themes] == [
        ("The Search", "Crew", True),
        ("The Locket", "", True),
    ]
    assert game.crew_theme.name == "The Agency"


def test_undo_brings_a_lost_theme_back():
    table = mist()
    before = table.session.game
    table.insist("Jack loses Taxi")
    assert "Jack lost Taxi" in table.say("undo")
    assert table.session.game == before


def test_dictation_can_be_erased_and_play_goes_on():
    table = mist()
    table.insist("Jack's nemesis is the spider", "our goal is to burn the spider", "erase spider")
    assert "spider" not in table.say("list the nemeses") + table.say("what is our goal")
    assert table.say("Jack's nemesis is resolved") == "Jack was rid of something erased."


def test_the_number_of_marks_can_be_corrected():
    table = mist()
    table.say("mark crack on Taxi", "no, I said two")
    assert theme(table, "Taxi").decay == 2
