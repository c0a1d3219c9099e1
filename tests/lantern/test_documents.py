import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.touched_by_evil.setup import Cast
from lantern.documents import read_document
from lantern.errors import LanternError
from lantern.settings import Settings

YAML = "players: [Zoë, No]\ntouched_ones:\n  - name: '007'\n    loved_ones: [Ida, Max]\n"
MEANT = {"players": ["Zoë", "No"], "touched_ones": [{"name": "007", "loved_ones": ["Ida", "Max"]}]}


def read(folder, content, shape=Cast):
    path = folder / "document"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_document(path, shape)


@pytest.mark.parametrize(
    "content",
    [
        *(YAML.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        YAML.replace("\n", "\r\n"),
        YAML.replace("\n", "\r"),
        YAML.replace("  ", "\t"),
        YAML.replace("\n", "\t\n"),
        YAML.replace("ë", "e\u0308").replace(" ", "\u00a0"),
        YAML.replace("'007'", "\u201c007\u201d"),
        f"---\n{YAML}---\n",
        "Players: Zoë, No\nTouched Ones:\n  name: 007\n  lovedOnes: Ida; Max,\ncatalyst:\n",
        f"```yaml\n{YAML}```\n",
        json.dumps(MEANT, indent="\t"),
        json.dumps(MEANT, indent=2).replace("\n", "\n  // ours\n", 1),
        json.dumps(MEANT).replace("Ida", r"\u001b[32mIda\u001b[0m"),
    ],
)
def test_a_cast_reads_the_same_however_it_was_saved(tmp_path, content):
    assert read(tmp_path, content) == msgspec.convert(MEANT, Cast)


def test_commas_split_only_what_should_be_a_list(tmp_path):
    cast = read(tmp_path, YAML + "catalyst: Fire, then flood\nexcluded: ['spiders, large']")
    assert (cast.catalyst, cast.excluded) == ("Fire, then flood", ["spiders, large"])


def test_settings_take_everyday_spellings(tmp_path):
    found = read(tmp_path, "Mode: Terse.\naloud: No\nspeed: '7'\n", Settings)
    assert found == Settings(mode="terse", aloud=False, speed=7)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "there is no players"),
        (YAML + "catalist: fire", "does not know the key catalist"),
        (YAML + "players: [Al]", "line 5 gives players a second time"),
        (YAML + "catalyst: [a, b]", "expected text, got a list under catalyst"),
        (YAML + "catalyst: news: bad", "line 5"),
        (f"{YAML}---\n{YAML}", "more than one document"),
        ("players: &a [*a]", "20 levels"),
        ("[" * 5000, "nested too deeply"),
        ("#" * 1_000_001, "1,000,000 bytes"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_flaw_is_named(tmp_path, content, cause):
    with pytest.raises(LanternError, match=cause):
        read(tmp_path, content)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.integers(0, len(YAML)), st.binary(max_size=6) | st.text("[]{}:,-&*!?|>'\"\\ \n", max_size=6))
def test_any_slip_gives_a_cast_or_one_line_of_error(tmp_path_factory, place, slip):
    data = YAML.encode()
    content = data[:place] + (slip if isinstance(slip, bytes) else slip.encode()) + data[place:]
    try:
        assert isinstance(read(tmp_path_factory.getbasetemp(), content), Cast)
    except LanternError as error:
        assert "\n" not in str(error)
