"""The four truths about Shadows, and which of them some words run up against."""

from collections.abc import Iterator

from engine.touched_by_evil.state import Game
from grammar.english.kinds import SMALL_WORDS
from grammar.english.sounds import stems
from grammar.lines import Line

ALL = Line(
    "Four truths of Shadows: no one believes you, violence solves nothing, magic fails, and they are alien.",
    "normal",
    once="truths",
)
BELIEF = Line("Whatever the dice say, no one believes you about the Shadows.", "normal", once="belief")
VIOLENCE = Line("Violence can buy time, but never stops the Evil.", "normal", once="violence")
MAGIC = Line("Whatever the dice say, magic does not work.", "normal", once="magic")
ALIEN = Line("Even on a win, Shadows can't be understood or bargained with.", "normal", once="alien")
EPILOGUE = Line("It can't be killed, banished or reasoned with.", "normal", once="last truths")

_BELIEVING = stems("believe disbelieve convince")
_MAGICAL = stems("magic spell ritual exorcise exorcism banish incantation")
_VIOLENT = stems("kill shoot stab smash burn destroy attack fight hit")
_SMALL = stems(" ".join(SMALL_WORDS))


def at_stake(game: Game, stakes: str) -> Iterator[Line]:
    if not (said := stems(stakes)):
        return
    shadows = (stems(shadow) - _SMALL for shadow in (*game.shadows, "shadow", "evil"))
    if said & _MAGICAL:
        yield MAGIC
    elif said & _BELIEVING:
        yield BELIEF
    elif any(shadow and 2 * len(shadow & said) > len(shadow) for shadow in shadows):
        yield VIOLENCE if said & _VIOLENT else ALIEN
