"""Reading the YAML that ships with Lantern."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def read(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def merged(paths: Iterable[Path]) -> dict[str, Any]:
    """Several files as one. A later file adds to an earlier one's mappings, and replaces anything else."""
    whole: dict[str, Any] = {}
    for path in paths:
        for key, value in read(path).items():
            whole[key] = whole.get(key, {}) | value if isinstance(value, dict) else value
    return whole
