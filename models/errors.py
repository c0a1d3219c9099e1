"""Why a model could not be installed."""


class ModelError(Exception):
    """Its message is the cause, as a clause that can follow "because"."""
