"""A reading as it would have sounded."""

from collections.abc import Mapping

from grammar.english import numbers
from grammar.english.tokens import Token
from grammar.matching.align import Alignment, Kind, Piece


def sentence(reading: Alignment, spellings: Mapping[str, str]) -> str:
    """The whole line with its repairs. Padding, story and slips stay, because they are in the sound too."""
    line = reading.line
    said: dict[Token, str] = {}
    supplied: dict[Token | None, str] = {}
    for step in reading.steps:
        tokens = line.tokens[step.start : step.end]
        if step.kind is Kind.MISSING:
            following = line.tokens[step.start] if step.start < len(line) else None
            possessive = step.words == ("is",) and any(
                name.end == step.start for name in reading.of(Kind.NAME)
            )
            supplied[following] = "'s" if possessive else _spelled(step.words, spellings)
        elif (text := _repair(reading, step, spellings)) is not None:
            said |= dict.fromkeys(tokens, "") | {tokens[0]: text}
    pieces: list[str] = []
    previous = None
    for token in line.whole.tokens:
        word = said.get(token, token.spoken)
        # The second half of a contraction is lost with a first half that was rewritten.
        if previous in said and previous and token not in said and token.start == previous.start:
            word = "'s" if token.key == "is" else token.key
        pieces += ["," * (token.after_pause and bool(word) and any(pieces)), supplied.get(token, ""), word]
        previous = token
    words = " ".join([*pieces, supplied.get(None, "")]).split()
    text = " ".join("I" + word[1:] if word == "i" or word.startswith("i'") else word for word in words)
    return text.replace(" ,", ",").replace(" 's", "'s")


def _repair(reading: Alignment, step: Piece, spellings: Mapping[str, str]) -> str | None:
    line = reading.line
    if step.kind is Kind.DICTATION:
        if line is line.whole:
            return line.text[line.tokens[step.start].start : line.tokens[step.end - 1].end]
    elif step.kind is Kind.NAME:
        return step.words[0]
    elif step.kind is Kind.SKIP:
        return ""
    elif step.kind is Kind.PADDING:
        # Next to a gap it is more likely the missing word, misheard.
        return "" if any(gap.start in (step.start, step.end) for gap in reading.of(Kind.MISSING)) else None
    elif step.kind in (Kind.WORD, Kind.NUMBER) and step.cost:
        return "plus " * (step.kind is Kind.NUMBER and line.keys[step.start] == "plus") + _spelled(
            step.words, spellings
        )
    return None


def _spelled(keys: tuple[str, ...], spellings: Mapping[str, str]) -> str:
    return " ".join(
        numbers.spell(int(key)) if key.removeprefix("-").isdecimal() else spellings.get(key, key)
        for key in keys
    )
