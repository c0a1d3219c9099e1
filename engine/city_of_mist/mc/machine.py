"""This part's share of the machine."""

from engine.city_of_mist.creation.machine import PHASES
from engine.city_of_mist.creation.series import guided
from engine.city_of_mist.mc import collectives, events, harm, naming, revealing, writing
from engine.city_of_mist.state import PLAY, Game
from engine.rules import Consequence, Move, moves

MOVES: list[Move[Game]] = [
    # The MC may prepare while the crew is being made.
    *moves(
        (*PHASES, *PLAY),
        guided(naming.name_mc),
        *(writing.add_danger, writing.add_spectrum, writing.add_filter, writing.remove_spectrum),
        *(writing.add_location, writing.set_depth, writing.add_secret, writing.remove_secret),
        *(writing.remove_danger, writing.remove_location, writing.close_case, collectives.size_collective),
    ),
    *moves(
        PLAY,
        *(revealing.reveal_danger, revealing.reveal_location, revealing.reveal_depth, revealing.hide_again),
        *(revealing.reveal_defences, revealing.reveal_detail, revealing.reveal_everything),
        *(harm.afflict_danger, harm.count_status, harm.ease_danger, harm.move_countdown, harm.rule_defeat),
        *(collectives.split_collective, collectives.danger_strikes),
    ),
]
CONSEQUENCES: list[Consequence[Game]] = []
EVENTS = events.ALL
