"""Things told to Lantern and asked for in other words. `python -m bench.recall` fits the search's weights."""

import random
import re
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import numpy as np

from bench.options import Options
from bench.scripts import script
from bench.table import WAKE, Table
from engine.command import Command
from grammar.matching.learned import examples
from grammar.table.asking import Question
from lantern.conversation.conversation import Conversation
from lantern.conversation.session import Session
from lantern.games import DEFAULT_GAME, GAMES
from lantern.saves.saved_game import SavedGame
from lantern.story.search import OF_THE_RULES, WEIGHTS

_NOTES, _STEPS, _SHRINKING = 2000, 30, 0.02


class Told(msgspec.Struct):
    ask: str
    scene: str = ""
    note: str = ""
    stakes: str = ""
    name: str = ""
    role: str = ""
    place: bool = False

    @property
    def words(self) -> str:
        return self.scene or self.note or self.stakes or self.name

    @property
    def sentence(self) -> str:
        if self.name:
            return f"the {self.role} is called {self.name}"
        lead = "set the scene:" if self.scene else "note that" if self.note else "the stakes are that"
        return f"{lead} {self.words}"


class Tale(msgspec.Struct):
    game: str
    half: str
    asks: str
    told: list[Told]
    absent: list[str]


def measure(options: Options, _: Executor) -> Iterator[str]:
    for tale in _tales(options.half, options.games):
        table, counts, absent = _told(tale), Counter[str](), Counter[str]()
        for told in tale.told:
            said = table.type(told.ask).say
            found = "at once" if _holds(said, told) else ""
            if not found and table.conversation.session.more:
                found = 'after "more"' * _holds(table.type("more").say, told)
            counts[found or "missed"] += 1
            yield from [f"{told.ask} {said} Told: {told.words}"] * (options.misses and not found)
        for ask in _absent(tale):
            said = table.type(ask).say
            read = any(_holds(said, told) for told in tale.told)
            absent[
                "hedged" if read and said.startswith("Perhaps") else "read out" if read else "nothing"
            ] += 1
            yield from [f"{ask} {said}"] * (options.misses and read)
        title = f"recall, {tale.game}, {tale.half}, {tale.asks}"
        yield f"{title}: told {_shares(counts)}; never told {_shares(absent)}"


def measure_time(options: Options, _: Executor) -> Iterator[str]:
    """From the understood question to the reply, in a game that has just been resumed."""
    language, chance = GAMES[DEFAULT_GAME], random.Random(options.seed)
    lines = (line for line in examples.read(language.teaching.paths) if line.label in ("story", "talk"))
    notes = chance.sample(
        sorted({line.text.replace("{who}", "Rose") for line in lines}), options.limit or _NOTES
    )
    with TemporaryDirectory() as scratch:
        path = Path(scratch) / "game.lantern"
        cast = msgspec.convert(script(DEFAULT_GAME).cast, language.rules.cast_type)
        session = Session(SavedGame.create(path, language, language.rules.start(1, cast)))
        for note in notes:
            with session.saved.transaction():
                session.play(Command("take_note", {"text": note}))
        session.saved.close()
        conversation = Conversation(Session(SavedGame.take(path)), lambda _: session.saved)
        conversation.greet(new=False)
        language.teaching.load()
        taken = []
        for told in (told for tale in _tales(None, (DEFAULT_GAME,)) for told in tale.told):
            heard = conversation.read(told.ask, WAKE)
            start = time.perf_counter()
            conversation.respond(heard)
            taken.append(1000 * (time.perf_counter() - start))
        conversation.session.saved.close()
    yield (
        f"search, {len(notes)} notes, {len(taken)} questions: the first {taken[0]:.0f} ms, "
        f"median {statistics.median(taken):.0f} ms, slowest {max(taken):.0f} ms"
    )


def fit() -> dict[str, float]:
    """The weights under which each question of the tune half is likeliest to find its entry, or none."""
    questions: list[tuple[np.ndarray, ...]] = []
    for tale in _tales("tune", tuple(GAMES)):
        search = _told(tale).conversation.session.story.search()
        asks = [*((told.ask, told) for told in tale.told), *((ask, None) for ask in _absent(tale))]
        for ask, told in asks:
            signs = search.signs(Question.of(ask))
            own = (bool(told and _holds(search.entries[at].words, told)) for at in search.places)
            right, table = np.fromiter(own, float), np.stack([signs[name] for name in WEIGHTS], axis=1)
            given = np.sum([weight * signs[name] for name, weight in OF_THE_RULES.items()], axis=0)
            questions.append((table, given, right * (right.cumsum() == 1)))
    weights = np.zeros(len(WEIGHTS))
    for _ in range(_STEPS):
        slope, curve = _SHRINKING * weights, _SHRINKING * np.eye(len(weights))
        for table, given, right in questions:
            odds = np.exp(table @ weights + given)
            shares = odds / (1 + odds.sum())
            slope += (shares - right) @ table
            curve += (table.T * shares) @ table - np.outer(shares @ table, shares @ table)
        step = np.linalg.solve(curve, slope)
        weights -= step / max(1, np.abs(step).max() / 3)
    return dict(zip(WEIGHTS, weights.round(1).tolist(), strict=True))


def _tales(half: str | None, games: tuple[str, ...]) -> list[Tale]:
    tales = msgspec.yaml.decode(Path(__file__).with_suffix(".yaml").read_bytes(), type=list[Tale])
    return [tale for tale in tales if half in (None, tale.half) and tale.game in games]


def _told(tale: Tale) -> Table:
    """A question about what was meant gets a yes. The rules have had their say first."""
    table = Table(tale.game)
    for case in script(tale.game).commands:
        if not case.is_dictated and case.intent in table.conversation.session.language.rules.intents:
            table.type(case.say)
    table.type("no")
    table.type("cancel")
    for told in tale.told:
        if (reply := table.type(told.sentence)).heard and not reply.heard.sure:
            table.type("yes")
    return table


def _absent(tale: Tale) -> list[str]:
    """Each also as if it were about someone whom the story does know."""
    owner = "Mia" if tale.game == "hiding-phase" else "Rose"
    return [*tale.absent, *(ask.replace(" the ", f" {owner}'s ", 1) for ask in tale.absent if " the " in ask)]


def _holds(said: str, told: Told) -> bool:
    return all(re.sub(r"^the ", "", words.casefold()) in said.casefold() for words in (told.words, told.role))


def _shares(counts: Counter[str]) -> str:
    return f"{counts.total()}: " + ", ".join(f"{name} {count}" for name, count in counts.most_common())


if __name__ == "__main__":
    print(fit())
