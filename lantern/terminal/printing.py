"""Standard output and standard error."""

import io
import json
import sys
from typing import Any


def use_utf8() -> None:
    """A terminal keeps its own encoding; a pipe or a file gets UTF-8 whatever the locale."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def print_json(line: dict[str, Any]) -> None:
    print(json.dumps(line), flush=True)


def warn(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
