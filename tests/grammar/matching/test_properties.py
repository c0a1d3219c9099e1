from hypothesis import given, settings
from hypothesis import strategies as st

from grammar.english import numbers, tokens

quick = settings(max_examples=120, deadline=None, derandomize=True, database=None)
WORDS = (
    "roll d plus minus no not sorry I mean wait um the a add shadow note give Rose Doctor end moment so and "
    "investigate with sharp eyes please , . - 's 2 6 twenty hundred % \" where menace finish scene"
)
noise = st.lists(st.sampled_from(["um", "please", "the", "banana", "roll", "dee", "so", "with"]), max_size=2)


@quick
@given(
    st.text(max_size=60) | st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join), st.booleans()
)
def test_any_text_gives_a_match_or_none(game, table, text, asking):
    understander = table(question="name" if asking else None)
    decision, repairs = understander.understand(text), understander.matcher.repairs(text)
    assert all(each.commands[0].intent in game.intents and each.cost >= 0 for each in repairs)
    assert all(command.intent in game.intents for command in decision.commands)
    assert 0 <= sum(share for share, _ in decision.ranked) <= 1


@quick
@given(st.integers(0, 999_999_999))
def test_numbers_survive_spelling(number):
    assert tokens.keys(numbers.spell(number)) == tokens.keys(f"{number:,}") == (str(number),)


@quick
@given(
    st.integers(0, 1200),
    st.integers(0, 130),
    st.integers(1, 1200),
    st.sampled_from([str, numbers.spell]),
    noise,
)
def test_numbers_never_change(table, count, sides, minus, write, padding):
    text = f"roll {write(count)} d {write(sides)} {' '.join(padding)} minus {write(minus)}"
    for match in table(()).matcher.repairs(text):
        slots = match.commands[0].slots
        assert set(slots.values()) <= {count, sides, minus, -minus}
        assert slots.get("minus") == minus or -minus in slots.values()
    decision = table(()).understand(text)
    assert not decision.sure or decision.command.slots == {"count": count, "sides": sides, "minus": minus}


@quick
@given(
    st.sampled_from(["don't", "do not", "never", "let's not"]),
    noise,
    st.sampled_from(["end the moment", "turn the key", "undo", "finish the scene", "add a shadow fog"]),
)
def test_a_negated_command_is_never_carried_out(acts, negation, padding, command):
    assert acts(f"{negation} {' '.join(padding)} {command}") is None
