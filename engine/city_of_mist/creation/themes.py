"""Writing and changing a theme card."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.city_of_mist.cards import Card, cards, find_card
from engine.city_of_mist.creation import events, gaps, limits
from engine.city_of_mist.creation.characters import meant
from engine.city_of_mist.creation.series import start_making
from engine.city_of_mist.creation.state import Gap
from engine.city_of_mist.sheets import Theme
from engine.city_of_mist.state import Game
from engine.outcomes import Refusal
from engine.state import find
from engine.step import Step
from engine.table import check_name


def card_meant(step: Step[Game], *parts: str, likely: Callable[[Card], bool] = lambda _: False) -> Card:
    """The theme that is named, or else the one being written, or else the only `likely` one."""
    game, slots, gap = step.game, step.slots, gaps.at_hand(step.game, *parts)
    if "theme" not in slots and gap:
        owner = "" if slots.get("crew") else slots.get("name", gap.name)
        if owner == gap.name and (theme := gaps.theme_of(game, gap)):
            return Card(owner, theme)
    if slots.get("crew") and "theme" not in slots and game.crew_theme:
        return Card("", game.crew_theme)
    return find_card(game, slots, likely)


def check_label(label: str, taken: list[str], reason: str) -> str:
    """The title of a theme, or a tag."""
    if find(check_name(label, []), taken):
        raise Refusal(reason, label=label)
    return label


def create_theme(step: Step[Game]) -> None:
    game, slots = step.game, step.slots
    character = None if slots.get("crew") else meant(game, slots.get("name"), "mythos_theme", "logos_theme")
    owner = character.name if character else ""
    if character and not slots.get("extra"):
        sort = step.need("kind", "mythos_or_logos", "theme_sort")
    else:
        sort = "extra" if slots.get("extra") else "crew"
    if sort == "crew" and game.crew_theme:
        raise Refusal("crew_theme_exists", theme=game.crew_theme.name)
    theme = Theme(_title(step, owner), slots.get("kind", "logos"))
    with limits.checked(step):
        if sort == "crew":
            game.crew_theme = theme
        elif character and sort != "extra":
            character.themes.append(theme)
        else:
            (character or game).extra_themes.append(theme)
        if sum(card.owner == owner for card in cards(game)) > limits.MOST_THEMES:
            raise Refusal("too_many_themes", most=limits.MOST_THEMES)
    if game.series.making != Gap(gaps.WHOLE_SHEET, owner):
        start_making(game, Gap(gaps.ONE_THEME, owner, theme.name))
    step.tell(events.ThemeCreated(owner, theme.name, sort))


def rename_theme(step: Step[Game]) -> None:
    game, (owner, theme) = step.game, card_meant(step)
    old, theme.name = theme.name, _title(step, owner, theme)
    game.series.follow(
        lambda gap: replace(gap, theme=theme.name) if (gap.name, gap.theme) == (owner, old) else gap
    )
    for owed in game.season.owed:
        if (owed.name, owed.theme) == (owner, old):
            owed.theme = theme.name
    step.tell(events.ThemeRenamed(old, theme.name))


def remove_theme(step: Step[Game]) -> None:
    """Strike out a card, with none of what follows from losing a theme in the story."""
    game, (owner, theme) = step.game, card_meant(step)
    step.confirm("really_remove_theme", theme=theme.name)
    if theme is game.crew_theme:
        game.crew_theme = None
    for pile in (
        game.extra_themes,
        *(pile for each in game.characters for pile in (each.themes, each.extra_themes)),
    ):
        pile[:] = [each for each in pile if each is not theme]
    game.season.owed = [owed for owed in game.season.owed if (owed.name, owed.theme) != (owner, theme.name)]
    game.series.skipped = [gap for gap in game.series.skipped if (gap.name, gap.theme) != (owner, theme.name)]
    if game.series.making == Gap(gaps.ONE_THEME, owner, theme.name):
        game.series.making = None
    step.tell(events.ThemeRemoved(owner, theme.name))


def set_themebook(step: Step[Game]) -> None:
    theme, themebook = card_meant(step, "themebook").theme, step.slots["themebook"]
    kind = limits.kind_of(themebook) or theme.kind
    if kind != theme.kind:
        step.confirm("themebook_changes_kind", themebook=themebook, kind=kind, theme=theme.name)
    theme.themebook, theme.kind = themebook, kind
    step.tell(events.ThemebookChosen(theme.name, themebook))


def write_motivation(step: Step[Game]) -> None:
    """A crew or Extra theme may have either a Mystery or an Identity, and takes its kind from that."""
    game, kind = step.game, step.slots.get("kind")
    name = meant(game, step.slots.get("name")).name
    theme = card_meant(
        step, "motivation", likely=lambda card: (card.owner, card.theme.kind) == (name, kind)
    ).theme
    if not gaps.is_personal(game, theme):
        theme.kind = kind or ("mythos" if step.slots.get("asks") else theme.kind)
    if kind not in (None, theme.kind):
        raise Refusal(f"motivation_of_{theme.kind}", theme=theme.name)
    theme.motivation = step.text(f"which_{theme.kind}_motivation", "new_motive", theme=theme.name)
    step.tell(events.MotivationWritten(theme.name, theme.kind, theme.motivation))


def _title(step: Step[Game], owner: str, renamed: Theme | None = None) -> str:
    """One character's themes and the crew's must be told apart by name."""
    rivals = [card.theme for card in cards(step.game) if not owner or card.owner in (owner, "")]
    taken = [theme.name for theme in rivals if theme is not renamed]
    return check_label(step.text("which_title", "title"), taken, "title_taken")
