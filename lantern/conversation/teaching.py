"""What "when I say X, I mean Y" comes to."""

from typing import Any

import msgspec

from engine.command import Command
from engine.outcomes import Refusal
from engine.state import GameState
from grammar.language import Language
from grammar.scope import Scope
from lantern.understanding.understander import Understander

# The ways out of any mistake, a badly chosen phrase included.
_RESERVED = frozenset(
    {"undo", "yes", "no", "x_card", "stop_talking", "wake_up", "forget_phrase", "list_phrases"}
)
_UNTEACHABLE = frozenset({"teach_phrase", "correct", "cannot"})


def understood(language: Language[Any], game: GameState, command: Command) -> Command:
    """The lesson with its meaning as a command, fixed now so that it cannot drift as the game changes."""
    slots = dict(command.slots)
    if "text" not in slots or len(slots) == 1:
        raise Refusal("half_a_lesson")
    names = language.names(game)
    taken = language.grammar.matcher(Scope(names)).listed(slots["text"])
    if taken and taken.intent in _RESERVED:
        raise Refusal("phrase_reserved", text=slots["text"])
    if words := slots.pop("meaning", None):
        meant = Understander(language.grammar.matcher(Scope(names, taught=language.taught(game)))).understand(
            words
        )
        if not (meant and meant.sure) or meant.command.intent in _UNTEACHABLE:
            raise Refusal("meaning_unknown", text=words)
        if language.hides(game, meant.command):
            raise Refusal("meaning_secret")
        slots["command"] = msgspec.to_builtins(meant.command)
    return Command(command.intent, slots)
