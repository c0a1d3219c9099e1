from itertools import groupby

from engine.command import Command
from grammar.language import Scene
from grammar.prompts import Prompter
from grammar.touched_by_evil import mood
from tests.support.evidence import heard
from tests.support.table import Table


def give(table, intent, **slots):
    return table.conversation.respond(heard(intent, Command(intent, slots))).say


def runs_of_tale(reply):
    return sum(tale for tale, _ in groupby(line.tale for line in reply.lines))


def test_the_stakes_come_before_the_result_or_are_recalled_by_a_failure():
    table = Table(dice=[6, 1, 1, 6, 6, 1])
    assert table.say("roll").startswith("Mind the stakes. Rose wins") and not table.reply.asking
    give(table, "set_stakes", text="the caretaker sees her")
    assert table.say("roll").startswith("Rose fails: one against six. At stake: the caretaker sees her.")
    assert table.say("no").startswith("Rose's failure stands: the caretaker sees her.")
    assert table.say("roll").startswith("Mind the stakes.")


def test_stakes_that_come_after_the_roll_are_for_that_roll_alone():
    table = Table(dice=[1, 6, 6, 1])
    table.say("roll")
    give(table, "set_stakes", text="the lamp breaks")
    assert "the lamp breaks" in table.say("no")
    assert "stakes" in table.say("roll")


def test_the_truths_are_taught_once_and_recalled_when_they_matter():
    table = Table(dice=[4, 6, 1])
    table.insist("add a shadow red shoes", "end the moment")
    assert "Four truths" in table.say("add a shadow fog")
    assert "truths" not in table.insist("add a shadow rust")
    give(table, "set_stakes", text="she can't burn the red shoes")
    assert "Violence" in table.say("roll")
    assert "reasoned with" in table.say("set the chapter to five")


def test_no_easy_way_out_is_a_cut_and_the_chapter_is_told_after_its_dark_moment():
    table = Table(dice=[3, 6])
    said = table.say("no easy way out")
    assert table.reply.lines[0].pause and table.reply.lines[0].text.endswith("Cut to black.")
    assert len(said.split()) <= 35 and "Victim" in said and "Key" not in said
    assert runs_of_tale(table.reply) == 1
    said = table.insist("end the moment")
    assert all(words in said for words in ("Yesod, on a three", "One Degree", "underground"))
    assert "starts again" not in said


def test_the_menace_starts_again_after_the_dark_moment_that_it_brought():
    table = Table(dice=[1])
    table.insist("end the moment")
    assert runs_of_tale(table.reply) == 1
    assert "The Menace starts again, one step behind." in table.insist("end the moment")


def test_separation_is_explained_once_an_evening_unless_asked():
    table = Table()
    said = " ".join(table.say(f"set the chapter to {chapter}") for chapter in (2, 3, 4, 5))
    assert "second-hand" not in said and said.count("Zero Degrees") == 1
    assert "Zero Degrees" in table.say("how many degrees of separation")


def test_the_ending_lands_before_a_fate_is_asked_for():
    table = Table(dice=[2, 6])
    said = table.insist("set the chapter to five", "we flee")
    assert "Grim Ending" in said and "Choose" not in said and runs_of_tale(table.reply) == 1
    assert max(line.pause for line in table.reply.lines) >= 3
    assert "Deep Scars" in table.say("roll")


def framings(table):
    """Every one that an evening would give."""
    language, game, used = table.session.language, table.session.game, []
    pools = language.prompts
    while prompt := mood.framing(Scene(game, prompter := Prompter(pools, game, used))):
        prompter.spend(prompt)
        yield prompt


def test_prompts_fit_the_chapter_and_bring_back_the_tables_own():
    table = Table()
    table.say("Tom is Rose's brother", "add a shadow red shoes")
    give(table, "introduce", text="Mr Bell")
    give(table, "introduce", text="the Old Mill", place=True)
    early = " ".join(framings(table))
    assert all(words in early for words in ("cooking", "Mr Bell", "Old Mill", "red shoes", "Rose's brother"))
    table.say("set the chapter to five")
    assert not any(prompt in early for prompt in framings(table))
