"""Creating the series, the crew and the characters."""

from engine.city_of_mist.creation import machine
from grammar.city_of_mist.part import Part

PART = Part(machine.EVENTS)
