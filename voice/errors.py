"""The one error that sound devices, recognizers and voices raise."""


class VoiceError(Exception):
    """Its message is one sentence that names the cause and the remedy."""
