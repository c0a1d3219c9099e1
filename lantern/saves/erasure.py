"""What the X card takes out of stored text."""

import re
from collections.abc import Collection
from typing import Any

ERASED = "something erased"


class Erasure:
    """Finds one detail in dictated fields alone, so that erasing "moment" or "Tom" cannot harm the rules."""

    def __init__(self, detail: str, dictated: Collection[str]) -> None:
        words = r"\s+".join(map(re.escape, detail.split()))
        self._detail = re.compile(rf"(?<!\w){words}(?!\w)", re.IGNORECASE)
        self._dictated = dictated
        self.found = False

    def entry(self, text: str) -> str | None:
        changed = self._text(text)
        return None if changed == ERASED else changed

    def within(self, value: Any, dictated: bool = False) -> Any:
        if isinstance(value, dict):
            return {key: self.within(item, key in self._dictated) for key, item in value.items()}
        if isinstance(value, list):
            return [self.within(item, dictated) for item in value]
        return self._text(value) if dictated and isinstance(value, str) else value

    def _text(self, text: str) -> str:
        changed, count = self._detail.subn(ERASED, text)
        self.found |= count > 0
        return changed
