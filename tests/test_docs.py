import re

import pytest
import typer

from lantern.cli.app import app
from lantern.games import GAMES
from lantern.settings import Settings
from tools.docs import COMMAND, DOCS, pages


@pytest.mark.parametrize("name", ["phrases.md", "states.md", "rulings.md"])
def test_generated_page_is_current(name):
    assert (DOCS / name).read_text(encoding="utf-8") == pages()[name], f"Run: {COMMAND}"


def test_every_example_is_in_the_phrase_reference():
    page = pages()["phrases.md"]
    for language in GAMES.values():
        for intent in language.grammar.intents:
            assert all(f'"{example}"' in page for example in language.grammar.examples(intent)), intent


def test_every_command_option_cast_key_and_setting_is_documented():
    page = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("command-line.md", "casts.md"))
    names = [*Settings.__struct_fields__]
    for language in GAMES.values():
        names += language.rules.cast_type.__struct_fields__
    for name, command in typer.main.get_command(app).commands.items():
        names.append(f"lantern {name}")
        names += [option.opts[0] for option in command.params if option.opts[0].startswith("--")]
    assert [name for name in names if not re.search(rf"`{name}[` ]", page)] == []
