"""Dictation that stands beside known names."""

import pytest

from grammar.matching import Grammar
from grammar.scope import Name, Scope
from lantern.understanding.understander import Understander

SENTENCES = """
intents:
  open:
    data:
      - sentences:
          - open [the {thing:_}] with {tools} [{sizes:tools}]
          - open [the {thing:_}] with [{tools} and] {unknown}
          - open with force
lists:
  tools: {names: true, repeat: true}
  sizes: {range: {from: 1, to: 9}, repeat: true}
  thing: {wildcard: true, noun: true}
  unknown: {wildcard: true, last_resort: true}
"""


@pytest.fixture(scope="module")
def grammar(tmp_path_factory):
    path = tmp_path_factory.mktemp("grammar") / "sentences.yaml"
    path.write_text(SENTENCES)
    return Grammar.load(path)


@pytest.mark.parametrize(
    ("line", "slots"),
    [
        ("open the cellar door with crowbar and spanner 3", {"tools": ["crowbar", "spanner", 3]}),
        ("open with crowbar and magic", {"tools": ["crowbar"], "unknown": "magic"}),
        ("open with crow bar", {"tools": ["crowbar"]}),
        ("open the door by magic with crowbar", None),
        ("open with force and fury", None),
    ],
)
def test_no_word_is_lost_without_a_question(grammar, line, slots):
    names = tuple(Name("tools", name, name) for name in ("crowbar", "spanner"))
    match = Understander(grammar.matcher(Scope(names))).understand(line)
    assert (match.command.slots if match and match.sure else None) == slots
