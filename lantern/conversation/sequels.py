"""Words that follow a move which has left room for them, with no request to keep them."""

from grammar.english.tokens import keys
from lantern.conversation import several
from lantern.conversation.discretion import Discretion
from lantern.conversation.session import Session
from lantern.understanding.decision import Decision, Stakes, plainly
from lantern.understanding.heard import Heard

# The probability at which doubtful commands are still the better thing to ask about.
_LIKELIER = 0.6
_FEWEST_WORDS = 2


def sequel(session: Session, heard: Heard) -> Decision | None:
    decision, language = heard.decision, session.language
    if not session.just_played or session.paused or len(keys(heard.text)) < _FEWEST_WORDS:
        return None
    # A question about the fiction may look like one about the story so far, or about the last reply.
    vague = all(each.intent in ("recall", "explain") for each in heard.commands)
    listed = any(decision.best.evidence.get(each) for each in ("as_written", "word_for_word"))
    loose = vague and not listed and language.uncommon(session.known, heard.text)
    commanding = sum(share for share, each in decision.ranked if each.commands)
    if heard.commands and not loose and (heard.sure or commanding >= _LIKELIER):
        return None
    command = language.sequel(session.known, several.parts(session.saved.last.command)[-1], heard.text)
    if command is None or any(each.intent == command.intent for each in heard.commands):
        return None
    meant = plainly(command, heard.text, Stakes.SLIGHT)
    # With no call it may be talk, and behind the screen it may be a secret.
    sure = heard.woke and not Discretion(language, session.game, heard.source).screened
    return meant if sure else meant.doubting("unbidden")
