import numpy as np

from tests.support.synthesis import join, synthesize
from voice.foreground import foreground
from voice.recording import RATE


def test_quiet_talk_before_and_after_is_left_out():
    near, far = (
        synthesize("end the moment"),
        0.1 * synthesize("and then we all went down to the shops", "slt"),
    )
    kept = foreground(np.concatenate([far, near, far]))
    assert len(near) <= len(kept) < len(near) + RATE


def test_one_voice_is_left_whole():
    samples = join([0.3, "roll two d six", 0.7, "plus three", 0.3])
    assert len(foreground(samples)) == len(samples)
