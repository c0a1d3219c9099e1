"""The voices, the recognizers, and the one heard by the other."""

import threading
from contextlib import closing

import numpy as np

from lantern.cli.doctor.findings import Findings
from lantern.cli.hear import choose_understander
from lantern.settings import Settings
from lantern.turns.ear import Ear
from lantern.understanding.typed import understand
from models import store
from models.catalogue import STORYTELLER
from voice.errors import VoiceError
from voice.recognition import Recognizers, load_recognizers
from voice.recording import RATE
from voice.sounds import Sound, silence
from voice.speech.engines import installed_engines
from voice.speech.synthesizer import Synthesizer
from voice.speech.teller import Teller, kokoro_command

_WAKE = "Hey Lantern"
_COMMAND = "what can I say"
_SENTENCE = f"{_WAKE}, {_COMMAND}?"
_TELLING_SECONDS = 120


def check_voices(findings: Findings) -> Sound | None:
    """Tries each engine. Returns the self-test's sentence in Lantern's own voice, if it has one."""
    chosen = Settings.load().voice
    spoken: dict[str, Sound] = {}
    for engine in installed_engines():
        with closing(Synthesizer([engine])) as synthesizer:
            try:
                sound = synthesizer.render(_SENTENCE, chosen, 1.0)
            except VoiceError:
                findings.problem(f"{engine.title} does not work; {engine.remedy}.")
                continue
            voice = synthesizer.resolve(chosen) or ""
            spoken.setdefault(voice.lower(), sound)
            findings.good(f"{engine.title} works, with the voice {voice}.")
            if others := [name for name in synthesizer.voices() if name != voice]:
                findings.note(f"Its other voices: {', '.join(others)}.")
    if spoken and chosen and chosen.lower() not in spoken:
        findings.problem(f'The voice {chosen} in your settings is missing; in a game, say "list the voices".')
    return spoken.get((chosen or "").lower()) or next(iter(spoken.values()), None)


def check_storyteller(findings: Findings) -> None:
    """A model that is missing or cut short has been reported already."""
    if store.find(STORYTELLER.name) is None:
        return
    try:
        # Someone is waiting, so it has the usual priority.
        with closing(Teller(kokoro_command(), idle=False)) as teller:
            watchdog = threading.Timer(_TELLING_SECONDS, teller.abandon)
            watchdog.start()
            try:
                teller.render("Listen.", 1.0)
            finally:
                watchdog.cancel()
    except VoiceError as error:
        findings.problem(str(error))
        return
    off = "" if Settings.load().storyteller else ", but is turned off in your settings"
    findings.good(f"The storyteller's voice works{off}.")


def check_recognizers(findings: Findings, choice: str) -> Recognizers | None:
    try:
        recognizers = load_recognizers(choice)
    except VoiceError as error:
        findings.problem(str(error))
        return None
    for fault in recognizers.new_faults():
        findings.problem(fault)
    findings.good(f"Lantern can listen with {recognizers.description}.")
    return recognizers


def self_test(findings: Findings, recognizers: Recognizers, sentence: Sound) -> None:
    """The sound goes straight to the ear, so this needs no device."""
    understander = choose_understander()
    ear = Ear(recognizers, lambda: understander, _WAKE)
    samples = np.concatenate([part.at(RATE).samples for part in (silence(0.5), sentence, silence(1.5))])
    heard = [each for each in (*ear.feed(samples), *ear.finish()) if each.text]
    meant = understand(understander, _COMMAND, _WAKE).command
    if any(each.command == meant for each in heard):
        findings.good(f'Self-test passed. Lantern said "{_COMMAND}", and understood itself.')
    else:
        words = f'"{heard[0].text}"' if heard else "nothing"
        findings.problem(
            f'Self-test failed. Lantern said "{_COMMAND}", and heard {words}; '
            "run lantern setup, or try another voice or --recognizer."
        )
