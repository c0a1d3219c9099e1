"""An evening of City of Mist through the real `lantern play`, by synthesized speech alone."""

from lantern.turns.ear import Ear
from tests.support.command_line import json_lines, lantern
from tests.support.hearing import hear
from tests.support.mist import mist
from tests.support.synthesis import write_wav
from voice.recognition import load_recognizers

# What is said, and the intent that it must be taken for.
EVENING = [
    ("Susan and David.", "answer"),
    ("Hey Lantern, quick start.", "quick_start"),
    ("Hey Lantern, investigate with public records and speed reading.", "make_move"),
    ("Hey Lantern, spend a clue.", "spend_resource"),
    ("Hey Lantern, give David bruised three.", "give_status"),
    ("Hey Lantern, David faces danger, power one.", "make_move"),
    ("Hey Lantern, roll the credits.", "roll_credits"),
    ("Hey Lantern, let's stop for tonight.", "stop_for_tonight"),
]


def test_an_evening_from_setup_to_good_night(tmp_path):
    recording = write_wav(tmp_path / "table.wav", [said for said, _ in EVENING])
    options = ["--json", "--mute", "--seed", 1, "--dice", "5,4,3,4", "--audio", recording]
    _, *lines = json_lines(lantern("play", "city-of-mist", *options))
    assert [line["intent"] for line in lines] == [intent for _, intent in EVENING]
    assert "Power two: public records and speed reading" in lines[2]["say"]
    susans, davids = lines[-1]["state"]["characters"]
    assert (susans["clues"], davids["statuses"]) == (1, [{"name": "bruised", "tier": 2, "pips": 0}])


def test_a_closing_two_is_a_tier_however_it_is_spelled():
    matcher, recognizers = mist().conversation.understander, load_recognizers("whisper")
    for voice in ("rms", "awb"):
        ear = Ear(recognizers, lambda: matcher, "hey lantern")
        (heard,) = hear(ear, "Hey Lantern, give Rose bruised two.", voice=voice)
        assert heard.command.slots == {"name": "Rose", "status": "bruised", "tier": 2}
