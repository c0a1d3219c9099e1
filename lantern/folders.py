"""Where a user's saved games and settings live."""

import os
from pathlib import Path

import platformdirs


def saves_folder() -> Path:
    return (_home() or platformdirs.user_data_path("lantern", appauthor=False)) / "games"


def in_play_file() -> Path:
    """It holds the path of the game that was last in play, wherever that is."""
    return saves_folder().with_name("last-game")


def settings_file() -> Path:
    return (_home() or platformdirs.user_config_path("lantern", appauthor=False)) / "settings.yaml"


def voices_file() -> Path:
    return settings_file().with_name("voices.json")


def _home() -> Path | None:
    home = os.environ.get("LANTERN_HOME")
    return Path(home) if home else None
