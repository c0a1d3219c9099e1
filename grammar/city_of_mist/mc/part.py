"""The MC's Dangers, case and moves."""

from engine.city_of_mist.mc import machine
from grammar.city_of_mist.part import Part

PART = Part(machine.EVENTS)
