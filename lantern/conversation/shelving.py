"""Listing saved games, naming this one, and asking for another."""

from engine.command import YES_NO, Ask, Command
from engine.outcomes import Incomplete, Refusal
from grammar.english import counted, sentence
from grammar.lines import Line, Lines, page
from lantern.conversation.session import Session
from lantern.saves import naming, shelf
from lantern.saves.saved_game import SavedGame
from lantern.saves.shelf import Label
from lantern.saves.troubles import Unusable


def list_games(session: Session, command: Command) -> Lines:
    here = session.saved.path
    games = [_described(label, ", in play" * (label.path == here)) for label in _labels(session)]
    return page(counted(len(games), "saved game"), games, command)


def ask_game_name(session: Session, _: Command) -> Lines:
    if name := session.saved.memory.name:
        return [Line(sentence(f"This game is called {name}"))]
    return [Line('This game has no name yet. Say "call this game", and a name.')]


def name_game(session: Session, command: Command) -> Lines:
    former = session.saved.memory.name
    if "former" in command.slots:
        session.saved.rename(command.slots["former"])
        return [Line("Undone: the game's new name.")]
    if "text" not in command.slots:
        raise Incomplete("which_game_name")
    naming.give_name(session.saved, command.slots["text"].rstrip(". "), _labels(session))
    session.note_dictation(Command(command.intent, {"text": session.saved.memory.name}))
    session.former_name = former
    return [Line(sentence(f"This game is now called {session.saved.memory.name}"))]


def mending_the_name(session: Session, command: Command) -> Command | None:
    """A name is no step, but just after one is given, "undo" and "no, I said…" can mean nothing else."""
    if session.former_name is None:
        return None
    if command == Command("undo"):
        return Command("name_game", {"former": session.former_name})
    said = command.slots.get("text", command.slots.get("value"))
    return Command("name_game", {"text": str(said)}) if command.intent == "correct" and said else None


def resume_game(session: Session, command: Command) -> Lines:
    """This only asks. The conversation changes games on a yes."""
    labels = _labels(session)
    # "The other one" and a kind of game mean another game, where there is one.
    labels.sort(key=lambda label: (label.path == session.saved.path, label.path not in session.left[-1:]))
    if not labels or (labels[0].path == session.saved.path and "text" not in command.slots):
        raise Refusal("no_other_game")
    if "text" not in command.slots and "previous" not in command.slots:
        raise Incomplete("which_game")
    label = naming.closest(command.slots["text"], labels) if "text" in command.slots else labels[0]
    if label is None:
        raise Refusal("unknown_game", text=command.slots["text"])
    if label.path == session.saved.path:
        return [Line(f"That is this game. {session.language.where(session.known)}")]
    if label.trouble:
        return [Line(f"I can't resume {label.name}: {label.trouble}. It is left untouched.")]
    ask = Ask(YES_NO, Command("resume_game", {"text": label.name, "confirmed": True}))
    session.ask_instead(f"This game {if_left(session)}. Resume {_described(label)}?", ask)
    return []


def if_left(session: Session) -> str:
    return f"is not saved: {session.saved.lost}" if session.saved.lost else "stays saved"


def take(session: Session, name: str) -> SavedGame:
    label = naming.called(name, [label for label in _labels(session) if label.path != session.saved.path])
    if label is None:
        raise Unusable(f"There is no game called {name}.", "its file is gone")
    return SavedGame.take(label.path)


def _labels(session: Session) -> list[Label]:
    """A game that is kept in memory, as the demonstration is, leaves real ones alone."""
    return shelf.labels(session.saved.path, *session.left) if session.saved.path else []


def _described(label: Label, remark: str = "") -> str:
    if label.language is None:
        return f"{label.name} ({label.trouble})"
    title, prefix = label.language.title, f"{label.language.rules.name}-"
    if label.name.startswith(prefix):
        return f"{title} {label.name.removeprefix(prefix)} (unnamed{remark})"
    return f"{label.name} ({title}{remark})"
