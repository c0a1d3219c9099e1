"""Typed lines."""

import sys
from collections.abc import Iterator


def typed_lines() -> Iterator[str]:
    """Blank lines too, until the input ends."""
    yield from sys.stdin or ()
