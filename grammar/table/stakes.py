"""Finding the stakes in the sentence of a roll: "she jumps, and if she misses, the dog wakes"."""

import re
from typing import NamedTuple

from grammar.dictation import is_question

_FAILING = (
    r"(fails?|miss(es)?|loses?|(mess|screw|slip|cock)(es|s)? (it |this |that )?up"
    r"|(blow|botch|fluff)(es|s)? (it|this)|(doesn't|don't|does not|do not|can't) (make it|succeed|work|win)"
    r"|goes (wrong|badly)|(is|'s) a (miss|failure))"
)
_CUE = re.compile(
    r"\b((and|but) )?("
    rf"(if|should) [\w'\u2019]+( \w+)??\s?{_FAILING}( ((it|this|that)( roll)?|roll|for \w+)(?=,)| the roll)?"
    r"|on a (fail|failure|miss)|failure means|(the )?stakes( here)?( are| being|:)"
    r"|(what's |what is )?at stake( here)?( is|:)|the risk( here)? is"
    r"|((here's )?what's )?riding on (it|this)( roll)?( is|:)"
    r")(?!\w)[,:]? *((then|that) )?",
    re.IGNORECASE,
)
# The request may come after the stakes.
_REQUEST = re.compile(r"(?i)[.;!] +|,? +(?=so (let's |i'll |we )?roll)|, *(?=(and |now |let's )?roll\b)")
_OF_DICE = re.compile(r"(?i)\b(roll\w*|dice|die|power)\b")
_FEWEST_WORDS = 4


class Staked(NamedTuple):
    stakes: str
    # The sentence without them.
    rest: str

    @property
    def slots(self) -> dict[str, str]:
        """With the story in the rest, if it has any: people ask for the stakes by what was being tried."""
        deed = ", ".join(each for each in re.split(r"[,.;] ", self.rest) if not _OF_DICE.search(each))
        return {"text": self.stakes} | ({"deed": deed} if len(deed.split()) >= _FEWEST_WORDS else {})


def split(text: str) -> Staked | None:
    if not (cue := _CUE.search(text)):
        return None
    stakes, *after = _REQUEST.split(text[cue.end() :], maxsplit=1)[:: _REQUEST.groups + 1]
    rest = ", ".join(filter(None, (part.strip(" ,;.") for part in (text[: cue.start()], *after))))
    # "If she fails, what happens?" tells none.
    told = len(stakes.split()) > 1 and not (stakes.rstrip().endswith("?") and is_question(stakes))
    return Staked(stakes.strip(" ,.!"), rest) if told else None
