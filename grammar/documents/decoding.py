"""From bytes to text, as Notepad, PowerShell and word processors save it."""

import codecs
import re
from pathlib import Path

from grammar.documents.errors import DocumentError

MOST_BYTES = 1_000_000
_NOT_PLAIN_TEXT = (b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows-1252", _as_windows_1252)


def codec(start: bytes) -> tuple[str, str]:
    """The encoding of text that starts so, and the handler for bytes that do not fit it."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32", "replace"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16", "replace"
    if start[:2].count(0) == 1 and start[:4:2].count(0) != 1 and start[1:4:2].count(0) != 1:
        return "utf-16-le" if start[0] else "utf-16-be", "replace"
    return "utf-8-sig", "windows-1252"


def read_text(path: Path) -> str:
    """Its lines end in a line feed alone. Raises OSError and DocumentError."""
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise DocumentError(f"there are more than {MOST_BYTES:,} bytes")
    if data.startswith(_NOT_PLAIN_TEXT):
        raise DocumentError("the text is in a word processor's format, and must be saved as plain text")
    text = re.sub("\r\n?", "\n", data.decode(*codec(data)))
    text = text.replace("\u00a0", " ").replace("\ufeff", "").rstrip("\x1a")
    if control := _CONTROL.search(text):
        raise DocumentError("there is a character that is not text", text.count("\n", 0, control.start()) + 1)
    return text
