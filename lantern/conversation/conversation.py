"""From something heard or typed to one reply."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from engine.command import YES_NO, Command
from grammar.audience import Source
from grammar.language import Language
from grammar.lines import Line, Lines, fit, spoken
from grammar.table.asking import asks
from lantern.conversation import (
    answers,
    attribution,
    corrections,
    deference,
    doubts,
    greetings,
    lateness,
    recalling,
    safety,
    secrecy,
    shelving,
    speakers,
    story_keeping,
    unkept,
    withholding,
)
from lantern.conversation.reply import Reply
from lantern.conversation.requests import Requests
from lantern.conversation.routes import ASKING_FIRST, PASSING, QUIET, WAKEFUL
from lantern.conversation.session import CHOOSING_A_GAME, Session
from lantern.saves import copies, shelf
from lantern.saves.saved_game import SavedGame
from lantern.saves.troubles import NotSaved, Unusable
from lantern.understanding.heard import PRIVATELY, Heard
from lantern.understanding.typed import LONGEST_LINE, understand
from lantern.understanding.understander import Understander

REPLACED = "Something has replaced this game's file, so I have gone over to what it now holds."
ASLEEP = 'I\'m asleep. Say "wake up" first.'


class Conversation:
    def __init__(self, session: Session, new_game: Callable[[Language[Any]], SavedGame]) -> None:
        self.session = session
        self._new_game = new_game
        self._refresh()

    def greet(self, notices: Sequence[str] = (), *, new: bool, offer_new: bool = False) -> Reply:
        self.session.source = self.session.saved.memory.private_source
        obstacle = None if new else self.session.saved.obstacle()
        greeting = greetings.opening if new else greetings.offer_last if offer_new else greetings.resumed

        def lines() -> Lines:
            yield from (Line(notice, turning_point=True) for notice in notices)
            yield from greeting(self.session)

        return self._reply(None, lines, obstacle)

    @property
    def takes_follow_ups(self) -> bool:
        return self.session.settings.follow_ups and not self.session.asleep

    def read(self, line: str, wake: str, source: Source = Source.TERMINAL) -> Heard:
        return understand(self.understander_for(source), line, wake, source)

    def understander_for(self, source: Source) -> Understander:
        session = self.session
        if source is Source.ROOM or not (session.has_secrets or session.saved.memory.private_offer):
            return self.understander
        if source not in self._others:
            self._others[source] = recalling.understander(session, source)
        return self._others[source]

    def attributed(self, heard: Heard) -> Heard:
        return attribution.attributed(self.session, self.understander_for(heard.source), heard)

    def respond(self, heard: Heard) -> Reply:
        session, heard = self.session, self.attributed(heard)
        if heard.source is not session.source and session.has_secrets:
            # "The same again" must not bring out what was typed behind the screen.
            session.recent = replace(session.recent, command=None)
        session.source = heard.source
        if lateness.is_in_vain(session, heard, self.understander.matcher.harmless):
            return lateness.reply(session, heard)
        attribution.attend_to(session, heard)
        if heard.command and heard.sure and not session.asleep:
            command = self._requests.resolve(heard.command)
            if command and command.intent in CHOOSING_A_GAME and command.slots.get("confirmed"):
                return self._change_game(heard, command)
        return self._reply(heard, lambda: self._consider(heard))

    def _reply(self, heard: Heard | None, act: Callable[[], Lines], obstacle: str | None = None) -> Reply:
        """Whatever `act` changes is saved before there is anything to say."""
        session, saved = self.session, self.session.saved
        loaded, case, game, paused = list(session.loaded), session.case, session.game, session.paused
        intent = heard.command.intent if heard and heard.command else None
        quiet = intent in QUIET and heard is not None and (heard.sure or intent == PRIVATELY)
        screened, told = session.has_secrets, False
        players = list(session.language.seats(game))
        # If the file cannot be read, this caution stands.
        session.secret = bool(heard and session.language.secret)
        try:
            with saved.transaction():
                lines = self._turn(heard, act, quiet)
                told = session.game != game and self._revealed()
                story_keeping.note_reply(session, heard, lines, moved=session.game is not game)
            if (cause := obstacle or saved.lapse or saved.lost) and not quiet:
                lines.insert(
                    0, Line(f"I can't save the game ({cause}). No move counts until that is mended.")
                )
            ended = not saved.replaced and session.game.evening > game.evening
            if ended and (cause := copies.keep(saved, session.game.evening - 1)):
                lines.append(Line(f"I could not keep a spare copy of the evening ({cause})."))
        except NotSaved as error:
            session.loaded, session.case, session.paused = loaded, case, paused
            session.just_played, session.former_name = False, None
            session.prompters.clear()
            remedy = "Mend that, then say it again." if heard else "No move counts until that is mended."
            lines = [Line(f"I can't save the game ({error}), so nothing changed. {remedy}")]
        self._remember(heard, lines, game, passing=quiet and intent in PASSING)
        self._refresh()
        ask, veiled = session.question, saved.memory.veiled
        listening = ask is not None and (not quiet or intent == "hold" or spoken(lines).endswith("?"))
        caption = secrecy.caption(session, heard, screened or session.has_secrets, told) if heard else ""
        own = session.offer.text if session.offer and ask == safety.ERASE_IT else None
        if intent != "x_card":
            lines = [line if line.text == own else replace(line, text=veiled(line.text)) for line in lines]
        private, session.company.sending, session.company.speech = session.company.sending, [], None
        heard = heard and attribution.as_told(session, heard)
        if intent == "stop_talking" or (private and not spoken(lines)):
            caption = None
        return Reply(
            heard and withholding.from_heard(session, heard, lines, session.game if saved.replaced else game),
            lines,
            bool(ask and ask.kind == YES_NO),
            listening,
            session.language.rules.facts(session.known),
            # The words of "erase…" are the very ones that nobody wants to see.
            caption and ("" if intent in ("erase", "x_card") else veiled(caption)),
            private,
            speakers.follow_renames(session, players),
        )

    def _remember(self, heard: Heard | None, lines: list[Line], before: Any, passing: bool) -> None:
        session, language = self.session, self.session.language
        intent = heard.command.intent if heard and heard.command else None
        if intent == "x_card" or (session.game is not before and language.laid_bare(session.game, before)):
            session.forget_the_replies()
        if passing or (heard and not intent):
            return
        session.last_said = lines
        session.company.newly_sent.clear()
        if intent != "repeat_earlier":
            session.replies.append(lines)
            session.gone_back = 0
        done = heard.commands if heard and heard.sure else ()
        recalling.note(session, done, lines, None if session.saved.replaced else language.subject(before))

    def _turn(self, heard: Heard | None, act: Callable[[], Lines], quiet: bool) -> list[Line]:
        session, memory = self.session, self.session.saved.memory
        lines: list[Line] = []
        if session.saved.replaced:
            # The sentence was meant for the game as it was, so only a call to stop is carried out.
            session.forget_the_last_turns()
            lines = [Line(f"{REPLACED} {session.language.where(session.known)}")]
        private = memory.private_offer
        # Once play has gone on, a late "yes" must not answer it.
        if private and private is not session.offer and private.ask.kind == YES_NO:
            memory.private_offer = None
        session.secret = heard is not None and secrecy.is_secret(session, heard)
        # An answer carries out the words of an earlier sentence.
        commands = [*(heard.commands if heard else ()), *(ask.command for ask in session.questions)]
        if not lines or not heard or any(each.intent in WAKEFUL for each in heard.commands):
            learning, mc = session.company.learning, session.language.master(session.game)
            asked, game = session.offer, session.game
            lines += [*act(), *session.open_case()]
            with_word = unkept.hold(session, heard, asked, session.game is not game, lines)
            if not quiet:
                lines = [*speakers.dropped(session, learning, lines), *with_word]
            if not (quiet or any(line.ask or line.more for line in lines)):
                lines += speakers.invitation(session, mc)
        lines = fit(answers.with_question(session, lines, quiet), session.settings.mode)
        # An erasure has replaced the memory that this turn began with.
        memory = session.saved.memory
        memory.explained = sorted({*memory.explained, *(line.once for line in lines if line.once)})
        while session.prompters:
            session.prompt = [session.prompt, *session.prompters.pop().spend(spoken(lines))][-1]
        commands += [ask.command for ask in session.questions]
        return list(withholding.from_lines(session, commands, lines)) if session.has_secrets else lines

    def _revealed(self) -> bool:
        revealing = self.session.language.revealing
        return bool(revealing) and any(isinstance(each, revealing) for each in self.session.saved.last.events)

    def _consider(self, heard: Heard) -> Lines:
        session = self.session
        if session.asleep and not self._heeded_asleep(heard):
            session.offer = None
            return [Line(ASLEEP)]
        if len(heard.text) > LONGEST_LINE:
            return [Line(f"That line is over {LONGEST_LINE:,} characters, so nothing changed.")]
        session.words = heard.text
        if not (session.offer and session.offer.doubt):
            session.words_in_doubt = ""
        if not heard.commands:
            return doubts.not_understood(session, self.understander_for(heard.source), heard)
        if waiting := deference.put_off(session, heard):
            return waiting
        if (
            heard.commands[0].intent == "answer"
            and self.session.question
            and self.session.question.kind == YES_NO
        ):
            session.offer = session.standing
        # A question about the story is as quickly answered as asked about.
        recalls = [each.intent for each in heard.commands] == ["recall"] and asks(heard.text)
        instead = corrections.in_its_place(session, heard)
        if instead or not (heard.sure or recalls or heard.commands[0].intent in ASKING_FIRST):
            session.words_in_doubt = "" if session.secret or heard.source is Source.SEAT else heard.text
            return doubts.confirm(session, self.understander_for(heard.source), instead or heard)
        return self._requests.carry_out(heard.commands)

    def _heeded_asleep(self, heard: Heard) -> bool:
        """The only question that can be open in sleep is the X card's."""
        intent = heard.command.intent if heard.command else None
        return heard.sure and (intent in WAKEFUL or bool(self.session.offer and intent in ("yes", "no")))

    @property
    def _requests(self) -> Requests:
        return Requests(self.session, self.understander_for(self.session.source))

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
        self.session = Session(
            saved, old.settings, old.mouth, old.loaded, case, old.company, source=old.source, left=left
        )
        self.session.forgettings = old.forgettings + 1
        if saved.path:
            shelf.mark_played(saved.path)
            shelf.mark_in_play(saved.path)
        if old.mouth:
            old.mouth.pronounce(saved.language.pronunciations)
        greeting = greetings.opening if new else greetings.resumed
        return self._reply(heard, lambda: greeting(self.session), saved.obstacle())

    def _refresh(self) -> None:
        """The ear reads `understander` from its own thread, so it is replaced whole."""
        self.understander = recalling.understander(self.session)
        self._others: dict[Source, Understander] = {}
