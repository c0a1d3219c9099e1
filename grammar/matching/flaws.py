"""What tells against a template's reading of a sentence. Each name is a piece of evidence."""

from collections.abc import Iterator
from itertools import pairwise

from grammar.english import costs, kinds
from grammar.matching.align import SAID, Alignment, Kind, Piece
from grammar.matching.said import Said, phrase_lengths

# Only worth trying against the sound, and not even that.
FAR, NEVER = "far", "never"
# The share of what was said exactly that repairs may cost: to be slight, in a look-up, and at all.
_SLIGHT, _SLIGHT_IF_HARMLESS, _MOST = 0.35, 0.5, 0.75
# With this much said exactly, one wrong word is a slip and not another sentence.
_AMPLE = 4 * costs.WORD


def flaws(reading: Alignment) -> frozenset[str]:
    if not reading.of(*SAID, Kind.DICTATION):
        return frozenset([NEVER])
    stories = (flaw for piece in reading.of(Kind.STORY) for flaw in _of_story(reading, piece))
    marked = ["could_be_talk"] * reading.template.meaning.unsure
    return frozenset((*marked, *_of_fit(reading), *_of_departures(reading), *stories))


def exact(reading: Alignment) -> int:
    """How much was said as the template has it."""
    weights = ((sum(map(costs.weight, piece.words)), piece.cost) for piece in reading.of(*SAID))
    return sum(weight if cost < costs.INFLECTION else weight // 2 for weight, cost in weights)


def repairs(reading: Alignment) -> int:
    return sum(piece.cost for piece in reading.of(*SAID, Kind.MISSING, Kind.SKIP))


def is_name(line: Said, at: int) -> bool:
    """One of the table's, or a strange word with a capital."""
    token = line.tokens[at]
    capital = at > 0 and not token.after_pause and line.text[token.start : token.end].istitle()
    return at in line.named or (capital and token.key not in (*line.knowledge.lexicon.words, "i"))


def _of_fit(reading: Alignment) -> Iterator[str]:
    said, repaired = exact(reading), repairs(reading)
    dictates, story = reading.of(Kind.DICTATION), reading.of(Kind.STORY)
    lacks = any(piece.cost >= costs.WORD for piece in reading.of(Kind.MISSING))
    drops = any(piece.cost >= costs.WORD for piece in reading.of(Kind.SKIP))
    wild = any(piece.cost >= costs.FAR_SOUND for piece in reading.of(*SAID))
    # Dictation fits anything, so a word or two around it prove nothing unless they are exact.
    if dictates and said < 2 * costs.WORD and (repaired > costs.HOMOPHONE or story):
        yield FAR if said >= costs.WORD and not (lacks or wild) else NEVER
    if said < costs.WORD and reading.of(Kind.MISSING, Kind.SKIP):
        yield FAR if said else NEVER
    # Another word stands where the template's should be.
    replaced = said < _AMPLE and (wild or (lacks and (drops or dictates or story)))
    if replaced or repaired > _MOST * said + costs.SKIP_FUNCTION_WORD:
        yield FAR
    lenient = reading.template.meaning.harmless and not dictates
    if (
        lacks
        or (not lenient and (drops or wild))
        or repaired > (_SLIGHT_IF_HARMLESS if lenient else _SLIGHT) * said
    ):
        yield "much_repaired"


def _of_departures(reading: Alignment) -> Iterator[str]:
    """Those that count however well the rest fits."""
    line, skipped = reading.line, reading.tokens(Kind.SKIP)
    # A repair next to a negation would aim it at something else.
    if any(
        piece.kind is Kind.WORD and piece.words[-1] in kinds.NEGATIONS and following.cost >= costs.WORD
        for piece, following in pairwise(reading.steps)
    ):
        yield FAR
    guesses = {piece.kind for piece in reading.of(*SAID, Kind.MISSING) if piece.cost >= costs.NEAR_SOUND}
    # A guess that leaves a word over has the wrong end of it.
    if (guesses and any(map(line.counts, skipped))) or (
        Kind.NAME in guesses and any(map(line.meaningful, skipped))
    ):
        yield FAR
    if any(line.counts(at) or line.keys[at] == "plus" or is_name(line, at) for at in skipped):
        yield "left_over"
    if any(piece.cost >= costs.INFLECTION for piece in reading.of(Kind.NAME, Kind.NUMBER)) or any(
        line.tokens[at].dash for at in reading.tokens(Kind.WORD, Kind.NUMBER)
    ):
        yield "guessed"
    first = reading.of(*SAID, Kind.DICTATION)[0]
    before = [line.keys[at] for at in skipped if at < first.start]
    if first.kind is Kind.DICTATION and exact(reading):
        before = line.keys[first.start : first.start + 1]
        # Dictation that opens a sentence would take in its "don't" or its "if".
        opening = {line.keys[at] for at in range(first.start, first.end) if at not in line.padded}
        if opening & (kinds.CONDITIONS | {"not", "never"}) or repairs(reading):
            yield "swallows"
    if kinds.ASKING.intersection(before) and not reading.template.meaning.harmless:
        yield "asks_about_it"


def _of_story(reading: Alignment, story: Piece) -> Iterator[str]:
    """Talk before a command may explain it. Talk after it may as well show that it was no command."""
    line = reading.line
    if not (told := [at for at in range(story.start, story.end) if at not in line.padded]):
        return
    meaningful = [at for at in told if line.meaningful(at)]
    if story.start:
        retracts = phrase_lengths(line.keys, told[0], kinds.CORRECTIONS)
        disowns = retracts or line.negates(told[0]) or line.negates(told[-1])
    else:
        disowns = any(map(line.negates, meaningful[-1:]))
    if disowns or any(line.keys[at] == "minus" for at in told):
        yield NEVER
    if repairs(reading) > _SLIGHT * exact(reading):
        yield FAR
    if any(line.counts(at) or is_name(line, at) for at in told):
        yield "left_over"
    if story.start:
        yield FAR if len(meaningful) > 2 and exact(reading) <= costs.WORD else "talk_after"
    elif not reading.template.meaning.harmless and (exact(reading) < 2 * costs.WORD or unclear(line, told)):
        yield "unclear_story"


def unclear(line: Said, story: list[int]) -> bool:
    """Whether it negates or supposes, or has no subject but what may be an unknown name."""
    strange = [at for at in story if line.keys[at] not in kinds.CHAT]
    return bool(strange) and (
        (kinds.PRONOUNS | kinds.ARTICLES).isdisjoint(line.keys[: strange[0] + 1])
        or any(map(line.negates, story))
        or not kinds.CONDITIONS.isdisjoint(line.keys[: story[-1] + 1])
    )
