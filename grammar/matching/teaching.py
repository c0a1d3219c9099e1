"""A game's examples, and the models that are fitted to them when first needed."""

import threading
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from grammar.matching.learned import cache
from grammar.matching.learned.encoder import Encoder, installed
from grammar.matching.learned.fitting import Fitted
from grammar.scope import Name
from models import store
from models.catalogue import ENCODER


class Teaching:
    def __init__(
        self, game: str, paths: Sequence[Path], sorts: Mapping[str, str], values: Mapping[str, Sequence[str]]
    ) -> None:
        """`sorts` gives the sort of each list that examples speak of, and `values` the set lists' entries."""
        self.paths, self.sorts = paths, sorts
        self.listed = {sort: values[name] for name, sort in sorts.items() if name in values}
        self.names = [Name(name, value, value) for name in sorts for value in values.get(name, ())]
        self.leaning = lru_cache(maxsize=256)(self._leaning)
        self._game = game
        self._lock = threading.Lock()
        self.made: tuple[Encoder, Fitted] | None = None

    @property
    def encoder(self) -> Encoder:
        return self.load()[0]

    @property
    def fitted(self) -> Fitted:
        return self.load()[1]

    def _leaning(self, name: str) -> float:
        (own, _), (she, _), (he, _) = self.encoder.encode([[name], ["she"], ["he"]])
        return float(own @ (she - he))

    @property
    def is_ready(self) -> bool:
        """Whether loading needs no wait."""
        return bool(self.made or cache.kept(self._name, self.paths, self.listed))

    def load(self) -> tuple[Encoder, Fitted]:
        with self._lock:
            if self.made is None:
                encoder = installed()
                self.made = encoder, cache.fitted(self._name, self.paths, self.listed, encoder)
            return self.made

    @property
    def _name(self) -> str:
        return f"wordings-{self._game}" + "-plain" * (store.find(ENCODER.name) is None)
