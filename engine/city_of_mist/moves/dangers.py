"""Juice spent on a Danger. What a status does to one is for the MC's rules."""

from engine.city_of_mist.mc import harm
from engine.city_of_mist.moves import bank
from engine.city_of_mist.state import Game
from engine.step import Step


def afflict_with_juice(step: Step[Game]) -> None:
    _, tier = harm.incoming(step)
    bank.pay(step, tier)
    harm.afflict_danger(step)
