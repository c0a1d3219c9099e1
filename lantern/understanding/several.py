"""Several requests in one breath: the best place to part a sentence, as one more candidate."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.command import YES_NO, Command
from grammar.english.kinds import FUNCTION_WORDS
from grammar.table.stakes import split
from lantern.understanding.decision import Candidate, Decision, Stakes, decide
from lantern.understanding.heard import URGENT
from lantern.understanding.situation import SUBJECTS

if TYPE_CHECKING:
    from lantern.understanding.understander import Understander

_JOINERS = frozenset({"and", "then", "also", "but", "so"})
_MOST_PLACES, _LONGEST = 4, 60
# How likely a part must be a command: at a glance, and once it is understood.
_PROMISING, _LIKELY = 0.35, 0.4
# How likely a clause must be one, to be heeded against the rest of its sentence.
_PLAIN = 0.85
_ANSWERS = frozenset({"yes", "no", "hold", "cancel", "more"})
# These only ever speak of the other part.
_NEVER_A_PART = frozenset({"hold", "cannot", "explain", "cancel", "more"})
_NO_REQUEST = _ANSWERS | _NEVER_A_PART | {"answer", "skip", "stop_talking", "repeat"}


def best(understander: "Understander", text: str) -> tuple[float, Candidate] | None:
    """The candidate, and the probability of both its parts."""
    matcher = understander.matcher
    places = [
        (min(ease, matcher.commanding(first)), first, joiner, second)
        for first, joiner, second in list(_places(understander, text))[-_MOST_PLACES:]
        if (ease := matcher.commanding(second)) >= _PROMISING
    ]
    found = (
        _parted(understander, *place)
        for ease, *place in sorted(places, reverse=True)[:2]
        if ease >= _PROMISING
    )
    return max(filter(None, found), key=lambda each: each[0] + each[1].evidence["joined"], default=None)


def past_the_reply(understander: "Understander", text: str) -> Decision | None:
    """After an offer to read, an "okay" or a "no, thanks" before a request only clears the way for it."""
    if understander.reading_offered in (None, "tutorial"):
        return None
    for first, joiner, second in reversed(list(_places(understander, text))[:2]):
        reply = understander.understand(first)
        bare = reply.sure and [each.intent for each in reply.commands] in (["yes"], ["no"])
        if bare and _JOINERS.isdisjoint(joiner.split()):
            rest = understander.unasked.understand(second)
            if rest and _NO_REQUEST.isdisjoint(each.intent for each in rest.commands):
                return rest
    return None


def past_an_idle_yes(understander: "Understander", text: str, whole: Decision) -> Decision | None:
    """With no question open, the "yeah" before a set phrase answers nothing, and must not drown it."""
    if understander.scope.question or (whole.sure and whole.command.intent != "yes"):
        return None
    if (place := next(_places(understander, text), None)) is None:
        return None
    reply = understander.understand(place[0])
    if not (reply.best.evidence.get("word_for_word") and reply.commands == (Command("yes"),)):
        return None
    rest = understander.understand(place[2])
    if not (rest.sure and rest.best.evidence.get("word_for_word")) or rest.command.intent in _NO_REQUEST:
        return None
    # Players bid each other to make moves, in just such words.
    move = (
        rest.best.stakes.value >= Stakes.MOVE.value
        and rest.command.intent not in understander.situation.keeping
    )
    return rest.doubting("amid_talk") if move else rest


def plain_no(understander: "Understander", text: str, whole: Decision) -> Decision | None:
    """A "no" that starts the sentence stands, if what follows is only its reason."""
    ask, intents = understander.situation.ask, [each.intent for each in whole.commands]
    if not (ask and ask.kind == YES_NO) or intents not in ([], ["no"]) or "wait" in text.casefold():
        return None
    if (place := next(_places(understander, text), None)) is None:
        return None
    reply = understander.understand(place[0])
    plain = reply.sure and reply.best.evidence.get("word_for_word")
    return reply if plain and reply.command.intent == "no" else None


def one_clause(
    understander: "Understander", text: str, parted: tuple[float, Candidate] | None
) -> Decision | None:
    """A plain request amid story or reasons, which drown it when the sentence is weighed whole."""
    # What follows a colon belongs to the clause before it.
    places = [place for place in _places(understander, text) if ":" not in place[1]]
    ends, starts = [len(first) for first, _, _ in places], [len(text) - len(rest) for *_, rest in places]
    clauses = [text[start:end] for start, end in zip([0, *starts], [*ends, len(text)], strict=True)]
    # What failure would bring is no request.
    at_stake = found.stakes if understander.situation.staked and (found := split(text)) else ""
    for clause in reversed([*clauses[:2], *clauses[2:][-2:]] if places else []):
        if clause.rstrip(".! ") in at_stake:
            continue
        if " " not in clause or understander.matcher.commanding(clause) < _PROMISING:
            continue
        alone = understander.understand(clause)
        evidence = alone.best.evidence
        plain = evidence.get("word_for_word") or (
            evidence.get("names_the_table") and alone.probability > _PLAIN
        )
        if alone.sure and plain and alone.command.intent not in _NO_REQUEST | URGENT:
            # If the rest is a request as well, it must not be dropped.
            if parted and parted[0] > _PLAIN and not parted[1].doubts:
                alone = decide([replace(parted[1], evidence={"word_for_word": 1})])
            return alone if alone.best.stakes is Stakes.LOOK_UP else alone.doubting("amid_talk")
    return None


def halved(whole: Candidate, share: float, both: Candidate) -> Candidate:
    """A reading of the whole sentence, once it is known that it may be two."""
    evidence = {
        **whole.evidence,
        "half": share * bool(whole.commands),
        "half_if_joined": share * both.evidence["joined"],
    }
    # Dictation that ends on "and" and a listed sentence is no longer the template's by right.
    listed = both.evidence["joined"] and both.evidence["listed_part"] and not both.evidence["after_prose"]
    if listed or both.evidence["as_written"]:
        evidence["as_written"] = 0
    return replace(whole, evidence=evidence)


def _places(understander: "Understander", text: str) -> Iterator[tuple[str, str, str]]:
    said = understander.matcher.said(text)
    for at in range(1, len(said) if len(said) <= _LONGEST else 0):
        end = next((each for each in range(at, len(said)) if said.keys[each] not in _JOINERS), at)
        parted = (end > at or said.tokens[at].after_pause) and said.keys[at - 1] not in _JOINERS
        # A condition belongs to what it follows.
        if parted and said.keys[end] not in ("if", "unless"):
            cut, resume = said.tokens[at - 1].end, said.tokens[end].start
            yield text[:cut] + "?" * ("?" in text[cut:resume]), text[cut:resume].casefold(), text[resume:]


def _parted(
    understander: "Understander", first: str, joiner: str, second: str
) -> tuple[float, Candidate] | None:
    one = understander.understand(first)
    idle = one and one.command.intent in ("yes", "no") and not understander.scope.question
    # Before a request, "sorry" is an apology, and no wish to hear the reply again.
    apology = (
        one and one.command.intent == "repeat" and " " not in first and _JOINERS.isdisjoint(joiner.split())
    )
    if one.probability < _LIKELY or not one or idle or apology:
        return None
    other = _after(understander, one, second)
    commands = (*one.commands, *other.commands)
    if (
        other.probability < _LIKELY
        or not other
        or not _NEVER_A_PART.isdisjoint(each.intent for each in commands)
    ):
        return None
    matcher = understander.matcher
    if one.command.intent == "yes" and other.best.evidence.get("offered"):
        return None
    # Names with no word of what to do are one more entry of the first part's list.
    bare = all(word.names or word.stem in FUNCTION_WORDS for word in matcher.wording(second).words)
    if (
        bare
        and other.best.stakes is Stakes.MOVE
        and other.command.intent != one.command.intent
        and len(other.command.slots) > 1
    ):
        return None
    if _says_again(understander, one, other) or other.command.intent in (
        "yes",
        "no",
        # The "no" of a correction is a part of it.
        *["correct"] * (one.command.intent == "no"),
    ):
        return None
    evidence = {
        "several": 1,
        "weakest_part": math.log(min(one.probability, other.probability)),
        "both_certain": -math.log(1.02 - min(one.probability, other.probability)),
        "joined": any(word in joiner for word in (*_JOINERS, ";")),
        "in_turn": "then" in joiner,
        "same_intent": one.command.intent == other.command.intent,
        "listed_part": other.best.evidence.get("word_for_word", 0),
        "short_part": min(len(first.split()), len(second.split())) == 1,
        "after_prose": matcher.shapes.takes_dictation(one.command)
        and matcher.shapes.takes_prose(one.command),
        "answer_first": one.command.intent in _ANSWERS,
        "asking_part": (one.command.intent in matcher.harmless) != (other.command.intent in matcher.harmless),
    }
    listed = one.best.evidence.get("word_for_word") or one.best.evidence.get("as_written")
    listed = listed and "so" not in joiner
    evidence["as_written"] = bool(
        listed and evidence["listed_part"] and evidence["joined"] and not evidence["after_prose"]
    )
    # After a reply that is a sentence of its own, "undo" would go one step too far.
    if evidence["answer_first"] and one.sure and "." in joiner and other.command.intent != "undo":
        evidence["as_written"] = bool(evidence["listed_part"] or other.best.evidence.get("as_written"))
    # What comes before a question, with no word to join them, may only be what is asked about.
    asked_about = evidence["asking_part"] and other.command.intent in matcher.harmless
    joined = evidence["joined"] and ". " not in second
    lead_in = asked_about and not (listed or joined or evidence["answer_first"])
    if (one.command.intent, other.commands[0].intent) in understander.situation.detailed:
        joint = one.command.with_slots(**other.commands[0].slots)
        commands = (*one.commands[:-1], joint, *other.commands[1:])
    stakes = max(one.best.stakes, other.best.stakes, key=lambda each: each.value)
    both = Candidate(
        commands,
        evidence,
        stakes,
        one.best.doubts.union(other.best.doubts, ["lead_in"] * bool(lead_in)),
        first + joiner + second,
        one.best.cost + other.best.cost,
    )
    return one.probability * other.probability, both


def _says_again(understander: "Understander", one: Decision, other: Decision) -> bool:
    """The second part may only repeat the first, or give its details, such as what the dice show."""
    details = other.command.slots.keys() - one.command.slots.keys() - set(SUBJECTS)
    taken = details.intersection(understander.matcher.shapes.slots_of(one.command.intent))
    if len(taken) > 1 and other.command.slots.keys() - set(SUBJECTS) == taken:
        return True
    slots = understander.matcher.shapes.slots_of(one.command.intent)
    if other.command.slots and all(
        slot in one.command.slots and f"other_{slot}" in slots for slot in other.command.slots
    ):
        return True
    filled = one.command.with_slots(**{slot: other.command.slots[slot] for slot in details})
    return understander.effect((*one.commands[:-1], filled)) == understander.effect(other.commands)


def _after(understander: "Understander", first: Decision, text: str) -> Decision:
    """The second part may speak of whoever the first did, by a pronoun or with no subject at all."""
    if first.command.intent in understander.scope.answers - {"yes"}:
        understander = understander.unasked
    situation = understander.situation
    named = [first.command.slots.get(slot) for slot in SUBJECTS]
    people = tuple(name for name in situation.characters if name.value in named)
    if not people:
        return understander.understand(text)
    onward = type(understander)(
        understander.matcher,
        replace(situation, recent=replace(situation.recent, people=people, command=first.command)),
    )
    opening = understander.matcher.wording(text).words[0]
    verb = not opening.sort and opening.spoken.endswith("s") and "'" not in opening.spoken
    return onward.understand(f"{people[0].spoken} {text}" if verb else text)
