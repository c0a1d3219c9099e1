"""The virtual microphone and speaker, where PulseAudio is installed."""

import shutil

import pytest

from bench import pulse
from bench.pulse import eventually

__all__ = ["VirtualAudio", "eventually"]


class VirtualAudio(pulse.VirtualAudio):
    def __init__(self, loop_ms=None, earpiece=False):
        if not shutil.which("pulseaudio"):
            pytest.skip("PulseAudio is not installed")
        super().__init__(loop_ms, earpiece)
