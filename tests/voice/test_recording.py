import numpy as np
import pytest
import soundfile

from voice.errors import VoiceError
from voice.recording import RATE, read_whole


@pytest.mark.parametrize(
    ("suffix", "rate", "channels"),
    [("wav", 8000, 1), ("flac", 48000, 2), ("ogg", 44100, 2), ("mp3", 22050, 1)],
)
def test_any_format_comes_out_as_16_khz_mono(tmp_path, suffix, rate, channels):
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)
    soundfile.write(tmp_path / f"tone.{suffix}", np.tile(tone[:, None], channels), rate)
    samples = read_whole(tmp_path / f"tone.{suffix}")
    assert samples.dtype == np.float32
    assert samples.shape == (pytest.approx(RATE, rel=0.1),)
    assert np.abs(np.fft.rfft(samples, RATE)).argmax() == 440


def test_a_file_that_is_missing_or_not_sound_is_a_plain_error(tmp_path):
    with pytest.raises(VoiceError, match="check the path"):
        read_whole(tmp_path / "notes.wav")
    (tmp_path / "notes.wav").write_text("not sound")
    with pytest.raises(VoiceError, match="as sound"):
        read_whole(tmp_path / "notes.wav")
