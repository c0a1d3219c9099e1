"""How the parts of a card are said."""

from engine.city_of_mist.creation.limits import Breach
from engine.city_of_mist.sheets import THEMES, Character, Tag, Theme
from grammar.city_of_mist.growth.words import DECAY
from grammar.dictation import is_question
from grammar.english import counted, listed, number, sentence

MOTIVE = {"mythos": "Mystery", "logos": "Identity"}
SORTS = {"mythos": "Mythos", "logos": "Logos", "extra": "Extra", "crew": "crew"}
AWARENESS = {1: "Touched", 2: "a Borderliner", 3: "Legendary"}
_BREACHES = {
    "many_themes": "{name} has {count} themes, not four",
    "few_themes": "{name} has {count} of four themes",
    "no_mythos_theme": "{name} has no Mythos theme",
    "no_logos_theme": "{name} has no Logos theme",
    "many_extra_tags": "{name} has extra tags in {count} themes, not one",
    "many_broad_tags": "{name} has {count} broad tags, not one",
    "many_power_tags": "{name} has {count} power tags, not three",
    "few_power_tags": "{name} has {count} of three power tags",
    "many_weakness_tags": "{name} has {count} weakness tags, not one",
    "no_weakness_tag": "{name} has no weakness tag",
}


def breach(found: Breach) -> str:
    return _BREACHES[found.limit].format(
        name=found.name, count=number(found.count) if found.count else "none"
    )


def tag(power: Tag) -> str:
    notes = [note for note, holds in (("broad", power.broad), ("burnt", power.burnt)) if holds]
    return f"{power.name} ({listed(notes)})" if notes else power.name


def punctuated(kind: str, text: str) -> str:
    """Dictation loses its question mark, and the voice needs one."""
    return f"{text}?" if kind == "mythos" and is_question(text) and text[-1] not in ".?!" else text


def motivation(theme: Theme) -> str:
    return (
        sentence(f"{MOTIVE[theme.kind]}: {punctuated(theme.kind, theme.motivation)}")
        if theme.motivation
        else ""
    )


def card(theme: Theme, sort: str = "") -> list[str]:
    """One fact a sentence. `sort` is "crew" or "Extra", for a theme that is not among the four."""
    kind = " ".join(filter(None, ("nascent" * theme.nascent, sort or theme.kind.title(), "theme")))
    book = f", {theme.themebook}" if theme.themebook and not sort else ""
    facts = [
        f"{theme.name}: {kind}{book}",
        f"Power tags: {listed(map(tag, theme.power_tags)) or 'none'}",
        f"Weakness: {listed(theme.weakness_tags) or 'none'}",
        motivation(theme),
        theme.attention and f"Attention {number(theme.attention)}",
        theme.decay and f"{DECAY[theme.kind]} {number(theme.decay)}",
        theme.improvements and f"Improvements: {listed(theme.improvements)}",
    ]
    return [sentence(fact) for fact in facts if isinstance(fact, str) and fact]


def ratings(character: Character) -> str:
    mythos, logos = character.rating("mythos"), character.rating("logos")
    counts = f"{counted(mythos, 'Mythos theme')} and {counted(logos, 'Logos theme')}"
    if character.transformed:
        return f"{character.name} is {'an Avatar' if character.transformed == 'avatar' else 'a Sleeper'}."
    if mythos + logos == THEMES and mythos in AWARENESS:
        return f"{character.name} is {AWARENESS[mythos]}, with {counts}."
    return f"{character.name} has {counts}."


def concept(character: Character) -> list[str]:
    parts = (("Mythos", character.mythos), ("Logos", character.logos))
    return [sentence(f"{label}: {text}") for label, text in parts if text]


def bonds(character: Character, crewmate: str | None = None) -> list[str]:
    return [
        f"{counted(points, f'{bond} point')} with {name}"
        for bond, held in (("Help", character.help), ("Hurt", character.hurt))
        for name, points in held.items()
        if points and crewmate in (None, name)
    ]


def played(character: Character) -> str:
    return f"{character.name}, played by {character.player}" if character.player else character.name
