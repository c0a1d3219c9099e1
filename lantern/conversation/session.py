"""One game on the table: its file, the loaded dice, and the way a command becomes a step and words."""

import time
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from engine.command import THROWN, YES_NO, Ask, Command
from engine.outcomes import Event, Incomplete, NotNow, Refusal, Unconfirmed
from engine.rules import Result
from grammar.audience import Source
from grammar.english import listed, quoted
from grammar.language import Language, Scene
from grammar.lines import Line, unexplained
from grammar.prompts import Prompt, Prompter
from grammar.scope import Name
from grammar.topics import Veil
from lantern.conversation import dictations, several, teaching
from lantern.conversation.company import Company
from lantern.conversation.discretion import Discretion
from lantern.saves.memory import Offer
from lantern.saves.saved_game import SavedGame
from lantern.settings import Settings
from lantern.story.recap import recap
from lantern.story.story import Story
from lantern.understanding.situation import Recent

MORE = "More?"
REPLIES_KEPT = 30
CHOOSING_A_GAME = ("resume", "new_game", "resume_game")


class Voices(Protocol):
    @property
    def voice(self) -> str | None: ...

    def voices(self) -> list[str]: ...

    def pronounce(self, lexicon: Mapping[str, str]) -> None: ...


@dataclass
class Session:
    saved: SavedGame
    settings: Settings = field(default_factory=Settings)
    mouth: Voices | None = None
    # The faces that the next six-sided dice will show.
    loaded: list[int] = field(default_factory=list)
    # A case from a file, until it is settled which game is played.
    case: Any = None
    company: Company = field(default_factory=Company)
    paused: bool = False
    asleep: bool = False
    leaving: bool = False
    # The sentence that is being answered, where it comes from, and whether it is the game master's secret.
    words: str = ""
    source: Source = Source.ROOM
    secret: bool = False
    last_said: Sequence[Line] = ()
    # The last replies, the newest last, and how many of them "before that" has gone back over.
    replies: deque[Sequence[Line]] = field(default_factory=lambda: deque(maxlen=REPLIES_KEPT))
    gone_back: int = 0
    # How often what was said has had to be forgotten.
    forgettings: int = 0
    # What reads on from the last reply.
    more: Command | None = None
    # Whether the last command made a step, and so is what "no, I said…" would replace.
    just_played: bool = False
    # If the last command named the game: what it was called before.
    former_name: str | None = None
    # The games that were put aside for another since Lantern started, wherever their files are.
    left: Sequence[Path] = ()
    # The step that the next one joins, as a part of the same request, and the parts that wait for an answer.
    joining: int | None = None
    waiting: Sequence[Command] = ()
    recent: Recent = field(default_factory=Recent)
    # The names and terms of the last reply that had any.
    just_named: Sequence[Name] = ()
    prompters: list[Prompter] = field(default_factory=list)
    # Lantern has just given a prompt, and has had no answer.
    prompted: bool = False
    prompt: Prompt | None = None
    # The last sentence, if it was no command, for "note that".
    unkept: tuple[Source, str] | None = None
    # The sentence that Lantern has had to ask about, and the stakes in it.
    words_in_doubt: str = ""
    stakes_in_doubt: Mapping[str, str] = field(default_factory=dict)
    began: float = field(default_factory=time.monotonic)

    @cached_property
    def story(self) -> Story:
        return Story(self.saved)

    @property
    def language(self) -> Language[Any]:
        return self.saved.language

    @property
    def game(self) -> Any:
        return self.saved.game

    @property
    def known(self) -> Any:
        """The game as the room knows it. All that is said or shown of it comes from here."""
        return self.language.rules.known(self.game)

    @property
    def seen(self) -> Any:
        """The known game, with any dice that are awaited in the hand of whoever throws them."""
        ask = self.standing.ask if self.standing else None
        return self.language.awaiting(self.known, ask.command) if ask and ask.kind in THROWN else self.known

    @property
    def has_secrets(self) -> bool:
        return bool(self.language.secrets(self.game))

    @property
    def discretion(self) -> Discretion:
        return Discretion(self.language, self.game, self.source)

    @contextmanager
    def as_for(self, source: Source) -> Iterator[None]:
        """Which question is open depends on who would answer."""
        before, self.source = self.source, source
        try:
            yield
        finally:
            self.source = before

    @property
    def offer(self) -> Offer | None:
        memory = self.saved.memory
        return (self._may_answer_privately and memory.private_offer) or memory.offer

    @offer.setter
    def offer(self, offer: Offer | None) -> None:
        memory = self.saved.memory
        if offer and offer is memory.private_offer:
            return
        if offer and offer is not memory.offer and self.discretion.keeps_private(offer):
            memory.private_offer, memory.private_source = offer, self.source
            return
        memory.offer = offer
        if self._may_answer_privately:
            memory.private_offer = None

    @property
    def _may_answer_privately(self) -> bool:
        return self.source in (Source.TERMINAL, self.saved.memory.private_source)

    def sayable(self, values: Mapping[str, Any], command: Command) -> dict[str, Any]:
        return self.discretion.sayable(values, command, self.words)

    def note_dictation(self, command: Command, events: Sequence[Event] = ()) -> None:
        private = self.source is Source.TERMINAL and self.discretion.hides(command)
        dictations.log(self.saved, command, events, private=private)

    def forget_the_last_turns(self) -> None:
        self.last_said, self.waiting, self.just_named, self.recent = (), (), (), Recent()
        self.more, self.former_name, self.joining, self.just_played = None, None, None, False
        self.prompt = self.unkept = None
        self.forget_the_replies()

    def forget_the_replies(self) -> None:
        self.replies.clear()
        self.company.sent.clear()
        self.forgettings += 1

    @property
    def held(self) -> Ask | None:
        """The question that the game itself holds open."""
        return None if self.paused or self.asleep else self.language.rules.question(self.game)

    @property
    def question(self) -> Ask | None:
        """What an answer would answer now."""
        return self.offer.ask if self.offer else self.held

    @property
    def standing(self) -> Offer | None:
        """The offer that outlasts a detour: no guess, and no offer to read on unless in a lesson."""
        offer = self.offer
        while offer and (offer.doubt or (offer.text == MORE and offer.ask.command.intent != "tutorial")):
            offer = offer.earlier
        return offer

    @property
    def questions(self) -> list[Ask]:
        """Those that stand, the newest first."""
        return [*([self.standing.ask] if self.standing else ()), *filter(None, [self.held])]

    def scene(self, events: Sequence[Event] = ()) -> Scene[Any]:
        self.prompters.append(Prompter(self.language.prompts, self.known, self.saved.memory.prompts))
        return Scene(self.seen, self.prompters[-1], self.settings.mode, events, self._history)

    def _history(self) -> Iterable[Event]:
        return (event for events in self.saved.history() for event in events)

    def attempt(self, command: Command, kept: Mapping[str, Sequence[int]] | None = None) -> Result[Any]:
        """What the command would do. Nothing is kept."""
        done: Result[Any] | None = None
        for part in several.parts(command):
            game, loaded = (
                (done.game, self.loaded[len(done.throws.loaded) :]) if done else (self.game, self.loaded)
            )
            if part.intent == "teach_phrase":
                part = teaching.understood(self.language, self.language.rules.known(game), part)
            if self.discretion.forbids(part):
                raise Refusal("for_the_mc")
            wary = self.company.outsider and not (part.slots | command.slots).get("confirmed")
            # To ask only when the words fit a secret would confirm a guess.
            by_words = part.intent in self.language.grave and "text" in part.slots
            if wary and by_words and self.language.reaches_behind(game, part):
                raise Unconfirmed("mcs_to_reveal", name=self.language.master(game))
            if self.discretion.gives_away(part) and not (part.slots | command.slots).get("confirmed"):
                raise Unconfirmed("names_a_secret")
            result = self.language.rules.step(
                game, self.language.complete(game, self.discretion.own(part)), loaded, kept
            )
            if wary:
                self._ask_the_outsider(game, result)
            done = several.joined(done, result) if done else result
        assert done
        return done

    def _ask_the_outsider(self, before: Any, result: Result[Any]) -> None:
        """Anyone may do what is the game master's, but not by a slip."""
        language, mc = self.language, self.language.master(before)
        if any(isinstance(event, language.revealing) for event in result.events):
            raise Unconfirmed("mcs_to_reveal", name=mc)
        if language.master(result.game) != mc and result.command.intent != "rename":
            raise Unconfirmed("mc_stands", name=mc)

    def play(self, command: Command) -> list[Line]:
        command = self.language.in_full(self.known, command, (self.words, self.words_in_doubt))
        try:
            result = self.attempt(command)
        except Refusal as refusal:
            return self.refuse(command, refusal)
        del self.loaded[: len(result.throws.loaded)]
        return self.keep(result)

    def keep(self, result: Result[Any]) -> list[Line]:
        opening = self.begin_evening() if not result.game.resting else []
        whole = result
        if self.joining == self.saved.head:
            row = self.saved.last
            whole = several.joined(Result(row.command, self.game, row.events, row.throws), result)
            self.saved.move_head(self.saved.head - 1)
        self.saved.append(whole)
        self.story.keep_meanings()
        self.note_dictation(result.command, result.events)
        self.just_played = True
        return [*opening, *self.tell(result.events)]

    def tell(self, events: Sequence[Event]) -> list[Line]:
        return list(unexplained(self.language.tell(self.scene(events)), self.saved.memory.explained))

    def open_case(self) -> list[Line]:
        if self.case is None or (self.offer and self.offer.ask.command.intent in CHOOSING_A_GAME):
            return []
        case, self.case = self.case, None
        try:
            result = self.language.rules.open_case(self.game, case)
        except Refusal as refusal:
            return [Line(self.language.refuse(refusal))]
        if not result.events:
            return [Line("This game has that case already.")]
        self.saved.append(result)
        self.just_played = False
        return self.tell(result.events)

    def begin_evening(self) -> list[Line]:
        """The recap, once for each evening after the first."""
        memory = self.saved.memory
        if self.game.evening <= memory.evening:
            return []
        memory.evening, memory.prompts, memory.explained = self.game.evening, [], []
        self.began = time.monotonic()
        return [Line(f"A new evening. {self.recap()}", turning_point=True)]

    def recap(self) -> str:
        return recap(self.story.entries(), self.language.recap(self.known), Veil(self.game.excluded))

    def refuse(self, command: Command, refusal: Refusal, earlier: Offer | None = None) -> list[Line]:
        self.note_dictation(self.language.complete(self.known, command))
        if isinstance(refusal, NotNow):
            why = self.language.why_not(self.known, command.intent)
            return [Line(why), *([] if self.held else [self.suggest(2)])]
        text = self.language.refuse(Refusal(refusal.reason, **self.sayable(refusal.details, command)))
        if isinstance(refusal, Unconfirmed):
            declined = command.with_slots(**slots) if (slots := refusal.details.get("otherwise")) else None
            self.ask_instead(
                text, Ask(YES_NO, command.with_slots(confirmed=True), otherwise=declined), earlier
            )
        elif isinstance(refusal, Incomplete):
            self.ask_instead(text, Ask(refusal.kind, command, refusal.slot))
        else:
            return [Line(text, quoting=True)]
        return []

    def ask_instead(self, text: str, ask: Ask, earlier: Offer | None = None) -> None:
        self.offer = Offer(text, ask, instead=True, earlier=earlier)

    def suggest(self, count: int) -> Line:
        sentences = self.language.suggestions(self.known)[:count]
        return Line(f"You can say {listed(map(quoted, sentences), 'or')}.")

    def summary(self, events: Sequence[Event], before: Any = None) -> str:
        """It tells no private note, and nothing that is a secret again since the game was as `before`."""
        language = self.language
        again = Counter(language.secrets(self.game)) - Counter(language.secrets(before or self.game))
        if again and any(isinstance(event, language.revealing) for event in events):
            return "the telling of a secret"
        records = (
            "a change to the MC's notes" if getattr(event, "private", False) else language.record(event)
            for event in events
        )
        return "; ".join(filter(None, records))
