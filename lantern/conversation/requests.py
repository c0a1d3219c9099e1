"""Carrying out what was understood: answers, corrections, detours and moves, in their order."""

from collections.abc import Sequence
from dataclasses import replace

from engine.command import YES_NO, Ask, Command
from engine.outcomes import Refusal
from grammar.english import quoted
from grammar.lines import Line
from lantern.conversation import corrections, dictations, private_ear, safety, several, shelving
from lantern.conversation.routes import CHANGING, DETOURS, HANDLERS, KEEPING_OFFERS, UNREMEMBERED
from lantern.conversation.session import CHOOSING_A_GAME, Session
from lantern.saves.memory import Offer
from lantern.understanding.heard import PRIVATELY
from lantern.understanding.questions import ANSWERS, is_awaited, meaning, with_its_details, with_the_rest
from lantern.understanding.understander import Understander


class Requests:
    def __init__(self, session: Session, understander: Understander) -> None:
        self._session, self._understander = session, understander

    def carry_out(self, commands: Sequence[Command]) -> list[Line]:
        """As one step. Whatever comes after a question waits for its answer."""
        session, first = self._session, commands[0]
        left, lines, waiting = list(commands), list[Line](), session.waiting
        if len(commands) == 1 and self._is_detour(first):
            session.joining = session.joining if first.intent not in session.language.rules.intents else None
            return self._one(first)
        ask = session.question
        left = with_its_details(ask, list(map(session.discretion.own, left)))
        first = left[0]
        if ask and (self.resolve(first) or first.intent == "no" or is_awaited(ask, first)):
            left += waiting
        elif first.intent != "undo":
            session.joining = None
        session.waiting, alone = (), len(left) == 1 and not session.joining
        while left:
            command, game, asked, offer = left.pop(0), session.game, session.question, session.offer
            if (meant := several.parts(self.resolve(command) or command))[1:]:
                session.offer, left, alone = None, [*meant, *left], False
                continue
            told = self._one(command)
            moved = session.game is not game and meant[0].intent in session.language.rules.intents
            # What an earlier part asked lapses at the next, as it would between two sentences.
            lapsed = moved or session.offer not in (offer, None)
            lines = [*(line for line in lines if not (lapsed and line.ask)), *told]
            session.joining = session.saved.head if moved else session.joining
            if left and self._must_wait(left[0], asked):
                session.waiting, left = left, []
            elif (
                left
                and not moved
                and command.intent in session.language.rules.intents
                and left[0].intent != command.intent
                and not self._is_detour(left[0])
            ):
                lines, left = [*lines, Line("I left the rest.")], []
        # A question that the last part had to ask is still a part of this request.
        if not session.waiting and (alone or not (session.offer and session.offer.instead)):
            session.joining = None
        return lines if alone else sorted(lines, key=lambda line: line.ask is not None)

    def resolve(self, command: Command) -> Command | None:
        """What an answer comes to."""
        ask = self._session.question
        if command.intent == "more":
            return self._session.more
        if ask == safety.ERASE_IT and command.intent == "cancel":
            return safety.ERASE_IT.otherwise
        return meaning(ask, command) if ask and command.intent in ANSWERS else None

    def answer(self, answer: Command) -> list[Line]:
        session, offer = self._session, self._session.offer
        if command := self.resolve(answer):
            if offer and (answer.intent != "more" or offer.ask.command == command):
                session.offer = session.standing if offer.doubt else offer.earlier
            earlier = session.offer
            lines = self._do(command)
            # "Resume it?" stood in front of whatever was open when the game was left.
            session.offer = earlier if command.intent == "resume" else session.offer
            return lines
        if answer.intent == "more":
            return [Line("There is no more.")]
        if offer and answer.intent in ("no", "skip", "cancel"):
            session.offer, session.more = session.standing if offer.doubt else offer.earlier, None
            return [
                Line("All right, nothing changed." if offer.instead and not session.joining else "All right.")
            ]
        if answer.intent == "skip" and session.prompted and not session.question:
            return [Line("All right.")]
        return [
            Line(
                "I still need an answer."
                if session.question
                else "There is no question open, so nothing changed."
            )
        ]

    def _must_wait(self, following: Command, asked: Ask | None) -> bool:
        """Whether a new question stands in the way of the next request."""
        question, offer = self._session.question, self._session.offer
        blocks = offer.instead if offer else question is not None and question.kind == YES_NO
        return blocks and question != asked and following.intent not in ANSWERS

    def _one(self, command: Command) -> list[Line]:
        session, ask = self._session, self._session.question
        if command.intent in ANSWERS:
            return self.answer(command)
        if mended := shelving.mending_the_name(session, command):
            return self._do(mended)
        if (
            command.intent == "undo"
            and (offer := session.offer)
            and offer.instead
            and all(each.ask.command != command for each in (offer, offer.earlier) if each)
            and "steps" not in command.slots
            and not session.joining
        ):
            return self.answer(Command("cancel"))
        # A bare "set the scene" chooses the guess that has the words.
        if not command.slots and command.intent in session.language.keeping:
            guesses = (each for _, guess in self._understander.situation.recent.offered for each in guess)
            command = next((each for each in guesses if each.intent == command.intent), command)
        effect = self._understander.effect
        # To ask again for what Lantern offers is to say yes, unless it is too grave for that.
        offered = (
            ask and ask.kind == YES_NO and session.offer and effect((command,)) == effect((ask.command,))
        )
        if offered and command.intent not in (*session.language.grave, *CHOOSING_A_GAME):
            return self.answer(Command("yes"))
        return self._do(with_the_rest(ask, command))

    def _correct(self, command: Command) -> list[Line]:
        meant = corrections.correction(self._session, self._understander, command)
        if meant is None:
            return [Line(f"I can't tell what to correct. Say {quoted('undo')}, then the whole command.")]
        if isinstance(meant, Offer):
            self._session.offer = meant
            return []
        return self.answer(meant) if meant.intent in ANSWERS else self._do(meant)

    def _is_detour(self, command: Command) -> bool:
        language, harmless = self._session.language, self._understander.matcher.harmless
        return command.intent in DETOURS.union(language.keeping, language.detours, harmless)

    def _do(self, command: Command) -> list[Line]:
        session = self._session
        dictated = list(session.saved.memory.dictated)
        lines = (
            self._correct(command)
            if command.intent == "correct"
            else self._run(session.discretion.own(command))
        )
        if command.intent in ("correct", "replace_last"):
            dictations.note_correction(session.saved, dictated)
        return lines

    def _run(self, command: Command) -> list[Line]:
        session, language, intent = self._session, self._session.language, command.intent
        if session.paused and (intent in CHANGING or intent in language.rules.intents):
            if intent != "stop_for_tonight":
                return [Line(f"The game is paused. Say {quoted('carry on')} first.")]
            session.paused = False
        if intent == PRIVATELY:
            return list(private_ear.privately(session, command))
        if intent not in KEEPING_OFFERS:
            self._close_questions(command)
        if intent not in UNREMEMBERED:
            session.recent = replace(session.recent, command=command)
        if intent == "new_game":
            session.ask_instead(
                f"Start a new game? This one {shelving.if_left(session)}.",
                Ask(YES_NO, command.with_slots(confirmed=True)),
            )
            return []
        try:
            if intent in HANDLERS:
                return list(HANDLERS[intent](session, command))
            if intent in language.answers:
                return list(language.answers[intent](session.scene(), command))
        except Refusal as refusal:
            return session.refuse(command, refusal)
        return session.play(command)

    def _close_questions(self, command: Command) -> None:
        session, offer = self._session, self._session.standing
        # An undo leaves open what is not about the step that it takes back.
        outlasts = command.intent == "undo" and offer and offer.ask.command.intent in ("erase", "tutorial")
        # Once the table has turned to the game again, a late "yes" must not carry out a move.
        stale = (
            offer
            and offer.instead
            and offer.ask.kind == YES_NO
            and command.intent in (*session.language.answers, "recall")
        )
        if offer and (
            stale or offer.ask.command.intent == command.intent or not (self._is_detour(command) or outlasts)
        ):
            offer = None
        session.offer, session.former_name = offer, None
        session.more = session.more if command.intent == "explain" else None
        session.just_played &= command.intent in self._understander.matcher.harmless
