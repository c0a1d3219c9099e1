"""faster-whisper base with its default settings: what a program would get with no work."""

from collections.abc import Callable
from pathlib import Path

from models.whisper import FILES, convert
from voice.errors import VoiceError
from voice.recording import read_whole


def load_peer(scratch: Path) -> Callable[[Path], str]:
    """The same published weights as Lantern's, unquantized, which is how the peer runs on a processor."""
    try:
        from faster_whisper import WhisperModel
        from huggingface_hub import hf_hub_download
    except ImportError as error:
        raise VoiceError(
            "The peer is not installed; use `uv run --group bench`, or --peer-every 0."
        ) from error
    paths = [Path(hf_hub_download("openai/whisper-base", name)) for name in FILES]
    convert(paths[0].parent, scratch / "peer", quantization="float32")
    model = WhisperModel(str(scratch / "peer"), device="cpu")

    def transcribe(path: Path) -> str:
        segments, _ = model.transcribe(read_whole(path))
        return "".join(segment.text for segment in segments).strip()

    return transcribe
