"""Silences inside a reply, from its lines to the speaker and the ear."""

import time
from dataclasses import replace

import pytest

from grammar.lines import Line
from lantern.hearing.spelling import spoken_words
from lantern.play.presenter import Presenter
from lantern.settings import Settings
from tests.support.pulse import eventually
from tests.support.speaker import HeldSpeaker
from tests.support.table import Table
from voice.sounds import SOUND_RATE
from voice.speech import Mouth, open_mouth
from voice.speech.engines import EspeakEngine
from voice.speech.mouth import RESTING
from voice.speech.synthesizer import Synthesizer

COUNTDOWN = [Line("Sixty.", lasts=30), Line("Thirty.", lasts=30), Line("Time.")]


def reply(*lines):
    return replace(Table().reply, lines=lines)


@pytest.fixture
def counting():
    """Two seconds into a countdown."""
    speaker = HeldSpeaker()
    mouth = Mouth(speaker, Synthesizer([EspeakEngine()]), pytest.fail)
    presenter = Presenter(mouth, Settings(), as_json=False)

    def present(*lines, **how):
        presenter.present(reply(*lines), **how)
        eventually(lambda: not speaker.mixer.expecting)

    present(*COUNTDOWN)
    speaker.sound(2)
    yield present, mouth, speaker
    mouth.close()


def test_the_ear_is_told_that_the_reply_goes_on_with_no_words_to_echo(counting):
    _, mouth, speaker = counting
    assert mouth.saying == RESTING
    assert not spoken_words(RESTING)
    speaker.sound(28.1)
    assert mouth.saying == "Thirty."


def test_a_new_command_ends_the_rest(counting):
    present, mouth, speaker = counting
    present(Line("Undone."))
    assert mouth.saying == "Undone."
    assert len(speaker.sound()) < 1.5 * SOUND_RATE


def test_a_reply_that_waits_its_turn_waits_for_words_but_not_for_silence(counting):
    present, mouth, speaker = counting
    present(Line("Undone."), in_turn=True)
    assert mouth.saying == "Thirty."
    assert len(speaker.sound()) < 4 * SOUND_RATE


def test_nobody_waits_with_the_voice_off_or_for_a_file(tmp_path):
    silent = Mouth(HeldSpeaker(), Synthesizer([]), pytest.fail)
    Presenter(silent, Settings(aloud=False), as_json=False).present(reply(*COUNTDOWN))
    assert not silent.speaking
    silent.close()

    began, mouth = time.monotonic(), open_mouth(mute=False, to_file=tmp_path / "said.wav", warn=pytest.fail)
    Presenter(mouth, Settings(voice="Robot"), as_json=False).present(reply(*COUNTDOWN))
    mouth.close()
    assert time.monotonic() - began < 30
    assert (tmp_path / "said.wav").stat().st_size > 60 * 2 * SOUND_RATE
