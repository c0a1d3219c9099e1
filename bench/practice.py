"""Labelled sounds on which the weights of sound are fitted. All are of the tune halves."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from pathlib import Path

import msgspec
import soundfile

from bench import chatter, natural
from bench.options import Options
from bench.orders import orders
from bench.scripts import script
from bench.synthesis import speakers, voices
from bench.table import WAKE

# The other real wake phrase is left for the test.
TUNED_PHRASE = "computer"
ORDERS = "orders"
_AFTER_A_NAME = ("end the moment", "roll", "whose turn is it", "undo", "pass me that pencil")


class _Sentences(msgspec.Struct):
    called: dict[str, list[str]]
    phrases: dict[str, list[str]]
    near_names: list[str]
    answers: list[str]
    asides: list[str]


@dataclass(frozen=True)
class Clip:
    # A recording, or a sentence and its voice.
    source: Path | tuple[str, str]
    # Kitchen noise so many decibels down; with None, another talker as in `game`.
    snr: float | None
    # The wake phrase that is listened for, and whether it is said.
    wake: str | None = WAKE
    called: bool = True
    # What is said to Lantern, as it would be typed; for an order, its file.
    words: str = ""
    game: str = "touched-by-evil"
    # Typed first, to open the question that the clip may answer.
    opening: tuple[str, ...] = ()
    # The part of a long recording, in seconds.
    stretch: tuple[int, int] | None = None


def clips(options: Options) -> Iterator[Clip]:
    yield from _commands(options)
    yield from _calls(options)
    yield from _talk(options)
    yield from _real_talk(options)
    yield from _answers(options)


def _commands(options: Options) -> Iterator[Clip]:
    own = cycle(voices("tune"))
    for game in options.games:
        said = [
            (case.say, voice)
            for case in options.choose(script(game).commands, lambda case: case.say)
            for voice in speakers(options, case.say, 4)
        ]
        said += [(words, next(own)) for words in _sentences().called[game] for _ in range(2)]
        for words, voice in said:
            for snr in (None, 6):
                yield Clip((f"{WAKE.title()}, {words}.", voice), snr, words=words, game=game)
    for game, words, _ in natural.sentences(options):
        for snr in (None, 9):
            yield Clip((natural.call(words), speakers(options, words, 1)[0]), snr, words=words, game=game)
    for order, snr in zip(orders(options), cycle((3, 6, 9))):
        yield Clip(options.speech / "commands" / order.file, snr, None, words=order.file, game=ORDERS)


def _calls(options: Options) -> Iterator[Clip]:
    for path, snrs in zip(options.recordings(f"wake/{TUNED_PHRASE}/*.flac"), cycle(((0, 6), (3, 10)))):
        for snr in snrs:
            yield Clip(path, snr, TUNED_PHRASE)
    for phrase in (WAKE, *_sentences().phrases):
        for voice, snr in zip(voices("tune"), cycle((3, 6, 10))):
            yield Clip((f"{phrase.capitalize()}.", voice), snr, phrase)


def _talk(options: Options) -> Iterator[Clip]:
    own, sentences = cycle(voices("tune")), _sentences()
    said = [(each, voice) for each in chatter.sentences(options) for voice in speakers(options, each, 2)]
    said += [
        (f"Hey, {name}, {words}.", next(own)) for name in sentences.near_names for words in _AFTER_A_NAME
    ]
    said += [(f"Hey, {name}.", next(own)) for name in sentences.near_names for _ in range(2)]
    for source in said:
        for snr in (10, 25):
            yield Clip(source, snr, called=False)
    for phrase, near in sentences.phrases.items():
        for words in near:
            for snr in (10, 15, 25):
                yield Clip((words, next(own)), snr, phrase, called=False)


def _real_talk(options: Options) -> Iterator[Clip]:
    """Hints often put the wake phrase before a real mumble or laugh."""
    for path in options.choose(options.recordings("meeting/*.flac"), lambda path: path.name):
        for start in range(int(soundfile.info(path).duration) - 1):
            for seconds, snr in ((1, 35), (2, 15), (4, 25)):
                yield Clip(path, snr, called=False, stretch=(start, start + seconds))


def _answers(options: Options) -> Iterator[Clip]:
    own, sentences = cycle(voices("tune")), _sentences()
    for words in (*sentences.answers, *sentences.asides):
        for snr in (6, 10, 15, 25):
            yield Clip((words, next(own)), snr, None, words=words, opening=("turn the key",))
    dice = ("we roll our own dice", "end the moment")
    for path in options.choose(options.recordings("digits/[1-6]_*.flac"), lambda path: path.stem):
        for snr in (12, 40):
            yield Clip(path, snr, None, words=path.name[0], opening=dice)


@cache
def _sentences() -> _Sentences:
    return msgspec.yaml.decode(Path(__file__).with_suffix(".yaml").read_bytes(), type=_Sentences)
