"""Every word accounted for: the evidence of what was said beside a learned proposal's slots."""

from itertools import pairwise, starmap

import numpy as np

from grammar.english.sounds import stem
from grammar.matching import corrections, traits
from grammar.matching.compiled import Compiled
from grammar.matching.learned.examples import Span, head_of
from grammar.matching.learned.fitting import Fitted
from grammar.matching.learned.words import NUMBER, PERSON, Word, Wording
from grammar.matching.said import Said

_NEW_CLAUSE = frozenset(map(stem, ("so", "but", "because", "and")))
_FORBIDDING = (
    *(("do", "not"), ("never",), ("let", "us", "not"), ("please", "do", "not"), ("no", "do", "not")),
    *(("no", word) for word in ("need", "point", "reason", "use", "sense")),
)
_AFTER_RETRACTING = (
    "",
    "do not",
    "do not do it",
    "do not do that",
    "do not bother",
    "let us not",
    "better not",
)
# A pair of words that weighs this much for a label is one of its own ways, as "don't move" is of staying.
_OWN_WAY = 0.25


def evidence(
    fitted: Fitted, compiled: Compiled, said: Said, wording: Wording, at: int, marked: list[Span]
) -> dict[str, float]:
    """`at` is the label's place in the index."""
    index, words = fitted.index, wording.words
    label, head = index.labels[at], head_of(index.labels[at])
    takes, usual = index.slots_of.get(head, {}), index.usual_traits[label]

    def worth(*features: str) -> list[float]:
        return list(fitted.labels.weights[fitted.labels.find(features), at].clip(0).tolist())

    worths, inside = (
        worth(*(word.masked for word in words)),
        {at for span in marked for at in range(*span[:2])},
    )
    starts = [at for at, word in enumerate(words) if at and (word.after_pause or word.stem in _NEW_CLAUSE)]
    clauses = list(starmap(range, pairwise([0, *starts, len(words)])))
    # The clause whose words speak most for the label.
    clause = max(clauses, key=lambda each: float(np.square(worths[each.start : each.stop]).sum()))
    beside, order = (
        [words[at] for at in places if at not in inside] for places in (range(len(words)), clause)
    )
    left = [
        word.sort
        for word in beside
        if word.sort and not word.partly and (word.sort != NUMBER or said.counts(word.start))
    ]
    strangers = [
        word
        for word, following in pairwise([*words, words[0]])
        if not (word.sort or index.known.get(word.stem)) and word in beside and _is_a_name(word, following)
    ]
    opening = said.keys[words[clause.start].start :]
    forbidding = next((len(each) for each in _FORBIDDING if tuple(opening[: len(each)]) == each), 0)
    forbidden = " ".join(
        word.masked for word in words[clause.start + forbidding - 1 : clause.start + forbidding + 1]
    )
    reply = head in ("yes", "no")
    pairs = [f"{one.masked} {other.masked}" for one, other in pairwise(order) if one.stem == "not"]
    usual = [*usual, *["negated"] * (bool(pairs) and min(worth(*pairs)) >= _OWN_WAY)]
    return {
        "bare_reply": reply and compiled.own_words(head).isdisjoint(word.stem for word in words),
        "reply_with_more": reply and any(sort != PERSON for sort in left),
        "number_unused": NUMBER in left,
        "order_number_unused": NUMBER in left
        and NUMBER in takes
        and any(word.sort == NUMBER for word in order),
        "person_unused": PERSON in left and PERSON in takes,
        "thing_unused": any(sort in takes for sort in left if sort not in (NUMBER, PERSON)),
        "names_the_table": any(word.names and not word.partly for word in words),
        "strange_words": sum(not word.sort and word.stem not in index.known for word in beside)
        / (len(beside) + 1),
        "strange_name": bool(strangers),
        "strange_subject": PERSON in takes
        and all(words[at].sort != PERSON for at in inside)
        and any(word in order or word is words[0] for word in strangers),
        "forbidden": bool(forbidding) and clause.start not in inside and worth(forbidden)[0] < _OWN_WAY,
        "retracted": len(words) - 1 not in inside
        and any(" ".join(said.keys[each.end :]) in _AFTER_RETRACTING for each in corrections.markers(said)),
        "conditional": opening[0] in ("if", "unless", "when") and clause.start not in inside,
        **{each: each not in usual for each in traits.shown([word.stem for word in beside], wording.asks)},
        **{f"order_{each}": each not in usual for each in traits.shown([word.stem for word in order], False)},
    }


def _is_a_name(word: Word, following: Word) -> bool:
    """For a word that no example has."""
    return (
        (word.capital and not word.after_pause)
        or following.stem == "is"
        or (not word.start and following.spoken.endswith("s"))
    )
