"""Fits the weights of a choice among candidates."""

from collections.abc import Sequence

import numpy as np

_STEPS = 40

# The evidence of each candidate, which of them are right, and whether it is right to choose none.
Choice = tuple[list[dict[str, float]], list[bool], bool]


def fit(choices: Sequence[Choice], priors: dict[str, float], pulls: dict[str, float]) -> dict[str, float]:
    """The weights under which the right candidates are likeliest, by Newton's method.

    `pulls` says how hard each weight is drawn to its prior, counted in choices.
    """
    names, prior = list(priors), np.array(list(priors.values()))
    # Each choice ends on a row of zeros, which stands for none of its candidates.
    rows = np.array(
        [[row.get(name, 0) for name in names] for each, _, _ in choices for row in (*each, {})], float
    )
    right = np.array([flag for _, flags, none in choices for flag in (*flags, none)])
    sizes = np.array([len(each) + 1 for each, _, _ in choices])
    starts = np.cumsum(sizes) - sizes
    pull, weights = np.array([pulls[name] for name in names]), prior.copy()
    for _ in range(_STEPS):
        odds = np.exp(rows @ weights)
        shares, wanted = (each / np.add.reduceat(each, starts).repeat(sizes) for each in (odds, odds * right))
        means = np.add.reduceat(rows * shares[:, None], starts)
        curve = (rows.T * shares) @ rows - means.T @ means + np.diag(pull)
        weights -= np.linalg.solve(curve, rows.T @ (shares - wanted) + pull * (weights - prior)) / 2
    return dict(zip(names, weights.tolist(), strict=True))
