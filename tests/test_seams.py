import re
from pathlib import Path

import lantern
import voice

# The list of games, and a demonstration of one of them.
MAY_NAME_A_GAME = {"games.py", "demo.py"}
GAME = re.compile(r"touched.?by.?evil|city.?of.?mist|hiding.?phase|menace|loved.?one|mythos|overtone", re.I)


def test_neither_sound_nor_conversation_names_a_game():
    paths = [path for package in (lantern, voice) for path in Path(package.__file__).parent.rglob("*.py")]
    assert len(paths) > 50
    named = [path.name for path in paths if GAME.search(path.read_text(encoding="utf-8"))]
    assert set(named) <= MAY_NAME_A_GAME
