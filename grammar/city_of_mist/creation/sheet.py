"""Reading the cards aloud. Each function answers the intent of its name."""

from collections.abc import Iterator

from engine.city_of_mist.cards import find_card, is_crew
from engine.city_of_mist.creation import gaps, limits
from engine.city_of_mist.creation.characters import meant
from engine.city_of_mist.sheets import Character, Theme
from engine.city_of_mist.state import Game
from engine.command import Command
from engine.outcomes import Refusal
from grammar.city_of_mist.creation import words
from grammar.english import counted, listed, number, sentence
from grammar.language import Scene, by_intent
from grammar.lines import PAGE, Line, Lines, page


def read_tags(scene: Scene[Game], command: Command) -> Lines:
    owner, themes = _themes(scene.game, command)
    which = command.slots.get("which", "all")
    powers = [tag for theme in themes for tag in theme.power_tags]
    weaknesses = [tag for theme in themes for tag in theme.weakness_tags]
    items = list(map(words.tag, powers))
    count = counted(len(powers), "power tag")
    if which == "weakness":
        count, items = counted(len(weaknesses), "weakness", "weaknesses"), weaknesses
    elif which == "all":
        count += f" and {counted(len(weaknesses), 'weakness', 'weaknesses')}"
        items += [f"the weakness {tag}" for tag in weaknesses]
    return page(f"{owner} has {count}", items, command)


def read_themes(scene: Scene[Game], command: Command) -> Lines:
    game, kind = scene.game, command.slots.get("kind")
    character = _character(game, command)
    if command.slots.get("extra"):
        shared = [f"the crew's {theme.name}" for theme in game.extra_themes if not is_crew(game, theme)]
        items = [*(theme.name for theme in character.extra_themes), *shared]
        return page(f"{character.name} has {counted(len(items), 'Extra theme')}", items, command)
    if kind:
        items = [theme.name for theme in character.themes if theme.kind == kind]
        return page(f"{character.name} has {counted(len(items), f'{kind.title()} theme')}", items, command)
    groups = {
        each.title(): [theme for theme in character.themes if theme.kind == each] for each in words.MOTIVE
    }
    groups["Extra"] = character.extra_themes
    said = [
        sentence(f"{label}: {listed(theme.name for theme in themes)}")
        for label, themes in groups.items()
        if themes
    ]
    return map(Line, (f"{character.name} has {counted(len(character.themes), 'theme')}.", *said))


def read_theme(scene: Scene[Game], command: Command) -> Lines:
    themes = _themes(scene.game, command)[1]
    return _one_at_a_time([" ".join(card(scene.game, theme)) for theme in themes], command)


def read_motivations(scene: Scene[Game], command: Command) -> Lines:
    owner, themes = _themes(scene.game, command)
    kind = None if "theme" in command.slots else command.slots.get("kind")
    items = [
        f"{theme.name}. {words.motivation(theme)}"
        for theme in themes
        if theme.motivation and kind in (None, theme.kind)
    ]
    nothing = f"{owner} has no {words.MOTIVE[kind] if kind else 'Mystery or Identity'} written down."
    return _one_at_a_time([" ".join(part) for part in _in_runs(items, 2)] or [nothing], command)


def read_sheet(scene: Scene[Game], command: Command) -> Lines:
    character = _character(scene.game, command)
    themes = [" ".join(card(scene.game, theme)) for theme in (*character.themes, *character.extra_themes)]
    return _one_at_a_time([" ".join(outline(character)), *themes], command)


def read_concept(scene: Scene[Game], command: Command) -> Lines:
    character = _character(scene.game, command)
    return map(Line, (words.ratings(character), *words.concept(character)))


def read_bonds(scene: Scene[Game], command: Command) -> Lines:
    character, crewmate = _character(scene.game, command), command.slots.get("crewmate")
    if bonds := words.bonds(character, crewmate):
        return _one_at_a_time(
            [f"{character.name} has {listed(part)}." for part in _in_runs(bonds, PAGE)], command
        )
    return [Line(f"{character.name} has no Help or Hurt points{f' with {crewmate}' if crewmate else ''}.")]


def read_crew(scene: Scene[Game], command: Command) -> Lines:
    game = scene.game
    items = [*map(words.played, game.characters), *(f"{each.name} is away" for each in game.series.absent)]
    items += [f"{player} has no character" for player in gaps.without_character(game)]
    return page(counted(len(game.characters), "character"), items, command)


def read_series(scene: Scene[Game], _: Command) -> Lines:
    return map(Line, series(scene.game) or ["You haven't described the crew or the City."])


def check_sheets(scene: Scene[Game], command: Command) -> Lines:
    if found := [words.breach(each) for each in limits.breaches(scene.game)]:
        return page(f"{counted(len(found), 'difference')} from a new sheet", found, command)
    return [Line("Every card is within the sheet's limits.")]


def list_themebooks(scene: Scene[Game], command: Command) -> Lines:
    gap = gaps.first(scene.game)
    theme = gaps.theme_of(scene.game, gap) if gap else None
    wanted = command.slots.get("kind", theme and theme.kind)
    for kind, books in limits.THEMEBOOKS.items():
        if wanted in (None, kind):
            yield Line(f"{kind.title()} themebooks: {listed(books)}.")
    if gap and gap.part == "themebook" and scene.game.phase not in gaps.PHASES:
        yield Line("Which one?", ask=gaps.ask(gap))


def card(game: Game, theme: Theme) -> list[str]:
    own = gaps.is_personal(game, theme)
    return words.card(theme, "" if own else "crew" if is_crew(game, theme) else "Extra")


def outline(character: Character) -> list[str]:
    """The sheet, but for its themes."""
    statuses = [f"{status.name} {number(status.tier)}" for status in character.statuses]
    held = [
        *([counted(character.clues, "Clue")] if character.clues else []),
        *([f"{number(character.juice)} Juice"] if character.juice else []),
        *words.bonds(character),
    ]
    lists = (
        ("Statuses", statuses),
        ("Story tags", [tag.name for tag in character.story_tags]),
        ("Holding", held),
    )
    return [
        words.ratings(character),
        *words.concept(character),
        *(sentence(f"{label}: {listed(items)}") for label, items in lists if items),
    ]


def series(game: Game) -> list[str]:
    parts = (("The crew", game.series.concept), ("The City", game.series.city))
    return [sentence(f"{label}: {text}") for label, text in parts if text]


def _character(game: Game, command: Command) -> Character:
    return meant(game, command.slots.get("name"))


def _themes(game: Game, command: Command) -> tuple[str, list[Theme]]:
    """The themes that a question is about, and what to call their owner."""
    if "theme" in command.slots:
        theme = find_card(game, command.slots).theme
        return theme.name, [theme]
    if command.slots.get("crew"):
        if not game.shared_themes:
            raise Refusal("no_shared_theme")
        return "The crew", game.shared_themes
    character = _character(game, command)
    return character.name, [*character.themes, *character.extra_themes]


def _in_runs(items: list[str], size: int) -> list[list[str]]:
    return [items[at : at + size] for at in range(0, len(items), size)]


def _one_at_a_time(pages: list[str], command: Command) -> Iterator[Line]:
    index = min(command.slots.get("page", 0), len(pages) - 1)
    yield Line(pages[index], more=command.with_slots(page=index + 1) if pages[index + 1 :] else None)


ANSWERS = by_intent(
    read_tags,
    read_themes,
    read_theme,
    read_motivations,
    read_sheet,
    read_concept,
    read_bonds,
    read_crew,
    read_series,
    check_sheets,
    list_themebooks,
)
