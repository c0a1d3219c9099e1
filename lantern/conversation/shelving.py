"""Listing saved games, naming this one, and asking for another."""

from engine.command import YES_NO, Ask, Command
from engine.outcomes import Incomplete, Refusal
from grammar.english import counted, sentence
from grammar.lines import Line, Lines, page
from lantern.conversation.sitting import Sitting
from lantern.saves import naming, shelf
from lantern.saves.saved_game import SavedGame
from lantern.saves.shelf import Label
from lantern.saves.troubles import Unusable


def list_games(sitting: Sitting, command: Command) -> Lines:
    here = sitting.saved.path
    games = [_described(label, ", in play" * (label.path == here)) for label in _labels(sitting)]
    return page(counted(len(games), "saved game"), games, command)


def ask_game_name(sitting: Sitting, _: Command) -> Lines:
    if name := sitting.saved.memory.name:
        return [Line(sentence(f"This game is called {name}"))]
    return [Line('This game has no name yet. Say "call this game", and a name.')]


def name_game(sitting: Sitting, command: Command) -> Lines:
    former = sitting.saved.memory.name
    if "former" in command.slots:
        sitting.saved.rename(command.slots["former"])
        return [Line("Undone: the game's new name.")]
    if "text" not in command.slots:
        raise Incomplete("which_game_name")
    naming.give_name(sitting.saved, command.slots["text"].rstrip(". "), _labels(sitting))
    sitting.former_name = former
    return [Line(sentence(f"This game is now called {sitting.saved.memory.name}"))]


def mending_the_name(sitting: Sitting, command: Command) -> Command | None:
    """A name is no step, but just after one is given, "undo" and "no, I said…" can mean nothing else."""
    if sitting.former_name is None:
        return None
    if command == Command("undo"):
        return Command("name_game", {"former": sitting.former_name})
    said = command.slots.get("text", command.slots.get("value"))
    return Command("name_game", {"text": str(said)}) if command.intent == "correct" and said else None


def resume_game(sitting: Sitting, command: Command) -> Lines:
    """This only asks. The conversation changes games on a yes."""
    labels = _labels(sitting)
    # "The other one" and a kind of game mean another game, where there is one.
    labels.sort(key=lambda label: label.path == sitting.saved.path)
    if not labels or (labels[0].path == sitting.saved.path and "text" not in command.slots):
        raise Refusal("no_other_game")
    if "text" not in command.slots and "previous" not in command.slots:
        raise Incomplete("which_game")
    label = naming.closest(command.slots["text"], labels) if "text" in command.slots else labels[0]
    if label is None:
        raise Refusal("unknown_game", text=command.slots["text"])
    if label.path == sitting.saved.path:
        return [Line(f"That is this game. {sitting.language.where(sitting.game)}")]
    if label.trouble:
        return [Line(f"I can't resume {label.name}: {label.trouble}. It is left untouched.")]
    ask = Ask(YES_NO, Command("resume_game", {"text": label.name, "confirmed": True}))
    sitting.ask_instead(f"This game stays saved. Resume {_described(label)}?", ask)
    return []


def take(sitting: Sitting, name: str) -> SavedGame:
    label = naming.called(name, [label for label in _labels(sitting) if label.path != sitting.saved.path])
    if label is None:
        raise Unusable(f"There is no game called {name}.", "its file is gone")
    return SavedGame.take(label.path)


def _labels(sitting: Sitting) -> list[Label]:
    """A game that is kept in memory, as the demonstration is, leaves real ones alone."""
    return shelf.labels(sitting.saved.path, *sitting.left) if sitting.saved.path else []


def _described(label: Label, remark: str = "") -> str:
    if label.language is None:
        return f"{label.name} ({label.trouble})"
    title, prefix = label.language.title, f"{label.language.rules.name}-"
    if label.name.startswith(prefix):
        return f"{title} {label.name.removeprefix(prefix)} (unnamed{remark})"
    return f"{label.name} ({title}{remark})"
