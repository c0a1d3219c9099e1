"""The numbers that describe each player's voice. They stay on this computer, apart from any saved game."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
import numpy as np

from voice.speakers import Voiceprint

_Stored = dict[str, list[list[float]]]


class Voiceprints:
    """With no `path`, they last for this run alone."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self.by_name: dict[str, list[Voiceprint]] = {}
        self.trouble = ""
        self._read()

    def of(self, players: Sequence[str]) -> dict[str, list[Voiceprint]]:
        return {player: self.by_name[player] for player in players if player in self.by_name}

    def change(self, changes: Mapping[str, Sequence[Voiceprint]]) -> None:
        """No prints mean to forget. Raises OSError, and then nothing has changed."""
        # Another table may have taught a voice meanwhile.
        self._read()
        after = {name: list(prints) for name, prints in {**self.by_name, **changes}.items() if prints}
        if self._path and not after:
            self._path.unlink(missing_ok=True)
        elif self._path:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            draft = self._path.with_suffix(".new")
            with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(msgspec.json.encode(after, enc_hook=np.ndarray.tolist))
            draft.replace(self._path)
        self.by_name = after

    def _read(self) -> None:
        if self._path is None or not os.path.lexists(self._path):
            return
        try:
            stored = msgspec.json.decode(self._path.read_bytes(), type=_Stored)
            self.by_name = {
                name: list(np.array(prints, np.float32)) for name, prints in stored.items() if prints
            }
        except (OSError, ValueError, msgspec.DecodeError) as error:
            cause = error.strerror if isinstance(error, OSError) else "it is damaged"
            self.trouble = (
                f'I can\'t read the voices in {self._path} ({cause}). Say "this is" and your name again.'
            )
