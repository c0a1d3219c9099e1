"""Who is at the table, and whose turn it is."""

from engine.outcomes import Refusal
from engine.state import find
from engine.step import Step
from engine.touched_by_evil import events, moments, setup
from engine.touched_by_evil.state import Game


def join(step: Step[Game]) -> None:
    """Unless a place is given, a newcomer takes the last seat, and whoever comes back their old one."""
    game = step.game
    name = step.text("who_joins", "name")
    players = [player.name for player in game.players]
    nickname = find(name, list(game.nicknames))
    if known := find(name, players) or (nickname and find(game.nicknames[nickname], players)):
        player = game.players[game.seat_of(known)]
        if not player.away and _has_place(step):
            _move(step, known)
            return
        if not player.away:
            raise Refusal("already_here", player=known)
        player.away = False
    else:
        setup.add_player(game, name)
    if _has_place(step):
        _place(step, game.seat_of(known or name))
    step.tell(events.PlayerJoined(known or name))
    setup.ask_next(step)


def move_player(step: Step[Game]) -> None:
    game = step.game
    seat = game.seat_of(step.need("player", "who_moves", "player"))
    name = game.players[seat].name
    if "other" in step.slots:
        other, order = game.seat_of(step.slots["other"]), list(range(len(game.players)))
        if other == seat:
            raise Refusal("beside_oneself", player=name)
        step.tell(events.SeatsSwapped(name, game.players[other].name))
        order[seat], order[other] = other, seat
        _reseat(game, order)
        setup.ask_next(step)
        return
    if not _has_place(step):
        step.need("after", "after_whom", "player", player=name)
    _move(step, name)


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


def _has_place(step: Step[Game]) -> bool:
    return "after" in step.slots or "before" in step.slots


def _move(step: Step[Game], name: str) -> None:
    game = step.game
    _place(step, game.seat_of(name))
    step.tell(events.PlayerMoved(name, game.players[game.seat_of(name) - 1].name))
    setup.ask_next(step)


def _place(step: Step[Game], seat: int) -> None:
    game = step.game
    beside = [game.seat_of(step.slots[side]) for side in ("after", "before") if side in step.slots]
    if seat in beside:
        raise Refusal("beside_oneself", player=game.players[seat].name)
    order = [each for each in range(len(game.players)) if each != seat]
    if beside[1:]:
        # "Between" names the two either way round, and passes over an empty chair.
        ring = [each for each in order if each in beside or not game.players[each].away]
        pairs = list(zip(ring, [*ring[1:], ring[0]], strict=True))
        beside = [one for one, other in (beside, beside[::-1]) if (one, other) in pairs]
        if not beside:
            raise Refusal("not_neighbours", player=step.slots["after"], other=step.slots["before"])
    order.insert(order.index(beside[0]) + ("after" in step.slots), seat)
    _reseat(game, order)


def _reseat(game: Game, order: list[int]) -> None:
    """`order` holds the old seats. Everyone keeps their Touched One, and the Moment stays whose it is."""
    game.players = [game.players[seat] for seat in order]
    game.active = order.index(game.active)
    for touched in game.touched_ones:
        touched.seat = None if touched.seat is None else order.index(touched.seat)
    if game.victim:
        game.victim.seat = order.index(game.victim.seat)


def _story_stalls(game: Game, leaver_took_turns: bool) -> bool:
    return game.next_seat() is None if leaver_took_turns else not any(map(game.played_by, game.present))


def _hand_to(step: Step[Game], seat: int) -> None:
    """The same Moment changes hands, so the Menace does not roll."""
    step.game.active = seat
    moments.announce(step)
