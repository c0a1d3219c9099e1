"""What the making of the crew adds to the story."""

from collections.abc import Iterator

from engine.city_of_mist.cards import cards
from engine.city_of_mist.creation import events as e
from engine.city_of_mist.state import Game
from engine.outcomes import Event
from grammar.city_of_mist.creation import words
from grammar.english import listed, sentence
from grammar.story import Amendment, Beat, Kind, Telling


def beats(event: Event) -> Iterator[Telling]:
    """Cards are rewritten freely, so their words come from `lore` as they now stand."""
    match event:
        case e.SeriesDescribed(part, text):
            yield Amendment(("series", part))
            yield _series(part, text)
        case e.ConceptGiven(name, kind, text):
            yield Amendment((kind, name))
            yield _concept(name, kind, text)
        case e.SeriesBegun(crew):
            yield Beat(f"The series began, with {listed(crew)}.")
        case e.CharacterLeft(name):
            yield Beat(f"{name} left the crew.", Kind.TURNING_POINT, ("in the crew", name))
        case e.CharacterReturned(name):
            yield Beat(f"{name} came back to the crew.", Kind.TURNING_POINT, ("in the crew", name))


def lore(game: Game) -> Iterator[Beat]:
    series = game.series
    yield from (
        _series(part, text) for part, text in (("concept", series.concept), ("city", series.city)) if text
    )
    for each in (*game.characters, *series.absent):
        for kind, text in (("mythos", each.mythos), ("logos", each.logos)):
            if text:
                yield _concept(each.name, kind, text)
    for owner, theme in cards(game):
        if theme.motivation:
            whose = f"{owner or 'the crew'}'s {words.MOTIVE[theme.kind]} for {theme.name}"
            yield Beat(sentence(f"{whose}: {words.punctuated(theme.kind, theme.motivation)}"))


def _series(part: str, text: str) -> Beat:
    return Beat(sentence(f"the {'crew' if part == 'concept' else 'City'}: {text}"), subject=("series", part))


def _concept(name: str, kind: str, text: str) -> Beat:
    return Beat(sentence(f"{name}'s {kind.title()}: {text}"), subject=(kind, name))
