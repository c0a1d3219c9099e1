"""What passes between the conversation and the ear."""

from dataclasses import dataclass, field, replace

from engine.command import Command
from grammar.audience import Source
from lantern.understanding.decision import Candidate, Decision, Sounded, decide
from voice.speakers import Speech

# Lantern acts on a doubtful one of these, which is safer than asking.
URGENT = frozenset({"x_card", "stop_talking", "wake_up"})
PRIVATELY, WHISPER = "privately", "whisper"
NOTHING = decide([])
# Seconds of it to learn a voice from. Lantern asks for four.
ENOUGH_SPEECH = 3.0


def is_asked_for(command: Command) -> bool:
    """The stakes in a roll's own sentence are kept unasked."""
    return command.slots.get("when") != "with"


@dataclass(frozen=True)
class Heard:
    """Something addressed to Lantern, spoken or typed."""

    # The words, without the wake phrase. Empty when the wake phrase came alone.
    text: str
    decision: Decision = NOTHING
    woke: bool = False
    source: Source = Source.ROOM
    # The player, once the seat or the sound has told who it is.
    speaker: str | None = None
    at_the_mcs_seat: bool = False
    speech: Speech | None = field(default=None, compare=False)
    # It was given before the game or its question last changed; and it came from a button.
    late: bool = False
    pressed: bool = False

    @property
    def commands(self) -> tuple[Command, ...]:
        return self.decision.commands

    @property
    def command(self) -> Command | None:
        """The last of them."""
        return self.decision.command if self.decision else None

    @property
    def known_commands(self) -> list[Command]:
        """A wish that Lantern cannot grant is no command."""
        return [each for each in self.commands if each.intent != "cannot" and is_asked_for(each)]

    @property
    def sure(self) -> bool:
        return self.decision.sure

    @property
    def meant(self) -> str:
        """The sentence after repair."""
        return self.decision.best.sentence

    def doubting(self, *doubts: str) -> "Heard":
        return replace(self, decision=self.decision.doubting(*doubts))

    def given(self, *sound: Sounded) -> "Heard":
        return replace(self, decision=self.decision.given(*sound))

    def meaning(self, decision: Decision) -> "Heard":
        """The same sound and doubts, with its words understood afresh."""
        return replace(self, decision=decision.doubting(*self.decision.doubts).given(*self.decision.sound))

    def without_words(self, text: str) -> "Heard":
        """With only its intents left."""
        bare = Candidate(tuple(Command(each.intent) for each in self.commands), {})
        return replace(
            self, text=text, decision=replace(self.decision, ranked=((self.decision.probability, bare),))
        )
