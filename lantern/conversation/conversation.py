"""From something heard or typed to one reply."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from engine.command import YES_NO, Ask, Command
from engine.outcomes import Refusal, Unconfirmed
from grammar.english import quoted
from grammar.language import Language
from grammar.lines import Line, Lines, fit, spoken
from lantern.conversation import answers, corrections, greetings, secrecy, shelving
from lantern.conversation.routes import CHANGING, HANDLERS, KEEPING_OFFERS, QUIET, WAKEFUL
from lantern.conversation.session import CHOOSING_A_GAME, Session
from lantern.saves import shelf
from lantern.saves.memory import Offer
from lantern.saves.saved_game import SavedGame
from lantern.saves.troubles import NotSaved, Unusable
from lantern.understanding.heard import URGENT, Heard
from lantern.understanding.typed import LONGEST_LINE

ASLEEP = 'I\'m asleep. Say "wake up" first.'


@dataclass(frozen=True)
class Reply:
    # Safe to show: a secret has lost its words and its slots. None for the greeting.
    heard: Heard | None
    lines: Sequence[Line]
    # Waiting for a yes or a no.
    asking: bool
    # The reply ended on a question, so an answer needs no wake phrase for a few seconds.
    listening: bool
    state: dict[str, Any]

    @property
    def say(self) -> str:
        return spoken(self.lines)

    @property
    def intent(self) -> str | None:
        return self.heard.command.intent if self.heard and self.heard.command else None


class Conversation:
    def __init__(self, session: Session, new_game: Callable[[Language[Any]], SavedGame]) -> None:
        self.session = session
        self._new_game = new_game
        self._refresh_matcher()

    def greet(self, notices: Sequence[str] = (), *, new: bool, offer_new: bool = False) -> Reply:
        obstacle = None if new else self.session.saved.obstacle()
        greeting = greetings.opening if new else greetings.offer_last if offer_new else greetings.resumed

        def lines() -> Lines:
            yield from (Line(notice, turning_point=True) for notice in notices)
            yield from greeting(self.session)

        return self._reply(None, lines, obstacle)

    def respond(self, heard: Heard) -> Reply:
        if heard.command and heard.sure and not self.session.asleep:
            command = self._resolve(heard.command)
            if command and command.intent in CHOOSING_A_GAME and command.slots.get("confirmed"):
                return self._change_game(heard, command)
        return self._reply(heard, lambda: self._consider(heard))

    def _reply(self, heard: Heard | None, act: Callable[[], Lines], obstacle: str | None = None) -> Reply:
        """Whatever `act` changes is saved before there is anything to say."""
        session = self.session
        loaded, case, game, paused = list(session.loaded), session.case, session.game, session.paused
        command = heard.command if heard else None
        intent = command.intent if command else None
        # If the file cannot be read, this caution stands.
        secret = secrecy.may_continue_one(session, command)
        try:
            with session.saved.transaction():
                secret = secrecy.continues_a_secret(session, command)
                lines = [*act(), *session.open_case()]
                if heard and session.game == game:
                    lines = secrecy.without_echo(session, heard, lines)
                lines = fit(answers.with_question(session, lines, intent in QUIET), session.settings.mode)
                while session.prompters:
                    session.prompters.pop().spend(spoken(lines))
            if (cause := obstacle or session.saved.lapse) and intent not in QUIET:
                lines.insert(
                    0, Line(f"I can't save the game ({cause}). No move counts until that is mended.")
                )
        except NotSaved as error:
            session.loaded, session.case, session.paused = loaded, case, paused
            session.just_played, session.former_name = False, None
            session.prompters.clear()
            remedy = "Mend that, then say it again." if heard else "No move counts until that is mended."
            lines = [Line(f"I can't save the game ({error}), so nothing changed. {remedy}")]
        if intent not in ("repeat", "stop_talking") and (intent or not heard):
            session.last_said = lines
        self._refresh_matcher()
        ask = session.question
        listening = ask is not None and (intent not in QUIET or spoken(lines).endswith("?"))
        state = session.language.rules.facts(session.game)
        shown = heard and secrecy.shown(session, heard, lines, secret)
        return Reply(shown, lines, bool(ask and ask.kind == YES_NO), listening, state)

    def _consider(self, heard: Heard) -> Lines:
        session, command = self.session, heard.command
        if session.asleep and not self._heeded_asleep(heard):
            session.offer = None
            return [Line(ASLEEP)]
        if len(heard.text) > LONGEST_LINE:
            return [Line(f"That line is over {LONGEST_LINE:,} characters, so nothing changed.")]
        if command is None:
            hint = "" if session.question else f" Try {quoted('what can I say')}."
            return [Line(f"I didn't understand that.{hint}")]
        if not heard.sure and command.intent not in URGENT:
            return self._doubt(heard, command)
        if command.intent in answers.ANSWERS:
            return self._answer(command)
        if mended := shelving.mending_the_name(session, command):
            return self._do(mended)
        if command.intent == "correct":
            return self._correct(command)
        if (
            command.intent == "undo"
            and (offer := session.offer)
            and offer.instead
            and offer.ask.command != command
        ):
            return self._answer(Command("cancel"))
        return self._do(answers.with_the_rest(session.question, command))

    def _heeded_asleep(self, heard: Heard) -> bool:
        """The only question that can be open in sleep is the X card's."""
        intent = heard.command.intent if heard.command else None
        if intent in URGENT:
            return True
        return heard.sure and (intent in WAKEFUL or bool(self.session.offer and intent in ("yes", "no")))

    def _resolve(self, command: Command) -> Command | None:
        ask = self.session.question
        if command.intent == "more":
            return self.session.more
        return answers.meaning(ask, command) if ask and command.intent in answers.ANSWERS else None

    def _answer(self, answer: Command) -> Lines:
        session, offer = self.session, self.session.offer
        if command := self._resolve(answer):
            # "Resume it?" stood in front of whatever was open when the game was left.
            earlier = offer.earlier if offer and command.intent == "resume" else None
            lines = self._do(command)
            session.offer = earlier or session.offer
            return lines
        if answer.intent == "more":
            return [Line("There is no more.")]
        if offer and answer.intent in ("no", "skip", "cancel"):
            session.offer, session.more = offer.earlier, None
            return [Line("All right, nothing changed." if offer.instead else "All right.")]
        if session.question:
            return [Line("I still need an answer.")]
        return [Line("There is no question open, so nothing changed.")]

    def _correct(self, command: Command) -> Lines:
        meant = corrections.correction(self.session, command, self.session.offer)
        if meant is None:
            return [Line(f"I can't tell what to correct. Say {quoted('undo')}, then the whole command.")]
        if isinstance(meant, Offer):
            self.session.offer = meant
            return []
        return self._answer(meant) if meant.intent in answers.ANSWERS else self._do(meant)

    def _doubt(self, heard: Heard, command: Command) -> Lines:
        """One short question. A command that would ask for itself needs no second one."""
        session = self.session
        if command.intent in answers.ANSWERS:
            return self._doubt_answer(heard, command)
        # A question that wants words is still there after a "no".
        earlier = session.offer if session.offer and session.offer.ask.kind != YES_NO else None
        if command.intent in session.language.rules.intents and not session.paused:
            try:
                session.attempt(command)
            except Unconfirmed as refusal:
                return session.refuse(command, refusal, earlier)
            except Refusal:
                pass
        session.ask_instead(
            f"Did you mean {quoted(self._wording(heard, command))}?", Ask(YES_NO, command), earlier
        )
        return []

    def _wording(self, heard: Heard, command: Command) -> str:
        """A secret command is named by its example, with none of the speaker's words."""
        grammar = self.session.language.grammar
        words = grammar.say(command)
        if not secrecy.unspeakable(self.session, heard):
            return words or heard.meant or heard.text
        if words and not self.matcher.takes_dictation(command):
            return words
        return next(iter(grammar.examples(command.intent)), command.intent.replace("_", " "))

    def _doubt_answer(self, heard: Heard, answer: Command) -> Lines:
        """A doubtful yes or no is not worth another yes-or-no question: the first is asked again."""
        session, ask = self.session, self.session.question
        meant = answers.meaning(ask, answer) if ask and ask.kind != YES_NO else None
        if ask is None or meant is None:
            return [Line("I didn't catch that.")]
        if answer.intent == "answer" and secrecy.unspeakable(session, heard):
            text = "Was that your answer?"
        elif answer.intent == "answer":
            text = f"Did you say {heard.meant or heard.text}?"
        else:
            text = "Did you mean no topics?" if ask.kind == "topics" else f"Did you mean {quoted('skip')}?"
        session.ask_instead(text, Ask(YES_NO, meant), session.offer)
        return []

    def _do(self, command: Command) -> Lines:
        session, language, intent = self.session, self.session.language, command.intent
        if intent == "correct":
            return self._correct(command)
        if session.paused and (intent in CHANGING or intent in language.rules.intents):
            if intent != "stop_for_tonight":
                return [Line(f"The game is paused. Say {quoted('carry on')} first.")]
            session.paused = False
        if intent not in KEEPING_OFFERS:
            session.offer, session.more, session.just_played = None, None, False
            session.former_name = None
        if intent == "new_game":
            session.ask_instead(
                "Start a new game? This one stays saved.", Ask(YES_NO, command.with_slots(confirmed=True))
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

    def _change_game(self, heard: Heard, command: Command) -> Reply:
        """This game is put aside only once the other is in hand."""
        old, new = self.session, command.intent == "new_game"
        try:
            saved = self._new_game(old.language) if new else shelving.take(old, command.slots["text"])
        except Unusable as error:
            said = f"I can't {'start a new' if new else 'resume that'} game: {error.cause}."
            return self._reply(heard, lambda: [Line(said), *self._answer(Command("cancel"))])
        case, old.case = old.case if saved.language is old.language else None, None
        self._reply(heard, lambda: self._answer(Command("cancel")))
        old.saved.close()
        left = [*old.left, *filter(None, [old.saved.path])]
        self.session = Session(saved, old.settings, old.mouth, old.loaded, case, left=left)
        if saved.path:
            shelf.mark_played(saved.path)
        if old.mouth:
            old.mouth.pronounce(saved.language.pronunciations)
        greeting = greetings.opening if new else greetings.resumed
        return self._reply(heard, lambda: greeting(self.session), saved.obstacle())

    def _refresh_matcher(self) -> None:
        """The ear reads `matcher` from its own thread, so it is replaced whole."""
        self.matcher = self.session.language.grammar.matcher(answers.scope(self.session))
