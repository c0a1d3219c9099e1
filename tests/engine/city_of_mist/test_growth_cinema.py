"""The four cinematic moves, and the phases that they lead through."""

import pytest

from tests.support.mist import mist


def banked(table, who=0):
    character = table.state["characters"][who]
    return character["clues"], character["juice"]


def burnt(theme):
    return [tag.name for tag in theme.power_tags if tag.burnt]


def test_one_voiceover_opens_each_session():
    table = mist()
    assert table.say("start the session").endswith("Who gives the Voiceover Monologue?")
    assert "Jack has the Voiceover" in table.say("Ben")
    assert "Jack has already given" in table.say("Rose gives the voiceover monologue")
    assert "Jack gave the last one" in table.say("let's stop for tonight", "who gave the voiceover")
    assert "Rose has the Voiceover" in table.say("Rose gives the voiceover monologue")


def test_each_character_has_one_flashback_an_evening_unless_the_table_overrules():
    table = mist()
    table.say("Rose has a flashback for a clue", "Jack has a flashback", "juice")
    assert (banked(table), banked(table, 1)) == ((1, 0), (0, 1))
    table.say("Rose has a flashback for juice")
    assert table.reply.asking
    assert banked(table) == (1, 0)
    table.say("yes", "let's stop for tonight", "Rose has a flashback for a clue")
    assert banked(table) == (2, 1)
    assert table.say("who has a flashback left") == "Jack still has a Flashback this session."


def test_a_flashbacks_gain_can_wait_and_is_paid_once():
    table = mist()
    table.say(
        "Jack has a flashback", "where are we", "give Rose bruised one", "take a clue for the flashback"
    )
    assert banked(table, 1) == (1, 0)
    assert "already had" in table.say("Jack takes a clue for his flashback")
    assert "move that Jack made" in table.say(
        "give Jack his flashback back", "Jack has a flashback", "a move"
    )


def test_a_montage_gives_each_character_one_activity_and_then_ends():
    table = mist()
    table.say("montage", "Rose works the case", "Rose prepares")
    assert table.reply.asking
    assert (table.session.game.phase, banked(table)) == ("downtime", (3, 0))
    assert "The Montage is over" in table.say("Jack prepares")
    assert (table.session.game.phase, banked(table, 1)) == ("scene", (0, 3))
    assert "Begin another Montage?" in table.say("Jack prepares")


def test_a_montage_marks_attention_on_the_theme_of_whoever_owns_it():
    table = mist()
    assert "Which theme?" in table.say("montage, Jack explores his mythos")
    table.say("Storm", "give attention to Dogged")
    rose, jack = table.session.game.characters
    assert (rose.themes[3].attention, jack.themes[1].attention, jack.clues) == (1, 1, 1)


def test_resting_lowers_ongoing_statuses_by_one_or_by_what_the_mc_says():
    table = mist()
    table.say("give Rose bruised two", "give Jack tired three", "Rose rests", "Jack rests off tired by two")
    assert [each["statuses"][0]["tier"] for each in table.state["characters"]] == [1, 1]


def test_crew_tags_come_back_in_the_credits_and_others_in_a_montage():
    table = mist()
    table.say(
        "burn sharp eyes", "burn case files", "burn night line", "montage, Rose recovers her burnt tags"
    )
    game = table.session.game
    assert (burnt(game.characters[0].themes[1]), burnt(game.crew_theme)) == ([], ["case files", "night line"])
    table.say("roll the credits", "the crew has grown", "recover a tag", "night line")
    assert burnt(table.session.game.crew_theme) == ["case files"]


def test_in_the_credits_each_player_answers_once():
    table = mist()
    assert table.say("the crew has grown").endswith("Roll them now?")
    table.say("yes", "the crew has grown", "Rose grew closer to Jack", "Jack takes a hurt point with Rose")
    game = table.session.game
    assert (game.phase, game.crew_theme.attention) == ("credits", 2)
    assert (game.characters[0].help, game.characters[1].hurt) == ({"Jack": 1}, {"Rose": 1})
    for again in ("the crew has grown", "Rose fell out with Jack", "roll the credits"):
        assert "already" in table.say(again)
    assert table.session.game == game


@pytest.mark.parametrize("cut", ["montage", "roll the credits"])
def test_no_phase_traps_the_table_or_outlasts_its_evening(cut):
    table = mist(dice=[5, 5])
    table.say(cut, "investigate power two")
    assert banked(table) == (2, 0)
    table.say("back to the scene")
    assert table.session.game.phase == "scene"
    table.insist(cut, "let's stop for tonight")
    assert table.say("where are we").startswith("Rose has the spotlight")
    table.say("Rose has a flashback for a clue")
    assert table.session.game.phase == "scene"


def test_a_new_session_can_begin_without_a_good_night():
    table = mist()
    assert "Session one is under way" in table.say("Rose has a flashback for a clue", "start a new session")
    table.say("yes", "Rose has a flashback for a clue")
    assert (table.session.game.evening, banked(table)) == (2, (2, 0))


def test_a_flashback_can_be_a_move_made_in_the_past():
    table = mist(dice=[5, 5])
    table.say("Rose uses her flashback to investigate with sharp eyes and press pass")
    assert banked(table) == (2, 0)
    assert table.say("can Rose use a flashback") == "Rose has used this session's Flashback."
