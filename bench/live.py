"""How quick and how light a real `lantern play` is, with its speaker looped into its microphone."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from itertools import cycle, islice

import numpy as np
import psutil

from bench.game import meetings
from bench.live_game import LOOP_MS, LiveGame, live_game, player
from bench.options import Options
from bench.pulse import Recording, VirtualAudio, eventually
from bench.synthesis import voices
from voice.recording import RATE, Samples
from voice.speech import kokoro

_CALLS = 50
# A Moment and a half of ordinary play.
_SCRIPT = (
    "Hey Lantern, whose turn is it?",
    "Hey Lantern, add a shadow, red shoes.",
    "Hey Lantern, where is the menace?",
    "Hey Lantern, raise unease.",
    "Hey Lantern, undo.",
    "Hey Lantern, end the moment.",
    "Hey Lantern, what chapter are we in?",
    "Hey Lantern, turn the key.",
    "No.",
    "Hey Lantern, roll two d six plus three.",
    "Hey Lantern, list the shadows.",
    "Hey Lantern, where are we?",
    "Hey Lantern, take a note, the cellar door was open.",
)
# Each round opens a Chapter, and may bring a Dark Moment.
_STORY = (
    "Hey Lantern, add a shadow, red shoes.",
    "Hey Lantern, where is the menace?",
    "Hey Lantern, turn the key.",
    "Hey Lantern, yes.",
    "Hey Lantern, what chapter are we in?",
    "Hey Lantern, end the moment.",
    "Hey Lantern, add a shadow, a wet footprint.",
    "Hey Lantern, whose turn is it?",
    "Hey Lantern, end the moment.",
    "Hey Lantern, where are we?",
)
_LONG_NOTE = "note that " + "the tide came in over the old road, " * 12
_OUTCRIES = ("Hey Lantern, stop.", "X card.", "Stop.", "Hey Lantern, whose turn is it?", "Rule Zero.")
_QUESTION_SECONDS = 3.5
_FRAME = RATE // 100
# Speech ends twenty decibels below its loudest frame, or within so many frames more at thirty.
_LOUD, _AUDIBLE, _FADING = 0.01, 0.001, 15
_SILENCE_SECONDS, _TALK_SECONDS = 15, 45
# No real microphone gives zeros.
_HISS = 0.001


def latency(options: Options, _pool: Executor) -> Iterator[str]:
    texts = _STORY if options.story else _SCRIPT
    script = list(islice(zip(cycle(texts), cycle(voices(options.half))), options.limit or 4 * len(_SCRIPT)))
    sounds = [player(text, voice) for text, voice in script]
    waits, rendering = [], 0
    with (
        VirtualAudio(LOOP_MS) as audio,
        live_game(audio, options.recognizer, storyteller=options.storyteller) as game,
    ):
        _settle(game)
        for (text, _), sound in zip(script, sounds, strict=True):
            time.sleep(options.idle)
            rendering += any(each.status() == psutil.STATUS_RUNNING for each in _storytellers(game))
            with audio.record() as speaker:
                count, ended = len(game.lines), _say(audio, sound)
                with suppress(TimeoutError):
                    eventually(partial(game.has_more_than, count), 5)
                    # The chime may come before that, if the player pauses after the wake phrase.
                    reply = partial(_speech, speaker, game.last_line_at)
                    eventually(reply, 5)
                    waits.append(reply()[0] - ended)
                    if options.misses:
                        decided = game.last_line_at - ended
                        yield f"{waits[-1]:.2f} s, decided at {decided:.2f}: {text} {game.lines[-1]['say']}"
            if game.lines[-1]["asking"]:
                time.sleep(_QUESTION_SECONDS)
            else:
                _settle(game)
        told = _told(game, rendering)
    waits += [np.inf] * (missed := len(script) - len(waits))
    slow = np.percentile(waits, 95, method="inverted_cdf")
    yield (
        f"latency, {len(script)} synthesized commands, {missed} unanswered: "
        f"median {statistics.median(waits):.2f} s, 95th percentile {slow:.2f} s"
    )
    yield told


def interruption(options: Options, _pool: Executor) -> Iterator[str]:
    calls = list(islice(zip(cycle(_OUTCRIES), cycle(voices(options.half))), options.limit or _CALLS))
    sounds = [player(*call) for call in calls]
    waits: list[float] = []
    chance, answered = options.chance("interruption"), 0
    with VirtualAudio(300) as audio, live_game(audio, options.recognizer) as game:
        for call, sound in zip(calls, sounds, strict=True):
            stopped = len(waits)
            # The X card asks whether to erase the note.
            game.type("no" if game.lines[-1]["asking"] else "stop")
            game.type(_LONG_NOTE)
            time.sleep(chance.uniform(2, 4))
            with audio.record() as speaker:
                count, ended = len(game.lines), _say(audio, sound)
                with suppress(TimeoutError):
                    eventually(partial(game.has_more_than, count), 3)
                    if game.lines[count]["intent"] == "stop_talking":
                        time.sleep(0.5)
                        waits.append(_speech(speaker)[-1] - ended)
                    elif game.lines[count]["intent"] in ("x_card", "ask_whose_turn"):
                        # Its own reply follows at once, so the recording shows no silence to go by.
                        waits.append(game.last_line_at - ended)
            answered += game.has_more_than(count)
            if options.misses:
                outcome = f"{waits[-1]:.2f} s" if len(waits) > stopped else "missed"
                yield f"{outcome}: {' by '.join(call)} {[line['heard'] for line in game.lines[count:]]}"
        unasked = len(game.lines) - 1 - 2 * len(calls) - answered
    slowest = f", the slowest in {max(waits):.2f} s" if waits else ""
    yield (
        f"interruption: {len(waits)} of {len(sounds)} synthesized calls stopped a reply, "
        f"{sum(wait <= 1 for wait in waits)} within a second{slowest}; replies to nobody {unasked}"
    )


def load(options: Options, _pool: Executor) -> Iterator[str]:
    talk = meetings(options)[: _TALK_SECONDS * RATE]
    hiss = np.random.default_rng(options.seed).normal(0, _HISS, _SILENCE_SECONDS * RATE).astype(np.float32)
    with VirtualAudio(LOOP_MS) as audio, live_game(audio, options.recognizer, storyteller=False) as game:
        yield f"load: launch to listening {game.launch_seconds:.1f} s"
        # The speaker opens with the first sound, and stays open.
        with audio.record() as speaker:
            eventually(lambda: _speech(speaker))
        _settle(game)
        yield f"load: in silence {_processor(game, lambda: audio.inject(hiss)):.1%} of one core"
        yield f"load: in a real meeting {_processor(game, lambda: audio.inject(talk)):.1%} of one core"
        memory = sum(process.memory_info().rss for process in _processes(game))
        yield f"load: {memory / 1e6:.0f} MB resident in {len(_processes(game))} processes"


def _told(game: LiveGame, rendering: int) -> str:
    # Nothing can be ready for the greeting.
    tales = [line["storyteller"] for line in game.lines[1:] if "storyteller" in line]
    if not (tales or _storytellers(game)):
        return "latency: without the storyteller"
    memory = sum(each.memory_info().rss for each in _storytellers(game))
    return (
        f"latency: the storyteller was rendering as {rendering} commands began, and had "
        f"{sum(each['told'] for each in tales)} of {sum(each['lines'] for each in tales)} tale lines ready, "
        f"in {len(tales)} replies; {memory / 1e6:.0f} MB resident"
    )


def _settle(game: LiveGame) -> None:
    """Skip the rest of the reply, and leave Lantern the idle moment that table talk would."""
    game.type("stop")
    time.sleep(1)
    # The storyteller is left at work, since it must not delay the next command.
    eventually(lambda: _processor(game, lambda: time.sleep(0.3), _storytellers(game)) < 0.3)


def _say(audio: VirtualAudio, sound: Samples) -> float:
    """When the player's last sound reached the microphone, found by matching it in a recording."""
    with audio.record("mic") as microphone:
        audio.inject(sound)
        time.sleep(0.1)
    size = 1 << (len(microphone.samples) + len(sound)).bit_length()
    fits = np.fft.irfft(np.fft.rfft(microphone.samples, size) * np.fft.rfft(sound, size).conj())
    # Some voices end on a faint breath, which would flatter the figure.
    powers = (sound[: len(sound) // _FRAME * _FRAME].reshape(-1, _FRAME) ** 2).sum(axis=1)
    loud, audible = (np.flatnonzero(powers >= share * powers.max())[-1] for share in (_LOUD, _AUDIBLE))
    last = (min(audible, loud + _FADING) + 1) * _FRAME
    return microphone.began + float(fits.argmax() + last) / RATE


def _speech(speaker: Recording, since: float = 0) -> list[float]:
    """The times of the frames with a voice in them. The dice are above this band, and the drone below."""
    samples = speaker.samples
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME) * np.hanning(_FRAME)
    voiced = np.abs(np.fft.rfft(frames))[:, 3:11].max(axis=1) > 0.5
    times = (speaker.began + float(frame) * _FRAME / RATE for frame in np.flatnonzero(voiced))
    return [each for each in times if each >= since]


def _processes(game: LiveGame) -> list[psutil.Process]:
    main = psutil.Process(game.process.pid)
    return [main, *main.children(recursive=True)]


def _storytellers(game: LiveGame) -> list[psutil.Process]:
    found = []
    for process in _processes(game):
        with suppress(psutil.NoSuchProcess):
            found += [process] * (kokoro.__file__ in process.cmdline())
    return found


def _processor(game: LiveGame, during: Callable[[], None], but: Sequence[psutil.Process] = ()) -> float:
    def used() -> float:
        return sum(sum(process.cpu_times()[:4]) for process in _processes(game) if process not in but)

    before, start = used(), time.monotonic()
    during()
    return (used() - before) / (time.monotonic() - start)
