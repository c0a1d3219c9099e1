"""Installs axe-core, the accessibility checker of the display's tests: `uv run python -m tools.axe`."""

import base64
import hashlib
import io
import os
import tarfile
from pathlib import Path

import requests

VERSION = "4.14.1"
INTEGRITY = "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ=="
SCRIPT = Path(__file__).parent.parent / ".tools" / f"axe-core-{VERSION}.js"


def install() -> Path:
    """From its makers' npm package, without needing Node.js."""
    if not SCRIPT.exists():
        registry = os.environ.get("NPM_CONFIG_REGISTRY", "https://registry.npmjs.org").rstrip("/")
        response = requests.get(f"{registry}/axe-core/-/axe-core-{VERSION}.tgz", timeout=60)
        response.raise_for_status()
        if base64.b64encode(hashlib.sha512(response.content).digest()).decode() != INTEGRITY:
            raise SystemExit("The download of axe-core does not match its checksum; try again.")
        with tarfile.open(fileobj=io.BytesIO(response.content)) as package:
            script = package.extractfile("package/axe.min.js")
            assert script
            SCRIPT.parent.mkdir(exist_ok=True)
            SCRIPT.write_bytes(script.read())
    return SCRIPT


if __name__ == "__main__":
    install()
