import pytest

from grammar.matching import Grammar, GrammarError
from grammar.scope import Name, Scope
from lantern.understanding.understander import Understander


def one(template, rest=""):
    return f'intents: {{act: {{data: [{{sentences: ["{template}"]}}]}}}}\n{rest}'


def rules(count, form):
    """Each is made of the next."""
    lines = [f"  r{at}: {form.format(at + 1)}" for at in range(count)]
    return "\n".join(["expansion_rules:", *lines, f"  r{count}: go"])


def slots(grammar, text, scope=None):
    match = Understander(grammar.matcher(scope or Scope())).understand(text)
    return match.command.slots if match and match.best.cost == 0 else None


@pytest.mark.parametrize(
    ("template", "fits", "misses"),
    [
        ("(open|shut) [the] door", ["open door", "shut the door"], ["the door"]),
        ("(red;[very] big;old) door", ["old red very big door", "big old red door"], ["red door"]),
        ("list shadow[s]", ["list shadow", "list shadows"], ["list shadow s"]),
        ("(un|re)do[ it]", ["undo", "redo it"], ["do it"]),
        ("room twenty one", ["room 21", "room twenty-one"], ["room twenty"]),
    ],
)
def test_template_forms(load, template, fits, misses):
    grammar = load(one(template))
    assert [slots(grammar, text) for text in fits + misses] == [{}] * len(fits) + [None] * len(misses)


def test_lists_give_typed_values(load):
    lists = "lists: {v: {values: [Hod, {in: '[very] loud', out: 9}, {in: mute, out: false}]}}"
    grammar = load(one("set {v} [then {v:other}] [at {0..10,5:level}]", lists))
    assert slots(grammar, "set very loud then mute") == {"v": 9, "other": False}
    assert slots(grammar, "set hod at five") == {"v": "Hod", "level": 5}
    assert slots(grammar, "set hod at six") is None


def test_a_possessive_follows_a_name(load):
    matcher = load(one("read {p}'s sheet", "lists: {p: {names: true}}")).matcher(
        Scope((Name("p", "Ro", "Rose"),))
    )
    for text in ("read Ro\u2019s sheet", "read ros sheet"):
        match = Understander(matcher).understand(text)
        assert (match.command.slots, match.sure, match.best.sentence) == (
            {"p": "Rose"},
            True,
            "read Ro's sheet",
        )


def test_files_merge(load):
    first = one("<go> {way}", "lists: {way: {values: [north]}}\nskip_words: [old chap]")
    second = one("flee", "lists: {way: {values: [south]}}\nexpansion_rules: {go: (go|walk)}")
    grammar = load(first, second)
    assert grammar.intents == {"act"}
    assert [slots(grammar, text) for text in ("go north", "walk south", "flee")] == [
        {"way": "north"},
        {"way": "south"},
        {},
    ]
    assert Understander(grammar.matcher(Scope())).understand("flee old chap").sure


def test_a_block_may_have_its_own_rules_and_lists(load):
    block = "{sentences: ['<go> {way}'], lists: {way: {values: [up]}}, expansion_rules: {go: climb}}"
    grammar = load(f"intents: {{act: {{data: [{block}]}}}}\nlists: {{way: {{values: [north]}}}}")
    assert (slots(grammar, "climb up"), slots(grammar, "climb north")) == ({"way": "up"}, None)


def test_examples_and_shared_matchers(game):
    assert (game.examples("end_moment"), game.examples("undo")) == (["end the moment"], [])
    assert game.matcher(Scope(question="name")) is game.matcher(Scope(question="name"))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (one("go <far>"), "intent act, the rule <far> is not defined"),
        (one("go {way}"), "intent act, the list {way} is not defined"),
        (one("go (north"), 'intent act, the template "go (north" has a bracket'),
        (one("go north]"), 'intent act, the template "go north]" has a bracket'),
        (one("<a>", "expansion_rules: {a: x <a>}"), "rule a, the rule <a> refers to itself"),
        (one("{n}", "lists: {n: {range: {from: 5, to: 1}}}"), "list n, the range must run upwards"),
        (one("{n}", "lists: {n: {}}"), "list n, one of values"),
        (one("{n}", "lists: {n: {wildcard: true, repeat: true}}"), "list n, a wildcard cannot repeat"),
        ("intents: {act: {data: [{sentances: [go]}]}}", "may be meant for sentences"),
        ("lists: {n: {values: 'red, blue'}}", "each entry of values needs a line"),
        (one("go {5..1:n}"), "the range must run upwards"),
        (one("{n}", "lists: {n: {range: {from: 0, to: 99999999999}}}"), "beyond 999,999,999"),
        (one("(" * 900 + "go" + ")" * 900), "more than 20 deep"),
        (one("go " * 2000), "longer than 5,000 characters"),
        (one("(a;b;c;d;e;f;g)"), "more than 6 parts"),
        (one("<r0>", rules(30, "<r{0}>")), "use one another more than 20 deep"),
        (one("<r0>", rules(19, "<r{0}> <r{0}>")), "longer than 1,000 words"),
        (one("<r0>", rules(19, "(<r{0}>|<r{0}> x)")), "too large"),
        (one("{n} " * 30 + "go", "lists: {n: {values: [{in: '[a]'}, {in: '[b]'}]}}"), "too large"),
        ("intents: {act: {data: 3}}", "line 1, an entry of data must be keys and values"),
        ("intents:\n  act: [", "line 2, a bracket is not closed"),
        ("", "there are no intents"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_flaw_is_one_sentence_with_its_place(load, text, said):
    with pytest.raises(GrammarError) as caught:
        load(text)
    assert said in str(caught.value)
    assert "file0.yaml" in str(caught.value)
    assert "\n" not in str(caught.value)


def test_a_missing_file(tmp_path):
    with pytest.raises(GrammarError, match=r"absent\.yaml.*check the path"):
        Grammar.load(tmp_path / "absent.yaml")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_grammar_as_a_person_saves_it(tmp_path, encoding):
    text = """Intents:
\tgreetGuest:
\t\tData:
\t\t\tSentences: <say_hello> {guest}
\t\t\tSlots: {byName: true, room: 12, code: 007}
Expansion Rules: {Say Hello: (hello|hi)}
LISTS:
\tGuest: {Values: [Zoë, No, 007, 12]}
"""
    (tmp_path / "guests.yaml").write_text(text, encoding, newline="\r\n")
    grammar = Grammar.load(tmp_path / "guests.yaml")
    assert grammar.intents == {"greetGuest"}
    for guest in ("Zoë", "No", "007", 12):
        assert slots(grammar, f"hello {guest}") == {"guest": guest, "byName": True, "room": 12, "code": "007"}
