from engine.command import Command
from engine.touched_by_evil import events
from tests.support.commands import OFFERS, RULES, SPARSE, TROUPE
from tests.support.scenes import Table


def turns(table, count):
    return [table.play("skip_turn")[-1].player for _ in range(count)]


def test_a_newcomer_sits_last_and_whoever_returns_has_their_old_seat():
    table = Table()
    table.play("nickname", name="Ben", text="Benji")
    table.play("leave", player="Ben")
    table.play("join", text="Dana")
    assert turns(table, 3) == ["Cleo", "Dana", "Ann"]
    assert table.play("join", text="Benji") == [events.PlayerJoined("Ben")]
    assert turns(table, 2) == ["Ben", "Cleo"]
    assert table.refusal("join", text="ben") == "already_here"


def test_a_newcomer_to_a_troupe_takes_turns_once_they_have_a_touched_one():
    table = Table(TROUPE)
    table.play("join", text="Dana")
    assert turns(table, 3) == ["Ben", "Cleo", "Ann"]
    table.play("ready_made", offers=OFFERS)
    assert table.play("set_turn", player="Dana") == [events.MomentBegan("Dana", "Marian", True)]


def test_skipping_or_leaving_hands_the_moment_on_without_the_menace():
    table = Table()
    assert table.refusal("skip_turn", player="Cleo") == "not_their_turn"
    table.play("skip_turn")
    table.play("leave", player="Ben")
    assert (table.game.active_player, table.menace) == ("Cleo", (0, 1))
    assert table.refusal("set_turn", player="Ben") == "takes_no_turn"


def test_the_victim_and_the_last_who_can_play_must_stay():
    table = Table(SPARSE)
    table.play("leave", player="Ann")
    assert table.refusal("leave", player="Ben") == "last_player"
    table.end(1)
    assert table.refusal("leave", player="Ben") == "victim_stays"


def test_in_setup_the_only_player_with_a_sheet_may_leave():
    table = Table(None)
    table.play("choose_play", troupe=True)
    table.play("seat_players", names=["Ann", "Ben"])
    table.play("ready_made", offers=OFFERS)
    assert table.play("leave", player="Ann") == [events.PlayerLeft("Ann")]


def test_the_ending_does_not_wait_for_someone_who_is_away():
    table = Table(SPARSE, chapter=5)
    table.play("leave", player="Ben")
    table.play("turn_epilogue_key", key="flee", confirmed=True)
    assert table.game.phase == "fates"


def seating(table):
    return [player.name for player in table.game.players]


def test_a_latecomer_sits_where_the_table_says():
    table = Table()
    table.play("join", text="Dana", after="Ben", before="Ann")
    table.play("join", text="Eve", before="Cleo")
    assert seating(table) == ["Ann", "Dana", "Ben", "Eve", "Cleo"]
    assert table.refusal("join", text="Finn", after="Ann", before="Ben") == "not_neighbours"


def test_whoever_moves_keeps_their_touched_one_and_their_scene():
    table = Table(TROUPE)
    table.play("no_easy_way_out")
    table.play("move_player", player="Ann", after="Ben")
    table.play("move_player", player="Ben", other="Cleo")
    game = table.game
    assert seating(table) == ["Cleo", "Ann", "Ben"]
    assert [game.played_by(seat).name for seat in range(3)] == ["Mina", "Rose", "Jack"]
    assert game.active_player == game.players[game.victim.seat].name == "Ann"
    assert table.refusal("move_player", player="Ann", after="Ann") == "beside_oneself"


def test_anyone_may_be_drawn_to_start_and_no_die_is_used():
    starters = set()
    for seed in range(12):
        table = Table(None, seed=seed)
        table.play("seat_players", names=["Ann", "Ben", "Cleo"])
        table.play("ready_made", offers=OFFERS)
        for intent in ("set_catalyst", "set_call", "set_topics"):
            table.play(intent, skip=True)
        result = RULES.step(table.game, Command("begin", {"random": True}), [6])
        assert not result.throws.loaded
        starters.add(result.game.active_player)
    assert starters == {"Ann", "Ben", "Cleo"}
