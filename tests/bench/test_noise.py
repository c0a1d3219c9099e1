import numpy as np
import pytest

from bench.noise import mix, reverberate
from voice.recording import RATE


def test_noise_is_mixed_at_the_asked_ratio():
    speech, noise = np.repeat(np.float32([0, 0.1]), 4096), np.ones(20000, np.float32)
    mixed = mix(speech, noise, 20, np.random.default_rng(0))
    assert mixed.max() == pytest.approx(0.5)
    assert (mixed[-1] - mixed[0]) / mixed[0] == pytest.approx(10)


def test_noise_that_is_too_short_is_looped():
    mixed = mix(np.full(9000, 0.1, np.float32), np.ones(3000, np.float32), 0, np.random.default_rng(0))
    assert mixed == pytest.approx(np.full(9000, 0.5))


def test_a_room_keeps_the_direct_sound_five_decibels_above_a_fading_tail():
    room = reverberate(np.float32([1]), np.random.default_rng(0))
    assert 10 * np.log10(room[0] ** 2 / (room[1:] ** 2).sum()) == pytest.approx(5, abs=0.01)
    assert 0.3 <= len(room) / RATE <= 0.5
    assert room[-200:].std() < room[50:250].std() / 300
