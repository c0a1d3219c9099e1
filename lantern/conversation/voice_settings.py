"""How Lantern speaks, set by speech and remembered."""

from rapidfuzz import process, utils

from engine.command import Command
from engine.dice import within
from grammar.english import counted, number, sentence
from grammar.lines import Line, Lines, page
from lantern.conversation.session import Session
from lantern.settings import HIGHEST, LOWEST

MODES = {
    "terse": "Terse mode: facts only.",
    "normal": "Normal mode.",
    "atmospheric": "Atmospheric mode. Dim the lights.",
}
CLOSE_NAME = 75


def set_mode(session: Session, command: Command) -> Lines:
    session.settings.mode = command.slots["mode"]
    return _remember(session, MODES[session.settings.mode])


def set_speed(session: Session, command: Command) -> Lines:
    return _set_level(session, command, "speed")


def set_volume(session: Session, command: Command) -> Lines:
    return _set_level(session, command, "volume")


def set_speech(session: Session, command: Command) -> Lines:
    session.settings.aloud = command.slots["aloud"]
    return _remember(
        session, "Voice on." if session.settings.aloud else 'Voice off. "Voice on" brings it back.'
    )


def set_follow_ups(session: Session, command: Command) -> Lines:
    session.settings.follow_ups = on = command.slots["on"]
    said = (
        'Follow-ups on. Just after I speak, "more", "repeat", "undo" and "no, I said" need no wake phrase.'
        if on
        else "Follow-ups off. Only an answer to my question needs no wake phrase."
    )
    return _remember(session, said)


def set_voice(session: Session, command: Command) -> Lines:
    mouth = session.mouth
    if mouth is None or not (voices := mouth.voices()):
        return [Line("I'm not speaking aloud, so there is no voice to change.")]
    if "text" in command.slots:
        found = process.extractOne(
            command.slots["text"], voices, processor=utils.default_process, score_cutoff=CLOSE_NAME
        )
        if found is None:
            said = session.sayable(command.slots, command)["text"]
            return [Line(f'I have no voice called {said}. Say "list the voices".', quoting=True)]
        session.settings.voice = found[0]
    else:
        now = voices.index(mouth.voice) if mouth.voice in voices else -1
        session.settings.voice = voices[(now + 1) % len(voices)]
    return _remember(session, f"This voice is {session.settings.voice}.")


def list_voices(session: Session, command: Command) -> Lines:
    voices = session.mouth.voices() if session.mouth else []
    return page(counted(len(voices), "voice"), voices, command)


def _set_level(session: Session, command: Command, what: str) -> Lines:
    if "level" in command.slots:
        level = within(command.slots["level"], LOWEST, HIGHEST, what)
    elif "change" not in command.slots:
        now = f"{what} is {number(getattr(session.settings, what))} of {number(HIGHEST)}"
        ways = "faster, slower" if what == "speed" else "louder, quieter"
        return [Line(f"{sentence(now)} Say {ways}, or {what} and a number.")]
    else:
        level = min(max(getattr(session.settings, what) + command.slots["change"], LOWEST), HIGHEST)
    setattr(session.settings, what, level)
    return _remember(session, sentence(f"{what} {number(level)} of {number(HIGHEST)}"))


def _remember(session: Session, said: str) -> Lines:
    try:
        session.settings.store()
    except OSError as error:
        return [Line(f"{said} I can't remember it for next time: {error.strerror}.")]
    return [Line(said)]
