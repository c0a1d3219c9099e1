"""From something heard or typed to one reply."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from engine.command import YES_NO, Command
from grammar.language import Language
from grammar.lines import Line, Lines, fit, spoken
from lantern.conversation import answers, doubts, greetings, recalling, secrecy, shelving
from lantern.conversation.requests import Requests
from lantern.conversation.routes import ASKING_FIRST, QUIET, WAKEFUL
from lantern.conversation.session import CHOOSING_A_GAME, Session
from lantern.saves import shelf
from lantern.saves.saved_game import SavedGame
from lantern.saves.troubles import NotSaved, Unusable
from lantern.understanding.heard import Heard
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
        return next((each.intent for each in self.heard.known_commands[-1:]), None) if self.heard else None


class Conversation:
    def __init__(self, session: Session, new_game: Callable[[Language[Any]], SavedGame]) -> None:
        self.session = session
        self._new_game = new_game
        self._refresh()

    def greet(self, notices: Sequence[str] = (), *, new: bool, offer_new: bool = False) -> Reply:
        obstacle = None if new else self.session.saved.obstacle()
        greeting = greetings.opening if new else greetings.offer_last if offer_new else greetings.resumed

        def lines() -> Lines:
            yield from (Line(notice, turning_point=True) for notice in notices)
            yield from greeting(self.session)

        return self._reply(None, lines, obstacle)

    def respond(self, heard: Heard) -> Reply:
        if heard.command and heard.sure and not self.session.asleep:
            command = self._requests.resolve(heard.command)
            if command and command.intent in CHOOSING_A_GAME and command.slots.get("confirmed"):
                return self._change_game(heard, command)
        return self._reply(heard, lambda: self._consider(heard))

    def _reply(self, heard: Heard | None, act: Callable[[], Lines], obstacle: str | None = None) -> Reply:
        """Whatever `act` changes is saved before there is anything to say."""
        session = self.session
        loaded, case, game, paused = list(session.loaded), session.case, session.game, session.paused
        command = heard.command if heard else None
        intent = command.intent if command else None
        quiet = intent in QUIET and heard is not None and heard.sure
        # If the file cannot be read, this caution stands.
        secret = secrecy.may_continue_one(session, command)
        try:
            with session.saved.transaction():
                secret = secrecy.continues_a_secret(session, command)
                # An answer carries out the words of an earlier sentence.
                asked = [ask.command for ask in session.questions]
                lines = [*act(), *session.open_case()]
                if heard and session.game == game:
                    lines = secrecy.without_echo(session, [*heard.commands, *asked], lines)
                lines = fit(answers.with_question(session, lines, quiet), session.settings.mode)
                while session.prompters:
                    session.prompters.pop().spend(spoken(lines))
            if (cause := obstacle or session.saved.lapse) and not quiet:
                lines.insert(
                    0, Line(f"I can't save the game ({cause}). No move counts until that is mended.")
                )
        except NotSaved as error:
            session.loaded, session.case, session.paused = loaded, case, paused
            session.just_played, session.former_name = False, None
            session.prompters.clear()
            remedy = "Mend that, then say it again." if heard else "No move counts until that is mended."
            lines = [Line(f"I can't save the game ({error}), so nothing changed. {remedy}")]
        if not (quiet and intent in ("repeat", "stop_talking", "hold")) and (intent or not heard):
            session.last_said = lines
            done = heard.commands if heard and heard.sure else ()
            recalling.note(session, done, lines, session.language.subject(game))
        self._refresh()
        ask = session.question
        listening = ask is not None and (not quiet or intent == "hold" or spoken(lines).endswith("?"))
        state = session.language.rules.facts(session.game)
        shown = heard and secrecy.shown(session, heard, lines, secret, game)
        return Reply(shown, lines, bool(ask and ask.kind == YES_NO), listening, state)

    def _consider(self, heard: Heard) -> Lines:
        session = self.session
        if session.asleep and not self._heeded_asleep(heard):
            session.offer = None
            return [Line(ASLEEP)]
        if len(heard.text) > LONGEST_LINE:
            return [Line(f"That line is over {LONGEST_LINE:,} characters, so nothing changed.")]
        session.words = heard.text
        if not heard.commands:
            return doubts.not_understood(session, self.understander, heard)
        if (
            heard.commands[0].intent == "answer"
            and self.session.question
            and self.session.question.kind == YES_NO
        ):
            session.offer = session.standing
        if not heard.sure and heard.commands[0].intent not in ASKING_FIRST:
            return doubts.confirm(session, self.understander, heard)
        return self._requests.carry_out(heard.commands)

    def _heeded_asleep(self, heard: Heard) -> bool:
        """The only question that can be open in sleep is the X card's."""
        intent = heard.command.intent if heard.command else None
        return heard.sure and (intent in WAKEFUL or bool(self.session.offer and intent in ("yes", "no")))

    @property
    def _requests(self) -> Requests:
        return Requests(self.session, self.understander)

    def _change_game(self, heard: Heard, command: Command) -> Reply:
        """This game is put aside only once the other is in hand."""
        old, new = self.session, command.intent == "new_game"
        try:
            saved = self._new_game(old.language) if new else shelving.take(old, command.slots["text"])
        except Unusable as error:
            said = f"I can't {'start a new' if new else 'resume that'} game: {error.cause}."
            return self._reply(heard, lambda: [Line(said), *self._requests.answer(Command("cancel"))])
        case, old.case = old.case if saved.language is old.language else None, None
        self._reply(heard, lambda: self._requests.answer(Command("cancel")))
        old.saved.close()
        left = [*old.left, *filter(None, [old.saved.path])]
        self.session = Session(saved, old.settings, old.mouth, old.loaded, case, left=left)
        if saved.path:
            shelf.mark_played(saved.path)
        if old.mouth:
            old.mouth.pronounce(saved.language.pronunciations)
        greeting = greetings.opening if new else greetings.resumed
        return self._reply(heard, lambda: greeting(self.session), saved.obstacle())

    def _refresh(self) -> None:
        """The ear reads `understander` from its own thread, so it is replaced whole."""
        self.understander = recalling.understander(self.session)
