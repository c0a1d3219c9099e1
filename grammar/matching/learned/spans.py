"""Where a sentence's slots start and end: a chain of one state for each word."""

from collections.abc import Iterable, Sequence

import numpy as np

from grammar.matching.learned.linear import Floats, Rows

BEFORE, FIRST, INSIDE, LAST, ALONE, AFTER = STATES = range(6)
_NEXT = {
    BEFORE: (BEFORE, FIRST, ALONE),
    **dict.fromkeys((FIRST, INSIDE), (INSIDE, LAST)),
    **dict.fromkeys((LAST, ALONE, AFTER), (AFTER, FIRST, ALONE)),
}
_STEPS = np.array([[other in _NEXT[one] for other in STATES] for one in STATES], float)
# What is learnt, as sums of states: to be in a slot, to start one and to end one, and each state by itself.
_SHARED = ((FIRST, INSIDE, LAST, ALONE), (FIRST, ALONE), (LAST, ALONE), (AFTER,))
TIES = np.vstack([[[state in each for state in STATES] for each in _SHARED], np.eye(len(STATES)) / 2])
_ENDS = np.array([state not in (FIRST, INSIDE) for state in STATES], float)


def states(length: int, spans: Iterable[tuple[int, int]]) -> list[int]:
    found = [BEFORE] * length
    for start, end in sorted(spans):
        inside = [ALONE] if end == start + 1 else [FIRST, *[INSIDE] * (end - start - 2), LAST]
        found[start:] = inside + [AFTER] * (length - end)
    return found


def slope(scores: Floats, right: Rows) -> Floats:
    """For sentences of one length: each state's probability, less one where it is the right one."""
    odds = _odds(scores.reshape(*right.shape, len(STATES)))
    shares, onward = _onward(odds), np.broadcast_to(_STEPS[BEFORE], odds[:, 0].shape)
    for at in range(right.shape[1]):
        onward = onward * odds[:, at]
        shares[:, at] *= onward
        onward = onward / onward.sum(axis=1, keepdims=True) @ _STEPS
    shares /= shares.sum(axis=2, keepdims=True)
    return np.asarray(shares - np.eye(len(STATES))[right]).reshape(scores.shape)


def likeliest(scores: Floats, most: int) -> list[tuple[float, list[tuple[int, int]]]]:
    """Ways to lay spans over one sentence, each with its probability."""
    odds = _odds(scores[None])
    paths: list[tuple[float, tuple[int, ...]]] = [(1.0, (BEFORE,))]
    for worth in (odds * _onward(odds))[0].tolist():
        longer = [
            (share * worth[state] / total, (*path, state))
            for share, path in paths
            if (total := sum(worth[state] for state in _NEXT[path[-1]]))
            for state in _NEXT[path[-1]]
        ]
        paths = sorted(longer, reverse=True)[: 2 * most]
    return [(share, _spans(path[1:])) for share, path in paths[:most] if share]


def _spans(path: Sequence[int]) -> list[tuple[int, int]]:
    starts = [at for at, state in enumerate(path) if state in (FIRST, ALONE)]
    return list(zip(starts, (at + 1 for at, state in enumerate(path) if state in (LAST, ALONE)), strict=True))


def _odds(scores: Floats) -> Floats:
    return np.asarray(np.exp((scores - scores.max(axis=2, keepdims=True)).astype(float)))


def _onward(odds: Floats) -> Floats:
    """How well the rest of the sentence goes on from each state of each word."""
    found = np.empty_like(odds)
    found[:, -1] = _ENDS
    for at in range(odds.shape[1] - 1, 0, -1):
        back = (odds[:, at] * found[:, at]) @ _STEPS.T
        found[:, at - 1] = back / back.sum(axis=1, keepdims=True)
    return found
