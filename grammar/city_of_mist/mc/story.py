"""What the case adds to the story. Only what the room has heard by name is told."""

from collections.abc import Iterator

from engine.city_of_mist.mc import events
from engine.city_of_mist.state import Game
from engine.outcomes import Event
from grammar.city_of_mist.mc import alike, chronicle, words
from grammar.english import sentence
from grammar.story import Amendment, Beat, Kind, Telling

# The subjects of a Danger's or a location's beats.
_ENTRY, _DETAILS, _HARM, _DEFEAT = _SUBJECTS = ("entry", "details", "harm", "defeat")
_ENEMY = "danger enemy villain monster fought attacked"
_FOUND = {"clue": "a clue was found", "person": "someone was met", "secret": "a secret came out"}


def beats(event: Event) -> Iterator[Telling]:
    match event:
        case events.DangerRevealed():
            yield _danger(event.danger)
        case events.LocationRevealed():
            yield _location(event.location)
        case events.LocationEntered():
            yield Beat(sentence(chronicle.record(event)), Kind.FIND, (_ENTRY, event.location))
        case events.DetailRevealed():
            yield _detail(event.title, event.kind, event.label, event.text)
        case events.EntryHidden(new=False):
            yield from (Amendment((subject, event.title)) for subject in _SUBJECTS)
        case events.CaseClosed():
            yield Beat("The case was closed.", Kind.TURNING_POINT)
        case _ if not words.is_handle(danger := getattr(event, "danger", "")):
            yield from _fight(event, danger)


def lore(game: Game) -> Iterator[Beat]:
    screen = game.screen
    yield from (_danger(each.title) for each in screen.dangers if each.revealed)
    yield from (_location(each.title) for each in screen.locations if each.revealed)
    for title, details in (("", screen.details), *((each.known_as, each.details) for each in screen.entries)):
        for each in details:
            if each.revealed and each.kind != "lead":
                yield _detail(title, each.kind, each.label, each.text)


def _fight(event: Event, danger: str) -> Iterator[Beat]:
    match event:
        case events.DangerAfflicted(again=False):
            was = alike.agreeing(danger, bool(event.size), "was", "were")
            told = f"{chronicle.target(event)} {was} left with {words.tier(event.label, event.tier)}"
            yield Beat(sentence(told), Kind.HARM, (_HARM, danger))
        case events.SpectrumMaxed() | events.DefeatRuled():
            yield Beat(sentence(chronicle.record(event)), Kind.TURNING_POINT, (_DEFEAT, danger))
        case events.MemberOvercome():
            yield Beat(sentence(chronicle.record(event)), Kind.HARM, (_HARM, danger))
        case events.CountdownEnded():
            yield Beat(sentence(chronicle.record(event)), Kind.TURNING_POINT, (_HARM, danger))
        case events.SpectrumRevealed() | events.FilterRevealed():
            yield Beat(sentence(chronicle.record(event)), subject=(_DETAILS, danger))


def _danger(title: str) -> Beat:
    return Beat(sentence(f"the crew came up against {title}"), Kind.FIND, (_ENTRY, title), gloss=_ENEMY)


def _location(title: str) -> Beat:
    return Beat(sentence(f"the case led to {title}"), Kind.FIND, (_ENTRY, title))


def _detail(title: str, kind: str, label: str, text: str) -> Beat:
    owner = "" if words.is_handle(title) else title
    if kind == "truth":
        return Beat(sentence(f"the truth came out: {text}"), Kind.TURNING_POINT)
    if kind in _FOUND:
        place = f" {'about' if kind == 'secret' else 'at'} {owner}" * bool(owner)
        told = f"{_FOUND[kind]}{place}: {text}"
    elif kind == "description" and owner:
        told = f"{owner}: {text}"
    else:
        told = f"{owner}'s " * bool(owner) + words.detail(kind, label, text)
    weight = Kind.FIND if kind in (*_FOUND, "hook", "outcome") else Kind.DETAIL
    return Beat(sentence(told), weight, (_DETAILS, title) if title else ())
