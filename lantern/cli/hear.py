"""`lantern hear`: says what Lantern would understand, and changes nothing."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from grammar.matching import Grammar, Matcher
from grammar.scope import Scope
from lantern.conversation import answers
from lantern.conversation.session import Session
from lantern.games import DEFAULT_GAME, GAMES
from lantern.play.presenter import meaning
from lantern.saves.saved_game import SavedGame
from lantern.terminal.keyboard import typed_lines
from lantern.terminal.printing import print_json, use_utf8
from lantern.text import plain
from lantern.turns.ear import hear_recording
from lantern.understanding.heard import Heard
from lantern.understanding.typed import understand
from voice.recognition import load_recognizers


def choose_matcher(save: Path | None, grammar: Path | None) -> Matcher:
    if grammar:
        return Grammar.load(grammar).matcher(Scope())
    if save:
        saved = SavedGame.open(save)
        return saved.language.grammar.matcher(answers.scope(Session(saved)))
    language = GAMES[DEFAULT_GAME]
    return language.grammar.matcher(Scope(tuple(language.book.names())))


def hear(
    files: Sequence[Path], matcher: Matcher, wake: str, need_wake: bool, recognizer: str, as_json: bool
) -> None:
    use_utf8()
    inputs = (
        _recorded(files, matcher, wake if need_wake else None, recognizer) if files else _typed(matcher, wake)
    )
    for name, heard in inputs:
        sure = heard.sure and heard.command is not None
        if as_json:
            print_json(
                {"input": name, "woke": heard.woke, "heard": heard.text, **meaning(heard), "sure": sure}
            )
        else:
            print(f"{plain(name)}: {plain(_describe(heard))}", flush=True)


def _recorded(
    files: Sequence[Path], matcher: Matcher, wake: str | None, choice: str
) -> Iterator[tuple[str, Heard]]:
    recognizers = load_recognizers(choice)
    for path in files:
        yield str(path), hear_recording(recognizers, lambda: matcher, wake, path)


def _typed(matcher: Matcher, wake: str) -> Iterator[tuple[str, Heard]]:
    for line in typed_lines():
        yield line.rstrip("\r\n"), understand(matcher, line, wake)


def _describe(heard: Heard) -> str:
    if heard.command is None:
        return (
            f'heard "{heard.text}", and no command.' if heard.text else "woke." if heard.woke else "nothing."
        )
    slots = "".join(f", {name} {value}" for name, value in heard.command.slots.items())
    return f'heard "{heard.text}": {heard.command.intent}{slots}{"" if heard.sure else "; would ask first"}.'
