"""Filling prompts with the table's own names and Shadows."""

from engine.touched_by_evil.events import ChapterBegan
from engine.touched_by_evil.state import DEGREES_OF_SEPARATION, Game
from grammar.english import PRONOUNS, listed, sentence
from grammar.language import Scene

RECALLED_SHADOWS = 3
# A longer Shadow would not sit inside a question.
SHORT_SHADOW = 5


def prompt(scene: Scene[Game], *pools: str, loved: str | None = None) -> str:
    """Pronouns are the given Loved One's, or else the Touched One's. Lantern never guesses them."""
    game, choose = scene.game, scene.prompter.random.choice
    touched = game.touched_ones[game.victim.touched_one] if game.victim else game.played_by(game.active)
    touched = touched or game.touched_ones[0]
    shadows = scene.prompter.veil.sift(
        shadow for shadow in game.shadows[-12:] if len(shadow.split()) <= SHORT_SHADOW
    )
    they, them, their = PRONOUNS.get(game.pronouns.get(loved or touched.name, ""), ("", "", ""))
    return scene.prompter.pick(
        *pools,
        name=touched.name,
        loved=loved or (choose(touched.loved_ones).name if touched.loved_ones else None),
        shadow=_definite(choose(shadows)) if shadows else None,
        they=they,
        them=them,
        their=their,
    )


def framing(scene: Scene[Game]) -> str:
    """Nothing openly strange is asked for while the Chapter needs separation."""
    near = DEGREES_OF_SEPARATION[scene.game.chapter] == 0
    return prompt(scene, "framing", "framing_near" if near else "framing_far")


def look_back(scene: Scene[Game]) -> str:
    """The short recap that comes before a Dark Moment."""
    game = scene.game
    shadows = listed(game.shadows[-RECALLED_SHADOWS:])
    crowded = scene.mode == "terse" or any(isinstance(event, ChapterBegan) for event in scene.events)
    parts = [sentence(f"Remember: {game.catalyst}")] if game.catalyst and not crowded else []
    return " ".join([*parts, sentence(f"Latest Shadows: {shadows}") if shadows else "No Shadows so far."])


def _definite(shadow: str) -> str:
    """Dictation drops a leading "the", which a question needs back."""
    first = shadow.split()[0]
    has_article = first.casefold() in ("a", "an", "the", "my", "her", "his", "their", "some", "someone")
    return shadow if has_article or "'" in first else f"the {shadow}"
