"""What the table may see of the screen."""

from typing import Any

from msgspec.structs import replace

from engine.city_of_mist.mc.state import Danger, Detail, Filter, Location, Screen, Spectrum
from engine.city_of_mist.sheets import HIGHEST_TIER
from engine.city_of_mist.state import Game


def known(screen: Screen) -> Screen:
    """As the room knows it: how many things are hidden, and nothing of what they are."""
    return replace(
        screen,
        dangers=list(map(_danger, screen.dangers)),
        locations=list(map(_location, screen.locations)),
        details=_details(screen.details),
    )


def _danger(danger: Danger) -> Danger:
    def blank(spectrum: Spectrum) -> Spectrum:
        # The room has heard of each status that a revealed Danger took.
        heard = spectrum.statuses if danger.revealed and not spectrum.countdown else []
        return Spectrum("", HIGHEST_TIER, spectrum.countdown, statuses=heard)

    return replace(
        danger if danger.revealed else Danger(number=danger.number, title=danger.handle),
        details=_details(danger.details),
        spectrums=[each if each.revealed else blank(each) for each in danger.spectrums],
        filters=[each if each.revealed else Filter("", 0) for each in danger.filters],
        likenesses=[],
    )


def _location(location: Location) -> Location:
    shown = location if location.revealed else Location(number=location.number, title=location.handle)
    return replace(shown, details=_details(location.details))


def _details(details: list[Detail]) -> list[Detail]:
    return [each if each.revealed else Detail(each.kind, "") for each in details]


def revealed_dangers(game: Game) -> list[dict[str, Any]]:
    """Plain data for the JSON lines and for a display, with nothing that is still hidden."""
    return [
        {
            "name": danger.title,
            "size": danger.size,
            "overcome": danger.overcome,
            "statuses": [
                {"name": each.name, "tier": each.tier, "pips": each.pips} for each in danger.known_statuses()
            ],
            "spectrums": [
                {
                    "name": each.label,
                    "maximum": each.maximum or None,
                    "tier": each.tier,
                    "countdown": each.countdown,
                }
                for each in danger.spectrums
                if each.revealed
            ],
        }
        for danger in game.screen.dangers
        if danger.revealed
    ]
