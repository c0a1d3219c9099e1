"""A table that types to the real conversation, with no process to start."""

import msgspec

from grammar.audience import Source
from lantern.conversation.conversation import Conversation
from lantern.conversation.session import Session
from lantern.games import GAMES
from lantern.play.opening import Opening
from lantern.saves.saved_game import SavedGame
from lantern.settings import Settings

ROSE = {"name": "Rose", "profession": "nurse", "loved_ones": ["Tom", "Grace", "Walter"]}
JACK = {"name": "Jack", "profession": "welder", "loved_ones": ["Niamh", "Doctor Vinceneux", "Doctor Hale"]}
CLASSIC = {"players": ["Ann", "Ben", "Cleo"], "catalyst": "The ferry never docked", "touched_ones": [ROSE]}
TROUPE = {"players": ["Ann", "Ben"], "catalyst": "The ferry never docked", "touched_ones": [ROSE, JACK]}


class Table:
    def __init__(self, cast=CLASSIC, dice=(), mode="normal", path=None, seed=1, game="touched-by-evil"):
        language = GAMES[game]
        cast = cast and msgspec.convert(cast, language.rules.cast_type)
        self._path = path
        self._open(SavedGame.create(path, language, language.rules.start(seed, cast)), dice, mode, new=True)

    @classmethod
    def opened(cls, game=None, mouth=None, **options):
        """As `lantern play` opens it."""
        table = cls.__new__(cls)
        table.conversation, table.reply = Opening(game, **options).converse(Settings(), mouth)
        table._path, table.replies = table.session.saved.path, [table.reply]
        return table

    def close(self):
        self.session.saved.close()

    def _open(self, saved, dice, mode, new):
        def another(language):
            return SavedGame.create(None, language, language.rules.start(2))

        self.conversation = Conversation(Session(saved, Settings(mode=mode), loaded=list(dice)), another)
        self.reply = self.conversation.greet(new=new)
        self.replies = [self.reply]

    def restart(self):
        self.session.saved.close()
        self._open(SavedGame.take(self._path), (), self.session.settings.mode, new=False)
        return self.reply.say

    def hear(self, line, source=Source.TERMINAL):
        return self.conversation.read(line, "hey lantern", source)

    def say(self, *lines, source=Source.TERMINAL):
        """Returns the words of the last reply."""
        for line in lines:
            self.reply = self.conversation.respond(self.hear(line, source))
            self.replies.append(self.reply)
        return self.reply.say

    def insist(self, *lines):
        """Says each line, and yes to any question about it."""
        for line in lines:
            self.say(line)
            if self.session.offer and self.session.offer.instead:
                self.say("yes")
        return self.reply.say

    def load(self, *faces):
        self.session.loaded[:] = faces

    @property
    def session(self):
        return self.conversation.session

    @property
    def state(self):
        return self.reply.state

    @property
    def rose(self):
        return self.state["touched_ones"][0]
