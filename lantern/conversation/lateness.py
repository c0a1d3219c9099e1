"""An answer is for the question that stood when it was given, and a press for the game as it then was."""

from collections.abc import Collection

from engine.command import YES_NO
from grammar.lines import Line
from lantern.conversation import answers, secrecy
from lantern.conversation.reply import Reply
from lantern.conversation.routes import CHANGING
from lantern.conversation.session import Session
from lantern.understanding.heard import URGENT, WHISPER, Heard
from lantern.understanding.questions import ANSWERS

LATE = "The game had just moved on, so that did nothing."


def is_in_vain(session: Session, heard: Heard, harmless: Collection[str]) -> bool:
    intents = {each.intent for each in heard.commands}
    if not heard.late or not intents.isdisjoint((*URGENT, WHISPER)):
        return False
    asked = {each.intent for ask in session.questions for each in (ask.command, ask.otherwise) if each}
    # What is not surely a command may be the answer to a question that has closed.
    if not heard.sure or not intents.isdisjoint((*ANSWERS, *CHANGING, *asked, "correct")):
        return True
    return heard.pressed and not intents <= set(harmless)


def reply(session: Session, heard: Heard) -> Reply:
    ask, memory = session.question, session.saved.memory
    lines = [Line(memory.veiled(line.text)) for line in answers.the_question(session) if line.mode == "terse"]
    # The words may have been meant for a question that took a secret.
    return Reply(
        heard.without_words(secrecy.UNSHOWN) if session.language.secret else heard,
        [Line(LATE), *lines],
        bool(ask and ask.kind == YES_NO),
        ask is not None,
        session.language.rules.facts(session.known),
        caption=None,
        late=True,
    )
