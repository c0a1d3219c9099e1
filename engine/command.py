"""What a player asked for, apart from how it was worded, and what Lantern may ask back."""

from typing import Any

from msgspec import Struct, field

YES_NO = "yes_no"
# The kind of question whose answer is itself a question.
A_QUESTION = "question"
# The kind that any speech answers, since only its sound is wanted.
SPEECH = "speech"
# The kinds that ask what real dice did.
THROWN = frozenset({"faces", "two_faces", "other_face", "landing"})


class Command(Struct, frozen=True):
    intent: str
    slots: dict[str, Any] = field(default_factory=dict)

    def with_slots(self, **slots: Any) -> "Command":
        return Command(self.intent, self.slots | slots)


class Ask(Struct, frozen=True):
    """An open question: the kind of answer it takes, and the command that the answer completes."""

    kind: str
    # For a yes-or-no question, what "yes" does.
    command: Command
    slot: str = "text"
    # What "no" or "skip" does, where it does anything.
    otherwise: Command | None = None


def optional_text(intent: str) -> Ask:
    """A question of setup that takes any words, or "skip"."""
    return Ask("text", Command(intent), otherwise=Command(intent, {"skip": True}))


def topics_to_exclude() -> Ask:
    return Ask("topics", Command("set_topics"), "topics", Command("set_topics"))
