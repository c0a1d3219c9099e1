"""A scene of The Hiding Phase through the real `lantern play`, by synthesized speech alone."""

import json
import subprocess
import sys

from tests.support.synthesis import write_wav

# What is said, the intent that it must be taken for, and the Marked Boxes afterwards.
SCENE = [
    ("Susan and David.", "answer", []),
    ("The war is coming.", "answer", []),
    ("Soldiers searching the barn.", "answer", []),
    ("Nothing at all.", "skip", [5]),
    ("Hey Lantern, stay in the shadows.", "stay", [3, 5]),
    ("Hey Lantern, disperse the cloud.", "disperse", [3, 5]),
    ("Hey Lantern, use a heroic feat.", "use_feat", [3, 5]),
    ("Glum.", "answer", [3, 5, 6]),
    ("Yes.", "yes", [3, 4, 5, 6]),
    ("Hey Lantern, disperse the cloud.", "disperse", [3, 4, 5, 6]),
    ("Who left the window open?", "answer", [3, 4, 5, 6]),
]
# The opening roll, a safe Stay, a bad landing, and a low Stymie.
DICE = "5,2," + "3,1," + "6,5,4,1," + "2,1,2,1"


def test_a_scene_from_setup_to_a_mystery(tmp_path):
    recording = write_wav(tmp_path / "table.wav", [said for said, *_ in SCENE])
    play = [sys.executable, "-m", "lantern", "play", "hiding-phase", "--json", "--mute", "--seed", "1"]
    done = subprocess.run([*play, "--audio", recording, "--dice", DICE], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    lines = [json.loads(line) for line in done.stdout.splitlines()][1:]
    for line in lines:
        print(f"{line['heard']} [{line['intent']}] {line['say']}")
    assert [(line["intent"], line["state"]["marked"]) for line in lines] == [step[1:] for step in SCENE]
    state = lines[-1]["state"]
    assert (state["children"], state["over"]) == (["Susan", "David"], True)
    assert state["mysteries"] == ["who left the window open"]
