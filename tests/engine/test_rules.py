"""The shared machinery, driving a tiny game: roll a six to light the candle."""

import msgspec
import pytest
from msgspec import Struct

from engine.command import Command
from engine.outcomes import Event, NotNow, Unconfirmed
from engine.rules import Consequence, Move, Rules
from engine.state import GameState


class Room(GameState, kw_only=True):
    matches: int = 2


class Box(Struct):
    matches: int


class Struck(Event, frozen=True):
    face: int


def strike(step):
    step.game.matches -= 1
    face = step.dice.d6("match")
    if not step.game.matches:
        step.confirm("last_match")
    step.tell(Struck(face))
    if face == 6:
        step.trigger("catches")


class Candle(Rules):
    name = "candle"
    state_type = Room
    cast_type = Box
    phases = ("dark", "lit")
    moves = (Move("strike", ("dark",), strike, when=lambda room: room.matches > 0),)
    consequences = (Consequence("catches", ("dark",), "lit", lambda step: step.game.notes.append("light")),)
    event_types = (Struck,)

    def take_cast(self, step, cast):
        step.game.matches = cast.matches

    def question(self, game):
        return None

    def facts(self, game):
        return {"matches": game.matches}


RULES = Candle()
STRIKE = Command("strike")


def test_a_rule_sets_off_a_consequence_on_a_copy_of_the_game():
    room = RULES.start(1).game
    result = RULES.step(room, STRIKE, [6, 2])
    assert (result.game.phase, result.game.notes, result.events) == ("lit", ["light"], (Struck(6),))
    assert result.throws.loaded == [6]
    assert room == RULES.start(1).game


def test_a_refusal_halfway_changes_nothing_and_leaves_the_machine_clean():
    room = RULES.start(1, Box(1)).game
    with pytest.raises(Unconfirmed, match="last_match"):
        RULES.step(room, STRIKE)
    assert room == RULES.start(1, Box(1)).game
    assert RULES.machine.models == []
    assert RULES.step(room, STRIKE.with_slots(confirmed=True)).game.matches == 0


def test_a_move_is_legal_only_in_its_phase_and_on_its_condition():
    room = RULES.start(1).game
    assert "strike" in RULES.legal(room)
    for game in (RULES.step(room, STRIKE, [6]).game, RULES.start(1, Box(0)).game):
        assert "strike" not in RULES.legal(game)
        assert "roll_dice" in RULES.legal(game)
        with pytest.raises(NotNow):
            RULES.step(game, STRIKE)


@pytest.mark.parametrize("intent", ["catches", "to_lit", "juggle"])
def test_no_command_can_name_a_consequence_or_an_unknown_move(intent):
    with pytest.raises(NotNow):
        RULES.step(RULES.start(1).game, Command(intent))


def test_neither_undo_nor_a_plain_roll_buys_a_new_die():
    for seed in range(10):
        room = RULES.start(seed).game
        later = RULES.step(room, Command("roll_dice")).game
        assert RULES.step(room, STRIKE).events == RULES.step(later, STRIKE).events


def test_events_come_back_from_json():
    room = RULES.start(1).game
    events = RULES.step(room, STRIKE).events + RULES.step(room, Command("roll_dice")).events
    assert RULES.read_events(msgspec.json.decode(msgspec.json.encode(events))) == events
