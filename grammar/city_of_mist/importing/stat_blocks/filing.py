"""Putting each spectrum and paragraph in its place on a Danger's sheet."""

import re

from engine.city_of_mist.mc.case import MOST_LINES, FiledCountdown, FiledDanger, FiledMove
from engine.city_of_mist.mc.harm import MOST_STATUSES
from engine.city_of_mist.mc.writing import LARGEST
from engine.city_of_mist.sheets import HIGHEST_TIER
from engine.step import LONGEST_TEXT
from engine.table import LONGEST_NAME
from grammar.city_of_mist.importing.aliases import masked
from grammar.city_of_mist.importing.stat_blocks.lines import Line
from grammar.city_of_mist.importing.stat_blocks.paragraphs import (
    MOST_WORDS,
    OF_IMMUNITY,
    SORT,
    STATUS,
    TRIGGER,
    Paragraph,
    name_of,
)
from grammar.city_of_mist.importing.stat_blocks.spectrums import Row, Spectrum, row_in
from grammar.documents.errors import DocumentError
from grammar.documents.report import Report
from grammar.english.numbers import read as read_number

_SIZE = re.compile(r"(?i)\bsize(?: factor)?(?: of| is|:)? ?(\w+)|^collective\W+(\w+)\W*$")
_CONDITION = re.compile(r"(?i)\b(when|while|unless|if|except|until|during|but)\b")


class Filing:
    def __init__(self, name: str, line: int, report: Report) -> None:
        self._danger, self._line, self._report = FiledDanger(name), line, report
        self.spectrums: dict[str, Spectrum] = {}

    def add_row(self, row: Row, line: Line, part: str) -> None:
        for each in row.spectrums:
            spectrum = Spectrum(each.label, each.maximum, each.countdown or part == "countdowns")
            self._add_spectrum(spectrum, line)
            if each.note:
                self._danger.secrets.append(f"{each.label}: {each.note}")
            if each.reached:
                self._report.doubt(
                    line.number, "I kept a spectrum's maximum, and not the tier that it has reached"
                )

    def finished(self, paragraphs: list[Paragraph]) -> FiledDanger:
        danger = self._danger
        for paragraph in paragraphs:
            if len(paragraph.text) > LONGEST_TEXT:
                raise DocumentError(
                    f"a text is longer than {LONGEST_TEXT:,} characters", paragraph.first.number
                )
            self._file(paragraph)
        for each in self.spectrums.values():
            if each.countdown and each.maximum:
                danger.countdowns.append(FiledCountdown(each.label, each.maximum, _outcome(each, paragraphs)))
            else:
                danger.spectrums[each.label] = each.maximum or "immune"
        if len(paragraphs) > MOST_LINES or max(len(self.spectrums), len(danger.statuses)) > MOST_STATUSES:
            raise DocumentError("a Danger has more moves or spectrums than Lantern can keep", self._line)
        return masked(danger)

    def _add_spectrum(self, spectrum: Spectrum, line: Line) -> None:
        if not spectrum.is_possible:
            raise DocumentError(
                f"a spectrum's maximum must be from 1 to {HIGHEST_TIER}, or a dash", line.number
            )
        earlier = self.spectrums.setdefault(spectrum.label.casefold(), spectrum)
        if earlier is not spectrum and (earlier.maximum or spectrum.maximum):
            cause = "a spectrum is given a second time, or another Danger's name is missing above it"
            raise DocumentError(cause, line.number)

    def _file(self, paragraph: Paragraph) -> None:
        danger, part, text, line = self._danger, paragraph.part, paragraph.text, paragraph.first
        if part == "description":
            danger.description = f"{danger.description} {text}".strip()
            if len(danger.description) > LONGEST_TEXT:
                raise DocumentError(f"a description is longer than {LONGEST_TEXT:,} characters", line.number)
        elif part == "rating":
            self._report.left["star rating"] += 1
        elif part == "alias":
            if len(text) > LONGEST_NAME:
                raise DocumentError(f"an alias is longer than {LONGEST_NAME} characters", line.number)
            danger.name, danger.true_name = text, danger.true_name or danger.name
        elif part in ("secrets", "facts", "name"):
            danger.secrets.append(text)
        elif part == "size" or re.match(r"(?i)collective\b", text):
            self._file_size(paragraph)
        elif part == "immunities":
            self._file_immunities(paragraph)
        elif (
            part == "statuses"
            and (row := row_in(text))
            and all(each.maximum and each.is_possible for each in row.spectrums)
        ):
            danger.statuses |= {each.label: each.maximum for each in row.spectrums if each.maximum}
        elif part == "statuses":
            self._report.doubt(line.number, "I kept it as a secret; a status needs a name and a tier")
            danger.secrets.append(text)
        else:
            self._file_move(paragraph)

    def _file_size(self, paragraph: Paragraph) -> None:
        found = _SIZE.search(paragraph.text)
        written = (found[1] or found[2]).casefold() if found else ""
        size = int(written[:9]) if written.isdecimal() else read_number([written])[0]
        if 0 < size <= LARGEST:
            self._danger.size = size
        elif written != "0":
            self._report.doubt(paragraph.first.number, f"I found no size factor from 1 to {LARGEST}")
        if not self._danger.size or len(paragraph.text.split()) > MOST_WORDS:
            self._file_move(paragraph)

    def _file_immunities(self, paragraph: Paragraph) -> None:
        text = OF_IMMUNITY.sub("", paragraph.text).rstrip(".")
        labels = list(filter(None, map(str.strip, re.split(r"(?i)[,;/&]|\band\b", text))))
        if _CONDITION.search(text) or any(
            len(each.split()) >= MOST_WORDS or len(each) > LONGEST_NAME for each in labels
        ):
            self._report.doubt(paragraph.first.number, "I kept it as a custom move, and not as an immunity")
            self._danger.custom_moves.append(FiledMove(paragraph.text, "Immunity"))
        elif text.casefold() != "none":
            for label in labels:
                self._add_spectrum(
                    Spectrum(label.lower() if label.isupper() else label, None), paragraph.first
                )

    def _file_move(self, paragraph: Paragraph) -> None:
        marked = SORT.search(paragraph.text)
        text = SORT.sub("", paragraph.text).strip() or paragraph.text
        name = name_of(text)
        sort = marked[1].casefold() if marked else paragraph.part
        if sort not in ("soft", "hard", "custom"):
            sort = "custom" if name or TRIGGER.match(text) else "hard" if STATUS.search(text) else "soft"
            if sort != "custom":
                self._report.remarks.append(
                    "Of the moves with no label, I took those with a status for hard, and the rest for soft"
                )
        if sort == "custom":
            self._danger.custom_moves.append(
                FiledMove(text[name.end() :], name[1]) if name else FiledMove(text)
            )
        else:
            (self._danger.soft_moves if sort == "soft" else self._danger.hard_moves).append(text)
        if any(not each.countdown and _ends(each, text) for each in self.spectrums.values()):
            cause = 'a move follows a full spectrum; for a countdown, write "(countdown)" after its maximum'
            self._report.doubt(paragraph.first.number, cause)


def _outcome(countdown: Spectrum, paragraphs: list[Paragraph]) -> str:
    return next((each.text for each in paragraphs if _ends(countdown, each.text)), "")


def _ends(spectrum: Spectrum, move: str) -> bool:
    """Whether the move tells what happens when the spectrum is maxed out."""
    return spectrum.label.casefold() in move.casefold() and bool(
        re.search(r"(?i)\b(max(es|ed)?|fills|is full)\b", move)
    )
