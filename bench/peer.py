"""What a program would get with no work: default faster-whisper base, and PocketSphinx with a grammar."""

import re
import tempfile
from functools import cache
from importlib.util import find_spec
from itertools import permutations
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from bench.options import BenchError
from bench.synthesis import CACHE
from models.whisper import FILES
from voice.recording import Samples

_WEIGHTS = CACHE / "faster-whisper-base"


def prepare() -> None:
    """Converts, once, the same published weights as Lantern's. The peer runs them unquantized."""
    if not (find_spec("faster_whisper") and find_spec("pocketsphinx")):
        raise BenchError("The peers are not installed; use `uv run --group bench`, or --no-peers.")
    if _WEIGHTS.exists():
        return
    from huggingface_hub import hf_hub_download

    from bench.peer_weights import convert

    paths = [Path(hf_hub_download("openai/whisper-base", name)) for name in FILES]
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        convert(paths[0].parent, Path(scratch) / "model")
        (Path(scratch) / "model").rename(_WEIGHTS)


def whisper(sound: Samples, threads: int = 0) -> str:
    """With no `threads`, faster-whisper chooses."""
    segments, _ = _whisper(threads).transcribe(sound)
    return "".join(segment.text for segment in segments).strip()


def sphinx(sound: Samples, grammar: Path) -> str:
    decoder = _sphinx(grammar)
    decoder.start_utt()
    decoder.process_raw((sound * 32767).astype(np.int16).tobytes(), full_utt=True)
    decoder.end_utt()
    return str(best.hypstr) if (best := decoder.hyp()) else ""


def jsgf(grammar: dict[str, Any]) -> str:
    """A hassil grammar of plain word lists, in the form that PocketSphinx reads."""
    blocks = [block for intent in grammar["intents"].values() for block in intent["data"]]
    rules = {"public <command>": " | ".join(each for block in blocks for each in block["sentences"])}
    rules |= {f"<{name}>": body for name, body in grammar["expansion_rules"].items()}
    rules |= {f"<{name}>": " | ".join(body["values"]) for name, body in grammar["lists"].items()}
    text = "".join(
        f"{name} = {re.sub(r'[(]([^()]*;[^()]*)[)]', _any_order, body)};\n" for name, body in rules.items()
    )
    return "#JSGF V1.0;\ngrammar commands;\n" + text.replace("{", "<").replace("}", ">")


def _any_order(parts: re.Match[str]) -> str:
    return f"({' | '.join(' '.join(order) for order in permutations(parts[1].split(';')))})"


@cache
def _whisper(threads: int) -> Any:
    from faster_whisper import WhisperModel

    return WhisperModel(str(_WEIGHTS), device="cpu", cpu_threads=threads)


@cache
def _sphinx(grammar: Path) -> Any:
    from pocketsphinx import Decoder

    decoder = Decoder(lm=None, loglevel="FATAL")
    decoder.add_jsgf_string("commands", jsgf(yaml.safe_load(grammar.read_text(encoding="utf-8"))))
    decoder.activate_search("commands")
    return decoder
