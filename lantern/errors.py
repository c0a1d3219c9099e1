"""The one error that the command line turns into a plain sentence."""


class LanternError(Exception):
    """Its message is one sentence that names the cause and the remedy."""
