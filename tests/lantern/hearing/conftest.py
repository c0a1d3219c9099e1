import pytest

from lantern.turns.ear import Ear
from models.store import find
from tests.support.hearing import PLAY
from voice.recognition import load_recognizers


@pytest.fixture(scope="session", params=["whisper", "vosk"])
def recognizers(request):
    if request.param == "vosk" and not find("vosk-small-en-us"):
        pytest.skip("the English Vosk model is not installed")
    return load_recognizers(request.param)


@pytest.fixture
def ear(recognizers):
    return Ear(recognizers, lambda: PLAY, "hey lantern")
