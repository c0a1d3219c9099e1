import msgspec
import pytest

from engine.city_of_mist.creation import limits
from grammar.city_of_mist.creation.dictation import tags
from lantern.story.export import export
from tests.support.mist import CREW, ROSE, mist

SERIES = ("Ann and Ben", "casual detectives", "a rainy port", "none")
TO_FIRST_THEME = (*SERIES, "Rose", "the oracle of Delphi", "a reporter", "Touched")
SIBYL = ("the Sibyl", "Divination", "visions, riddles and smells a lie", "ignored", "Who sent the dream?")


def test_a_crew_is_made_one_question_at_a_time_across_a_restart(tmp_path):
    table = mist(None, path=tmp_path / "game")
    table.say(*TO_FIRST_THEME, *SIBYL, "Reporter", "Routine", "sharp eyes")
    assert table.restart().endswith("Two more power tags?")
    table.say("press pass and old contacts", "nosy", "I never let a story go", "ready-made", "ready-made")
    table.say("The Agency", "dusty office, case files, night line", "unpaid rent", "who pays our informants")
    assert "The series begins, with Rose and" in table.say("help with Ben", "Rose", "hurt")
    game = table.session.game
    rose, other = game.characters
    assert [tag.name for tag in rose.themes[1].power_tags] == ["sharp eyes", "press pass", "old contacts"]
    assert [theme.motivation for theme in rose.themes[:2]] == [
        "Who sent the dream",
        "I never let a story go",
    ]
    assert (rose.rating("mythos"), rose.help, other.hurt) == (1, {other.name: 1}, {"Rose": 1})
    assert (game.crew_theme.kind, game.phase, limits.breaches(game)) == ("mythos", "scene", [])
    sheets = export(table.session.saved, markdown=False)
    assert "Rose, played by Ann:" in sheets
    assert "Mystery: Who sent the dream?" in sheets


def test_a_quick_start_gives_six_players_lawful_cards_with_no_tag_twice():
    table = mist(None)
    assert "Who is playing" in table.say("quick start")
    assert "The series begins" in table.say("Ann, Ben, Cleo, Dev, Erin and Finn")
    game = table.session.game
    written = [tag.name for each in game.characters for theme in each.themes for tag in theme.power_tags]
    assert len(set(written)) == 6 * 12
    assert not limits.breaches(game)


def test_players_come_and_go_between_questions():
    table = mist(None)
    assert table.say(*SERIES, "Cleo joins the crew", "Ann leaves the game").count("Ben, what is your") == 1
    assert table.session.game.players == ["Ben", "Cleo"]


def test_skip_and_undo_move_between_questions():
    table = mist(None)
    assert table.say("Ann", "skip").endswith("What is your City like?")
    assert table.say("undo").endswith("Who are you, as a crew?")
    assert "at least one character" in table.say("skip", "skip", "none", "skip")


def test_the_table_may_overrule_a_limit():
    table = mist(None)
    assert "Overrule it?" in table.say(*TO_FIRST_THEME, "Seer", "skip", "omens, cards, dreams, bones, smoke")
    table.say("no")
    assert not table.session.game.characters[0].themes[0].power_tags
    table.say("omens, cards, dreams, bones, smoke", "yes")
    assert "Seer has five power tags" in table.say("check the sheets")


def test_beginning_early_asks_first_and_the_questions_can_be_taken_up_again():
    table = mist(None)
    assert "Ben has no character yet. Begin anyway?" in table.say(*TO_FIRST_THEME, *SIBYL, "start playing")
    assert "The series begins, with Rose" in table.say("yes")
    assert table.say("finish Rose's character") == "What is Rose's first Logos theme called?"


def test_a_cast_outside_the_limits_is_mentioned_and_played():
    cast = msgspec.to_builtins(CREW) | {"characters": [{"name": "Rose", "themes": ROSE[:2]}]}
    assert "Rose has two of four themes" in mist(cast, mode="terse").reply.say


def test_an_erased_mystery_leaves_a_valid_game():
    table = mist(None)
    table.insist(*TO_FIRST_THEME, *SIBYL, "quick start", "erase the words the dream")
    assert "dream?" not in table.say("what is Rose's mystery")
    assert "Who sent" in table.reply.say


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("cloak and dagger", ["cloak and dagger"]),
        ("sharp eyes and press pass", ["sharp eyes", "press pass"]),
        ("wings, claws and fangs", ["wings", "claws", "fangs"]),
        ("wings, claws, and smoke and mirrors", ["wings", "claws", "smoke and mirrors"]),
        ("wings, claws, cloak and dagger", ["wings", "claws", "cloak and dagger"]),
        ("wings and claws and fangs", ["wings", "claws", "fangs"]),
    ],
)
def test_dictated_tags_are_told_apart(said, meant):
    assert tags(said) == meant
