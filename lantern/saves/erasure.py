"""What the X card takes out of stored text."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

ERASED = "something erased"


class Erasure:
    """Finds one detail in dictated fields alone, so that erasing "moment" or "Tom" cannot harm the rules."""

    def __init__(self, detail: str, dictated: Collection[str]) -> None:
        words = r"\s+".join(map(re.escape, detail.split()))
        self._detail = re.compile(rf"(?<!\w){words}(?!\w)", re.IGNORECASE)
        self._dictated = dictated
        self._earlier: set[str] = set()
        self.found = False

    def trace(self, events: Sequence[Mapping[str, Any]], standing: Collection[str]) -> None:
        """Follow corrections back to the detail's earlier wordings, sparing any that stands in the game."""
        for event in reversed(events):
            was, text = event.get("was"), event.get("text")
            corrected = isinstance(was, str) and isinstance(text, str) and self._text(text) != text
            if corrected and was not in standing:
                self._earlier.add(str(was).casefold())

    def occurs_in(self, value: Any) -> bool:
        """Whether any text in the value holds the detail, dictated or not."""
        if isinstance(value, dict):
            value = list(value.values())
        if isinstance(value, list | tuple):
            return any(map(self.occurs_in, value))
        return isinstance(value, str) and bool(self._detail.search(value))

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
        # An earlier wording may be one misheard word, so it goes only where it is the whole text.
        if text.casefold() in self._earlier:
            return ERASED
        changed, count = self._detail.subn(ERASED, text)
        self.found |= count > 0
        return changed
