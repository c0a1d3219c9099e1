"""A scripted table of several voices plays each game live, from first launch to the ending."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, suppress
from functools import partial
from itertools import cycle
from typing import Any

from bench import chatter
from bench.live_game import LOOP_MS, LiveGame, live_game, player
from bench.options import Options
from bench.pulse import Recording, VirtualAudio, eventually
from bench.scripts import script
from bench.synthesis import speakers, voices
from bench.table import WAKE

_RUNS, _PLAYERS, _TRIES = 3, 4, 4
# Seconds of Lantern's silence before a player speaks, and that a player waits for an answer.
_TURN, _PATIENCE = 1.2, 12
_TALK_EVERY = 2
_CALL = f"{WAKE.title()}, "
Line = dict[str, Any]


def measure(options: Options, pool: Executor) -> Iterator[str]:
    for run in range(runs := options.limit or _RUNS):
        with ExitStack() as stack:
            if busy := run == runs - 1:
                hog = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
                stack.callback(hog.kill)
            results = pool.map(partial(_play, options, run), options.games)
            for game, result in zip(options.games, results, strict=True):
                yield f"whole {game}, run {run + 1}{', one core busy' * busy}: {result}"


class _Table:
    """It does what players would: says yes to a right guess, and says again what was not heard."""

    def __init__(self, audio: VirtualAudio, speaker: Recording, game: LiveGame, options: Options) -> None:
        self._audio, self._speaker, self._game, self._options = audio, speaker, game, options
        self.counts: Counter[str] = Counter()

    def get_across(self, text: str, cast: list[str], before: Line, wanted: Line) -> bool:
        for voice in cast[:_TRIES]:
            line, declined = self._say(text, voice), False
            unchanged = line is not None and _outline(line) == _outline(before)
            if line and unchanged and line["asking"] and not _arrived(line, wanted):
                if line["intent"] not in (None, "yes", "no"):
                    declined = line["intent"] != wanted["intent"]
                    self._note("questions", text, line)
                    line = self._say(f"{_CALL}{'no' if declined else 'yes'}.", voice)
            elif line and unchanged:
                # A line that changes nothing is told only by its intent.
                declined = line["intent"] != wanted["intent"]
            if line and not declined and _arrived(line, wanted):
                return True
            if line and _outline(line) != _outline(before):
                self._note("wrong actions", text, line)
                self._say(f"{_CALL}undo.", voice)
            else:
                self._note("said again" if line else "unanswered", text, line)
            text = text if text.startswith(_CALL) else f"{_CALL}{text}"
        return False

    def talk(self, text: str) -> None:
        if line := self._say(text, speakers(self._options, text, 1)[0], patience=1.5):
            self._note("replies to talk", text, line)

    def _say(self, text: str, voice: str, patience: float = _PATIENCE) -> Line | None:
        sound, count = player(text, voice), len(self._game.lines)
        self._speaker.wait_for_silence(_TURN)
        if self._game.has_more_than(count):
            self._note("replies to nobody", "", self._game.lines[-1])
        count = len(self._game.lines)
        self._audio.inject(sound)
        with suppress(TimeoutError):
            eventually(partial(self._game.has_more_than, count), patience)
            self._speaker.wait_for_a_voice()
            return self._game.lines[-1]
        return None

    def _note(self, what: str, text: str, line: Line | None) -> None:
        self.counts[what] += 1
        if self._options.misses:
            print(f"{what}: said {text!r}; {line and (line['heard'], line['say'])}", flush=True)


def _play(options: Options, run: int, game: str) -> str:
    whole = script(game).whole
    arguments = [game, "--dice", ",".join(map(str, whole.dice))]
    typed, own = _typed(arguments, whole.lines), voices(options.half)[:_PLAYERS]
    talk = chatter.sentences(options)
    asides = cycle(talk[index] for index in options.chance(f"{game} {run}").permutation(len(talk)))
    started = time.monotonic()
    with (
        VirtualAudio(LOOP_MS) as audio,
        audio.record() as speaker,
        live_game(audio, options.recognizer, arguments=arguments) as live,
    ):
        table = _Table(audio, speaker, live, options)
        speaker.wait_for_a_voice()
        for number, text in enumerate(whole.lines):
            # In setup, a question that takes any words would take the talk too.
            playing = any(
                line["intent"] not in (None, "answer", "skip", "set_mode") for line in typed[: number + 1]
            )
            if playing and text.startswith(_CALL) and number % _TALK_EVERY:
                table.talk(next(asides))
            turn = (number + run) % _PLAYERS
            if not table.get_across(text, own[turn:] + own[:turn], typed[number], typed[number + 1]):
                return f"stuck at {text!r}"
    troubles = ", ".join(f"{what} {count}" for what, count in table.counts.items()) or "no trouble"
    return f"finished {len(whole.lines)} lines in {time.monotonic() - started:.0f} s; {troubles}"


def _typed(arguments: list[str], lines: list[str]) -> list[Line]:
    """What the same game does when it is typed."""
    with tempfile.TemporaryDirectory() as home:
        done = subprocess.run(
            [
                sys.executable,
                "-m",
                "lantern",
                "play",
                *arguments,
                "--text",
                "--mute",
                "--json",
                "--seed",
                "1",
            ],
            input="\n".join(lines),
            env=os.environ | {"LANTERN_HOME": home},
            capture_output=True,
            encoding="utf-8",
            check=True,
        )
    return [json.loads(line) for line in done.stdout.splitlines()]


def _arrived(line: Line, wanted: Line) -> bool:
    return (_outline(line), line["asking"]) == (_outline(wanted), wanted["asking"])


def _outline(line: Line) -> object:
    """The state without its spellings, which `game` and `names` measure."""

    def bare(value: object) -> object:
        if isinstance(value, dict):
            return [bare(each) for each in value.values()]
        return (
            [bare(each) for each in value]
            if isinstance(value, list)
            else bool(value)
            if isinstance(value, str)
            else value
        )

    return bare(line["state"])
