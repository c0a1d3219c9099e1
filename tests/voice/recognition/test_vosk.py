"""The adapter against the real library. The model is Korean, so these check behaviour and not accuracy."""

import shutil

import numpy as np
import pytest

from models.store import find
from tests.support.korean_model import korean_model
from tests.support.synthesis import join, silence
from voice.errors import VoiceError
from voice.recognition import Recognizers
from voice.recognition.protocol import UNKNOWN, Hints
from voice.recognition.vosk import Vosk
from voice.recognition.whisper import Whisper

HELLO, THANKS = "안녕하세요", "감사합니다"


@pytest.fixture(scope="module")
def vosk():
    return Vosk(korean_model())


def hints(*phrases, wake=None):
    return Hints(wake, (), (), lambda: phrases)


def hear(recognizer, hinted, samples):
    take = recognizer.start(hinted)
    for block in np.array_split(samples, 20):
        take.feed(block)
    return take.finish()


def test_guesses_keep_to_a_grammar_that_changes_between_utterances(vosk):
    speech = join([HELLO, THANKS], "ko", gap=1.0)
    for word in (HELLO, THANKS):
        (guess,) = hear(vosk, hints(word), speech).guesses()
        assert set(guess.split()) - {UNKNOWN} == {word}


def test_a_name_that_the_model_lacks_is_reported_and_not_dropped(vosk):
    assert vosk.unknown_words(f"{HELLO} Vinceneux") == ["vinceneux"]
    assert f"{HELLO} {UNKNOWN}" in vosk.grammar(hints(f"{HELLO} Vinceneux"))


@pytest.mark.parametrize("phrases", [(), ("",), ('"] \\ \0',), ("vinceneux",)])
def test_a_grammar_with_no_usable_word_does_not_kill_the_process(vosk, phrases):
    evidence = hear(vosk, hints(*phrases), silence(1))
    assert evidence.guesses() == [""]
    assert evidence.transcript() == ""


def test_the_open_vocabulary_scores_what_it_heard_above_anything_else(vosk):
    evidence = hear(vosk, hints(THANKS), join([HELLO], "ko"))
    heard, other = evidence.score([evidence.transcript(), "turn the key"])
    assert heard == 0 > other


def test_beside_whisper_it_proposes_and_cannot_veto(vosk):
    whisper = Whisper(find("whisper-base"))
    both = Recognizers(whisper, vosk)
    speech = join(["Turn the key."])
    alone, together = (hear(each, hints(HELLO), speech) for each in (whisper, both))
    assert together.guesses()[0] == alone.guesses()[0]
    assert together.transcript() == alone.transcript() == "Turn the key."
    assert together.score(["Turn the key."]) == alone.score(["Turn the key."])


def test_a_truncated_model_is_an_error_and_not_a_crash(tmp_path):
    broken = shutil.copytree(korean_model(), tmp_path / "model")
    with next(broken.rglob("HCLr.fst")).open("r+b") as graph:
        graph.truncate(1000)
    with pytest.raises(VoiceError, match="damaged"):
        Vosk(broken)
