import os

import pytest

from lantern.text import read_lines


def piped(tmp_path, data):
    (tmp_path / "lines").write_bytes(data)
    with (tmp_path / "lines").open("rb") as file:
        return list(read_lines(file.fileno(), None))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_piped_lines_as_windows_writes_them(tmp_path, encoding):
    assert piped(tmp_path, "Zoë\u2019s turn\r\n\r\nundo".encode(encoding)) == [
        "Zoë\u2019s turn\n",
        "\n",
        "undo",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_short_line_after_plain_ones_is_read_rightly(tmp_path, encoding):
    lines = ["undo\n", "Zoë\n", "£5 and £5\n"]
    assert piped(tmp_path, "".join(lines).encode(encoding)) == lines


def test_an_endless_line_is_cut_and_counts_once(tmp_path):
    first, second = piped(tmp_path, b"x" * 1_000_000 + b"\nundo\n")
    assert (len(first), second) == (20_000, "undo\n")


def test_a_short_line_does_not_wait_for_the_next():
    reading, writing = os.pipe()
    os.write(writing, b"y\n")
    lines = read_lines(reading, None)
    assert next(lines) == "y\n"
    os.close(writing)
    assert list(lines) == []
    os.close(reading)
