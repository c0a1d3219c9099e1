"""How the moves, statuses and resources are called."""

from engine.city_of_mist.moves.events import Outcome, Resource
from engine.city_of_mist.sheets import Status
from grammar.english import counted, number

MOVES = {
    "change_the_game": "Change the Game",
    "convince": "Convince",
    "face_danger": "Face Danger",
    "go_toe_to_toe": "Go Toe to Toe",
    "hit_with_all_youve_got": "Hit With All You've Got",
    "investigate": "Investigate",
    "sneak_around": "Sneak Around",
    "take_the_risk": "Take the Risk",
    "look_beyond_the_mist": "Look Beyond the Mist",
    "stop_holding_back": "Stop Holding Back",
    "mythos": "Mythos roll",
    "logos": "Logos roll",
}
OUTCOMES: dict[Outcome, str] = {
    "miss": "a miss",
    "weak": "a weak hit",
    "strong": "a strong hit",
    "dynamite": "a Dynamite hit",
}


def move(key: str) -> str:
    return MOVES.get(key, key.replace("_", " "))


def tiered(name: str, tier: int, pips: int = 0) -> str:
    return f"{name} {number(tier)}" + (f" with {counted(pips, 'pip')}" if pips else "")


def status(held: Status) -> str:
    lasting = "" if held.duration == "ongoing" else f"{held.duration} "
    return lasting + tiered(held.name, held.tier, held.pips)


def banked(resource: Resource, amount: int) -> str:
    return counted(amount, "Clue") if resource == "clues" else counted(amount, "Juice", "Juice")


def signed(amount: int) -> str:
    return f"plus {number(amount)}" if amount > 0 else number(amount)


def owned(name: str, tag: str) -> str:
    return f"{name}'s {tag}" if name else tag
