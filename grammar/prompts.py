"""Choosing prompts: none twice in an evening, and none on an excluded topic."""

import random
from collections.abc import Mapping, Sequence
from string import Formatter
from typing import NamedTuple

from engine.state import GameState
from grammar.topics import Veil


class Prompt(NamedTuple):
    text: str
    template: str
    # What the game filled in.
    values: tuple[str, ...]
    # It asks how a scene begins.
    framing: bool = False


class Prompter:
    def __init__(self, pools: Mapping[str, Sequence[str]], game: GameState, used: list[str]) -> None:
        """`used` holds this evening's prompts so far, and grows."""
        self._pools = pools
        self._used = used
        self._picked: list[Prompt] = []
        self.veil = Veil(game.excluded)
        self.random = random.Random(f"{game.chance.seed}/{game.evening}/{len(used)}")

    def pick(self, *pools: str, **fields: str | None) -> str:
        """A fresh prompt whose fields are all known. When none is left, silence is better than a repeat."""
        known = {name for name, value in fields.items() if value}
        spent = {*self._used, *(each.template for each in self._picked)}
        fresh = [
            (template.format(**fields), template)
            for pool in pools
            for template in self._pools[pool]
            if template not in spent and _fields(template) <= known
        ]
        allowed = [prompt for prompt in fresh if self.veil.allows(prompt[0])]
        if not allowed:
            return ""
        text, template = self.random.choice(allowed)
        # A field that gives only its own name is there to say that the game has such a thing.
        values = tuple(value for each in _fields(template) if (value := str(fields[each])) != each.title())
        framing = any(template in self._pools[pool] for pool in pools if pool.startswith("framing"))
        self._picked.append(Prompt(text, template, values, framing or text.startswith("Where")))
        return text

    def spend(self, said: str) -> list[Prompt]:
        """Only the prompts that were really said are used up."""
        spent, self._picked = [each for each in self._picked if each.text in said], []
        self._used.extend(each.template for each in spent)
        return spent


def _fields(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name}
