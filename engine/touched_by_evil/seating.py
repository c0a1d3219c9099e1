"""Who is at the table, and whose turn it is."""

from engine.outcomes import Refusal
from engine.state import find
from engine.step import Step
from engine.touched_by_evil import events, moments, setup
from engine.touched_by_evil.state import Game


def join(step: Step[Game]) -> None:
    """A newcomer takes the last seat; whoever comes back takes their old one."""
    game = step.game
    name = step.text("who_joins", "name")
    players = [player.name for player in game.players]
    nickname = find(name, list(game.nicknames))
    if known := find(name, players) or (nickname and find(game.nicknames[nickname], players)):
        player = game.players[game.seat_of(known)]
        if not player.away:
            raise Refusal("already_here", player=known)
        player.away = False
    else:
        setup.add_player(game, name)
    step.tell(events.PlayerJoined(known or name))
    setup.ask_next(step)


def leave(step: Step[Game]) -> None:
    game = step.game
    seat = game.seat_of(step.slots["player"])
    player = game.players[seat]
    if player.away:
        raise Refusal("takes_no_turn", player=player.name)
    if game.victim and game.victim.seat == seat:
        raise Refusal("victim_stays", player=player.name)
    took_turns = game.takes_turns(seat)
    player.away = True
    if not game.present or (game.phase not in setup.PHASES and _story_stalls(game, took_turns)):
        raise Refusal("last_player", player=player.name)
    step.tell(events.PlayerLeft(player.name))
    if game.phase == "moment" and seat == game.active:
        _hand_to(step, game.next_seat() or 0)
    setup.ask_next(step)


def skip_turn(step: Step[Game]) -> None:
    game = step.game
    if "player" in step.slots and game.seat_of(step.slots["player"]) != game.active:
        raise Refusal("not_their_turn", player=step.slots["player"], active=game.active_player)
    step.tell(events.TurnSkipped(game.players[game.active].name))
    _hand_to(step, game.next_seat() or 0)


def set_turn(step: Step[Game]) -> None:
    game = step.game
    seat = game.seat_of(step.slots["player"])
    if not game.takes_turns(seat):
        raise Refusal("takes_no_turn", player=game.players[seat].name)
    _hand_to(step, seat)


def _story_stalls(game: Game, leaver_took_turns: bool) -> bool:
    return game.next_seat() is None if leaver_took_turns else not any(map(game.played_by, game.present))


def _hand_to(step: Step[Game], seat: int) -> None:
    """The same Moment changes hands, so the Menace does not roll."""
    step.game.active = seat
    moments.announce(step)
