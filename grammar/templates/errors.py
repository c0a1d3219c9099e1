"""The one error that a sentence file can cause."""

from collections.abc import Iterator
from contextlib import contextmanager


class GrammarError(Exception):
    """A sentence file cannot be used. The message names the file, the place and the cause."""


class Flaw(Exception):
    """A cause that does not know its place yet."""


@contextmanager
def at(place: str) -> Iterator[None]:
    try:
        yield
    except Flaw as flaw:
        raise GrammarError(f"In {place}, {flaw}.") from None
