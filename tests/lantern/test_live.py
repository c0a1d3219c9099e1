"""The real `lantern play`, with its speaker looped into its microphone 300 ms late."""

import numpy as np

from bench.live_game import live_game
from tests.support.pulse import VirtualAudio, eventually
from tests.support.synthesis import join
from voice.recording import RATE


def intents(game):
    return [line["intent"] for line in game.lines[1:]]


def test_it_ignores_its_own_voice_and_stops_for_a_player():
    with VirtualAudio(loop_ms=300) as audio, live_game(audio, "whisper") as game:
        game.type("stop")
        with audio.record() as speaker:
            game.type("add a shadow hey lantern end the moment")
            speaker.wait_for_speech(quiet=2.5)
        assert intents(game) == ["stop_talking", "add_shadow"]

        with audio.record() as speaker:
            game.type("note that " + "the tide came in over the old road, " * 30)
            eventually(lambda: np.sum(np.abs(speaker.samples) > 0.01) > RATE)
            audio.inject(0.7 * join(["Hey Lantern, stop.", 0.1]))
            speaker.wait_for_speech()
        assert len(speaker.samples) < 30 * RATE, "the note takes a minute to read back"
        # The wake phrase alone stops the voice, before the rest is understood.
        eventually(lambda: len(game.lines) > 4)
        assert intents(game)[3:] == ["stop_talking"]


def test_an_unplugged_microphone_is_announced_and_comes_back(tmp_path):
    with (
        (tmp_path / "errors").open("w") as errors,
        VirtualAudio(loop_ms=300) as audio,
        live_game(audio, "whisper", errors) as game,
    ):

        def announced(words):
            said = (tmp_path / "errors").read_text()
            assert game.process.poll() is None, said
            return words in said

        audio.kill()
        eventually(lambda: announced("I've lost the microphone"))
        game.type("add a shadow red shoes")
        audio.start()
        with audio.record() as speaker:
            eventually(lambda: announced("The microphone is back"))
            speaker.wait_for_speech(quiet=1)
        audio.inject(join(["Hey Lantern, where is the menace?", 0.1]))
        eventually(lambda: len(game.lines) > 2)
        assert intents(game) == ["add_shadow", "ask_menace"]
