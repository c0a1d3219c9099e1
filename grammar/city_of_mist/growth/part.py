"""The cinematic moves, and how themes grow and are lost."""

from engine.city_of_mist.growth import machine
from grammar.city_of_mist.growth import chronicle, replies
from grammar.city_of_mist.part import Part

PART = Part(machine.EVENTS, replies.tell, chronicle.record)
