"""Private answers and whispers: where they go, and what the room is left with."""

import pytest

from lantern.conversation.company import Channel
from tests.support.mist import CASE, CREW, SECRETS
from tests.support.room import exported
from tests.support.table import TROUPE
from tests.support.voices import Company

MC, EARPIECE = Channel.MC_SEAT, Channel.EARPIECE


def mist(*ears):
    table = Company(CREW | {"case": CASE}, game="city-of-mist", voices=("Ann", "Ben", "Dana"), ears=ears)
    table.say("Dana is the MC", "reveal Zorbin")
    return table


def public(table):
    reply = table.reply
    return f"{reply.say} {reply.aloud} {reply.caption} {reply.heard.text} {reply.heard.commands}"


@pytest.mark.parametrize(
    ("line", "told", "untold"),
    [
        ("just for me, what are his spectrums?", "scorch", "Drag"),
        ("what is he immune to, privately", "poison", "scorch"),
        ("privately suggest a hard move", "Drag someone under", "Drip"),
        ("tell me privately what the truth is", "sold the river", "canal"),
        ("just for me, what clues are at the Cistern", "forty pumps", "ledger"),
        ("for my ears only, who is at the Lock House", "Mrs Quill", "pumps"),
        ("just for me, where does the Lock House lead", "Cistern", "Quill"),
        ("whisper to me what happens when the countdown runs out", "docks go under", "poison"),
        ("just for me, tell me about the Eels", "netted", "scorch"),
        ("list the locations in my ear", "Cistern (hidden as Location two)", "pumps"),
        ("just for me, read the whole case", "forty pumps", "Rose"),
        ("just for me, what are Jack's statuses", "Jack", "Zorbin"),
    ],
)
def test_the_mc_can_ask_for_any_part_of_the_case(line, told, untold):
    table = mist(MC, "Ben", EARPIECE)
    assert table.voiced("Dana", line) == ""
    assert list(table.sent) == [MC]
    assert told in table.sent[MC] and untold not in table.sent[MC]
    assert table.reply.caption is None
    assert not any(secret in public(table) for secret in SECRETS)
    assert table.voiced("Ben", "repeat") == "A Danger: Zorbin."


@pytest.mark.parametrize(
    ("who", "ears", "ear", "secret"),
    [
        ("Dana", [EARPIECE, "Dana"], EARPIECE, True),
        (None, [MC, "Ann", EARPIECE], MC, True),
        ("Ben", [MC, "Ben", EARPIECE], "Ben", False),
        ("Ben", [MC, EARPIECE], EARPIECE, False),
        ("Dana", ["Dana", "Ann", "Ben"], None, False),
        (None, ["Ann", "Ben"], None, False),
    ],
)
def test_a_secret_goes_to_the_mcs_seat_or_the_earpiece_alone(who, ears, ear, secret):
    table = mist(*ears)
    said = table.voiced(who, "just for me, what are his spectrums?")
    assert list(table.sent) == [ear] * bool(ear)
    assert ("scorch" in str(table.sent), "I read nothing out" in said) == (secret, not ear)
    assert "scorch" not in public(table)


@pytest.mark.parametrize(
    ("line", "private"),
    [
        ("could you read me my sheet, but quietly", True),
        ("what's on my sheet? only I should hear it", True),
        ("keep this between us, what is my unease", True),
        ("what is my unease? don\u2019t say it out loud", True),
        ("read my sheet so that nobody else hears", True),
        ("speak more quietly", False),
        ("I quietly open the door", False),
        ("add a shadow a door closing quietly", False),
        ("add a shadow something between us", False),
    ],
)
def test_privacy_is_asked_for_in_many_words_which_may_also_be_story(line, private):
    table = Company(TROUPE, voices=("Ann", "Ben"), ears=("Ann", "Ben"))
    assert (table.voiced("Ben", line) == "") == private
    assert [text[:4] for text in table.sent.values()] == ["Jack"] * private


def test_again_means_whichever_came_last_unless_the_whisper_is_named():
    table = Company(TROUPE, voices=("Ann", "Ben"), ears=("Ann", "Ben"))
    table.say("whisper to Ben run")
    table.voiced("Ben", "say that again, just to me")
    assert table.sent == {"Ben": "A whisper: Run."}
    table.say("raise unease")
    table.voiced("Ben", "can you repeat that whisper")
    assert table.sent == {"Ben": "A whisper: Run."}
    said = table.say("undo")
    table.voiced("Ben", "say that again, just to me")
    assert table.sent == {"Ben": said}


def test_the_mcs_seat_is_answered_in_private_about_the_case_and_aloud_about_the_rest():
    table = mist(MC)
    for line, told in (("what's in the Cistern?", "forty pumps"), ("what is the truth", "sold the river")):
        assert (table.at_the_mcs_seat(line), told in table.sent[MC]) == ("", True)
    assert table.at_the_mcs_seat("give Jack soaked one") == "Jack takes soaked one."


def test_a_players_seat_learns_no_secret_whatever_name_it_takes():
    table = mist(MC, EARPIECE, "Ben", "Dana")
    lines = ("just for me, read the whole case", "just for Dana, what is the truth", "just for me, repeat")
    for seat in ("Ben", "Dana", ""):
        for line in (*lines, "privately suggest a hard move", "what did you say before that, privately"):
            table.voiced("Dana", "just for me, read the whole case")
            table.seated(seat, line)
            own = [text for ear, text in table.sent.items() if isinstance(ear, str)]
            assert not any(secret in f"{own} {public(table)}" for secret in SECRETS), (seat, line)


def test_a_seat_cannot_bring_back_what_was_hidden_again():
    table = mist()
    table.say("reveal the Eels", "where are we", "undo")
    assert "for the MC" in table.seated("Ben", "redo")
    table.say("redo", "hide the Eels")
    assert "for the MC" in table.seated("Ben", "undo")
    for _ in range(6):
        assert "Eels" not in table.seated("Ben", "what did you say before that")


def test_a_whole_card_comes_at_once_and_leaves_the_question_open():
    table = mist("Ben", "Ann")
    table.say("close the case")
    assert table.voiced("Ben", "read my whole card privately") == ""
    assert all(
        tag in table.sent["Ben"] for tag in ("frozen grip", "thunderclap", "yellow cab", "home cooking")
    )
    assert table.reply.asking
    table.voiced(None, "read my whole card privately")
    assert "press pass" in table.sent["Ann"]


@pytest.mark.parametrize(
    "line", ["privately reveal the Eels", "reveal the Eels privately", "roll a d20 privately"]
)
def test_what_is_asked_in_private_is_never_done_aloud(line):
    table = mist(MC)
    game = table.session.game
    assert table.voiced("Dana", line) == ""
    assert (table.session.game, "nothing changed" in table.sent[MC]) == (game, True)


def test_the_same_words_may_be_story_or_a_secret_being_written():
    table = mist(MC)
    assert table.voiced("Ben", "take a note they met in private") == "Noted: they met in private."
    table.voiced("Dana", "just for me, add a secret the river is salt")
    assert "the river is salt" in table.session.language.secrets(table.session.game)


def test_a_whisper_reaches_one_ear_and_is_kept_nowhere(tmp_path):
    table = Company(TROUPE, ears=("Ann", "Ben"), path=tmp_path / "game")
    for line in ("whisper to Ben the zebra is loose", "whisper to Jack that the zebra is loose"):
        assert table.seated("Ann", line) == ""
        assert table.sent == {"Ben": "A whisper from Ann: The zebra is loose."}
        assert "zebra" not in public(table)
    table.ears.clear()
    for line in ("whisper to Ben the zebra is loose", "whisper to Zed the zebra", "whisper to Tom the zebra"):
        assert "nothing" in table.seated("Ann", line)
        assert (table.sent, "zebra" in public(table)) == ({}, False)
    assert "zebra" not in exported(table)
    table.close()
    assert not any(b"zebra" in path.read_bytes() for path in tmp_path.iterdir() if path.is_file())


def test_each_of_the_mcs_buttons_reveals_its_own_thing():
    table = mist()
    language = table.session.language

    def presses():
        return [
            fact.press for panel in language.behind(table.session.game) for fact in panel.facts if fact.press
        ]

    assert len({each.says for each in presses()}) == len(presses())
    assert not any(secret in each.says for each in presses() for secret in SECRETS)
    while before := presses():
        table.session.keep(table.session.attempt(before[-1].command.with_slots(confirmed=True)))
        gone = {each.says for each in before} - {each.says for each in presses()}
        assert gone == {before[-1].says}
    assert language.secrets(table.session.game) == []
