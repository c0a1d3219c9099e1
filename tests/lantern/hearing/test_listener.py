import threading

import numpy as np

from lantern.turns.listener import BEHIND, Listener
from tests.support.hearing import intents
from tests.support.pulse import eventually
from tests.support.synthesis import join, silence


def blocks(command):
    return np.array_split(join([1.0, f"Hey Lantern, {command}"]), 40)


def test_it_outlives_a_failure_and_notes_its_own_voice_at_capture(ear):
    parts = [("", "end the moment"), ("Hey Lantern, undo", "undo"), ("", "where is the menace?")]
    saying, heard, trouble = [""], [], []

    def microphone():
        for saying[0], command in parts:
            yield from blocks(command)

    def act(sentence):
        heard.append(sentence)
        if len(heard) == 1:
            raise RuntimeError("the first reply fails")

    listener = Listener(ear, microphone(), lambda: saying[0], act, trouble.append)
    listener.start()
    eventually(lambda: len(heard) == 2)
    listener.close()
    assert intents(heard) == ["end_moment", "ask_menace"]
    assert trouble == ["I failed on that sentence (RuntimeError). Please say it again."]


def test_falling_behind_is_said_once_and_hearing_goes_on(ear):
    heard, trouble, freed = [], [], threading.Event()

    def microphone():
        yield from blocks("end the moment")
        eventually(lambda: heard)
        yield from [silence(1)] * 600
        freed.set()
        eventually(listener._tasks.empty)
        yield from blocks("where is the menace?")

    def act(sentence):
        heard.append(sentence)
        freed.wait(60)

    listener = Listener(ear, microphone(), lambda: "", act, trouble.append)
    listener.start()
    eventually(lambda: len(heard) == 2)
    listener.close()
    assert (intents(heard), trouble) == (["end_moment", "ask_menace"], [BEHIND])
