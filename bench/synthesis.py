"""Synthesized players, from Kokoro."""

import hashlib
import json
import os
import re
import subprocess
import tarfile
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import platformdirs
import soundfile
import soxr

from bench.options import BenchError, Options
from models.catalogue import HUB, File
from models.download import download
from voice.recording import RATE, Samples

CACHE = platformdirs.user_cache_path("lantern", appauthor=False) / "bench"
# Each half has nine American or British voices, and three with other accents.
_VOICES = {
    "tune": "af_alloy af_bella af_kore af_sky am_adam am_eric am_liam bf_alice bm_daniel "
    "hf_beta em_alex pf_dora",
    "test": "af_aoede af_jessica af_river am_echo am_fenrir am_santa bf_isabella bm_fable af_nicole "
    "hm_psi im_nicola ef_dora",
}
_KOKORO = f"{HUB}/onnx-community/Kokoro-82M-v1.0-ONNX/resolve/1939ad2a8e416c0acfeecc08a694d14ef25f2231"
_MODEL = File(
    f"{_KOKORO}/onnx/model.onnx",
    "8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb",
    325_532_232,
)
_TOKENS = File(
    f"{_KOKORO}/tokenizer.json", "77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34", 3_497
)
# Its makers' package has all the voices in one download.
_STYLES = File(
    "https://registry.npmjs.org/kokoro-js/-/kokoro-js-1.2.1.tgz",
    "1f0d0383ef0349af0bd9440d81dc12abbea3a5392eb645283eda876f537f5860",
    26_887_218,
)
_KOKORO_RATE, _STYLE = 24_000, 256


def voices(half: str | None) -> list[str]:
    return [voice for name, each in _VOICES.items() if half in (None, name) for voice in each.split()]


def speakers(options: Options, sentence: str, count: int) -> list[str]:
    """So many voices of the sentence's own half, always the same ones."""
    own = voices(options.half_of(sentence))
    first = hashlib.sha256(sentence.encode()).digest()[-1]
    return [own[(first + 5 * turn) % len(own)] for turn in range(count)]


def spoken(text: str, voice: str) -> Path:
    """A recording with no silence at its ends. It is kept between runs, since rendering is slow."""
    path = CACHE / "speech" / voice / f"{hashlib.sha256(text.encode()).hexdigest()[:24]}.flac"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.flac")
        soundfile.write(draft, np.clip(_render(text, voice), -1, 1), RATE)
        draft.replace(path)
    return path


def _render(text: str, voice: str) -> Samples:
    model, vocabulary = _kokoro()
    phonemes = _phonemes(text, "en-gb" if voice.startswith("b") else "en-us")
    tokens = [vocabulary[each] for each in phonemes if each in vocabulary]
    style = _styles()[voice][len(tokens)]
    inputs = {"input_ids": np.array([[0, *tokens, 0]]), "style": style[None], "speed": np.ones(1, np.float32)}
    samples = soxr.resample(model.run(None, inputs)[0].ravel(), _KOKORO_RATE, RATE)
    loud = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
    return np.asarray(samples[loud[0] : loud[-1] + 1], np.float32)


def _phonemes(text: str, accent: str) -> str:
    """eSpeak drops the punctuation, from which Kokoro takes its pauses and its tune."""
    clauses = []
    for words, mark in re.findall(r"([^,.?!:;]+)([,.?!:;]?)", text):
        command = ["espeak-ng", "-q", "--ipa", "-v", accent, "--", words]
        try:
            done = subprocess.run(command, check=True, capture_output=True, encoding="utf-8")
        except (OSError, subprocess.CalledProcessError) as error:
            raise BenchError("Cannot synthesize speech without espeak-ng; install it.") from error
        clauses.append(" ".join(done.stdout.split()) + mark)
    return " ".join(clauses)


@cache
def _kokoro() -> tuple[Any, dict[str, int]]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = onnxruntime.InferenceSession(_fetched(_MODEL), options, ["CPUExecutionProvider"])
    return model, json.loads(_fetched(_TOKENS).read_bytes())["model"]["vocab"]


@cache
def _styles() -> dict[str, Samples]:
    """For each voice, a row for each number of phonemes."""
    with tarfile.open(_fetched(_STYLES)) as archive:
        return {
            Path(member.name).stem: np.frombuffer(file.read(), "<f4").reshape(-1, _STYLE)
            for member in archive
            if member.name.endswith(".bin") and (file := archive.extractfile(member))
        }


def _fetched(file: File) -> Path:
    path = CACHE / "kokoro" / file.name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        download(file, draft, lambda _: None)
        draft.replace(path)
    return path
