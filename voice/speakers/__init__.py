"""Tells the players' voices apart. It is a convenience, and not a lock."""

from voice.speakers.matching import could_be, identify
from voice.speakers.network import is_installed, warm_up
from voice.speakers.speech import Speech, Voiceprint

__all__ = ["Speech", "Voiceprint", "could_be", "identify", "is_installed", "warm_up"]
