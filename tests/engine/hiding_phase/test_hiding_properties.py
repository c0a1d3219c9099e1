import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.command import Command
from engine.hiding_phase import events
from engine.outcomes import Refusal
from grammar.language import Scene
from grammar.lines import spoken
from grammar.prompts import Prompter
from tests.support.hiding import CAST, LANGUAGE

RULES = LANGUAGE.rules
NUMBER = st.integers(0, 7)
SLOTS = st.fixed_dictionaries(
    {
        "card": st.sampled_from(["morale", "mystery"]),
        "source": NUMBER,
        "target": NUMBER,
        "tone": st.sampled_from(["Glum", "Jovial"]),
        "child": st.sampled_from([*CAST.children, "Zed"]),
    },
    optional={
        "boxes": st.lists(NUMBER, max_size=2),
        "text": st.sampled_from(["Dana", "Grim"]),
        "confirmed": st.just(True),
        "face": NUMBER,
        "other_face": NUMBER,
        "box": NUMBER,
    },
)
# Each choice picks among the moves that are legal by then, and throws are the likeliest.
CHOICES = st.lists(st.tuples(st.integers(0, 99), SLOTS), min_size=10, max_size=30)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.integers(0, 10_000), CHOICES)
def test_any_play_keeps_the_game_sound_and_can_be_told(seed, choices):
    game = RULES.start(seed, CAST).game
    own = {move.intent for move in RULES.moves}
    for choice, slots in choices:
        legal = sorted(RULES.legal(game) & own)
        intent = [*legal, *["stay", "disperse"] * 8 * ("stay" in legal)]
        before = msgspec.to_builtins(game)
        try:
            result = RULES.step(game, Command(intent[choice % len(intent)], slots))
        except Refusal as refusal:
            assert LANGUAGE.refuse(refusal)
            continue
        finally:
            assert msgspec.to_builtins(game) == before
        marked = set(game.marked)
        for event in result.events:
            if isinstance(event, events.PhaseBegan):
                marked = {event.box}
            elif isinstance(event, events.MarkerChanged):
                assert (event.box in marked) != event.marked
                marked ^= {event.box}
        game = result.game
        assert game.marked == sorted(marked & {1, 2, 3, 4, 5, 6}) == sorted(marked)
        assert game.holder in game.children
        assert RULES.facts(game)["over"] == (game.ending is not None)
        assert RULES.read_events(msgspec.to_builtins(result.events)) == result.events
        assert all(map(LANGUAGE.record, result.events))
        scene = Scene(game, Prompter(LANGUAGE.prompts, game, []), "atmospheric", result.events)
        assert spoken(LANGUAGE.tell(scene)).strip()
        assert LANGUAGE.recap(game)
