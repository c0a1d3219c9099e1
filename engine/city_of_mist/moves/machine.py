"""This part's share of the machine."""

from engine.city_of_mist.moves import bank, core, dangers, events, hits, statuses, tags
from engine.city_of_mist.state import PLAY, Game
from engine.rules import Consequence, Move, moves

MOVES: list[Move[Game]] = [
    *moves(PLAY, core.make_move, core.declare_dynamite, core.move_spotlight),
    *moves(PLAY, statuses.give_status, statuses.reduce_status, statuses.set_status),
    *moves(PLAY, statuses.clear_statuses, statuses.relate_statuses),
    *moves(
        PLAY, tags.burn_tag, tags.recover_tag, tags.add_story_tag, tags.remove_story_tag, tags.set_duration
    ),
    *moves(PLAY, bank.gain_resource, bank.spend_resource, bank.set_resource, bank.lend_hand),
    *moves(PLAY, bank.share_resource),
    *moves(PLAY, bank.note_clue, when=lambda game: game.action.inquiry is not None),
    *moves(PLAY, hits.choose_effects, when=hits.is_open),
    *moves(PLAY, dangers.afflict_with_juice),
]
CONSEQUENCES: list[Consequence[Game]] = []
EVENTS = events.ALL
