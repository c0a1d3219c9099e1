"""Sound in and out. Knows no game."""

import models  # noqa: F401  Before anything loads onnxruntime.
