"""The table's minor characters, as the rules name them."""

from collections.abc import Iterator

from engine.city_of_mist.mc.state import bare
from engine.city_of_mist.state import Game
from engine.command import Command
from engine.state import find
from grammar.scope import Name, Prominence


def names(game: Game) -> Iterator[Name]:
    """A minor character goes by name, and by a role that nobody else has. A revealed Danger's name wins."""
    people = [each for each in game.extras if not each.place]
    dangers = {bare(each.title) for each in game.screen.dangers if each.revealed}
    roles = [bare(each.role) for each in people]
    for each, role in zip(people, roles, strict=True):
        own = each.name.removeprefix("the ")
        for said in dict.fromkeys([own, *[role] * bool(role and roles.count(role) == 1)]):
            if bare(said) not in dangers:
                yield Name("minor", said, each.name, Prominence.LAST)


def meant(game: Game, said: str) -> str:
    """The minor character whom these words name, or else what a new one would be called."""
    if find(said, game.everyone()):
        return said
    known = (name.value for name in names(game) if bare(name.spoken) == bare(said))
    return next(known, f"the {bare(said)}" if said.islower() else said)


def introduction(game: Game, command: Command) -> Command:
    """One who took a status as "the landlady" keeps it when she is given a name."""
    slots = command.slots
    nameless = game.extra(f"the {bare(slots.get('role', ''))}")
    if nameless and slots.get("text") and not game.extra(slots["text"]):
        return Command("rename", {"name": nameless.name, "text": slots["text"]})
    return command
