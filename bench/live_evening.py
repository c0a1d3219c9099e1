"""Memory over four hours of sound, through the echo canceller, the ear and a game, on its own clock."""

from collections.abc import Iterator
from concurrent.futures import Executor

import numpy as np
import psutil

from bench.noise import kitchen, level, pad
from bench.options import Options
from bench.synthesis import spoken
from bench.table import WAKE, Table, recognizers
from lantern.play.start import replies
from lantern.turns.ear import Ear
from voice.echo import EchoCanceller
from voice.recording import RATE, Samples, read_whole

_HOURS = 4
# Each round is some talk, a command and its echoing reply, and then room noise.
_ROUND, _TALK = 300 * RATE, 20 * RATE
_COMMANDS = ("add a shadow, red shoes", "where is the menace", "roll two d six", "end the moment")
_BLOCK = RATE // 10


def measure(options: Options, pool: Executor) -> Iterator[str]:
    # Speech that is not yet kept is made elsewhere, or Kokoro's memory would count.
    for number in range(len(_COMMANDS)):
        pool.submit(_round, options, number).result()
    conversation, canceller = Table().conversation, EchoCanceller()
    ear = Ear(recognizers(options.recognizer), lambda: conversation.understander, WAKE)
    rounds = options.limit or _HOURS * 3600 * RATE // _ROUND
    megabytes: list[float] = []

    def blocks() -> Iterator[Samples]:
        for number in range(rounds):
            played, heard = _round(options, number)
            for start in range(0, _ROUND, _BLOCK):
                canceller.played(played[start : start + _BLOCK], RATE)
                yield canceller.cancel(heard[start : start + _BLOCK])
            megabytes.append(psutil.Process().memory_info().rss / 1e6)

    answered = sum(bool(reply and reply.intent) for reply in replies(conversation, ear, blocks()))
    quarters = ", ".join(f"{part.max():.0f}" for part in np.array_split(megabytes, min(4, rounds)))
    yield (
        f"evening: {rounds * _ROUND / RATE / 3600:.1f} hours, {answered} of {rounds} commands answered; "
        f"most memory in each quarter {quarters} MB, without the speech engine"
    )


def _round(options: Options, number: int) -> tuple[Samples, Samples]:
    meetings = options.recordings("meeting/*.flac")
    talk = level(read_whole(meetings[number % len(meetings)]))[:_TALK]
    command = read_whole(spoken(f"{WAKE.title()}, {_COMMANDS[number % len(_COMMANDS)]}.", "am_adam"))
    said = np.concatenate([talk, pad(level(command), 2, 2)])
    reply = level(read_whole(spoken("The Menace is one step behind. Its face shows two.", "af_sky")))
    played = np.pad(reply, (len(said), _ROUND - len(said) - len(reply)))
    heard = 0.01 * np.resize(level(kitchen(options)), _ROUND) + 0.5 * np.roll(played, RATE // 5)
    heard[: len(said)] += said
    return played, heard
