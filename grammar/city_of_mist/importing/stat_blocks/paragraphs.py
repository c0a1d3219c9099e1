"""Lines that belong together, and the signs that tell what they are."""

import re
from dataclasses import dataclass

from grammar.city_of_mist.importing.stat_blocks.lines import Line, is_name

_NAMED = re.compile(r"([^\W\d][^:.,()]{0,50}?) ?(?::| [-\u2013\u2014] |\u2014) ?(?=\S)")
SORT = re.compile(r"(?i) ?[(\[](soft|hard|custom)(?: moves?)?[)\]]")
TRIGGER = re.compile(r"(?i)(when|whenever|if|as long as|while|at the (start|end))\b")
STATUS = re.compile(r"[^\W\d]-[1-6]\b|[^\W\d] [1-6][)\]]")
OF_IMMUNITY = re.compile(r"(?i)^immune to ")
MOST_WORDS = 4


@dataclass
class Paragraph:
    # As `labelled` names it; "moves" if its sort is not given.
    part: str
    first: Line
    last: Line
    text: str

    def add(self, line: Line) -> None:
        glue = "" if re.search(r"\w-$", self.text) else " "
        if not (self.text.endswith(":") or self.last.finished):
            glue = ": " if self.last.heading else "; " if line.bullet else glue
        self.text, self.last = self.text + glue + line.text, line


def name_of(move: str) -> re.Match[str] | None:
    found = _NAMED.match(move)
    named = found and is_name(found[1]) and not TRIGGER.match(move)
    return found if named else None
