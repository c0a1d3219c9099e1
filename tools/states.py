"""A game's `transitions` machine, as a diagram and in words."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from transitions import Machine

from grammar.english import listed
from grammar.language import Language

INTRODUCTION = (
    "A game is always in one state. The state decides which commands are legal, as [Phrases](phrases.md) "
    "lists, and the rule behind a command may lead to another state. Each diagram is followed by the same "
    "facts in words."
)


def words(name: str) -> str:
    return name.replace("_", " ")


def blocks(language: Language[Any]) -> Iterator[str]:
    machine = language.rules.machine
    changes = _changes(machine)
    diagram = [f'state "{words(state)}" as {state}' for state in machine.states if "_" in state]
    diagram.append(f"[*] --> {machine.initial}")
    for source, targets in changes.items():
        diagram += [f"{source} --> {target}: {', '.join(names)}" for target, names in targets.items()]
    yield "### Diagram"
    yield "\n".join(["```mermaid", "stateDiagram-v2", *(f"    {line}" for line in diagram), "```"])
    yield "### In words"
    yield f"A new game starts in the state **{words(str(machine.initial))}**."
    yield "\n".join(f"- {_ways_out(source, targets)}" for source, targets in changes.items())


def _changes(machine: Machine) -> dict[str, dict[str, list[str]]]:
    """For each state, the states that it leads to, and the triggers that lead there."""
    changes: dict[str, dict[str, list[str]]] = {state: defaultdict(list) for state in machine.states}
    for trigger in machine.events:
        for transition in machine.get_transitions(trigger):
            if transition.dest:
                changes[str(transition.source)][str(transition.dest)].append(words(trigger))
    return changes


def _ways_out(source: str, targets: dict[str, list[str]]) -> str:
    ways = [f"to {words(target)} ({listed(names, 'or')})" for target, names in targets.items()]
    return f"**{words(source).capitalize()}** leads {listed(ways, 'or') or 'nowhere: only undo leaves it'}."
