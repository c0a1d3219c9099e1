"""The games that Lantern can run. A new game is one more line here."""

from typing import Any

from grammar.city_of_mist.language import CityOfMistLanguage
from grammar.hiding_phase.language import HidingPhaseLanguage
from grammar.language import Language
from grammar.touched_by_evil.language import TouchedByEvilLanguage
from lantern.errors import LanternError

_LANGUAGES: list[Language[Any]] = [
    TouchedByEvilLanguage(),
    CityOfMistLanguage(),
    HidingPhaseLanguage(),
]
GAMES = {language.rules.name: language for language in _LANGUAGES}
DEFAULT_GAME = next(iter(GAMES))


def find_game(name: str) -> Language[Any]:
    if name not in GAMES:
        raise LanternError(f"Lantern has no game called {name}; choose from {', '.join(GAMES)}.")
    return GAMES[name]
