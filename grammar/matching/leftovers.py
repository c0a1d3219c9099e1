"""Every word accounted for: the evidence of what was said beside a learned proposal's slots."""

from itertools import pairwise, starmap

import numpy as np

from grammar.english import kinds
from grammar.english.sounds import stem
from grammar.matching import corrections, traits
from grammar.matching.compiled import Compiled
from grammar.matching.learned.examples import Span, head_of
from grammar.matching.learned.fitting import ANSWER, Fitted
from grammar.matching.learned.words import NUMBER, PERSON, Word, Wording
from grammar.matching.said import Said

_NEW_CLAUSE = frozenset(map(stem, ("so", "but", "because", "and")))
_SMALL = frozenset(map(stem, kinds.SMALL_WORDS | kinds.HESITATIONS | kinds.LEAD_INS))
_FORBIDDING = (("do", "not"), ("never",), ("let", "us", "not"), ("please", "do", "not"), ("no", "do", "not"))
# A pair of words that weighs this much for a label is one of its own ways, as "don't move" is of staying.
_OWN_WAY = 0.25


def evidence(
    fitted: Fitted, compiled: Compiled, said: Said, wording: Wording, at: int, marked: list[Span]
) -> dict[str, float]:
    """`at` is the label's place in the index."""
    index, words = fitted.index, wording.words
    label, head = index.labels[at], head_of(index.labels[at])
    takes, usual, answer = index.slots_of.get(head, {}), index.usual_traits[label], head.startswith(ANSWER)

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
    own = compiled.own_words(head.partition("@")[0])
    anchors = 0 if answer else len({word.stem for word in beside if not word.sort} & own)
    return {
        "template_words": min(anchors, 3),
        "no_template_word": not (anchors or answer),
        "bare_reply": not anchors and head in ("yes", "no"),
        "reply_with_more": bool(left) and head in ("yes", "no"),
        "keyword": max((each for at, each in enumerate(worths) if at not in inside), default=0),
        "item_unused": bool(marked)
        and any(
            inside.isdisjoint(each) and _is_an_item(words[each.start : each.stop])
            for each in clauses
            if each != clause or answer
        ),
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
        and any(each.end == len(said) for each in corrections.markers(said)),
        "conditional": opening[0] in ("if", "unless", "when") and clause.start not in inside,
        **{each: each not in usual for each in traits.shown([word.stem for word in beside], wording.asks)},
        **{f"order_{each}": each not in usual for each in traits.shown([word.stem for word in order], False)},
    }


def _is_an_item(words: list[Word]) -> bool:
    """Whether a clause is a few bare words, like one entry of a list."""
    words = words[words[0].stem == "and" :]
    return 0 < len(words) <= 3 and all(word.stem not in _SMALL or word.capital for word in words)


def _is_a_name(word: Word, following: Word) -> bool:
    """For a word that no example has."""
    return (
        (word.capital and not word.after_pause)
        or following.stem == "is"
        or (not word.start and following.spoken.endswith("s"))
    )
