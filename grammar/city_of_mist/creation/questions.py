"""The guided questions. Hints come first, so that the question is the last thing heard."""

from collections.abc import Iterator

from engine.city_of_mist.cards import cards
from engine.city_of_mist.creation import gaps
from engine.city_of_mist.creation.limits import power_tags_due
from engine.city_of_mist.creation.state import Gap
from engine.city_of_mist.sheets import THEMES, Theme
from engine.city_of_mist.state import Game
from grammar.english import counted
from grammar.lines import Line

_ORDINALS = ("first", "second", "third", "fourth")
_PLAIN = {
    "players": "Who is playing, besides the MC?",
    "concept": "Who are you, as a crew?",
    "city": "What is your City like?",
    "topics": 'Which topics shall I keep out? Or say "none".',
    "name": '{name}, what is your character called? Or say "ready-made".',
    "mythos": "What is {name}'s Mythos, the legend within?",
    "logos": "What is {name}'s Logos, the everyday life?",
    "awareness": "How many of {name}'s four themes are Mythos: one, two or three?",
    "crew_theme": 'What is the crew theme called? Or say "ready-made".',
    "themebook": "Which themebook is {theme} from?",
    "weakness_tags": "What is the weakness tag of {theme}?",
    "bond": "With which crewmate does {name} have a Help or a Hurt point?",
}


def ask(game: Game) -> Iterator[Line]:
    if gap := gaps.first(game):
        yield Line(_hint(game, gap), "normal")
        yield Line(wording(game, gap))


def wording(game: Game, gap: Gap) -> str:
    first_card = len(cards(game)) == 1
    if gap.part == "themebook" and first_card:
        return 'Which themebook is it from? You can say "list them", or "skip".'
    if gap.part in _PLAIN:
        return _PLAIN[gap.part].format(name=gap.name, theme=gap.theme)
    if theme := gaps.theme_of(game, gap):
        return _power_tags(theme, first_card) if gap.part == "power_tags" else _motivation(game, theme)
    kind = gap.part.removesuffix("_theme")
    made = sum(theme.kind == kind for theme in game.character(gap.name).themes)
    return f"What is {gap.name}'s {_ORDINALS[made]} {kind.title()} theme called?"


def _power_tags(theme: Theme, first_card: bool) -> str:
    left = power_tags_due(theme) - len(theme.power_tags)
    if theme.power_tags:
        return f"{counted(left, 'more power tag').capitalize()}?"
    how = ", together or one at a time" if first_card else ""
    return f"Name {counted(left, 'power tag')} for {theme.name}{how}."


def _motivation(game: Game, theme: Theme) -> str:
    if not gaps.is_personal(game, theme):
        return f"What drives {theme.name}: a Mystery, which is a question, or an Identity, a belief?"
    if theme.kind == "mythos":
        return f"What is the Mystery of {theme.name}, the question it asks?"
    return f"What is the Identity of {theme.name}, the belief behind it?"


def _hint(game: Game, gap: Gap) -> str:
    """Each is said only where it is first of use."""
    if gap.part == "concept":
        return 'You can say "skip" or "undo", or "quick start" for a ready-made crew.'
    if gap.part == "motivation" and len(cards(game)) == THEMES:
        return "One theme may take an extra power tag and weakness."
    return ""
