"""How Lantern speaks, set by speech and remembered."""

from rapidfuzz import process, utils

from engine.command import Command
from engine.dice import within
from grammar.english import counted, number, sentence
from grammar.lines import Line, Lines, page
from lantern.conversation.sitting import Sitting
from lantern.settings import HIGHEST, LOWEST

MODES = {
    "terse": "Terse mode: facts only.",
    "normal": "Normal mode.",
    "atmospheric": "Atmospheric mode. Dim the lights.",
}
CLOSE_NAME = 75


def set_mode(sitting: Sitting, command: Command) -> Lines:
    sitting.settings.mode = command.slots["mode"]
    return _remember(sitting, MODES[sitting.settings.mode])


def set_speed(sitting: Sitting, command: Command) -> Lines:
    return _set_level(sitting, command, "speed")


def set_volume(sitting: Sitting, command: Command) -> Lines:
    return _set_level(sitting, command, "volume")


def set_speech(sitting: Sitting, command: Command) -> Lines:
    sitting.settings.aloud = command.slots["aloud"]
    return _remember(
        sitting, "Voice on." if sitting.settings.aloud else 'Voice off. "Voice on" brings it back.'
    )


def set_voice(sitting: Sitting, command: Command) -> Lines:
    mouth = sitting.mouth
    if mouth is None or not (voices := mouth.voices()):
        return [Line("I'm not speaking aloud, so there is no voice to change.")]
    if "text" in command.slots:
        found = process.extractOne(
            command.slots["text"], voices, processor=utils.default_process, score_cutoff=CLOSE_NAME
        )
        if found is None:
            return [Line(f'I have no voice called {command.slots["text"]}. Say "list the voices".')]
        sitting.settings.voice = found[0]
    else:
        now = voices.index(mouth.voice) if mouth.voice in voices else -1
        sitting.settings.voice = voices[(now + 1) % len(voices)]
    return _remember(sitting, f"This voice is {sitting.settings.voice}.")


def list_voices(sitting: Sitting, command: Command) -> Lines:
    voices = sitting.mouth.voices() if sitting.mouth else []
    return page(counted(len(voices), "voice"), voices, command)


def _set_level(sitting: Sitting, command: Command, what: str) -> Lines:
    if "level" in command.slots:
        level = within(command.slots["level"], LOWEST, HIGHEST, what)
    else:
        level = min(max(getattr(sitting.settings, what) + command.slots["change"], LOWEST), HIGHEST)
    setattr(sitting.settings, what, level)
    return _remember(sitting, sentence(f"{what} {number(level)} of {number(HIGHEST)}"))


def _remember(sitting: Sitting, said: str) -> Lines:
    try:
        sitting.settings.store()
    except OSError as error:
        return [Line(f"{said} I can't remember it for next time: {error.strerror}.")]
    return [Line(said)]
