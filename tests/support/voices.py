"""A table whose voices and private ears are scripted, so that no sound is needed."""

import zlib
from dataclasses import dataclass, replace

import numpy as np

from engine.command import Command
from grammar.audience import Source
from lantern.understanding.decision import plainly
from lantern.understanding.heard import Heard
from tests.support.table import Table


@dataclass
class Voice:
    """Stands for `Speech`. With no `who`, it is too short to tell."""

    who: str | None
    seconds: float = 2.0

    @property
    def voiceprint(self):
        if self.who is None:
            return None
        numbers = np.random.default_rng(zlib.crc32(self.who.encode())).random(257, np.float32) ** 4
        return numbers / np.linalg.norm(numbers)

    @property
    def lessons(self):
        return [] if self.who is None else [self.voiceprint]


class Company(Table):
    def __init__(self, *arguments, voices=(), ears=(), **options):
        super().__init__(*arguments, **options)
        self.ears = set(ears)
        self.session.company.open_ears = lambda: self.ears
        self.session.company.voices.change({name: Voice(name).lessons for name in voices})

    def voiced(self, who, *lines):
        """Returns what the room hears."""
        for line in lines:
            self._respond(replace(self.hear(line, Source.ROOM), speech=Voice(who)))
        return self.reply.aloud

    def talks(self, who, seconds):
        """Any sentence, when Lantern has asked to hear one."""
        answer = plainly(Command("answer", {"value": True}), "any words")
        return self._respond(Heard("any words", answer, speech=Voice(who, seconds))).aloud

    def seated(self, who, *lines, **about):
        for line in lines:
            self._respond(replace(self.hear(line, Source.SEAT), speaker=who, **about))
        return self.reply.aloud

    def at_the_mcs_seat(self, line):
        return self._respond(replace(self.hear(line), at_the_mcs_seat=True)).aloud

    @property
    def sent(self):
        return {each.to: each.text for each in self.reply.private}

    def _respond(self, heard):
        self.reply = self.conversation.respond(heard)
        self.replies.append(self.reply)
        return self.reply
