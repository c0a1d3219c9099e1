"""A game's examples as sentences at a table, with models that were fitted without them."""

import random
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from bench.table import Table
from engine.command import YES_NO, Ask, Command
from grammar import dictation
from grammar.language import Language
from grammar.matching import Grammar
from grammar.matching.learned import examples, fitting
from grammar.matching.learned.encoder import Encoder, installed
from grammar.matching.learner import TALK
from grammar.matching.teaching import Teaching
from grammar.scope import Scope
from lantern.understanding.situation import Recent
from lantern.understanding.understander import Understander

# So that the table has a name of every sort.
_FURNISHING = {
    "touched-by-evil": ["add a shadow a low humming in the walls", "add a shadow the man in the grey coat"],
    "city-of-mist": [
        "introduce a Danger Ghoul with hurt four",
        "add a location Gasworks at depth one",
        "reveal location one",
    ],
    "hiding-phase": ["Mia has a heroic feat quiet as a mouse"],
}
EVENINGS, FOLDS = "evenings", 4
_HELD, _HELD_IDIOMS, _PAIRS, _DETOURS, _BARE = 0.015, 0.06, 0.5, 0.12, 0.6
_JOINERS = (" and ", " and ", ", and ", ", and ", ", then ", " and then ", ". ")
_DECLINING = ("No. ", "No thanks. ", "No, ", "Nah, ", "No, that's fine. ")
_SHORT, _PAUSES = 8, frozenset(",.?!")
_ALONE = ("hold", "cannot", "explain", "correct", "x_card")


class Trial(NamedTuple):
    understander: Understander
    text: str
    is_right: Callable[[tuple[Command, ...]], bool]


def furnished(game: str) -> Table:
    table = Table(game)
    for line in _FURNISHING.get(game, ()):
        table.type(line)
    return table


def sorted_names(language: Language[Any], scope: Scope) -> dict[str, list[str]]:
    """Those of each sort, less such as "danger 1"."""
    names: dict[str, list[str]] = {}
    for name in (*scope.names, *language.teaching.names):
        if name.list in language.sorts and not any(map(str.isdigit, name.spoken)):
            names.setdefault(language.sorts[name.list], []).append(name.spoken)
    return names


def any_name(names: dict[str, list[str]], chance: random.Random, sort: str, _: str | None) -> str:
    return chance.choice(names[sort])


class HeldOut:
    def __init__(self, game: str, encoded: bool, fold: int) -> None:
        table, self._chance = furnished(game), random.Random(0)
        self._plain, language = table.conversation.understander, table.conversation.session.language
        teaching = language.teaching
        # Whole evenings are held out, since they have play's own proportions, and a few of all else.
        evenings = [path for path in teaching.paths if path.name.startswith(EVENINGS)][fold::FOLDS]
        self._held, kept = list(examples.read(evenings)), list[examples.Written]()
        for path in (path for path in teaching.paths if path not in evenings):
            for line in examples.read([path]):
                share = _HELD_IDIOMS if path.name.startswith("idioms") else _HELD
                (self._held if self._chance.random() < share else kept).append(line)
        encoder = installed() if encoded else Encoder(None)
        taught = Teaching(game, (), language.sorts, language.grammar.contents.values)
        taught.made = encoder, fitting.fit(examples.prepared(kept, teaching.listed), encoder)
        self._grammar = Grammar(language.grammar.contents, taught)
        self._questions = sorted({examples.head_of(each.label).partition("@")[2] for each in kept} - {""})
        self._fill = partial(any_name, sorted_names(language, self._plain.scope), self._chance)

    def trials(self) -> Iterator[Trial]:
        """Each example, some answers cut to their value, and some pairs in one breath."""
        short: list[tuple[str, tuple[Command, ...]]] = []
        bare = [each for each in map(examples.bare, self._held) if each and self._chance.random() < _BARE]
        for line in bare[::4]:
            yield Trial(
                self._understander(YES_NO),
                examples.spoken(line.text, self._fill)[0],
                lambda commands: not commands,
            )
        for line in (*self._held, *bare):
            intent, _, question = examples.head_of(line.label).partition("@")
            understander = self._understander(question or self._question(intent))
            text, marked = examples.spoken(line.text, self._fill)
            if intent in TALK:
                yield Trial(understander, text, lambda commands: not commands)
                continue
            said = understander.matcher.as_marked(text, line, marked)
            if meant := [way for way, _ in understander.references.resolved(text, said)]:
                yield self._trial(understander, text, meant)
                if (
                    not understander.scope.question
                    and len(text.split()) <= _SHORT
                    and intent not in _ALONE
                    and _PAUSES.isdisjoint(text[:-1])
                ):
                    short.append((text.rstrip(".?!"), meant[0]))
        for _ in range(round(_PAIRS * len(short))):
            (one, first), (other, second) = self._chance.sample(short, 2)
            yield self._trial(
                self._understander(), one + self._chance.choice(_JOINERS) + other, [first + second]
            )
        for text, commands in short[::3]:
            declined = self._chance.choice(_DECLINING) + text
            yield self._trial(self._understander(YES_NO), declined, [(Command("no"), *commands), commands])

    def trial(self, text: str, intents: Collection[str]) -> Trial:
        """For a sentence of which only the intent is known. With none it is talk."""
        return Trial(
            self._understander(YES_NO if {"yes", "no"}.intersection(intents) else None),
            text,
            lambda commands: all(each.intent in intents for each in commands) if commands else not intents,
        )

    def _trial(self, understander: Understander, text: str, meant: list[tuple[Command, ...]]) -> Trial:
        effects = set(map(understander.effect, meant))
        return Trial(understander, text, lambda commands: understander.effect(commands) in effects)

    def _question(self, intent: str) -> str | None:
        if intent in ("yes", "no", "more"):
            return YES_NO
        if intent in ("skip", "cancel", "hold", "give_example") or (
            intent != fitting.STORY and self._chance.random() < _DETOURS
        ):
            return self._chance.choice(self._questions + [YES_NO] * 2 * len(self._questions))
        return None

    def _understander(self, question: str | None = None) -> Understander:
        answers = (
            {"yes", "no", "cancel", "more"} if question == YES_NO else {"answer", "skip", "no", "cancel"}
        )
        scope = replace(
            self._plain.scope, legal=None, question=question, answers=frozenset(answers if question else ())
        )
        ask = Ask(question, Command("asked"), "value") if question else None
        return Understander(
            self._grammar.matcher(scope),
            replace(
                self._plain.situation,
                ask=ask,
                recent=Recent(names=scope.names),
                outcome=lambda _: None,
                complete=self._complete,
            ),
        )

    def _complete(self, command: Command) -> Command:
        """No game reads these answers, and to a game "a and b" is the same list as "a, b"."""
        if command.intent == "asked" and isinstance(value := command.slots.get("value"), str):
            return command.with_slots(value=dictation.parts(value))
        return self._plain.situation.complete(command)
