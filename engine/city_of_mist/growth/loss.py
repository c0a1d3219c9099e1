"""Fade and Crack, and all that follows from losing a theme."""

from engine.city_of_mist.cards import Card, is_crew, tags_of
from engine.city_of_mist.growth import attention, events, evolution, nascent
from engine.city_of_mist.growth.improvements import improve_theme
from engine.city_of_mist.growth.state import Vacancy
from engine.city_of_mist.sheets import TRACK, Character, Kind, Nemesis
from engine.city_of_mist.state import Game
from engine.dice import within
from engine.outcomes import Refusal
from engine.step import Step

OPPOSITE: dict[Kind, Kind] = {"mythos": "logos", "logos": "mythos"}
KIND_OF_TRACK: dict[str, Kind] = {"fade": "mythos", "crack": "logos"}
# So many of a lost theme's tags bring no Build-Up.
FIRST_TAGS = 3


def mark_decay(step: Step[Game]) -> None:
    card = _card(step)
    amount = within(step.slots.get("amount", 1), 1, TRACK, "marks")
    _check(step, card, card.theme.decay + amount)
    decay_card(step, card, amount)


def decay_card(step: Step[Game], card: Card, amount: int = 1) -> None:
    owner, theme = card
    theme.decay = min(theme.decay + amount, TRACK)
    step.tell(events.DecayMarked(owner, theme.name, theme.kind, theme.decay))
    if theme.decay == TRACK:
        lose_card(step, card)


def set_track(step: Step[Game]) -> None:
    """To `value`, or down by `amount`. A full track does what it would in play."""
    card, slots = _card(step), step.slots
    owner, theme = card
    track = slots["track"]
    marks = theme.attention if track == "attention" else theme.decay
    value = within(slots.get("value", max(marks - slots.get("amount", 1), 0)), 0, TRACK, "marks")
    if track != "attention":
        _set_decay(step, card, value)
    elif value > marks and (value == TRACK or theme.nascent):
        attention.mark_card(step, card, value - marks)
    else:
        theme.attention = value
        step.tell(events.TrackSet(owner, theme.name, track, value))


def lose_theme(step: Step[Game]) -> None:
    card = _card(step)
    step.confirm("lose_theme_for_good", owner=card.owner, theme=card.theme.name)
    lose_card(step, card)


def lose_card(step: Step[Game], card: Card) -> None:
    game, (owner, theme) = step.game, card
    points = max(len(tags_of(theme)) - FIRST_TAGS, 0) + len(theme.improvements)
    for owed in attention.owed_to(game, card):
        game.season.owed.remove(owed)
    nemeses_of(game, owner).append(Nemesis(theme.name, game.evening + 1))
    step.tell(events.ThemeLost(owner, theme.name))
    if not owner:
        _lose_shared(step, card, points)
        return
    character = game.character(owner)
    evolution.build_up(step, character, points)
    if theme in character.extra_themes:
        character.extra_themes.remove(theme)
    else:
        character.themes.remove(theme)
        _transform(step, character, theme.kind)


def set_transformed(step: Step[Game]) -> None:
    character, into = step.game.character(step.slots.get("name")), step.slots.get("into")
    if character.transformed == into:
        raise Refusal("transformed_already", name=character.name, into=into)
    if into:
        step.confirm("transform_anyway", name=character.name, into=into)
    character.transformed = into
    step.tell(events.CharacterTransformed(character.name, into))


def nemeses_of(game: Game, owner: str) -> list[Nemesis]:
    return game.character(owner).nemeses if owner else game.season.nemeses


def _card(step: Step[Game]) -> Card:
    return attention.card_of_kind(
        step, KIND_OF_TRACK.get(step.slots.get("track", ""), step.slots.get("kind"))
    )


def _set_decay(step: Step[Game], card: Card, value: int) -> None:
    """To "reset" it while an improvement is waiting is to choose that improvement."""
    owner, theme = card
    _check(step, card, value)
    free_choice = any(not owed.tag_only for owed in attention.owed_to(step.game, card))
    if value == TRACK:
        decay_card(step, card, TRACK)
    elif step.slots.get("reset") and free_choice:
        step.slots = {"theme": theme.name, "choice": "reset"} | ({"name": owner} if owner else {"crew": True})
        improve_theme(step)
    else:
        theme.decay = value
        step.tell(events.TrackSet(owner, theme.name, "fade" if theme.kind == "mythos" else "crack", value))


def _check(step: Step[Game], card: Card, marks: int) -> None:
    theme = card.theme
    if marks >= TRACK:
        step.confirm("last_mark", owner=card.owner, theme=theme.name, decay=theme.kind)
    if KIND_OF_TRACK.get(step.slots.get("track", ""), theme.kind) != theme.kind:
        step.confirm("other_track", theme=theme.name, decay=theme.kind)


def _lose_shared(step: Step[Game], card: Card, points: int) -> None:
    game, theme = step.game, card.theme
    crew = is_crew(game, theme)
    if theme is game.crew_theme:
        game.crew_theme = None
    else:
        game.extra_themes.remove(theme)
    if points and len(game.characters) > 1:
        for character in game.characters:
            game.season.points_owed[character.name] = game.season.points_owed.get(character.name, 0) + points
        step.tell(events.CrewPointsEarned(points))
    if crew:
        nascent.make_room(step, Vacancy("", OPPOSITE[theme.kind]))


def _transform(step: Step[Game], character: Character, lost: Kind) -> None:
    """A replacement that is due counts as a theme, though it has no name yet."""
    coming = Vacancy(character.name, lost) in nascent.vacancies(step.game)
    if character.rating(lost) or coming or character.transformed:
        nascent.make_room(step, Vacancy(character.name, OPPOSITE[lost]))
    else:
        character.transformed = "avatar" if lost == "logos" else "sleeper"
        step.tell(events.CharacterTransformed(character.name, character.transformed))
