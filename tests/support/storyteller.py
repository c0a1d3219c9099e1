"""A stand-in for Kokoro's program. It hums, and goes wrong on certain words."""

import sys

from voice.speech.teller import Teller

_PROGRAM = """
import array, json, sys, time
for line in sys.stdin:
    request = json.loads(line)
    text = " ".join(request["clauses"])
    if "crash" in text:
        sys.exit(1)
    while "endless" in text:
        pass
    level = float("nan") if "garbage" in text else 0.9
    samples = array.array("f", [level, -level] * int(240 * len(text) / request["speed"])).tobytes()
    sys.stdout.buffer.write(len(samples).to_bytes(4) + samples)
    sys.stdout.buffer.flush()
"""


def hummer(idle=False):
    """At the usual priority, unless asked, since the other tests would starve it."""
    return Teller([sys.executable, "-S", "-c", _PROGRAM], idle)
