"""What the table may see of the Dangers."""

from typing import Any

from engine.city_of_mist.state import Game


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
