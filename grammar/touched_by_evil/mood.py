"""Choosing prompts that fit the Chapter, and filling them with the table's own people, places and Shadows."""

from collections.abc import Sequence
from itertools import islice

from engine.touched_by_evil.state import DEGREES_OF_SEPARATION, EPILOGUE, Game
from grammar.english import PRONOUNS, listed, sentence
from grammar.language import Scene
from grammar.touched_by_evil import past

RECALLED_SHADOWS = 3
# A longer Shadow would not sit inside a question.
SHORT_SHADOW = 5
# A prompt takes one of the Shadows that have been away longest.
NEGLECTED = 2
# For each Chapter: the prompts that bring something back, and the others.
FRAMING = {
    1: (("framing_own", "framing_own_far"), ("framing", "framing_everyday", "framing_far")),
    2: (("framing_own", "framing_own_far"), ("framing", "framing_everyday", "framing_far")),
    3: (("framing_own", "framing_own_near"), ("framing", "framing_near")),
    4: (("framing_own_near",), ("framing_near", "framing_horror")),
    EPILOGUE: (("framing_own_last",), ("framing_last",)),
}


def prompt(scene: Scene[Game], *pools: str, loved: str | None = None) -> str:
    """Pronouns are the given Loved One's, or else the Touched One's. Lantern never guesses them."""
    game, prompter = scene.game, scene.prompter

    def any_of(choices: Sequence[str]) -> str | None:
        return prompter.random.choice(choices) if choices else None

    touched = game.touched_ones[game.victim.touched_one] if game.victim else game.played_by(game.active)
    touched = touched or game.touched_ones[0]
    short = (shadow for shadow in past.absences(scene) if len(shadow.split()) <= SHORT_SHADOW)
    shadow = any_of(list(islice(filter(prompter.veil.allows, short), NEGLECTED)))
    # The broken make no calls, and pay no visits.
    able = [each for each in touched.loved_ones if each.scar != "broken" or game.ending]
    they, them, their = PRONOUNS.get(game.pronouns.get(loved or touched.name, ""), ("", "", ""))
    return prompter.pick(
        *pools,
        name=touched.name,
        loved=loved or any_of([each.name for each in able]),
        kin=any_of([f"{touched.name}'s {each.relation}" for each in able if each.relation]),
        person=any_of([each.name for each in game.extras if not each.place]),
        place=any_of([each.name for each in game.extras if each.place]),
        shadow=shadow and _definite(shadow),
        they=they,
        them=them,
        their=their,
    )


def framing(scene: Scene[Game]) -> str:
    """Every other one, or so, brings back something of the table's own."""
    own, others = FRAMING[scene.game.chapter]
    return (scene.prompter.random.random() < 0.5 and prompt(scene, *own)) or prompt(scene, *others, *own)


def by_distance(scene: Scene[Game], pool: str) -> str:
    """Nothing openly strange is asked for while the Chapter needs separation, and nothing cosy after."""
    return prompt(scene, f"{pool}_{'far' if DEGREES_OF_SEPARATION[scene.game.chapter] else 'near'}")


def look_back(scene: Scene[Game]) -> str:
    """The short recap that comes before a Dark Moment."""
    game = scene.game
    shadows = listed(game.shadows[-RECALLED_SHADOWS:])
    return sentence(f"Latest Shadows: {shadows}") if shadows else "No Shadows so far."


def _definite(shadow: str) -> str:
    """Dictation drops a leading "the", which a question needs back."""
    first = shadow.split()[0]
    has_article = first.casefold() in ("a", "an", "the", "my", "her", "his", "their", "some", "someone")
    return shadow if has_article or "'" in first else f"the {shadow}"
