import pytest

from grammar.scope import Scope
from lantern.understanding.understander import Understander

END = ("end_moment", {})


@pytest.mark.parametrize(
    "text",
    [
        "End the Moment.",
        "um, okay, so could you end the, er, the moment for me please",
        "would you mind ending the moment",
        "end the movement",
        "end moment",
        "I slam the door and walk away, so end the moment",
        "turn the no actually end the moment",
        "turn the key, I mean end the moment",
        "let's wrap up the scene",
        "yeah let's cut there",
    ],
)
def test_ways_to_end_a_moment(acts, text):
    assert acts(text) == END


@pytest.mark.parametrize(
    "text",
    [
        "",
        "?!",
        "um",
        "turn the page",
        "don't end the moment",
        "do not, please, end the moment",
        "never turn the key",
        "end the moment, no wait",
        "don't finish the scene",
        "wrap up the scene, no, never mind",
        "roll without my profession",
        "roll two d six minus",
        "roll one d five thousand",
        "The miller turned the key in the lock of the cellar door",
        "I roll the barrel down the hill",
        "redo",
    ],
)
def test_no_command(table, text):
    assert not table().understand(text)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("did we turn the key", "turn_key"),
        ("no end the moment", "end_moment"),
        ("how do we wrap up the scene", "end_moment"),
        ("add a shadow red shoes, never mind", "add_shadow"),
        ("turn the keg", "turn_key"),
        ("take that back, you scoundrel", "undo"),
        ("if she screams then end the moment", "end_moment"),
        ("roll two d six plus", "roll_dice"),
        ("roll two d six plus three plus four", "roll_dice"),
        ("we could finish this gloomy scene", "end_moment"),
        ("investigate power-2", "investigate"),
    ],
)
def test_doubt_gets_a_question(table, text, intent):
    match = table().understand(text)
    assert (match.command.intent, match.sure) == (intent, False)


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("2d6+3", {"count": 2, "sides": 6, "plus": 3}),
        ("Roll 2 D6 - 1.", {"count": 2, "sides": 6, "minus": 1}),
        ("roll 2d6\u22121", {"count": 2, "sides": 6, "minus": 1}),
        ("d20", {"sides": 20}),
        ("roll d%", {"sides": 100}),
        ("roll one d twelve", {"count": 1, "sides": 12}),
        ("role to dee six", {"count": 2, "sides": 6}),
        ("roll a hundred and twenty-one d ate", {"count": 121, "sides": 8}),
        ("roll three, no, two d six", {"count": 2, "sides": 6}),
        ("roll two d six plus three no two", {"count": 2, "sides": 6, "plus": 2}),
        ("roll d six plus one, sorry, minus one", {"sides": 6, "minus": 1}),
    ],
)
def test_dice(acts, text, slots):
    assert acts(text) == ("roll_dice", slots)


@pytest.mark.parametrize(
    ("text", "power"),
    [
        ("investigate +2", 2),
        ("investigate power -1", -1),
        ("investigate at negative two", -2),
        ("investigate power three no sorry two", 2),
        ("investigate plus one no wait that tag's burnt so zero", 0),
        ("I'm gonna search the office, that's investigate plus two", 2),
    ],
)
def test_signed_numbers(acts, text, power):
    assert acts(text) == ("investigate", {"power": power})


def test_spellings_meet(table):
    for text in ("what\u2019s my neighbor's favorite color", "WHAT IS MY NEIGHBOUR'S FAVOURITE COLOUR?"):
        assert table().understand(text).best.cost == 0


def test_cues(acts):
    assert acts("how close has the menace come") == ("ask_menace", {})
    assert acts("roll the no don't roll it just tell me where the menace is") == ("ask_menace", {})
    assert acts("this is my line of work so roll") == ("roll", {"profession": True})


def test_legality_only_breaks_ties(load, acts):
    grammar = load("intents: {a: {data: [{sentences: [go]}]}, b: {data: [{sentences: [go]}]}}")
    scopes = (Scope(), Scope(legal=frozenset("b")), Scope(legal=frozenset("a"), answers=frozenset("b")))
    assert [Understander(grammar.matcher(scope)).understand("go").command.intent for scope in scopes] == [
        "a",
        "b",
        "b",
    ]
    assert acts("end the moment", legal=frozenset({"undo"})) == END


@pytest.mark.parametrize("name", ["Rose", "Siobhán", "007", "Doctor Vinceneux"])
def test_names(acts, name):
    assert acts(f"give {name} a scar") == ("scar", {"person": name})


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("scar siobhan", "Siobhán"),
        ("scar double oh seven", "007"),
        ("scar Dr. Hail", "Doctor Hale"),
        ("scar Jack, sorry, I mean Rose", "Rose"),
        ("give Jack a scar, sorry, Rose", "Rose"),
    ],
)
def test_names_as_they_are_heard(acts, text, name):
    assert acts(text) == ("scar", {"person": name})


def test_a_person_called_no(acts):
    assert acts("give No a scar", people=("No",)) == ("scar", {"person": "No"})
    assert acts("no", people=("No",)) == acts("no no no", people=("No",)) == ("no", {})


@pytest.mark.parametrize(
    "text",
    [
        "scar Doctor Somebody",
        "scar Doctor Dale",
        "scar Doctor",
        "scar Jake",
        "roll for Zed",
        "Zed, roll",
        "Jack, end the moment",
        "give Rosie bruised two",
    ],
)
def test_an_unknown_name_is_never_dropped_or_swapped(acts, text):
    assert acts(text) is None


def test_names_that_sound_alike(table, acts):
    people = ("Ann", "Anne")
    assert acts("scar Anne", people=people) == ("scar", {"person": "Anne"})
    assert acts("scar An", people=people) is None
    heard = table(people).matcher.repairs("scar Anne")[:2]
    assert [match.commands[0].slots["person"] for match in heard] == ["Anne", "Ann"]
    assert table(people).matcher.has_a_twin("Anne")


def test_repeated_entries(acts):
    tags = ["sharp eyes", "cloak and dagger", "press pass"]
    assert acts("investigate with sharp eyes, cloak and dagger and press pass") == (
        "investigate",
        {"tags": tags},
    )
    assert acts("investigate with sharp eyes and big boots") is None
