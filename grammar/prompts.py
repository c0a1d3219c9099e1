"""Choosing prompts: none twice in an evening, and none on an excluded topic."""

import random
from collections.abc import Mapping, Sequence
from string import Formatter

from engine.state import GameState
from grammar.topics import Veil


class Prompter:
    def __init__(self, pools: Mapping[str, Sequence[str]], game: GameState, used: list[str]) -> None:
        """`used` holds this evening's prompts so far, and grows."""
        self._pools = pools
        self._used = used
        self._picked: dict[str, str] = {}
        self.veil = Veil(game.excluded)
        self.random = random.Random(f"{game.chance.seed}/{game.evening}/{len(used)}")

    def pick(self, *pools: str, **fields: str | None) -> str:
        """A fresh prompt whose fields are all known. When none is left, silence is better than a repeat."""
        known = {name for name, value in fields.items() if value}
        spent = {*self._used, *self._picked.values()}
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
        self._picked[text] = template
        return text

    def spend(self, said: str) -> None:
        """Only the prompts that were really said are used up."""
        self._used.extend(template for text, template in self._picked.items() if text in said)
        self._picked.clear()


def _fields(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name}
