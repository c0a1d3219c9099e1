"""Whatever the table does and overrules, the cards stay sound and everything can be said."""

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.city_of_mist.cards import cards
from engine.city_of_mist.growth import machine
from engine.city_of_mist.growth.attention import improvable, owed_to
from engine.command import Command
from engine.outcomes import Refusal
from grammar.city_of_mist.growth.sheet import ANSWERS
from grammar.city_of_mist.growth.words import ACTIVITIES
from grammar.language import Scene
from grammar.prompts import Prompter
from lantern.games import GAMES
from tests.support.mist import CREW

LANGUAGE = GAMES["city-of-mist"]
RULES = LANGUAGE.rules
INTENTS = [*(move.intent for move in machine.MOVES), "stop_for_tonight"]
ALWAYS = {
    "gain": ["clues", "juice", "move"],
    "track": ["attention", "fade", "crack"],
    "crewmate": ["Rose", "Jack"],
    "finale": [True, False],
}
USUALLY = {
    "name": ["Rose", "Jack"],
    "theme": ["The Oracle", "Dogged", "Taxi", "Family", "crew theme", "Crow", "nosy"],
    "text": ["Crow", "Locket", "wings", "greedy", "why me"],
    "activity": list(ACTIVITIES),
    "choice": ["power_tag", "weakness", "remove_weakness", "rewrite_weakness", "themebook", "reset"],
    "kind": ["mythos", "logos"],
    "bond": ["help", "hurt"],
    "growth": ["attention", "tag"],
    "into": ["avatar", "sleeper"],
    "amount": range(5),
    "value": range(6),
}


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.randoms(use_true_random=True))
def test_any_run_of_growth_leaves_sound_cards(random):
    game = RULES.start(1, msgspec.convert(CREW, RULES.cast_type)).game
    for intent in random.choices(INTENTS, k=80):
        slots = {slot: random.choice(values) for slot, values in ALWAYS.items()}
        slots |= {slot: random.choice(values) for slot, values in USUALLY.items() if random.random() < 0.7}
        try:
            result = RULES.step(game, Command(intent, slots | {"confirmed": random.random() < 0.8}))
            game = result.game
            scene = Scene(game, Prompter(LANGUAGE.prompts, game, []), "atmospheric", result.events)
            assert any(line.text for line in LANGUAGE.tell(scene))
            assert all(map(LANGUAGE.record, result.events))
            assert any(line.text for line in random.choice([*ANSWERS.values()])(scene, Command("", slots)))
        except Refusal as refusal:
            assert LANGUAGE.refuse(refusal)
        assert all(0 <= theme.attention < 3 and 0 <= theme.decay < 3 for _, theme in cards(game))
        assert all(0 <= character.build_up < 5 for character in game.characters)
        assert sum(len(owed_to(game, card)) for card in improvable(game)) == len(game.season.owed)
    assert LANGUAGE.where(game)
    assert dict(LANGUAGE.sheets(game))
