"""Headings and stakes are kept from what is said anyway, and never required."""

import pytest

from engine.command import Command
from grammar.audience import Source
from grammar.prompts import Prompt
from grammar.table.introductions import in_full
from grammar.table.requests import framed
from grammar.table.stakes import split
from lantern.conversation.unkept import DROPPED, REST
from tests.support.room import exported, stored
from tests.support.table import Table

FRAMING = "Rose is in her kitchen at midnight, alone"


def test_the_answer_to_a_framing_prompt_is_the_heading():
    table = Table()
    assert not table.reply.listening
    assert table.say("where is the menace", FRAMING) == f"Scene: {FRAMING}."
    assert FRAMING in exported(table) and table.reply.intent == "set_scene"
    assert "kitchen" not in table.say("undo", "what did we say about the kitchen?")


def test_any_piece_of_story_answers_a_prompt_and_so_do_a_few_words_after_a_call():
    table = Table()
    table.say("Tom's houseboat, Wednesday evening, and he's burning a pan of mackerel")
    assert table.reply.intent == "set_scene"
    assert table.say("give me a prompt", "hey lantern, burnt sugar mostly") == "Noted: burnt sugar mostly."


def test_note_that_keeps_what_was_taken_for_talk_and_nothing_older():
    table, line = Table(), "the tide went out that night and has never come back in"
    table.say("add a shadow fog")
    assert "note that" in table.say(line) and "note that" not in table.say(line)
    assert table.say("note that") == f"Noted: {line}."
    assert table.say("note that") == "What shall I note?"
    assert table.say("cancel", line, "note that", source=Source.SEAT).startswith("Noted")
    table.say(line)
    assert table.say("note that", source=Source.ROOM) == "What shall I note?"


@pytest.mark.parametrize("wish", ["Yeah, note that.", "Okay, note that", "yes please, write that down"])
def test_a_yes_that_answers_nothing_does_not_drown_the_wish_after_it(wish):
    table, line = Table(), "the tide went out that night and has never come back in"
    assert table.say("add a shadow fog", line, wish) == f"Noted: {line}."


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("note that Tom is terrified of deep water, ever since their father drowned", "their father drowned"),
        (
            "Note: the toll is a jar of tears, if you ask nicely",
            "the toll is a jar of tears, if you ask nicely",
        ),
        (
            "the caretaker is called Pike, he's missing two fingers",
            "The caretaker is called Pike, he's missing two fingers",
        ),
        ("Important: the well only fills at low tide", "The well only fills at low tide"),
        ("There's a minor character, Quill, a blind eel seller", "Quill is a blind eel seller"),
        ("let's call the harbour master Okafor", "Okafor is the harbour master"),
    ],
)
def test_what_is_told_is_kept_whole_and_with_no_question(line, kept):
    table = Table()
    assert table.say(line).startswith("Noted: ") and kept in exported(table)


@pytest.mark.parametrize(
    ("line", "name", "role"),
    [
        ("The printer's name is Abel Rook, he's afraid of ink", "Abel Rook", "the printer"),
        ("The vet is Dr. Una Marsh. She used to race camels", "Dr. Una Marsh", "the vet"),
        ("Brother Col is a novice who brews beer in secret", "Brother Col", "a novice"),
        ("Her driver is a man named Ivo who never blinks", "Ivo", "her driver"),
        ("They have taken in a lame goat called Pudding", "Pudding", "a lame goat"),
        ("Our club is called the Night Owls and we meet in a shed", "the Night Owls", "our club"),
    ],
)
def test_a_statement_that_brings_someone_in_is_kept_as_it_was_said(line, name, role):
    table = Table()
    assert table.insist("add a shadow fog", line) == f"Noted: {line}."
    assert [(each.name, each.role) for each in table.session.game.extras] == [(name, role)]
    table.insist(f"rename {name} to Zed")
    assert line.replace(name, "Zed") in table.say("who is Zed") and name not in exported(table)


@pytest.mark.parametrize(
    "line",
    [
        "Una is Mr Pike's former wife",
        "Una Marsh is actually Doctor Pike's daughter",
        "We'll call the dry cistern at the back the Snug. It has a stove and two bunks",
        "The old tram shed is a new location, it flooded in the spring and herons nest in the roof",
    ],
)
def test_a_statement_is_never_made_into_a_name(line):
    table = Table()
    assert table.insist("the vet is called Una Marsh", "add a shadow fog", line) == f"Noted: {line}."
    assert [each.name for each in table.session.game.extras] == ["Una Marsh"]


def test_a_new_name_may_be_a_part_of_an_older_one():
    table = Table()
    table.insist("add a place called Harrow Farm", "add a place called Harrow")
    assert [each.name for each in table.session.game.extras] == ["Harrow Farm", "Harrow"]


@pytest.mark.parametrize("line", ["Una hates the smell of figs", "Una Marsh is Pike's godmother"])
def test_a_part_of_a_minor_characters_name_is_enough_for_an_offer_to_note_a_remark(line):
    table = Table()
    table.say("the vet is called Doctor Una Marsh", "the sexton is called Pike", "add a shadow fog")
    assert table.insist(line) == f"Noted: {line}."


def test_a_name_that_is_given_after_a_prompt_is_learned_and_no_stranger_is_renamed_as_them():
    table = Table()
    table.say("set the scene: the pier", "give me a prompt", "The printer's name is Abel Rook")
    table.insist("rename Silas Crow to Zed")
    assert [each.name for each in table.session.game.extras] == ["Abel Rook"]


def test_a_note_leaves_the_prompt_open_and_may_be_asked_for_after_its_words():
    table = Table()
    assert table.say("note that the locker is empty", FRAMING) == f"Scene: {FRAMING}."
    line = "Dot says a man in a yellow vest came round to measure the drive"
    assert table.say(f"{line}. Please keep that") == f"Noted: {line}."
    line = "the tide went out that night and has never come back in"
    assert table.say(line, "Can you write that down?") == f"Noted: {line}."


def test_an_x_ray_is_no_x_card():
    line = "the canteen, where a surgeon is building a house of cards out of X-rays"
    assert Table().say(f"We open in {line}") == f"Scene: {line}."


@pytest.mark.parametrize(
    "request_",
    [
        "Keep this: {}.",
        "Can you remember for us that {}?",
        "{}, don't let us forget",
        "{}. Please keep that in mind.",
        "note for next time, {}",
        "That matters, write it down: {}",
        "One more clue: {}.",
        "We've got a clue: {}.",
        "Just remember that {}",
        "No, we want that remembered. {}.",
    ],
)
def test_a_request_to_keep_words_is_heeded_however_like_talk_they_are(request_):
    line = "the tea tasted of seawater, and she drank the whole pot anyway"
    assert Table().say("add a shadow fog", request_.format(line)) == f"Noted: {line}."


def test_a_cut_sets_the_scene_unless_it_is_a_figure_of_speech():
    assert framed(f"We cut to {FRAMING}.") == Command("set_scene", {"text": FRAMING})
    assert framed("let's cut to the chase, shall we") is None


@pytest.mark.parametrize(
    ("then", "kept"),
    [
        ("No, I want you to write that down.", True),
        ("Keep that, please.", True),
        ("No, that's story, keep it.", True),
        ("No, I'd like that noted.", True),
        ("I don't want that noted", False),
        ("don't write it down", False),
        ("don't keep it", False),
        ("We'll keep it.", False),
    ],
)
def test_talk_is_kept_if_any_words_ask_for_that(then, kept):
    table, line = Table(), "the tide went out that night and has never come back in"
    table.say("add a shadow fog", line, then)
    assert (line in exported(table)) == kept


@pytest.mark.parametrize(
    "cue", ["If Rose blows this roll,", "If this goes wrong for Rose,", "Here's what's riding on this:"]
)
def test_the_cue_is_no_part_of_the_stakes(cue):
    assert split(f"{cue} the porter calls her mother") == ("the porter calls her mother", "")


def test_a_prompt_may_be_passed_over():
    assert Table().say("give me a prompt", "skip") == "All right."


def test_a_note_does_not_keep_the_answer_to_a_framing_prompt_from_being_the_heading():
    table = Table()
    table.say(
        "note that the locker is full of gloves", "hey lantern, parked behind the chip shop with a pasty"
    )
    assert table.reply.intent == "set_scene"


def in_doubt(line):
    table = Table()
    assert table.say("the sexton is called Zobak", "add a shadow fog", line) == f"Take a note: {line}?"
    return table


def test_words_that_were_asked_about_and_talked_past_are_not_lost_in_silence():
    table = in_doubt(line := "Zobak hates the smell of figs")
    assert DROPPED not in table.say("repeat")
    assert DROPPED in table.say("raise my unease") and line not in exported(table)
    assert table.say("note that") == f"Noted: {line}."


def test_the_story_that_comes_with_a_move_can_be_kept_and_lantern_says_so_once():
    table, line = Table(), "Rose gains one Unease, because the kettle whistled her name"
    assert REST in table.say(line) and "kettle" not in exported(table)
    assert table.say("note that") == f"Noted: {line}."
    line = "Rose gains one Unease, because the wallpaper peeled itself"
    assert table.conversation.respond(table.hear(line).doubting("cut_short")).asking
    assert REST not in table.say("yes") and table.say("note that") == f"Noted: {line}."


@pytest.mark.parametrize("then", ["no", "yes", "X card", "take a note Zobak hates the smell of figs"])
def test_words_that_were_asked_about_and_settled_are_not_held(then):
    table = in_doubt("Zobak hates the smell of figs")
    assert DROPPED not in table.say(then) and table.session.unkept is None


def prompted(tmp_path, prompt, *values):
    table = Table(path=tmp_path / "game")
    table.say("the sexton is called Zobak", "add a shadow fog", "give me a prompt")
    table.session.prompt = Prompt(prompt, prompt, values)
    return table


def test_an_answer_that_names_nobody_keeps_its_prompt_until_a_name_in_it_is_erased(tmp_path):
    table = prompted(tmp_path, "What does Zobak fear?", "Zobak")
    table.say("hey lantern, the tide coming in at night")
    assert 'Asked "What does Zobak fear?" you said: the tide' in table.say("what is the sexton afraid of?")
    table.say("X card", "earlier", "earlier", "yes")
    assert not table.session.game.extras
    assert "tide coming" in exported(table) and "fear" not in exported(table)
    assert "zobak" not in str(stored(table)).lower()


@pytest.mark.parametrize(
    ("prompt", "value", "answer"),
    [
        ("Who fears fog?", "fog", "the whole village does"),
        ("What does Tom fear?", "Tom", "Tom fears the sea"),
    ],
)
def test_a_prompt_is_not_kept_if_it_is_needless_or_could_not_be_erased(tmp_path, prompt, value, answer):
    table = prompted(tmp_path, prompt, value)
    assert answer in table.say(f"hey lantern, {answer}") and prompt not in str(stored(table)) + exported(
        table
    )


def test_a_heading_leaves_open_a_prompt_that_did_not_ask_for_one(tmp_path):
    table = prompted(tmp_path, "What does Zobak fear?", "Zobak")
    said = table.say("the next scene takes place in the belfry", "hey lantern, the tide coming in at night")
    assert (
        said == "Noted: the tide coming in at night."
        and table.session.story.chronicle.scene.text == "the belfry"
    )


@pytest.mark.parametrize(("heading", "kept"), [("the records office", True), ("the crypt at dusk", False)])
def test_an_answer_that_was_taken_for_the_heading_outlasts_it_unless_it_is_corrected(heading, kept):
    table = Table()
    table.session.prompt = Prompt("What was forced open?", "What was forced open?", (), framing=True)
    assert table.say("hey lantern, the crypt door, with boathooks").startswith("Scene")
    table.say(f"set the scene: {heading}")
    assert ("What was forced open? The crypt door" in exported(table)) == kept


def test_the_prompt_that_is_kept_is_the_one_that_was_said():
    table = Table()
    prompt = table.say("set the scene: the pier", "give me a prompt")
    table.say("where is the menace", "hey lantern, burnt sugar mostly")
    assert f"{prompt} Burnt sugar mostly." in exported(table)


def test_stakes_may_follow_the_deed_as_if_they_were_a_question():
    said = Table().say("Rose wants to steal the register. What's at stake is her good name")
    assert "steal" not in said.partition("At stake")[2] and "what's" not in said.lower()


@pytest.mark.parametrize("before", ["pass the crisps", "add a shadow wet chalk", "set the scene: the pier"])
def test_later_talk_is_no_heading(before):
    table = Table()
    table.say(before, FRAMING)
    assert table.reply.intent is None and "kitchen" not in exported(table) and "crisps" not in exported(table)


def test_a_second_heading_corrects_the_first_unless_something_has_happened():
    table = Table()
    table.say(
        "set the scene: the mill", "set the scene: the pier", "add a shadow fog", "set the scene: a ship"
    )
    text = exported(table)
    assert "mill" not in text and text.index("the pier") < text.index("fog") < text.index("a ship")


def test_a_heading_given_before_a_phase_belongs_to_it():
    table = Table({"children": ["Mia", "Theo"]}, game="hiding-phase")
    table.insist("end the phase", "set the scene: the granary", "the cloud is two dogs", "start a new phase")
    assert "two dogs" in exported(table).split("Phase two: the granary")[1]


@pytest.mark.parametrize(
    ("sentence", "stakes", "rest"),
    [
        ("roll, and if she fails the dog wakes", "the dog wakes", "roll"),
        ("If I mess this up, then he sees me, so roll it.", "he sees me", "so roll it"),
        ("Rose climbs; on a miss she falls. Roll with Tom", "she falls", "Rose climbs, Roll with Tom"),
        ("roll, the stakes are that we lose the map", "we lose the map", "roll"),
        ("roll, if it's a miss, the lamp goes out", "the lamp goes out", "roll"),
    ],
)
def test_stakes_are_parted_from_the_request(sentence, stakes, rest):
    assert split(sentence) == (stakes, rest)


@pytest.mark.parametrize("sentence", ["roll", "what happens if she fails?", "if she wins she is free"])
def test_other_sentences_have_none(sentence):
    assert split(sentence) is None


def test_stakes_in_a_rolls_sentence_make_one_step_and_no_command_of_their_own():
    table = Table(dice=[6, 1])
    said = table.say("roll, and if she fails the caretaker sees her")
    assert "Rose wins" in said and [each.intent for each in table.reply.heard.known_commands] == ["roll"]
    assert "At stake: the caretaker sees her. Rose took a risk and won." in table.say("what was at stake?")
    table.say("undo")
    assert table.session.saved.head == 0


def test_stakes_and_the_deed_outlast_a_question_about_the_roll():
    table = Table(dice=[6, 1])
    said = table.hear("Rose talks the porter round, roll, and if she fails he phones the police")
    assert table.conversation.respond(said.doubting("cut_short")).asking
    assert DROPPED not in table.say("roll with her profession")
    assert "talks the porter round. At stake: he phones" in table.say("what was the risk with the porter?")


def test_stakes_that_were_asked_about_go_with_the_roll_that_follows():
    table = Table(dice=[6, 1])
    said = table.hear("the stakes are that the porter phones the police")
    assert table.conversation.respond(said.doubting("cut_short")).asking
    assert DROPPED not in table.say("roll") and "At stake: the porter phones" in exported(table)


@pytest.mark.parametrize(("reply", "rolled"), [("Yes, one die.", True), ("Yes, two dice.", False)])
def test_a_yes_may_repeat_the_guess_but_not_change_it(reply, rolled):
    table = Table(dice=[6, 1])
    guess = table.conversation.respond(table.hear("roll").doubting("cut_short"))
    assert guess.say == "Roll for Rose with one die?"
    assert ("wins" in table.say(reply)) == rolled


def test_a_no_may_bring_the_roll_that_was_meant():
    table = Table(dice=[6, 6, 1])
    table.conversation.respond(table.hear("roll").doubting("cut_short"))
    assert "two dice" in table.say("No, two dice, it's her profession.") and "wins" in table.say("yes")


def test_two_plain_requests_in_two_sentences_are_both_heard():
    table = Table({"children": ["Mia", "Theo"], "cloud": "guards"}, game="hiding-phase")
    said = table.insist("end the phase", "Nobody's captured. Let's start a new phase.")
    assert "No Capture" in said and "Phase two" in said


def test_stakes_given_while_a_failure_is_open_are_that_rolls():
    table = Table(dice=[1, 6, 6, 1])
    table.say("roll", "the stakes are that the dog wakes", "no", "roll")
    text = exported(table)
    assert "At stake: the dog wakes. Rose took a risk and failed." in text and text.count("At stake") == 1


@pytest.mark.parametrize(
    ("given", "sentence", "slots"),
    [
        ({"text": "Gaffer Tull owns the farm"}, "Gaffer Tull owns the farm.", {"detail": "owns the farm"}),
        ({"role": "Gaffer Tull is a farmer"}, "Gaffer Tull is a farmer", {"role": "a farmer"}),
        ({"text": "Gaffer Tull"}, "meet a cook called Gaffer Tull, remember him", {"role": "a cook"}),
        ({"text": "Gaffer Tull", "role": "The"}, "The cook's name is Gaffer Tull", {"role": "the cook"}),
        (
            {"text": "Gaffer Tull", "role": "up the hill"},
            "add Gaffer Tull, up the hill",
            {"detail": "up the hill"},
        ),
    ],
)
def test_a_name_is_parted_from_what_is_said_of_it(given, sentence, slots):
    assert in_full(given, sentence) == {"text": "Gaffer Tull"} | slots


def test_a_scene_can_be_asked_for_by_its_title():
    table = Table({"children": ["Mia", "Theo"], "cloud": "guards"}, game="hiding-phase")
    table.insist("the cloud is two dogs", "end the phase", "the cloud is an owl", "start a new phase")
    assert "two dogs" in table.say("who was hunting us in the first phase?") and "owl" not in table.reply.say
