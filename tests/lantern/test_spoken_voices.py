"""Synthesized players teach their voices to the real program, and a virtual earpiece is told a secret."""

import numpy as np

from tests.support.command_line import json_lines, lantern, write_cast
from tests.support.mist import CASE, CREW
from tests.support.pulse import VirtualAudio
from tests.support.synthesis import synthesize, write_wav
from tests.support.table import JACK, ROSE
from voice.recording import RATE

VOICES = {"Ann": "slt", "Ben": "rms", "David": "awb"}
MABEL = {"name": "Mabel", "profession": "baker", "loved_ones": ["Peter", "Susan", "Henry"]}
TROUPE = {"players": list(VOICES), "catalyst": "The ferry never docked", "touched_ones": [ROSE, JACK, MABEL]}
ANYTHING = {
    "Ann": "We walked down to the harbour after dinner, and the boats were all still there.",
    "Ben": "At the end of the moment I always roll the dice and hope that the menace stays behind.",
    "David": "My sister keeps three goats and a very old horse on a farm beyond the river.",
}


def test_a_troupe_of_three_voices_gets_each_my_right_across_a_restart(tmp_path):
    def play(*script):
        recording = write_wav(tmp_path / "table.wav", [synthesize(said, VOICES[who]) for who, said in script])
        files = ["--save", tmp_path / "game", "--cast", write_cast(tmp_path, TROUPE), "--audio", recording]
        return json_lines(lantern("play", "--mute", "--json", "--dice", "1,6", *files))

    first = play(*((who, said) for who in VOICES for said in (f"Hey Lantern, this is {who}.", ANYTHING[who])))
    assert "this is" in first[0]["say"]
    assert [line["say"].partition(".")[0] for line in first[2::2]] == [
        f"I know your voice now, {who}" for who in VOICES
    ]
    script = [
        ("David", "Hey Lantern, set my unease to two."),
        ("Ben", "Hey Lantern, raise my unease by one."),
        ("Ann", "Hey Lantern, who are my loved ones?"),
        ("David", "Hey Lantern, what is my profession?"),
        ("Ben", "Hey Lantern, forget my voice."),
    ]
    lines = play(*script)[1:]
    assert [line["speaker"] for line in lines] == [who for who, _ in script]
    assert [each["unease"] for each in lines[-1]["state"]["touched_ones"]] == [0, 1, 2]
    assert ["Walter" in lines[2]["say"], "baker" in lines[3]["say"]] == [True, True]
    assert lines[4]["say"] == "I have forgotten Ben's voice."


def test_a_wish_for_privacy_is_waited_for_after_a_pause(tmp_path):
    recording = write_wav(tmp_path / "table.wav", ["Hey Lantern, read my sheet", 0.3, "just for me."])
    files = ["--cast", write_cast(tmp_path, TROUPE), "--audio", recording]
    (line,) = json_lines(lantern("play", "--mute", "--json", *files))[1:]
    assert (line["intent"], "I read nothing out" in line["say"]) == ("privately", True)


def test_the_earpiece_gets_the_words_and_the_room_a_short_sound(tmp_path):
    def seconds(recording):
        loud = np.flatnonzero(np.abs(recording.samples) > 0.01)
        return (loud[-1] - loud[0]) / RATE

    cast = write_cast(tmp_path, CREW | {"case": CASE})
    play = ("play", "city-of-mist", "--text", "--json", "--save", tmp_path / "game", "--cast", cast)
    # With the voice off, the greeting does not sound, and the earpiece still must.
    json_lines(lantern(*play, "--mute", lines=["voice off"]))
    with VirtualAudio(earpiece=True) as audio:
        with audio.record() as room, audio.record("earpiece") as earpiece:
            lines = ["just for me, what is the truth"]
            run = lantern(*play, "--earpiece", "earp", lines=lines, env=audio.variables)
        assert json_lines(run)[1]["say"] == "Sent privately."
        assert seconds(room) < 0.6 < 1.5 < seconds(earpiece)
        refused = lantern(*play, "--earpiece", "default", env=audio.variables)
        assert (refused.returncode, "The room would hear" in refused.stderr) == (1, True)
