"""The catalogue of models, and the code that fetches, checks and converts them."""

import os

# onnxruntime reads this once, when it loads, and otherwise keeps a device id and uploads events.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
