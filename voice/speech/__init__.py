"""Text to sound."""

from voice.speech.mouth import Mouth, open_mouth
from voice.speech.synthesizer import render

__all__ = ["Mouth", "open_mouth", "render"]
