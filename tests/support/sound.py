"""Scripted evidence: a sound that fits a sentence as well as the sentence is like what was said."""

import re

from voice.recognition.likeness import distance


class Sound:
    def __init__(self, said, written=None, hinted=None, found=(), larger=None, fits=(), cost=3.0):
        """`fits` overrules the scores of single sentences, and `work` lists the dear steps taken."""
        self._said, self._written = said, said if written is None else written
        self._hinted = self._written if hinted is None else hinted
        self._found, self._larger, self._cost = found, larger, cost
        self._fits = {_bare(text): fit for text, fit in dict(fits).items()}
        self.work = []

    def transcript(self, opening=""):
        return self._said if opening and _bare(self._said).startswith(_bare(opening)) else self._written

    def transcript_like(self, sample):
        return self._written

    def guesses(self):
        return [self._hinted]

    def score(self, sentences, hinted=False):
        self.work.append("score")
        return [
            self._fits.get(_bare(each), -2 - self._cost * distance(each, self._said)) for each in sentences
        ]

    def starts_with(self, openings, hinted=False):
        words = self._said.split()
        starts = [" ".join(words[:count]) for count in range(len(words) + 1)]
        return -1 - self._cost * min(distance(opening, start) for opening in openings for start in starts)

    def search(self, opening, expected):
        self.work.append("search")
        return list(self._found)

    def larger_model(self):
        self.work.append("larger")
        return self._larger

    def foreground(self):
        return None

    def until_pauses(self):
        return [Sound(self._said[: found.start()]) for found in re.finditer(",| and ", self._said)]

    def clarity(self, sentence, words):
        return 8.0 if _bare(sentence) == _bare(self._said) and self._cost > 1 else 0.0


def _bare(text):
    return re.sub(r"\W", "", text.casefold())
