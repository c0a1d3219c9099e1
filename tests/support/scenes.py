"""A game of Touched by Evil, played one command at a time with fixed dice."""

import pytest

from engine.command import Command
from engine.outcomes import Refusal
from tests.support.commands import CLASSIC, RULES


class Table:
    def __init__(self, cast=CLASSIC, chapter=1, seed=0):
        start = RULES.start(seed, cast)
        self.game, self.events = start.game, start.events
        if chapter > 1:
            self.play("set_chapter", value=chapter)

    def play(self, intent, *dice, **slots):
        """Play a command, whose six-sided dice, if any are given, must be exactly those that it rolls."""
        result = RULES.step(self.game, Command(intent, slots), dice)
        if dice:
            assert sum(map(len, result.throws.faces.values())) == len(result.throws.loaded) == len(dice)
        self.game, self.events = result.game, result.events
        return list(result.events)

    def refusal(self, intent, **slots):
        with pytest.raises(Refusal) as refused:
            self.play(intent, **slots)
        return refused.value.reason

    def end(self, *dice):
        """End the Moment, with or without a Shadow."""
        return self.play("end_moment", *dice, confirmed=True)

    def told(self, kind):
        """The events of this kind in the last step."""
        return [event for event in self.events if isinstance(event, kind)]

    def sheet(self, name="Rose"):
        return self.game.touched_one(name)

    def break_loved_ones(self, *names):
        for name in names:
            self.play("set_scar", name=name, scar="broken")

    @property
    def scars(self):
        return [loved.scar for loved in self.game.loved_ones if loved.scar]

    @property
    def menace(self):
        return self.game.menace.position, self.game.menace.face
