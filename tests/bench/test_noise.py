import numpy as np
import pytest

from bench.noise import mix


def test_noise_is_mixed_at_the_asked_ratio():
    speech, noise = np.repeat(np.float32([0, 0.1]), 4096), np.ones(20000, np.float32)
    mixed = mix(speech, noise, 20, np.random.default_rng(0))
    assert mixed.max() == pytest.approx(0.5)
    assert (mixed[-1] - mixed[0]) / mixed[0] == pytest.approx(10)
