"""From proposals to candidates: resolved, pooled by their effect, and given their evidence."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from engine.command import YES_NO, Command
from grammar import dictation
from grammar.english.sounds import likely, stems
from grammar.matching import Matcher
from grammar.scope import SHARE, Proposal
from grammar.table import requests
from lantern.understanding import dice, distress, privacy, several, staking
from lantern.understanding.decision import Candidate, Decision, Stakes, Verdict, decide, plainly
from lantern.understanding.evidence import (
    WARNINGS,
    doubts_about,
    from_examples,
    log,
    sentence_for_a_name,
    unlike_a_name,
)
from lantern.understanding.heard import URGENT, is_asked_for
from lantern.understanding.questions import ANSWERS, meaning, with_its_details, with_the_rest
from lantern.understanding.references import References
from lantern.understanding.situation import REFUSED, SUBJECTS, Situation, Speaker
from lantern.understanding.weights import PLAIN_WEIGHTS, WEIGHTS

# Slots that say how words were taken, and not what is to be done.
_INCIDENTAL = frozenset({"confirmed", "proper", "single", "offers", "asks", "harms", "likely"})
_SLIGHT = frozenset({"set_speed", "set_volume", "set_mode", "set_voice", "set_follow_ups", "roll_dice"})
_LEADING = ("a", "the", "to")
# What a template's own sentence is spared: dictated words are like no example.
_UNLIKE = ("slots", "nearest", "nearest_if_dictated", "length")
_ASIDES = ANSWERS | {"hold", "stop_talking"}
_ENOUGH = ("cancel", "stop_talking")
_WORTH_TRYING = 0.06

# From a sentence and what anyone would make of it, to what is made of it behind the screen.
Reconsider = Callable[[str, Decision], Decision]


def as_it_is(_: str, decision: Decision) -> Decision:
    return decision


class Understander:
    def __init__(
        self,
        matcher: Matcher,
        situation: Situation | None = None,
        behind: "Understander | None" = None,
        reconsider: Reconsider = as_it_is,
    ) -> None:
        """`behind` is for the question that a guess of Lantern's stands in front of."""
        self._behind, self._reconsider = behind, reconsider
        self._speakers: dict[Speaker, Understander] = {}
        self.matcher, self.scope = matcher, matcher.scope
        self.situation = situation or Situation()
        self.references = References(matcher, self.situation)
        self._weights = WEIGHTS if matcher.has_examples else PLAIN_WEIGHTS
        # A sentence that is heard is understood several times over.
        self.understand = lru_cache(maxsize=128)(lambda text: reconsider(text, self._understand(text)))

    @cached_property
    def unasked(self) -> "Understander":
        """For what follows an answer in the same breath."""
        recent = replace(self.situation.recent, offered=())
        return Understander(self.matcher.unasked(), replace(self.situation, ask=None, recent=recent))

    def spoken_by(self, speaker: Speaker) -> "Understander":
        if speaker not in self._speakers:
            situation = replace(self.situation, speaker=speaker)
            self._speakers[speaker] = Understander(self.matcher, situation, self._behind, self._reconsider)
        return self._speakers[speaker]

    @property
    def reading_offered(self) -> str | None:
        """The intent that a yes would carry out, if it only reads."""
        ask = self.situation.ask
        intent = ask.command.intent if ask and ask.kind == YES_NO else None
        return intent if intent in self.matcher.harmless else None

    def _understand(self, text: str) -> Decision:
        decision = self.as_worded(text)
        # A grammar file of one's own has no free dice.
        return dice.exactly(self, text, decision) if self.matcher.has_examples else decision

    def as_worded(self, text: str) -> Decision:
        """By the templates and examples alone. A known command is named even where it is not legal."""
        if no := distress.declined(self, text):
            return no
        candidates = _erasing_first(list(self._candidates(text)))
        free = any("examples" in each.evidence for each in candidates)
        if free and (request := several.past_the_reply(self, text)):
            return request
        if parted := several.best(self, text) if free else None:
            share, both = parted
            candidates = [both, *(several.halved(each, share, both) for each in candidates)]
        decision = decide(candidates, weights=self._weights)
        if decision.verdict is Verdict.ASK:
            decision = self.tried(decision)
        if free and (not decision or (not decision.sure and decision.best.evidence.get("clause_unused"))):
            withdrawn = decision.best.doubts & {"forbidden", "retracted"}
            decision = (not withdrawn and several.one_clause(self, text, parted)) or decision
        if free:
            decision = several.past_an_idle_yes(self, text, decision) or decision
        if free and not decision.sure:
            decision = several.plain_no(self, text, decision) or decision
        # At a question that takes any words, "erase" and some words must not be written down once more.
        dictating = self.scope.question not in (None, YES_NO) and list(self.matcher.said(text).keys[:1]) == [
            "erase"
        ]
        if dictating and (wish := self.unasked.understand(text)) and wish.command.intent == "erase":
            return wish
        if cry := distress.outcry(self, text, decision):
            return cry
        if aside := privacy.request(self, text, decision):
            return aside
        if free and not decision.sure and (kept := requests.framed(text)):
            return plainly(kept, text, Stakes.SLIGHT)
        decision = staking.roll_with_stakes(self, text, decision) or decision
        if self._behind and not self._is_reply(decision):
            other = self._behind.understand(text)
            return other if other and other.commands[0].intent in ("answer", "skip") else decision
        return decision

    def tried(self, decision: Decision) -> Decision:
        """Before a question: meanings that come to the same are one, and a refused one is less likely."""
        candidates: list[Candidate] = []
        seen: list[tuple[object, int, float]] = []
        for share, each in decision.ranked:
            worth_it = each.commands and share >= _WORTH_TRYING
            outcome = self.situation.outcome(self._all_meant(each.commands)) if worth_it else None
            if outcome == REFUSED:
                each = replace(each, evidence={**each.evidence, "refused": 1})
            elif twins := [(at, own) for other, at, own in seen if other == outcome]:
                first = candidates[twins[0][0]]
                more = math.log(math.exp(first.evidence.get("same_outcome", 0)) + share / twins[0][1])
                candidates[twins[0][0]] = replace(
                    first,
                    evidence={**first.evidence, "same_outcome": more},
                    doubts=first.doubts & each.doubts,
                )
                continue
            elif outcome is not None:
                seen.append((outcome, len(candidates), share))
            candidates.append(each)
        # If the rules refuse every meaning, the likeliest is still the one to explain.
        return decide(candidates, weights=self._weights) if seen else decision

    def _is_reply(self, decision: Decision) -> bool:
        """Whether it speaks to the question in front."""
        best = decision.best
        return decision.sure and bool(best.evidence.get("offered") or best.commands[0].intent in ANSWERS)

    def effect(self, commands: tuple[Command, ...]) -> str:
        """Equal for commands that would do the same here, however they were worded."""
        meant = filter(is_asked_for, self._all_meant(commands))
        return repr([(each.intent, sorted(self._essentials(each))) for each in meant]).casefold()

    def _all_meant(self, commands: tuple[Command, ...]) -> list[Command]:
        return list(map(self._meant, with_its_details(self.situation.ask, commands)))

    def _meant(self, command: Command) -> Command:
        ask = self.situation.ask
        # At an offer to read on, these are all a "no".
        if self.reading_offered and command.intent in _ENOUGH:
            command = Command("no")
        return (ask and meaning(ask, command)) or with_the_rest(ask, command)

    def _essentials(self, command: Command) -> Iterator[tuple[str, Any]]:
        for slot, value in self.situation.complete(command).slots.items():
            usual = (
                slot in SUBJECTS
                and value == self.situation.subject
                and self.matcher.shapes.is_whole(
                    Command(
                        command.intent, {name: each for name, each in command.slots.items() if name != slot}
                    )
                )
            ) or (slot, value) == ("amount", 1)
            if slot not in _INCIDENTAL and value not in (None, []) and not usual:
                entries = value if isinstance(value, list) else [value]
                yield (
                    slot,
                    [
                        dictation.without(each, _LEADING) if isinstance(each, str) else each
                        for each in entries
                    ],
                )

    def _candidates(self, text: str) -> Iterator[Candidate]:
        pools: dict[str, list[tuple[Proposal, frozenset[str]]]] = {}
        proposals = self.matcher.propose(text)
        corrected = any(
            each.evidence.get("corrected") and not each.evidence["flawed"] for each in proposals[:1]
        )
        for proposal in proposals:
            if not proposal.commands:
                yield Candidate((), {"talk": 1, "talk_share": log(proposal.evidence[SHARE])})
                continue
            if sentence_for_a_name(self.matcher, proposal.commands[0]):
                continue
            for commands, doubts in self.references.resolved(text, proposal.commands):
                doubts |= {"unlike_a_name"} if any(map(unlike_a_name, commands)) else set()
                pools.setdefault(self.effect(commands), []).append(
                    (replace(proposal, commands=commands, as_said=proposal.commands[0]), doubts)
                )
        offered = {self.effect(commands): commands for _, commands in self.situation.recent.offered}
        if "neither" in self.matcher.said(text).keys[:2]:
            offered = {}
        echoed = (echo := self.references.echoed(text)) and self.effect(echo)
        if echo and echoed not in pools:
            yield Candidate(echo, {"offered": 1, "echo": 1}, sentence=text)
        learning = bool(proposals) and not proposals[-1].commands
        clauses = self.matcher.listed_clauses(text) if learning else set()
        for effect, pool in pools.items():
            written = [each for each, _ in pool if SHARE not in each.evidence]
            learned = sorted(
                (each for each, _ in pool if SHARE in each.evidence), key=lambda each: -each.evidence[SHARE]
            )
            # That a template fits better elsewhere takes nothing from what the examples say.
            written = [each for each in written if not (learned and each.evidence["outranked"])]
            lead = (
                max(written, key=lambda each: self._weights.score(each.evidence)) if written else learned[0]
            )
            evidence = dict(lead.evidence) if written else {}
            if learning:
                intents = {each.as_said.intent for each, _ in pool if each.as_said}
                evidence["clause_unused"] = bool(clauses - intents - _ASIDES)
                evidence |= from_examples(self.matcher, text, [each for each, _ in pool], learned)
                evidence["uncorrected"] = corrected and not evidence.get("corrected")
                if evidence.get("as_written"):
                    evidence |= {name: max(0, evidence[name]) for name in _UNLIKE}
                    # Or the fitting would take back with this weight what it may not take from that one.
                    evidence["clean_dictation"] = 0
            stakes = max(map(self._stakes, lead.commands), key=lambda each: each.value)
            doubts = frozenset.intersection(*(each for _, each in pool))
            if stakes is Stakes.LOOK_UP:
                doubts = frozenset()
            elif learning and not evidence.get("as_written"):
                talk = proposals[-1].evidence[SHARE]
                doubts |= set(doubts_about(self.matcher, text, lead.commands[0], evidence, talk))
            if effect in offered:
                # Or any vague words would pass for a yes.
                evidence |= {"offered": not evidence.get("bare_reply"), "echo": effect == echoed}
                doubts &= {*WARNINGS, *["qualified"] * (not self.references.repeats_the_guess(text))}
            yield Candidate(lead.commands, evidence, stakes, doubts, lead.sentence, lead.cost)

    def _stakes(self, command: Command) -> Stakes:
        intent = self._meant(command).intent
        if intent in URGENT:
            return Stakes.URGENT
        if intent in self.situation.grave:
            return Stakes.GRAVE
        if intent in _SLIGHT:
            return Stakes.SLIGHT
        # An answer to no question, and a "no" that only lets one go, do nothing.
        return (
            Stakes.LOOK_UP
            if intent in self.matcher.harmless or intent in ("yes", "no", "skip", "cancel", "spare")
            else Stakes.MOVE
        )


def _erasing_first(candidates: list[Candidate]) -> list[Candidate]:
    """A name that is to be erased must not merely be removed, which would leave it in the saved game."""
    listed = (each.commands[0] for each in candidates if each.evidence.get("as_written"))
    words = next((each.slots.get("text") for each in listed if each.intent == "erase"), None)

    def only_removes(candidate: Candidate) -> bool:
        """It is a free wording that names the same thing: in a slot, or by its intent."""
        rivals, meant = [each for each in candidate.commands if each.intent != "erase"], stems(str(words))
        values = (value for each in rivals for value in each.slots.values())
        named = (name for value in values for name in (value if isinstance(value, list) else [value]))
        setting = any(each.intent.startswith("set_") and stems(each.intent) & meant for each in rivals)
        return "template" not in candidate.evidence and (setting or bool(likely(str(words), map(str, named))))

    return [each for each in candidates if not (words and only_removes(each))]
