"""The guided questions. Each asks about the first blank on the cards, so answers may come in any order."""

from collections.abc import Iterator

from engine.city_of_mist.cards import cards
from engine.city_of_mist.creation.limits import power_tags_due
from engine.city_of_mist.creation.state import Gap
from engine.city_of_mist.sheets import THEMES, Character, Kind, Theme
from engine.city_of_mist.state import Game
from engine.command import Ask, Command

PHASES = ("players", "series", "characters", "crew")
# The parts of a `Series.making`.
WHOLE_SHEET, ONE_THEME = "sheet", "theme"

# By the part that is blank: the kind of answer, and the command and slot that take it.
_ASKS: dict[str, tuple[str, Command, str]] = {
    "concept": ("text", Command("describe_series", {"part": "concept"}), "text"),
    "city": ("text", Command("describe_series", {"part": "city"}), "text"),
    "topics": ("topics", Command("set_topics"), "topics"),
    "name": ("name", Command("create_character"), "text"),
    "mythos": ("concept", Command("set_concept", {"kind": "mythos"}), "text"),
    "logos": ("concept", Command("set_concept", {"kind": "logos"}), "text"),
    "awareness": ("awareness", Command("set_awareness"), "count"),
    "mythos_theme": ("title", Command("create_theme", {"kind": "mythos"}), "text"),
    "logos_theme": ("title", Command("create_theme", {"kind": "logos"}), "text"),
    "crew_theme": ("title", Command("create_theme", {"crew": True}), "text"),
    "themebook": ("themebook", Command("set_themebook"), "themebook"),
    "power_tags": ("new_tags", Command("write_tags"), "tags"),
    "weakness_tags": ("new_tags", Command("write_tags", {"weakness": True}), "tags"),
    "motivation": ("motive", Command("write_motivation"), "text"),
    "bond": ("first_bond", Command("set_bond"), "crewmate"),
}


def ask(gap: Gap) -> Ask:
    if gap.part == "players":
        return Ask("players", Command("seat_players"), "names")
    kind, command, slot = _ASKS[gap.part]
    about = {"player" if gap.part == "name" else "name": gap.name, "theme": gap.theme}
    command = command.with_slots(**{key: value for key, value in about.items() if value})
    if gap.theme and not gap.name:
        command = command.with_slots(crew=True)
    return Ask(kind, command, slot, command if gap.part == "topics" else Command("skip_question"))


def first(game: Game) -> Gap | None:
    return next(_open(game), (None, None))[1]


def at_hand(game: Game, *parts: str) -> Gap | None:
    """The question that a command may be about. During play, it must be one that the command answers."""
    gap = first(game)
    return gap if gap and (game.phase in PHASES or gap.part in parts) else None


def phase_due(game: Game) -> str | None:
    return next(_open(game), (None, None))[0]


def theme_of(game: Game, gap: Gap) -> Theme | None:
    return next((theme for owner, theme in cards(game) if (owner, theme.name) == (gap.name, gap.theme)), None)


def is_personal(game: Game, theme: Theme) -> bool:
    """Whether it is among a character's four, and so neither a crew theme nor an Extra theme."""
    return any(theme is own for character in game.characters for own in character.themes)


def without_character(game: Game) -> list[str]:
    playing = {character.player for character in (*game.characters, *game.series.absent)}
    return [player for player in game.players if player not in playing]


def _open(game: Game) -> Iterator[tuple[str, Gap]]:
    blanks = _of_setup(game) if game.phase in PHASES else ((game.phase, gap) for gap in _being_made(game))
    return ((phase, gap) for phase, gap in blanks if gap not in game.series.skipped)


def _of_setup(game: Game) -> Iterator[tuple[str, Gap]]:
    if not game.players:
        yield "players", Gap("players")
    yield from (("series", Gap(part)) for part in ("concept", "city") if not getattr(game.series, part))
    yield "series", Gap("topics")
    for character in game.characters:
        yield from (("characters", gap) for gap in _of_character(game, character))
    yield from (("characters", Gap("name", player)) for player in without_character(game))
    if not game.crew_theme:
        yield "crew", Gap("crew_theme")
    for theme in game.shared_themes:
        yield from (("crew", gap) for gap in _of_theme(game, "", theme))
    for character in game.characters:
        yield from (("crew", gap) for gap in _of_bonds(game, character))


def _being_made(game: Game) -> Iterator[Gap]:
    making = game.series.making
    if making is None:
        return
    if making.part == ONE_THEME:
        if theme := theme_of(game, making):
            yield from _of_theme(game, making.name, theme)
    elif character := next((each for each in game.characters if each.name == making.name), None):
        yield from _of_character(game, character)
        yield from _of_bonds(game, character)
    elif making.name in game.players:
        yield Gap("name", making.name)


def _of_character(game: Game, character: Character) -> Iterator[Gap]:
    name = character.name
    yield from (Gap(kind, name) for kind in ("mythos", "logos") if not getattr(character, kind))
    if not character.themes and name not in game.series.awareness:
        yield Gap("awareness", name)
    for theme in (*character.themes, *character.extra_themes):
        yield from _of_theme(game, name, theme)
    # A theme that was lost in play is replaced by the rules of growth.
    lost = character.transformed or any(vacancy.name == name for vacancy in game.season.vacancies)
    if len(character.themes) < THEMES and not lost:
        mythos = game.series.awareness.get(name, THEMES // 2)
        due: dict[Kind, int] = {"mythos": mythos, "logos": THEMES - mythos}
        yield from (Gap(f"{kind}_theme", name) for kind in due if character.rating(kind) < due[kind])


def _of_theme(game: Game, name: str, theme: Theme) -> Iterator[Gap]:
    blank = {
        "themebook": is_personal(game, theme) and not theme.themebook,
        "power_tags": len(theme.power_tags) < power_tags_due(theme),
        "weakness_tags": not theme.weakness_tags,
        "motivation": not theme.motivation,
    }
    return (Gap(part, name, theme.name) for part in blank if blank[part])


def _of_bonds(game: Game, character: Character) -> Iterator[Gap]:
    if len(game.characters) > 1 and not (character.help or character.hurt):
        yield Gap("bond", character.name)
