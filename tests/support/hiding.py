"""Three Children for The Hiding Phase, and a table that types to them."""

from engine.command import Command
from engine.hiding_phase.setup import Cast
from lantern.games import GAMES
from lantern.saves.saved_game import SavedGame
from tests.support.evidence import heard
from tests.support.table import Table

LANGUAGE = GAMES["hiding-phase"]
CAST = Cast(["Mia", "Theo", "Ruth"], cloud="guards with lamps")


class Hiding(Table):
    """The opening roll is Glum five and Jovial two unless another is given, so box five is marked."""

    def __init__(self, *dice, cast=CAST, opening=(5, 2), mode="normal", path=None, seed=1):
        self._path = path
        first = LANGUAGE.rules.start(seed, cast, opening)
        self._open(SavedGame.create(path, LANGUAGE, first), dice, mode, new=True)

    def give(self, intent, **slots):
        """Carries out a command with no sentence to understand."""
        self.reply = self.conversation.respond(heard(intent, Command(intent, slots)))
        return self.reply.say

    @property
    def marked(self):
        return self.state["marked"]
