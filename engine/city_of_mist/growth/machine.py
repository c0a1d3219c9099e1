"""This part's share of the machine. Every move is legal throughout play, so no phase can trap the table."""

from engine.city_of_mist.growth import (
    attention,
    credits,
    evening,
    events,
    evolution,
    improvements,
    loss,
    montage,
    nascent,
    nemeses,
)
from engine.city_of_mist.state import CREDITS, DOWNTIME, PLAY, SCENE, Game
from engine.rules import Consequence, Move, moves

MOVES: list[Move[Game]] = moves(
    PLAY,
    evening.begin_session,
    evening.give_voiceover,
    evening.play_flashback,
    evening.note_flashback,
    evening.pay_flashback,
    evening.restore_flashback,
    evening.resume_scene,
    montage.begin_montage,
    montage.spend_downtime,
    credits.roll_credits,
    credits.grow_crew,
    credits.deepen_bond,
    credits.place_points,
    attention.mark_attention,
    improvements.improve_theme,
    improvements.forgo_improvement,
    loss.mark_decay,
    loss.set_track,
    loss.lose_theme,
    loss.set_transformed,
    nemeses.describe_nemesis,
    nemeses.end_nemesis,
    evolution.mark_build_up,
    evolution.set_build_up,
    evolution.choose_evolution,
    evolution.remove_evolution,
    nascent.turn_season,
    nascent.set_goal,
    nascent.begin_nascent_theme,
    nascent.fill_nascent_theme,
    nascent.forgo_nascent_theme,
)
CONSEQUENCES: list[Consequence[Game]] = [
    Consequence("cut_to_scene", PLAY, SCENE),
    Consequence("cut_to_downtime", PLAY, DOWNTIME),
    Consequence("cut_to_credits", PLAY, CREDITS),
]
EVENTS = events.ALL
