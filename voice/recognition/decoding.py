"""Whisper's decoder over one sound, as a tree of tokens: sentences that start alike share the work."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from voice.recognition.network import Network

_HIDDEN = -1e9
# A pass over a few tokens costs little more than a pass over one, so a likely continuation rides along.
_DRAFTED, _MATCHED = 6, 4


@dataclass
class _Node:
    # Where this token and those before it stand in the decoder's memory.
    path: list[int]
    children: dict[int, "_Node"] = field(default_factory=dict)
    # The log probability of each token that could come next.
    odds: NDArray[np.float32] = field(default_factory=lambda: np.zeros(0, np.float32))


class Decoding:
    def __init__(
        self,
        network: Network,
        sound: Mapping[str, NDArray[np.float32]],
        start: Sequence[int],
        end: int,
        first_wanted: int,
    ) -> None:
        """`start` holds the tokens before the sentence, and `end` is the token that closes it."""
        self._network = network
        self._sound = sound
        self._end = end
        heads, size, _ = sound["sound_keys_0"].shape
        empty = {
            "keys": np.zeros((heads, size, 0), np.float32),
            "values": np.zeros((heads, 0, size), np.float32),
        }
        self._past = {
            f"past_{output.name}": empty[output.name.split("_")[0]]
            for output in network.decoder.get_outputs()[:-1]
        }
        self._length = 0
        nodes = [_Node(list(range(place + 1))) for place in range(len(start))]
        self._root = nodes[-1]
        self._run(list(zip(start, nodes, strict=True)), first_wanted=first_wanted)
        # The odds of what follows the token at `first_wanted`.
        self.first_odds = nodes[first_wanted].odds

    def score(self, sentences: Sequence[Sequence[int]], marks: Sequence[int]) -> list[float]:
        """The log probability that each sentence is all that was said."""
        self.prepare([*sentence, marks[0]] for sentence in sentences)
        return [self.opening(sentence) + self.closing(sentence, marks) for sentence in sentences]

    def opening(self, prepared: Sequence[int]) -> float:
        """The log probability that the sound starts so."""
        return sum(float(self.odds(prepared[:place])[token]) for place, token in enumerate(prepared))

    def closing(self, sentence: Sequence[int], marks: Sequence[int]) -> float:
        """The log probability that the sound ends here, with any of the closing marks or none."""
        odds = self.odds(sentence)
        # Whether it ends after a mark hardly depends on which mark it is.
        marked = np.logaddexp.reduce(odds[list(marks)]) + self.odds([*sentence, marks[0]])[self._end]
        return float(np.logaddexp(marked, odds[self._end]))

    def odds(self, prepared: Sequence[int]) -> NDArray[np.float32]:
        node = self._root
        for token in prepared:
            node = node.children[token]
        return node.odds

    def write(
        self, opening: Sequence[int], most: int, banned: NDArray[np.intp], draft: Sequence[int] = ()
    ) -> list[int]:
        """The likeliest token at each step. A draft changes only how fast they come."""
        self.prepare([opening])
        tokens, node = list(opening), self._root
        for token in opening:
            node = node.children[token]
        while len(tokens) < most:
            odds = node.odds[: self._end + 1].copy()
            odds[banned] = _HIDDEN
            if (token := int(odds.argmax())) == self._end:
                break
            tokens.append(token)
            if token not in node.children:
                self.prepare([[*tokens, *_continuation(tokens, draft)]])
            node = node.children[token]
        return tokens

    def prepare(self, sentences: Iterable[Sequence[int]]) -> None:
        """Work out, in one pass, the odds after every token of these."""
        new: list[tuple[int, _Node]] = []
        for sentence in sentences:
            node = self._root
            for token in sentence:
                if token not in node.children:
                    node.children[token] = _Node([*node.path, self._length + len(new)])
                    new.append((token, node.children[token]))
                node = node.children[token]
        if new:
            self._run(new)

    def _run(self, new: list[tuple[int, _Node]], first_wanted: int = 0) -> None:
        self._length += len(new)
        mask = np.full((len(new), self._length), _HIDDEN, np.float32)
        for row, (_, node) in enumerate(new):
            mask[row, node.path] = 0
        inputs = {
            "embedded": self._network.embed([token for token, _ in new]),
            "positions": np.array([len(node.path) - 1 for _, node in new], np.int64),
            "rows": np.arange(first_wanted, len(new), dtype=np.int64),
            "mask": mask,
        }
        *past, odds = self._network.decoder.run(None, {**inputs, **self._sound, **self._past})
        self._past = dict(zip(self._past, past, strict=True))
        for (_, node), row in zip(new[first_wanted:], odds, strict=True):
            node.odds = row


def _continuation(tokens: Sequence[int], draft: Sequence[int]) -> Sequence[int]:
    """What follows in the draft where it first has the most of the last few tokens."""
    for count in range(min(_MATCHED, len(tokens)), 0, -1):
        for after in range(count, len(draft)):
            if draft[after - count : after] == tokens[-count:]:
                return draft[after : after + _DRAFTED]
    return ()
