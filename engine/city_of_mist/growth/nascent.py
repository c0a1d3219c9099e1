"""Nascent themes, and the turns of a season that bring them to the crew."""

from engine.city_of_mist.cards import CREW_BOOK, Card, cards, find_card, new_tag
from engine.city_of_mist.growth import events
from engine.city_of_mist.growth.state import Vacancy
from engine.city_of_mist.sheets import THEMES, Tag, Theme
from engine.city_of_mist.state import Game
from engine.outcomes import Incomplete, Refusal
from engine.state import find
from engine.step import Step
from engine.table import check_name


def vacancies(game: Game) -> list[Vacancy]:
    """The table may have filled a character's by adding a theme directly."""
    room = {character.name: THEMES - len(character.themes) for character in game.characters}
    due = []
    for vacancy in reversed(game.season.vacancies):
        if room.get(vacancy.name, 0) > 0:
            room[vacancy.name] -= 1
        elif vacancy.name:
            continue
        due.append(vacancy)
    return due[::-1]


def make_room(step: Step[Game], vacancy: Vacancy) -> None:
    season = step.game.season
    season.vacancies.append(vacancy)
    own = [each for each in vacancies(step.game) if each.name == vacancy.name]
    season.vacancies = [each for each in season.vacancies if each.name != vacancy.name] + own
    if own:
        step.tell(events.NascentThemeDue(vacancy.name, vacancy.kind, vacancy.extra))


def missing(theme: Theme) -> str:
    """The next thing that a nascent theme needs, if any."""
    if not theme.power_tags:
        return "power_tag"
    if not theme.weakness_tags:
        return "weakness"
    return "" if theme.motivation else "mystery" if theme.kind == "mythos" else "identity"


def unfinished(game: Game) -> list[Card]:
    return [card for card in cards(game) if card.theme.nascent and missing(card.theme)]


def turn_season(step: Step[Game]) -> None:
    season, finale = step.game.season, step.slots["finale"]
    vacancy = Vacancy("", extra=finale)
    if vacancy in season.vacancies:
        step.confirm("season_turned_already", turn=finale)
    goal = season.goal if finale else step.text("which_goal") if "text" in step.slots else ""
    season.goal = "" if finale else goal
    step.tell(events.SeasonTurned(finale, goal))
    make_room(step, vacancy)


def set_goal(step: Step[Game]) -> None:
    step.game.season.goal = step.text("which_goal")
    step.tell(events.GoalSet(step.game.season.goal))


def begin_nascent_theme(step: Step[Game]) -> None:
    game, slots = step.game, step.slots
    if due := _due(step):
        game.season.vacancies.remove(vacancy := due[-1])
    else:
        owner = "" if slots.get("crew") else game.character(slots.get("name")).name
        step.confirm("no_theme_due", owner=owner)
        vacancy = Vacancy(owner, extra=slots.get("extra", False))
    name = check_name(step.text("which_nascent_name", owner=vacancy.name), [])
    if find(name, [card.theme.name for card in cards(game) if card.owner in (vacancy.name, "")]):
        raise Incomplete("nascent_name_taken", theme=name)
    kind = slots.get("kind") or vacancy.kind or step.need("kind", "which_nascent_kind", "nascent_kind")
    if vacancy.kind not in (None, kind):
        step.confirm("wrong_nascent_kind", side=vacancy.kind)
    step.tell(events.NascentThemeBegun(vacancy.name, name, kind))
    _place(step, vacancy, Theme(name, kind, nascent=True))


def fill_nascent_theme(step: Step[Game]) -> None:
    """The dictated words are whatever it needs next."""
    waiting = [
        card for card in unfinished(step.game) if missing(card.theme) == "mystery" or "asks" not in step.slots
    ]
    if not waiting and "theme" not in step.slots:
        if not _due(step):
            raise Refusal("nothing_nascent")
        begin_nascent_theme(step)
        return
    owner, theme = find_card(step.game, step.slots, lambda card: card in waiting)
    if not (part := missing(theme)):
        raise Refusal("nothing_nascent")
    if part == "power_tag":
        theme.power_tags.append(Tag(text := new_tag(step, theme, "nascent_power_tag")))
    elif part == "weakness":
        theme.weakness_tags.append(text := new_tag(step, theme, "nascent_weakness"))
    else:
        text = theme.motivation = step.text(f"nascent_{part}", "nascent_motive", theme=theme.name)
    step.tell(events.NascentThemeFilled(owner, theme.name, part, text))


def forgo_nascent_theme(step: Step[Game]) -> None:
    if not (due := _due(step)):
        raise Refusal("nothing_nascent")
    step.game.season.vacancies.remove(due[-1])
    step.tell(events.NascentThemeForgone(due[-1].name))


def _due(step: Step[Game]) -> list[Vacancy]:
    """Those that the command could mean, the likeliest last."""
    game, slots = step.game, step.slots
    owner = "" if slots.get("crew") else game.character(slots["name"]).name if "name" in slots else None
    due = [each for each in vacancies(game) if owner in (None, each.name)]
    due = [each for each in due if slots.get("extra", each.extra) == each.extra]
    return sorted(due, key=lambda each: "kind" in slots and each.kind == slots["kind"])


def _place(step: Step[Game], vacancy: Vacancy, theme: Theme) -> None:
    game = step.game
    if vacancy.name:
        character = game.character(vacancy.name)
        (character.extra_themes if vacancy.extra else character.themes).append(theme)
        if character.transformed and character.rating("mythos") and character.rating("logos"):
            character.transformed = None
            step.tell(events.CharacterTransformed(character.name, None))
    elif game.crew_theme is None and not vacancy.extra:
        game.crew_theme = theme
    else:
        theme.themebook = "" if vacancy.extra else CREW_BOOK
        game.extra_themes.append(theme)
