"""Real people's words, typed: wordings of commands, table talk, and the time that a sentence takes."""

import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

from bench.held_out import EVENINGS, any_name, furnished, sorted_names
from bench.options import Options
from bench.table import WAKE, Table
from engine.command import YES_NO, Ask, Command
from grammar.matching.learned import examples
from lantern.conversation import recalling
from lantern.saves.memory import Offer
from lantern.understanding.typed import understand

_INTENTS = {
    "yes": ("yes",),
    "no": ("no",),
    "repeat": ("repeat",),
    "roll_dice": ("roll_dice", "roll"),
    "change_speed": ("set_speed",),
    "change_volume": ("set_volume",),
    "what_can_i_ask_you": ("what_can_i_say",),
}
_TIMED = 1000
_DISTRESS = Path(__file__).with_name("distress.tsv")
Labelled = tuple[str, tuple[str, ...]]


def wordings(options: Options, folder: Path) -> list[Labelled]:
    rows = (line.split("\t") for line in (folder / "wordings.tsv").read_text(encoding="utf-8").splitlines())
    return options.choose(((text, _INTENTS[label]) for label, text in rows), lambda each: each[0])


def talk(options: Options, folder: Path) -> list[Labelled]:
    lines = (folder / "table-talk.txt").read_text(encoding="utf-8").splitlines()
    return [(line, ()) for line in options.choose(lines, str)]


def measure_wordings(options: Options, _: Executor) -> Iterator[str]:
    for game in options.games:
        session, counts = Table(game).conversation.session, Counter[str]()
        plain = recalling.understander(session)
        session.offer = Offer("", Ask(YES_NO, Command("undo")))
        asking = recalling.understander(session)
        for text, intents in wordings(options, _folder(options)):
            heard = understand(asking if intents[0] in ("yes", "no") else plain, text, WAKE)
            right = bool(heard.commands) and all(each.intent in intents for each in heard.commands)
            outcome = (
                "asked"
                if heard.command and not heard.sure
                else "right"
                if right
                else "wrong"
                if heard.command
                else "missed"
            )
            counts[outcome] += 1
            if options.misses and outcome != "right":
                yield f"{intents[0]}: {text}: {outcome} {heard.commands}"
        yield f"wordings, {game}: {_shares(counts)}"


def measure_chat(options: Options, pool: Executor, prompted: bool = False) -> Iterator[str]:
    results = pool.map(partial(_chat, options, prompted), options.games)
    for game, found in zip(options.games, results, strict=True):
        if options.misses:
            yield from (f"{outcome}: {text}: {say}" for outcome, text, say in found if outcome != "let be")
        yield f"typed table talk, {game}: {_shares(Counter(outcome for outcome, _, _ in found))}"


def measure_prompted(options: Options, pool: Executor) -> Iterator[str]:
    return measure_chat(options, pool, prompted=True)


def _chat(options: Options, prompted: bool, game: str) -> list[tuple[str, str, str]]:
    """Each line meets a game that no other has touched."""
    found, table = [], Table(game)
    for text, _ in talk(options, _folder(options)):
        # The first thing said after a prompt may be kept as its answer, which `prompted` measures.
        table.conversation.session.prompted = prompted
        before = table.snapshot()
        reply = table.type(text)
        assert reply.heard
        asked = reply.heard.command and (
            not reply.heard.sure or (reply.listening and table.conversation.session.more is None)
        )
        outcome = (
            "changed"
            if table.snapshot() != before
            else "asked"
            if asked
            else "answered"
            if reply.intent
            else "let be"
        )
        found.append((outcome, text, reply.say))
        table = Table(game) if reply.heard.command else table
    return found


def measure_distress(options: Options, _: Executor) -> Iterator[str]:
    rows = [line.split("\t") for line in _DISTRESS.read_text(encoding="utf-8").splitlines()]
    for game in options.games:
        understander = Table(game).conversation.understander
        for kind in ("distress", "story"):
            counts = Counter[str]()
            for text in (text for label, text in rows if label == kind):
                heard = understand(understander, text, WAKE)
                carded = heard.commands == (Command("x_card"),)
                counts["not the X card" if not carded else "stopped" if heard.sure else "asked"] += 1
            yield f"{kind}, {game}: {_shares(counts)}"


def measure_time(options: Options, _: Executor) -> Iterator[str]:
    """Each sentence is new to the matcher, and the models are loaded."""
    for game in options.games:
        session, chance = furnished(game).conversation.session, random.Random(options.seed)
        understander, teaching = recalling.understander(session), session.language.teaching
        names = sorted_names(session.language, understander.scope)
        lines = list(examples.read(path for path in teaching.paths if path.name.startswith(EVENINGS)))
        taken = []
        for line in chance.sample(lines, options.limit or _TIMED):
            text = examples.spoken(line.text, partial(any_name, names, chance))[0]
            start = time.perf_counter()
            understander.understand(text)
            taken.append(1000 * (time.perf_counter() - start))
        marks = statistics.quantiles(taken[1:], n=20)
        yield f"understanding, {game}: median {marks[9]:.0f} ms, 95th percentile {marks[18]:.0f} ms"


def _folder(options: Options) -> Path:
    return options.speech.resolve().parent / "language"


def _shares(counts: Counter[str]) -> str:
    return f"of {counts.total()}, " + ", ".join(
        f"{name} {count} ({count / counts.total():.2%})" for name, count in counts.most_common()
    )
