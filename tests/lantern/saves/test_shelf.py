"""Several games, and several Lanterns."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from lantern.cli import games
from lantern.errors import LanternError
from lantern.games import GAMES
from lantern.saves import shelf
from lantern.saves.saved_game import SavedGame
from lantern.story.export import export
from tests.support.command_line import write_cast
from tests.support.table import Table


@pytest.fixture
def ferry(tmp_path):
    table = Table.opened(cast=write_cast(tmp_path))
    table.say("add a shadow wet keys", "call this game The Ferry")
    return table


class Mouth:
    def __init__(self):
        self.lexicon = {}
        self.pronounce = self.lexicon.update


def test_a_game_in_play_can_be_read_but_not_played_twice(ferry, tmp_path):
    (link := tmp_path / "link").symlink_to(ferry.session.saved.path)
    for attempt in (lambda: Table.opened(save=link), lambda: games.rename("ferry", "Fog")):
        with pytest.raises(LanternError, match="in use by another Lantern"):
            attempt()
    copy = SavedGame.open(link)
    ferry.say("erase wet keys", "yes")
    assert "wet keys" in export(copy, markdown=False)
    second = Table.opened()
    assert "The Ferry: it is in use by another Lantern" in second.reply.say
    assert "in use by another Lantern" in second.say("resume the ferry game", "yes")
    ferry.close()
    assert "The Ferry, Touched by Evil, resumed" in second.say("resume the ferry game", "yes")


def test_new_games_never_share_or_overwrite_a_file(ferry):
    def start(seed):
        together.wait()
        saved = shelf.new_game(language, firsts[seed])
        saved.close()
        return saved.path

    language, together = ferry.session.language, Barrier(4)
    firsts = [language.rules.start(seed) for seed in range(4)]
    with ThreadPoolExecutor(4) as pool:
        paths = list(pool.map(start, range(4)))
    assert [SavedGame.open(path).game.chance.seed for path in paths] == [0, 1, 2, 3]
    ferry.close()
    with pytest.raises(LanternError, match="already holds"):
        SavedGame.create(ferry.session.saved.path, language, firsts[0])
    # Games in which nothing has happened do not hide the last one.
    assert "The Ferry" in Table.opened().reply.say


def test_games_of_any_kind_are_listed_and_resumed_by_voice(ferry):
    ferry.close()
    table = Table.opened("hiding-phase", mouth := Mouth())
    table.say("Mia and Theo", "call this game Café 2")
    listed = "Two saved games: Café 2 (The Hiding Phase, in play); The Ferry (Touched by Evil)."
    assert table.say("list the games").startswith(listed)
    assert "no saved game called zebra" in table.say("resume the zebra game")
    assert "Resume The Ferry" in table.say("resume the ferry game") and table.reply.asking
    assert "nothing changed" in table.say("no") and "marked" in table.state
    table.say("resume the fery game", "yes")
    assert table.state["shadows"] == ["wet keys"] and not table.reply.asking
    assert mouth.lexicon == GAMES["touched-by-evil"].pronunciations
    assert "already a game called Café 2" in table.say("call this game cafe two")
    table.say("resume another game", "cafe two", "yes")
    assert table.state["children"] == ["Mia", "Theo"]
    table.close()
    assert Table.opened().reply.say.startswith("Café 2")


def test_undo_and_a_correction_just_after_naming_are_about_the_name(ferry):
    ferry.say("call this game Fog", "undo")
    assert "The Ferry" in ferry.say("what is this game called")
    assert "called Frog" in ferry.say("call this game Fog", "no I said Frog")
    assert ferry.state["shadows"] == ["wet keys"]


def test_a_game_outside_the_folder_can_be_left_and_found_again(ferry, tmp_path):
    ferry.close()
    table = Table.opened(save=tmp_path / "mine", cast=write_cast(tmp_path))
    table.say("call this game Fog", "resume the ferry game", "yes", "go back to the previous game", "yes")
    assert table.session.saved.path == tmp_path / "mine"


def test_any_text_is_a_name_and_no_file_moves(ferry, lantern_home, capsys):
    ferry.close()
    old, files = "touched-by-evil-1", list(lantern_home.rglob("*"))
    for name in ("CON", "007", "../a/b\\c:", "Łódź 影", "'; DROP TABLE game", "?"):
        games.rename(old, name)
        games.games()
        assert capsys.readouterr().out.splitlines()[-1].startswith(f"{name}: Touched by Evil, last played 2")
        old = name
    assert list(lantern_home.rglob("*")) == files
    for new, cause in ((" ", "empty"), ("x" * 99, "too long")):
        with pytest.raises(LanternError, match=cause):
            games.rename(old, new)
    with pytest.raises(LanternError, match="no saved game"):
        Table.opened(resume="zebra")
    assert Table.opened(resume="?").state["shadows"] == ["wet keys"]


def test_a_damaged_game_is_listed_as_such_and_left_alone(ferry):
    broken = ferry.session.saved.path.with_name("wreck.lantern")
    broken.write_bytes(damaged := ferry.session.saved.path.read_bytes()[:5000])
    assert "wreck (its file is damaged)" in ferry.say("list the games")
    assert "damaged" in ferry.say("resume the wreck game") and not ferry.reply.asking
    assert broken.read_bytes() == damaged


def test_a_new_game_that_cannot_be_saved_leaves_this_one_in_play(tmp_path, lantern_home):
    (lantern_home / "games").write_text("in the way")
    table = Table.opened(save=tmp_path / "mine", cast=write_cast(tmp_path))
    assert "can't start a new game" in table.say("start a new game", "yes")
    table.say("add a shadow wet keys")
    assert table.state["shadows"] == ["wet keys"]


def test_a_game_under_another_name_is_the_same_game(ferry, tmp_path):
    (link := tmp_path / "link").hardlink_to(ferry.session.saved.path)
    with pytest.raises(LanternError, match="in use by another Lantern"):
        Table.opened(save=link)
    ferry.close()
    assert Table.opened(save=link).state["shadows"] == ["wet keys"]


def test_a_restart_offers_a_hiding_game_between_two_phases(tmp_path):
    table = Table.opened("hiding-phase", cast=write_cast(tmp_path, {"children": ["Mia", "Theo"]}))
    table.insist("the morale is keep low", "call off the phase")
    table.close()
    assert table.state["over"] and (again := Table.opened()).reply.say.endswith("Resume it?")
    assert again.state == table.state


def test_a_restart_offers_the_game_that_was_in_play_wherever_it_is(ferry, tmp_path):
    ferry.close()
    mine = Table.opened(save=tmp_path / "mine", cast=write_cast(tmp_path))
    mine.close()
    shelf.mark_played(ferry.session.saved.path)
    assert Table.opened().session.saved.path == tmp_path / "mine"


def test_the_same_cast_twice_says_how_to_get_back(ferry, tmp_path):
    ferry.close()
    table = Table.opened(cast=write_cast(tmp_path))
    assert "new game. The last one is kept as The Ferry" in table.reply.say
    table.say(table.reply.say.split('"')[1], "yes")
    assert table.state["shadows"] == ["wet keys"]
