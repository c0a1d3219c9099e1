"""Which sentences are the game master's, and what may be said of them. No answer here rests on a secret."""

from collections.abc import Callable

from engine.command import Command
from grammar.audience import Source
from grammar.english.kinds import QUESTION_WORDS
from grammar.english.tokens import keys
from grammar.secrets import resembling
from lantern.conversation import corrections
from lantern.conversation.session import Session
from lantern.understanding.decision import Decision, plainly
from lantern.understanding.heard import NOTHING, PRIVATELY, WHISPER, Heard
from lantern.understanding.understander import Reconsider, Understander

UNSHOWN = "something secret"
_LIKELY = 0.1
_A_SLIP = 90
_NEVER_ORDERS = frozenset({"erase", "x_card", PRIVATELY, WHISPER})
# All that is not taken for the secret itself, when Lantern has asked for one.
_WAYS_OUT = frozenset(
    {"cancel", "skip", "no", "undo", "repeat", "hold", "stop_talking", "pause", "quit", "x_card"}
    | {"where_are_we", "what_can_i_say", "explain", "give_example"}
)


def as_the_secret(text: str, decision: Decision) -> Decision:
    """A secret may well be worded like a command."""
    intent = decision.command.intent if decision.sure else None
    if intent in ("answer", "x_card") or (
        intent in _WAYS_OUT and decision.best.evidence.get("word_for_word")
    ):
        return decision
    return plainly(Command("answer", {"value": text}), text)


def beside_secrets(
    session: Session, anyone: Callable[[], Understander], knowing: Callable[[], Understander]
) -> Reconsider:
    """A hidden name is known only in an order that is plainly the game master's. Elsewhere it is a guess."""
    language, known, source = session.language, session.known, session.source

    def order(text: str) -> Decision | None:
        said, typed = keys(text), source is Source.TERMINAL
        if source is Source.SEAT or (not typed and language.order_words.isdisjoint(said)):
            return None
        decision = knowing().understand(text)
        naming = [each for each in decision.commands if language.names_hidden(known, each)]
        plain = decision.sure or not language.order_words.isdisjoint(said[:1])
        return (
            decision if naming and plain and all(language.is_order(each, typed) for each in naming) else None
        )

    def is_guess(text: str, decision: Decision) -> bool:
        values = [value for each in decision.commands for value in each.slots.values()]
        named = any(name.value in values for name in anyone().scope.names)
        if decision.best.evidence.get("word_for_word") or (
            decision.sure and (named or decision.command.intent == "answer")
        ):
            return False
        # A player's vague words must not bring an offer to reveal something.
        vague = not (decision.sure or decision.best.evidence.get("as_written"))
        if vague and any(language.reaches_behind(known, each) for each in decision.commands):
            worded = not (language.order_words | language.secret_words).isdisjoint(keys(text))
            if not worded or not QUESTION_WORDS.isdisjoint(keys(text)[:1]):
                return True
        # The rules ask about revealing by words, whether or not any fit.
        if any(each.intent in language.grave and "text" in each.slots for each in decision.commands):
            return False
        names = language.names_guessed(anyone().matcher, text)
        return any(language.uncommon(known, name) or name[0].isupper() for name in names)

    def reconsider(text: str, decision: Decision) -> Decision:
        if decision and decision.command.intent in _NEVER_ORDERS:
            return decision
        if decision.sure and language.may_be_for_a_stranger(known, text, decision.command):
            decision = decision.doubting("guessed_person")
        return order(text) or (NOTHING if is_guess(text, decision) else decision)

    return reconsider


def is_secret(session: Session, heard: Heard) -> bool:
    """Words that were not surely understood may be a secret that went wrong. Ask before acting on them."""
    command = heard.command
    likely = [each.commands for share, each in heard.decision.ranked if share >= _LIKELY and not heard.sure]
    about = [each for commands in (heard.commands, *likely) for each in commands]
    if command and command.intent in ("answer", "correct") and session.language.secret:
        about += [session.question.command] if session.question else []
        if command.intent == "correct":
            last = session.saved.last.command
            about += filter(
                None, (last, corrections.whole_command(session, command.slots.get("text", ""), last))
            )
    if any(session.discretion.hides(each) for each in about):
        return True
    # A slip in the telling word must not leave it to the examples to see that this is a secret.
    return is_unclear(heard) and bool(
        resembling(session.language.secret_words, " ".join(keys(heard.text)), _A_SLIP)
    )


def is_unclear(heard: Heard) -> bool:
    return heard.command is None or not heard.sure or heard.command.intent == "teach_phrase"


def caption(session: Session, heard: Heard, screened: bool, told_something: bool) -> str | None:
    """What the page gives as heard. None if it is not to show the reply either."""
    if heard.source is not Source.TERMINAL:
        return UNSHOWN if session.secret else heard.text
    if not session.language.secret:
        return heard.text
    if (session.secret and not told_something) or heard.command is None or not heard.sure:
        return None
    return "" if screened or session.secret else heard.text
