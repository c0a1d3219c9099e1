"""Sorting the lines under one Danger's name into spectrums and paragraphs."""

import re

from engine.city_of_mist.mc.case import FiledDanger
from grammar.city_of_mist.importing.stat_blocks.filing import Filing
from grammar.city_of_mist.importing.stat_blocks.labels import labelled
from grammar.city_of_mist.importing.stat_blocks.lines import BOLD, Line
from grammar.city_of_mist.importing.stat_blocks.paragraphs import (
    MOST_WORDS,
    OF_IMMUNITY,
    SORT,
    STATUS,
    TRIGGER,
    Paragraph,
    name_of,
)
from grammar.city_of_mist.importing.stat_blocks.spectrums import Row, is_half_a_row, row_in
from grammar.documents.errors import DocumentError
from grammar.documents.report import Report

_MOVES = ("soft", "hard", "custom", "moves")
_DEFENCES = ("spectrums", "countdowns")
_OF_SIZE = re.compile(r"(?i)collective\b|size(?: factor|:| ?\d| \w+$)")
# A shorter line was not ended by the margin.
_FULL_LINE = 50


class Body:
    def __init__(self, name: str, line: int, report: Report) -> None:
        self._filing, self._report = Filing(name, line, report), report
        self._paragraphs: list[Paragraph] = []
        # The paragraph that the next line may go on with.
        self._open: Paragraph | None = None
        # The section that a heading has opened, and that heading's level.
        self._part, self._level = "", 0
        self._rows_have_bullets = True

    def read(self, lines: list[Line]) -> FiledDanger:
        """Raises DocumentError."""
        for at, line in enumerate(lines):
            self._take(line, any(each.bullet for each in lines[at + 1 : at + 30]))
        return self._filing.finished(self._paragraphs)

    @property
    def _moves_begun(self) -> bool:
        return any(each.part in _MOVES for each in self._paragraphs)

    def _take(self, line: Line, bullets_follow: bool) -> None:
        part, text = labelled(line)
        if 0 < line.heading <= self._level and line.heading != BOLD:
            self._part = ""
        if part and not text:
            self._part, self._level, self._open = part, line.heading, None
        elif part in _DEFENCES:
            if row := row_in(text):
                self._add_row(row, line, part)
            elif part == "countdowns":
                self._begin("custom", line, line.text)
            else:
                raise DocumentError("each spectrum needs a name, and a maximum or a dash", line.number)
        elif part:
            self._begin(part, line, line.text if part == "facts" else text)
        elif not self._takes_spectrums(line):
            if self._open and self._goes_on(self._open, line):
                self._open.add(line)
            else:
                self._begin(self._part_of(line, bullets_follow), line, text)

    def _begin(self, part: str, line: Line, text: str) -> None:
        self._open = Paragraph(part, line, line, text)
        self._paragraphs.append(self._open)

    def _takes_spectrums(self, line: Line) -> bool:
        row, headed = row_in(line.text), self._part in _DEFENCES and not self._moves_begun
        if _OF_SIZE.match(line.text) or (
            self._part == "statuses" and (line.bullet or not line.text.isupper())
        ):
            return False
        wrapped = bool(self._open and not (line.spaced or line.bullet or self._open.last.finished))
        capitals = line.text.isupper()
        if line.bullet:
            expected = headed or (
                not self._moves_begun and (capitals or self._rows_have_bullets) and self._part not in _MOVES
            )
        else:
            headed_by_capital = bool(
                row and row.sure and line.text[0].isupper() and not STATUS.search(line.text)
            )
            expected = capitals or headed_by_capital or not (self._moves_begun and wrapped)
        if row and expected and (headed or row.sure or (row.likely and not self._moves_begun)):
            if not (headed or row.sure) and (wrapped or line.bullet):
                self._report.doubt(
                    line.number, "I took it for a spectrum; if it is text, put its number in words"
                )
            self._add_row(row, line, self._part)
            self._part = self._part if self._part in (*_DEFENCES, *_MOVES) else ""
            return True
        if expected and is_half_a_row(line.text):
            raise DocumentError("each spectrum needs a name, and a maximum or a dash", line.number)
        words = len(line.text.split())
        if line.bullet:
            doubtful = headed and self._rows_have_bullets and words <= 2
        else:
            doubtful = bool(row) and (not line.finished or (words <= MOST_WORDS and not wrapped))
        if expected and doubtful:
            self._report.doubt(
                line.number, "I took it for text; for a spectrum, write it in capitals with its maximum"
            )
        return False

    def _add_row(self, row: Row, line: Line, part: str) -> None:
        if self._filing.spectrums and self._moves_begun and self._open and not part:
            self._report.doubt(
                line.number, "I gave these spectrums to the Danger above, for want of another name"
            )
        self._open = None
        self._rows_have_bullets &= line.bullet
        self._filing.add_row(row, line, part)

    def _goes_on(self, paragraph: Paragraph, line: Line) -> bool:
        last = paragraph.last
        if line.heading or (
            (_OF_SIZE.match(line.text) or OF_IMMUNITY.match(line.text)) and not line.text[0].islower()
        ):
            return False
        if line.bullet:
            # The choices that a move offers.
            return (paragraph.part in _MOVES and last.text.endswith(":") and line.indented) or (
                line.indented and last.bullet and last is not paragraph.first
            )
        if last.heading or (paragraph.part == "description" and not line.spaced):
            return True
        if line.spaced:
            return line.indented and paragraph.first.bullet
        if paragraph.part not in (*_MOVES, "secrets"):
            return paragraph.text.endswith(",") or (paragraph.part == "size" and line.text[0].islower())
        if name_of(line.text) and not line.text[0].islower():
            return False
        if paragraph.first.bullet or name_of(paragraph.text) or paragraph.part == "secrets":
            return True
        if line.text[0].islower() and not paragraph.text[0].islower():
            return True
        if not last.finished and len(last.text) >= _FULL_LINE:
            self._report.doubt(line.number, "I took it for a move of its own; bullets make that sure")
        return False

    def _part_of(self, line: Line, bullets_follow: bool) -> str:
        if _OF_SIZE.match(line.text):
            return "size"
        if OF_IMMUNITY.match(line.text):
            return "immunities"
        if self._part not in ("", "rating", "alias", *_DEFENCES) and not (
            self._part == "description" and line.bullet
        ):
            return self._part
        if line.bullet or (line.heading and self._filing.spectrums):
            return "moves"
        if not (self._filing.spectrums or self._moves_begun):
            return "description"
        if (
            name_of(line.text)
            or TRIGGER.match(line.text)
            or SORT.search(line.text)
            or STATUS.search(line.text)
        ):
            return "moves"
        if any(each.first.bullet for each in self._paragraphs):
            self._report.doubt(line.number, "I kept it as a secret; for a move, put a bullet before it")
            return "secrets"
        return "description" if bullets_follow else "moves"
