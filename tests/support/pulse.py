"""The virtual microphone and speaker, where PulseAudio is installed."""

import shutil
import subprocess
from contextlib import contextmanager

import pytest

from bench import pulse
from bench.pulse import eventually

__all__ = ["VirtualAudio", "eventually"]


class VirtualAudio(pulse.VirtualAudio):
    def __init__(self, loop_ms=None, earpiece=False):
        if not shutil.which("pulseaudio"):
            pytest.skip("PulseAudio is not installed")
        super().__init__(loop_ms, earpiece)

    @contextmanager
    def room(self):
        """A faint hiss. Without it Lantern warns of a muted microphone, perhaps over the test's words."""
        command = ["pacat", "--device=mic", "--raw", "--volume=8000", "--latency-msec=200", "/dev/urandom"]
        with subprocess.Popen(command, env=self.env) as hiss:
            try:
                yield
            finally:
                hiss.kill()
