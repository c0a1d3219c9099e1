"""Who is speaking, with scripted voices."""

import json
import stat

import pytest

from lantern.conversation import speakers
from lantern.voiceprints import Voiceprints
from tests.support.mist import CASE, CREW
from tests.support.room import exported
from tests.support.table import CLASSIC, TROUPE
from tests.support.voices import Company, Voice

CHILDREN = {"children": ["Mia", "Theo", "Kit"], "cloud": "guards"}


@pytest.fixture(autouse=True)
def model(monkeypatch):
    monkeypatch.setattr(speakers, "is_installed", lambda: True)


def troupe(**options):
    return Company(TROUPE, voices=("Ann", "Ben"), **options)


def mist(voices=("Ann", "Ben")):
    return Company(CREW | {"case": CASE}, game="city-of-mist", voices=voices)


def unease(table):
    return [each["unease"] for each in table.state["touched_ones"]]


def known(table):
    return sorted(table.session.company.voices.by_name)


def test_a_voice_is_learned_from_the_introduction_and_enough_more():
    table = Company(TROUPE, voices=["Ann"])
    assert "one more sentence" in table.voiced("Ben", "this is Ben")
    assert table.reply.listening and not table.reply.asking
    assert table.talks("Ann", 4).startswith("That sounded like Ann.")
    assert (table.talks("Ben", 2), known(table)) == ("A little more, please.", ["Ann"])
    assert table.talks("Ben", 2).startswith("I know your voice now, Ben.")
    assert (table.reply.heard.speaker, table.reply.listening) == ("Ben", False)
    assert table.voiced("Ben", "raise my unease") == "Jack: Unease one."


def test_any_speech_will_do_but_a_change_of_voice_is_mentioned():
    table = Company(TROUPE)
    table.voiced("Ben", "this is Ben")
    assert "If that was someone else" in table.talks("a guest", 4)


def test_learning_a_voice_is_a_detour_and_can_be_dropped(tmp_path):
    table = Company(TROUPE, path=tmp_path / "game")
    table.voiced("Ann", "turn the key", "this is Jack")
    assert table.talks("Ben", 4).endswith(table.session.offer.text)
    assert (known(table), table.session.question.command.intent) == (["Ben"], "turn_key")
    assert table.voiced("Ann", "this is Ann", "this is Ben").startswith("I did not get to learn Ann's voice.")
    assert table.voiced("Ann", "raise unease").startswith("I did not get to learn Ben's voice.")
    assert (known(table), table.session.question, unease(table)) == (["Ben"], None, [1, 0])
    table.voiced("Ann", "this is Ann")
    assert "sentence" not in table.restart()


def test_only_a_player_who_is_heard_can_be_learned(monkeypatch):
    table = Company(TROUPE)
    assert "aloud" in table.say("this is Ann")
    assert table.voiced("Ann", "this is Tom").startswith("Tom is not one of the players.")
    monkeypatch.setattr(speakers, "is_installed", lambda: False)
    assert "lantern setup" in table.voiced("Ann", "this is Ann")
    assert (known(table), table.session.question) == ([], None)


def test_setup_offers_it_once_and_asks_nothing():
    table = Company(None)
    table.session.company.hearing_voices = True
    table.say("Ann and Ben", "ready-made")
    while table.session.question:
        assert "who is speaking" not in table.reply.say
        table.say("skip")
    assert 'each say "this is" and your name' in table.reply.say
    assert not table.reply.listening
    assert "who is speaking" not in table.say("where are we")


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("raise my unease", "Jack"),
        ("I roll with my profession", "Jack"),
        ("who are my loved ones", "Jack"),
        ("I compete with Rose", "Jack"),
        ("raise unease", "Rose"),
        ("raise Rose's unease", "Rose"),
        ("tell me the unease", "Rose"),
    ],
)
def test_i_and_my_mean_the_speakers_character(line, name):
    table = troupe(dice=[6, 1, 1])
    assert table.voiced("Ben", line).removeprefix("Mind the stakes. ").startswith(name)
    assert table.reply.heard.speaker == "Ben"


@pytest.mark.parametrize("who", [None, "a guest"])
def test_an_unknown_voice_is_about_the_active_player(who):
    table = troupe()
    table.voiced(who, "raise my unease")
    assert (unease(table), table.reply.heard.speaker) == ([1, 0], None)


def test_dictation_and_a_shared_character_are_left_alone():
    table = Company(CLASSIC, voices=("Ann", "Ben"))
    table.voiced("Ben", "raise my unease")
    assert table.reply.heard.command.slots == {"amount": 1}
    table = troupe()
    table.voiced("Ben", "add a shadow my father's coat")
    assert table.reply.heard.command.slots == {"text": "my father's coat"}


def test_the_speaker_may_give_or_be_given():
    table = mist()
    table.say("reveal Zorbin")
    assert table.voiced("Ben", "give me bruised two").startswith("Jack")
    table.voiced("Ben", "I give Zorbin hurt one")
    assert table.state["dangers"][0]["statuses"][0]["tier"] == 1
    assert [len(each["statuses"]) for each in table.state["characters"]] == [0, 1]
    table = Company(CHILDREN, game="hiding-phase", voices=CHILDREN["children"])
    if table.voiced("Kit", "pass the dice to me") == "Pass the dice to Kit?":
        table.voiced(None, "yes")
    assert table.state["holder"] == "Kit"
    table.voiced("Kit", "I pass the dice")
    assert table.state["holder"] == "Mia"


def test_a_seats_commands_are_about_its_character_but_the_turn_still_passes():
    table = troupe()
    table.seated("Ben", "raise unease")
    table.seated("", "raise unease", "raise unease")
    assert (unease(table), table.reply.heard.speaker) == ([2, 1], None)
    table.seated("Ben", "X card")
    assert table.reply.heard.speaker is None
    table = mist()
    table.seated("Ann", "add a story tag on fire", "pass the spotlight")
    game = table.session.game
    assert ([tag.name for tag in game.story_tags], game.spotlight) == (["on fire"], 1)


def test_a_question_waits_for_its_player_unless_another_insists():
    table = troupe(dice=[1, 6] * 3)
    table.voiced("Ben", "I roll")
    assert table.voiced("Ann", "yes, take the unease").startswith("Ann, that question is for Ben.")
    assert (table.reply.asking, unease(table)) == (True, [0, 0])
    table.voiced("Ben", "no", "I roll")
    table.voiced("Ann", "yes", "yes")
    assert unease(table) == [0, 1]
    table.voiced("Ben", "I roll")
    table.voiced(None, "yes")
    assert unease(table) == [0, 2]


def test_revealing_is_the_mcs_and_anyone_else_is_asked():
    table = mist(("Ann", "Ben", "Dana"))
    assert table.voiced("Ben", "Dana is the MC").startswith("Dana is the MC.")
    for who in ("Ben", "a guest"):
        assert table.voiced(who, "reveal Zorbin") == "Dana is the MC. Reveal that all the same?"
        assert table.state["dangers"] == []
        table.voiced(None, "no")
    assert table.voiced("Dana", "reveal Zorbin") == "A Danger: Zorbin."
    table.voiced("Ben", "reveal its spectrums")
    assert "scorch" in table.voiced(None, "yes")
    assert "for the MC" in table.seated("Ben", "Ben is the MC")
    assert table.voiced("Ben", "I'm the MC now") == "Dana is the MC. Change that all the same?"
    table.voiced(None, "no")
    table.say("undo", "undo", "nobody is the MC")
    assert table.voiced("Ben", "reveal Zorbin") == "A Danger: Zorbin."


def test_with_the_mcs_voice_untaught_only_a_known_other_is_asked():
    table = mist(["Ben"])
    table.say("Ann is the MC")
    assert table.voiced("Ben", "reveal Zorbin").endswith("?")
    assert table.voiced("Ann", "reveal Zorbin") == "A Danger: Zorbin."


def test_a_new_mc_does_not_inherit_the_voice():
    table = mist(["Dana"])
    table.say("Dana is the MC", "Hugo is the MC")
    assert (table.session.game.mc, known(table), table.reply.renamed) == ("Hugo", ["Dana"], {})


def test_the_mc_needs_no_character():
    table = Company(None, game="city-of-mist")
    table.say("Ann and Ben", "skip", "skip", "none")
    assert table.reply.say.count("Ann") == 1
    assert "Ben" in table.say("Ann is the MC").rpartition(". ")[2]
    assert table.session.game.mc == "Ann"


def test_voices_are_numbers_on_this_computer_alone(tmp_path):
    path = tmp_path / "voices.json"
    table = Company(TROUPE, path=tmp_path / "game")
    table.session.company.voices = Voiceprints(path)
    before = exported(table)
    for who in ("Ann", "Ben"):
        table.voiced(who, f"this is {who}")
        table.talks(who, 4)
    assert exported(table) == before
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert json.loads(path.read_text()) == {
        who: [Voice(who).voiceprint.tolist()] * 2 for who in ("Ann", "Ben")
    }
    table.insist("rename Ben to Hugo")
    assert sorted(Voiceprints(path).by_name) == ["Ann", "Hugo"]
    table.say("undo")
    assert known(table) == ["Ann", "Ben"]
    table.say("redo")
    assert table.voiced("Ben", "forget my voice") == "I have forgotten Hugo's voice."
    assert table.voiced(None, "forget my voice") == "Whose voice?"
    table.voiced(None, "Ann")
    assert not path.exists()


def test_the_file_of_voices_opens_as_first_written_and_damage_is_named(tmp_path):
    path, numbers = tmp_path / "voices.json", Voice("Ann").voiceprint
    path.write_text(json.dumps({"Siobhán": [numbers.tolist()]}))
    assert (Voiceprints(path).by_name["Siobhán"][0] == numbers).all()
    for damaged in ('{"Ann": [[0.1', '{"Ann": [[0.1, 0.2], [0.3]]}', "[]"):
        path.write_text(damaged)
        voices = Voiceprints(path)
        assert (voices.by_name, "it is damaged" in voices.trouble) == ({}, True)
