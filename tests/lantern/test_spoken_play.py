"""The real `lantern play`, by synthesized speech alone."""

import json
import re
import subprocess
import sys
import threading

import pytest

from models.store import find
from tests.support.pulse import VirtualAudio, eventually
from tests.support.synthesis import join, write_wav
from voice.recognition import load_recognizers
from voice.recognition.protocol import Hints

PLAY = [sys.executable, "-m", "lantern", "play", "--json", "--seed", "1"]
SIXES = ",6" * 20

# Each line is what is said, and the intent that it must be taken for.
YES = ("Yes.", "yes")
KEY = [("Hey Lantern, turn the key.", "turn_key"), YES]
END = [("Hey Lantern, end the moment.", "end_moment")]
NEXT_CHAPTER = [*KEY, *END, YES]


@pytest.fixture(params=["whisper", "vosk"])
def recognizer(request):
    if request.param == "vosk" and not find("vosk-small-en-us"):
        pytest.skip("the English Vosk model is not installed")
    return request.param


@pytest.fixture
def launch(tmp_path, recognizer):
    """One run of Lantern, with no file named: it finds the last game by itself."""

    def run(voice, dice, script):
        recording = write_wav(tmp_path / "table.wav", [said for said, _ in script], voice)
        options = ["--mute", "--audio", recording, "--dice", dice, "--recognizer", recognizer]
        done = subprocess.run([*PLAY, *options], capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        lines = [json.loads(line) for line in done.stdout.splitlines()]
        for line in lines:
            print(f"{line['heard']} [{line['intent']}] {line['say']}")
        assert [line["intent"] for line in lines[1:]] == [intent for _, intent in script]
        assert not any("Did you" in line["say"] for line in lines)
        return lines

    return run


def answers(*sentences):
    return [(sentence, "answer") for sentence in sentences]


def test_a_classic_game_from_first_launch_to_its_ending(launch):
    first = launch(
        "rms",
        "1,5,1" + SIXES,
        [
            *answers(
                "We are Susan and David.", "Her name is Mary.", "She is a nurse.", "Peter, Grace and Walter."
            ),
            *answers("The old baker has died.", "His widow asks for help."),
            ("Skip.", "skip"),
            *answers("David."),
            ("Hey Lantern, add a shadow, red shoes.", "add_shadow"),
            ("Hey Lantern, roll.", "roll"),
            ("No.", "no"),
            ("Hey Lantern, raise unease.", "raise_unease"),
            *END,
            ("Hey Lantern, undo.", "undo"),
            *END,
        ],
    )
    midway = first[-1]["state"]
    (mary,) = midway["touched_ones"]
    assert (mary["name"], mary["unease"]) == ("Mary", 1)
    assert [loved["name"] for loved in mary["loved_ones"]] == ["Peter", "Grace", "Walter"]
    assert midway["shadows"] == ["red shoes"]
    assert midway["dark_moment"]

    second = launch(
        "rms",
        SIXES,
        [
            YES,
            ("Hey Lantern, add a shadow, a cold wind.", "add_shadow"),
            *END,
            *NEXT_CHAPTER * 4,
            ("Hey Lantern, we take direct action.", "turn_epilogue_key"),
            YES,
        ],
    )
    assert second[0]["state"] == midway
    end = second[-1]["state"]
    assert (end["chapter"], end["over"]) == (5, True)
    assert [loved["scar"] for loved in end["touched_ones"][0]["loved_ones"]].count("despondent") == 1


def test_a_troupe_game_with_a_restart_in_the_middle_of_a_question(launch):
    first = launch(
        "awb",
        SIXES,
        [
            *answers("Susan and David."),
            ("Troupe play.", "choose_play"),
            *answers("Her name is Mary.", "A teacher.", "Michael, Grace and Walter."),
            *[("Skip.", "skip")] * 3,
            *answers("Spiders.", "Susan goes first."),
            *NEXT_CHAPTER * 2,
            KEY[0],
        ],
    )
    assert first[-1]["asking"]
    assert first[-1]["state"]["chapter"] == 3

    second = launch(
        "rms",
        SIXES,
        [
            YES,
            *NEXT_CHAPTER[1:],
            *NEXT_CHAPTER,
            ("Hey Lantern, we take direct action.", "turn_epilogue_key"),
            YES,
            ("Hey Lantern, we flee.", "turn_epilogue_key"),
            YES,
            *answers("A tortured life.", "Roll."),
        ],
    )
    assert second[1]["say"].endswith(first[-1]["say"])
    assert "Mary's fate: A Tortured Life".casefold() in second[-2]["say"].casefold()
    assert "Deep Scars" in second[-1]["say"]
    assert second[-1]["state"]["over"]


def test_from_the_microphone_to_the_speaker(tmp_path, recognizer):
    cast = tmp_path / "cast.json"
    rose = {"name": "Rose", "profession": "nurse", "loved_ones": ["Tom", "Grace", "Walter"]}
    cast.write_text(json.dumps({"players": ["Ann", "Ben"], "touched_ones": [rose]}))
    lines = []
    command = [*PLAY, "--cast", cast, "--dice", "6", "--recognizer", recognizer]
    with (
        VirtualAudio() as audio,
        audio.room(),
        subprocess.Popen(command, env=audio.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game,
    ):

        def say(sentence):
            count = len(lines)
            # The reply starts after the command, so nothing older can pass for it.
            audio.inject(join([1.0, sentence, 0.0]))
            with audio.record() as recording:
                eventually(lambda: len(lines) > count)
                recording.wait_for_speech(quiet=2)
            return recording.samples

        def read():
            for line in game.stdout:
                lines.append(json.loads(line))

        try:
            threading.Thread(target=read, daemon=True).start()
            eventually(lambda: lines)
            # The greeting is long.
            game.stdin.write(b"stop talking\n")
            game.stdin.flush()
            eventually(lambda: len(lines) == 2)
            say("Hey Lantern, add a shadow, red shoes.")
            reply = say("Hey Lantern, end the moment.")
        finally:
            game.kill()

    assert [line["intent"] for line in lines[2:]] == ["add_shadow", "end_moment"]
    state = lines[-1]["state"]
    assert (state["shadows"], state["active_player"]) == (["red shoes"], "Ben")
    evidence = load_recognizers(recognizer).examine(reply, Hints(None, (), (), list))
    # No sound tells how the number is spelled.
    assert re.search(r"\b(one|won|1) step behind", evidence.transcript().casefold())
