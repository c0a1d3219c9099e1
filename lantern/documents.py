"""Reading casts, cases and settings."""

from pathlib import Path
from typing import TypeVar

from grammar.documents.decoding import read_text
from grammar.documents.errors import DocumentError
from grammar.documents.fitting import Fitter, bare
from grammar.documents.parsing import Node, Pairs, parse
from lantern.errors import LanternError
from lantern.text import plain

T = TypeVar("T")


def read_document(path: Path, shape: type[T], secret: str = "", doubts: dict[int, str] | None = None) -> T:
    """No error quotes a document that has the place `secret`: "$.key", or "$" for the whole of it.

    `doubts` gains, by its line, each text that may have been split or cut.
    """
    warn = ({} if doubts is None else doubts).__setitem__
    try:
        root = parse(read_text(path))
        return Fitter(plain, splitting=True, quoting=not _has(root, secret), warn=warn).fit(root, shape)
    except OSError as error:
        raise LanternError(f"{path} cannot be read ({error.strerror}); check the name.") from error
    except DocumentError as error:
        raise LanternError(f"In {error.place(path)}, {error}; mend it and try again.") from error


def _has(root: Node | None, secret: str) -> bool:
    """One slip of indentation can move a secret anywhere in its document."""
    if secret and isinstance(root, Pairs) and secret != "$":
        return any(bare(key.text) == bare(secret) for key, _ in root.pairs)
    return bool(secret)
