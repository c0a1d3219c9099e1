"""This part's share of the machine."""

from engine.city_of_mist.creation import characters, events, gaps, ready_made, series, tags, themes
from engine.city_of_mist.state import PLAY, SCENE, Game
from engine.command import Ask
from engine.rules import Consequence, Move, moves

PHASES = gaps.PHASES
SEATED = (*PHASES[1:], *PLAY)

_ANSWERS = (
    *(series.skip_question, ready_made.ready_made),
    *(characters.create_character, characters.set_concept, characters.set_awareness, characters.set_bond),
    *(characters.join_crew, characters.leave_crew),
    *(themes.create_theme, themes.rename_theme, themes.remove_theme),
    *(themes.set_themebook, themes.write_motivation),
    *(tags.write_tags, tags.rename_tag, tags.strike_tag, tags.set_breadth),
)
MOVES: list[Move[Game]] = [
    *moves(PHASES, series.guided(series.seat_players), when=lambda game: not game.characters),
    *moves((*PHASES, *PLAY), series.guided(series.describe_series)),
    *moves(("series",), series.guided(series.set_topics)),
    *moves(SEATED, *map(series.guided, _ANSWERS)),
    *moves(PHASES, series.start_playing, ready_made.quick_start),
    *moves(PLAY, characters.finish_character),
]
CONSEQUENCES: list[Consequence[Game]] = [
    # A late arrival, or a card struck out, can reopen an earlier question.
    *(Consequence(f"ask_{due}", [phase for phase in PHASES if phase != due], due) for due in PHASES[1:]),
    Consequence("begin_play", PHASES, SCENE),
]
EVENTS = events.ALL


def question(game: Game) -> Ask | None:
    """During play no question is held open, so that play goes on round a latecomer."""
    gap = gaps.first(game) if game.phase in PHASES else None
    return gaps.ask(gap) if gap else None
