import pytest

from grammar.matching import Grammar
from grammar.scope import Name, Scope
from lantern.understanding.understander import Understander

GAME = """
intents:
  "no": {data: [{sentences: ["no"]}]}
  "yes": {data: [{sentences: ["yes", "yes that's right"]}]}
  undo: {data: [{sentences: [undo, take that back]}]}
  next: {data: [{sentences: [next]}]}
  end_moment:
    examples: [end the moment]
    cues: ["(finish|wrap up) & (moment|scene)", "cut (there|here)"]
    data: [{sentences: ["end (the|this) moment"]}]
  turn_key: {data: [{sentences: [turn the key]}]}
  ask_menace:
    harmless: true
    cues: ["(where|how close|how far) & menace"]
    data: [{sentences: [where is the menace]}]
  ask_colour: {data: [{sentences: ["what is my neighbour's favourite colour"]}]}
  roll:
    data:
      - sentences: ["roll [for {person}]"]
      - sentences: [roll with my profession]
        cues: ["roll & (job|line of work)"]
        slots: {profession: true}
  roll_dice:
    data: [{sentences: ["[roll] [{count}] d {sides} [(plus {count:plus}|minus {count:minus})]"]}]
  add_shadow: {data: [{sentences: ["add a shadow [[called] {text}]", "note {text} as a shadow"]}]}
  note: {data: [{sentences: ["note {prose:text}"]}]}
  scar: {data: [{sentences: ["scar {person}", "give {person} a scar"]}]}
  status: {data: [{sentences: ["give [{person}] {text:status} {tier}"]}]}
  investigate:
    data: [{sentences: ["investigate [(power|at)] {power}", "investigate with {tag:tags}"]}]
  answer:
    data:
      - {sentences: ["{text}"], requires_context: {question: [name, place]}}
      - {sentences: ["[it's] {tier}"], requires_context: {question: tier}}
lists:
  count: {range: {from: 1, to: 999}}
  sides: {range: {from: 2, to: 100}}
  tier: {range: {from: 1, to: 6}}
  power: {range: {from: -5, to: 9}}
  text: {wildcard: true}
  prose: {wildcard: true, verbatim: true}
  person: {names: true}
  tag: {names: true, repeat: true}
"""
PEOPLE = ("Rose", "Jack", "Siobhán", "007", "Doctor Hale", "Doctor Vinceneux")
TAGS = ("sharp eyes", "press pass", "cloak and dagger")


@pytest.fixture(scope="session")
def load(tmp_path_factory):
    def load(*texts):
        folder = tmp_path_factory.mktemp("grammar")
        paths = [folder / f"file{number}.yaml" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        return Grammar.load(*paths)

    return load


@pytest.fixture(scope="session")
def game(load):
    return load(GAME)


@pytest.fixture(scope="session")
def table(game):
    """An understander for the little game, with the usual cast unless another is given."""

    def table(people=PEOPLE, **scope):
        names = [Name("person", name, name) for name in people] + [Name("tag", tag, tag) for tag in TAGS]
        return Understander(game.matcher(Scope(tuple(names), **scope)))

    return table


@pytest.fixture(scope="session")
def acts(table):
    """What would be done without a question: (intent, slots), or None."""

    def acts(text, **scope):
        match = table(**scope).understand(text)
        return (match.command.intent, match.command.slots) if match and match.sure else None

    return acts
