"""The core moves, tags, statuses, Clues and Juice."""

from engine.city_of_mist.moves import machine
from grammar.city_of_mist.part import Part

PART = Part(machine.EVENTS)
