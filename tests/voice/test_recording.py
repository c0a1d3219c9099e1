import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from voice.errors import VoiceError
from voice.recording import RATE, read_whole

FORMATS = ["wav", "flac", "ogg", "mp3"]


def tone(rate=RATE, seconds=1):
    return 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate * seconds) / rate)


@pytest.mark.parametrize(
    ("suffix", "subtype", "rate", "gains"),
    [
        ("wav", "PCM_U8", 8000, [1]),
        ("wav", "ULAW", 8000, [1]),
        ("wav", "PCM_24", 192000, [0, 1]),
        ("wav", "FLOAT", 11025, [1, -1]),
        ("WAV", "DOUBLE", 44100, [0, 0, 1, 0, -1, 0]),
        ("flac", "PCM_16", 48000, [1, 1]),
        ("ogg", "VORBIS", 44100, [-1, 1]),
        ("ogg", "OPUS", 48000, [1]),
        ("mp3", None, 22050, [1, 0]),
    ],
)
def test_any_recording_comes_out_as_16_khz_mono_and_as_loud(tmp_path, suffix, subtype, rate, gains):
    soundfile.write(tmp_path / f"tone.{suffix}", np.outer(tone(rate), gains), rate, subtype)
    samples = read_whole(tmp_path / f"tone.{suffix}")
    assert samples.dtype == np.float32
    assert samples.shape == (pytest.approx(RATE, rel=0.1),)
    assert np.abs(np.fft.rfft(samples, RATE)).argmax() == 440
    assert samples.std() == pytest.approx(tone().std(), rel=0.1)


def test_an_mp3_is_decoded_without_a_break(tmp_path, capfd):
    noise = np.random.default_rng(1).normal(0, 0.1, 3 * RATE) * np.abs(np.sin(np.arange(3 * RATE) / 900))
    soundfile.write(path := tmp_path / "noise.mp3", noise, RATE)
    assert np.allclose(read_whole(path), soundfile.read(path)[0], atol=1e-5)
    assert capfd.readouterr().err == ""


def test_a_recording_that_is_empty_or_cut_off(tmp_path):
    (path := tmp_path / "cut.flac").touch()
    with pytest.raises(VoiceError, match="is empty"):
        read_whole(path)
    soundfile.write(path, tone(seconds=4), RATE)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(VoiceError, match=r"cut off or damaged after [12]\.\d seconds"):
        read_whole(path)
    soundfile.write(path := tmp_path / "none.wav", [], RATE)
    assert len(read_whole(path)) == 0


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(
    st.sampled_from(FORMATS),
    st.lists(st.tuples(st.integers(0, 60) | st.integers(0, 9000), st.integers(0, 255)), max_size=3),
    st.none() | st.integers(0, 9000),
)
def test_any_damage_gives_sound_or_a_plain_error(tmp_path_factory, suffix, changes, cut):
    path = tmp_path_factory.getbasetemp() / f"damaged.{suffix}"
    soundfile.write(path, np.outer(tone()[:4000], [1, 1]), RATE)
    data = bytearray(path.read_bytes())
    for place, byte in changes:
        data[place % len(data)] = byte
    path.write_bytes(data[:cut])
    try:
        assert np.isfinite(read_whole(path)).all()
    except VoiceError as error:
        assert path.name in str(error)


def test_a_file_that_is_missing_or_not_sound_is_a_plain_error(tmp_path):
    with pytest.raises(VoiceError, match="check the path"):
        read_whole(tmp_path / "notes.wav")
    (tmp_path / "notes.wav").write_text("not sound")
    with pytest.raises(VoiceError, match="as sound"):
        read_whole(tmp_path / "notes.wav")
