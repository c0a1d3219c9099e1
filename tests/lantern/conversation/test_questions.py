import pytest

from engine.command import Command
from tests.support.evidence import heard
from tests.support.table import Table


def test_ending_an_untouched_moment_asks_first():
    table = Table(dice=[4])
    assert "No Shadow" in table.say("end the moment")
    assert table.reply.asking and table.state["active_player"] == "Ann"
    table.say("yes")
    assert not table.reply.asking and table.state["active_player"] == "Ben"


@pytest.mark.parametrize("line", ["no", "cancel", "undo", "where is the menace", "roll two d six"])
def test_a_question_lapses_and_a_late_yes_does_nothing(line):
    table = Table()
    table.say("add a shadow red shoes", "turn the key", line)
    assert not table.reply.asking
    assert "no question" in table.say("yes")
    assert (table.state["chapter"], table.state["shadows"]) == (1, ["red shoes"])


@pytest.mark.parametrize("line", ["repeat", "where are we", "what can I say", "purple elephants"])
def test_getting_your_bearings_keeps_the_question(line):
    table = Table()
    assert table.say("turn the key", line).endswith("Turn the Key and enter Chapter two?")
    table.say("yes")
    assert table.state["chapter"] == 2


def test_a_failure_stays_open_through_look_ups_and_blocks_play():
    table = Table(dice=[2, 5])
    table.say("roll")
    assert '"more"' in table.say("what is unease")
    assert "house ruling" in table.say("more")
    assert "still open" in table.say("end the moment")
    assert "still need an answer" in table.say("cancel")
    table.say("yes")
    assert table.rose["unease"] == 1 and not table.reply.asking


def test_a_failure_names_its_price():
    table = Table(dice=[1, 1, 5, 5, 5, 5])
    table.insist("set unease to two", "set the station to Binah")
    said = table.say("roll with my life at stake")
    assert "No Easy Way Out, and a broken Loved One" in said and "brings a Neurosis" in said


@pytest.mark.parametrize(
    ("before", "answer", "fact"),
    [
        (["turn the key"], "yes", lambda table: table.state["chapter"] == 2),
        (["roll"], "yes", lambda table: table.rose["unease"] == 1),
        (["add a shadow"], "wet chalk", lambda table: table.state["shadows"] == ["wet chalk"]),
    ],
)
def test_a_game_resumes_mid_question(tmp_path, before, answer, fact):
    table = Table(dice=[1, 6], path=tmp_path / "game")
    question = table.say(*before).split(". ")[-1]
    assert table.restart().endswith(question)
    table.say(answer)
    assert fact(table)


def test_a_doubtful_command_is_asked_about_and_changes_nothing():
    table = Table()
    reply = table.conversation.respond(
        heard("raze on ease", Command("raise_unease", {"amount": 1}), sure=False)
    )
    assert reply.say == "Raise Rose's Unease by one?" and reply.asking
    assert reply.state["touched_ones"][0]["unease"] == 0
    table.say("yes")
    assert table.rose["unease"] == 1


def test_a_doubtful_yes_keeps_the_question_open():
    table = Table()
    table.say("turn the key")
    reply = table.conversation.respond(heard("yet", Command("yes"), sure=False))
    assert reply.asking and reply.state["chapter"] == 1 and reply.say.endswith("Chapter two?")


def test_a_long_list_comes_five_at_a_time():
    table = Table()
    table.insist(
        *(f"add a shadow {word}" for word in ("fog", "rust", "moths", "salt", "ash", "wax", "twine"))
    )
    assert table.say("list the shadows") == "Seven Shadows: fog, rust, moths, salt and ash. More?"
    assert table.say("yes") == "Wax and twine."


def test_an_illegal_command_is_told_why_and_what_is_legal():
    table = Table(dice=[1])
    table.insist("end the moment")
    said = table.say("roll")
    assert "No dice for a Loved One" in said and '"end the moment"' in said


def test_a_paused_game_does_not_move():
    table = Table()
    assert "paused" in table.say("pause the game", "raise unease")
    table.say("carry on", "raise unease")
    assert table.rose["unease"] == 1


def test_a_new_game_is_confirmed_and_leaves_the_old_one(tmp_path):
    table = Table(path=tmp_path / "game")
    table.say("add a shadow fog", "start a new game")
    assert table.state["shadows"] == ["fog"]
    assert "Who is playing" in table.say("yes")
    assert table.restart().endswith("behind.") and table.state["shadows"] == ["fog"]


def test_a_command_is_not_taken_for_a_dictated_answer():
    table = Table()
    table.say("set the neurosis to phobia", "add a shadow red shoes")
    assert table.state["shadows"] == ["red shoes"]
    assert "red shoes" not in table.say("what is my neurosis")


def test_a_question_is_not_taken_for_the_players_names():
    table = Table(None)
    table.say("should we get the snacks first")
    assert table.state["players"] == []
    table.say("Will, Ben and Cleo")
    assert table.state["players"] == ["Will", "Ben", "Cleo"]


@pytest.mark.parametrize("line", ["It's Priya and Tom playing tonight.", "We've got Priya and Tom playing"])
def test_the_questions_own_words_are_no_part_of_a_players_name(line):
    assert Table(None).say(line).startswith("Two players: Priya and Tom.")
