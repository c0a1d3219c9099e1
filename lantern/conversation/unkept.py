"""Words that Lantern has not kept: they are held for "note that", and none are dropped in silence."""

import re

from grammar.english.kinds import REASONS
from grammar.lines import Line, spoken, unexplained
from grammar.table.asking import telling
from lantern.conversation.session import Session
from lantern.saves.memory import Offer
from lantern.understanding.heard import Heard

DROPPED = 'I have not kept the words that I asked about; "note that" will.'
REST = 'To keep the story of that, say "note that".'
_AFTER_A_MOVE = re.compile(rf":|\b({'|'.join(sorted(REASONS))})\b|, (he|she|they) ")
# To be worth keeping; and the most entries that one move makes.
_FEWEST_WORDS, _OF_A_MOVE = 2, 4


def hold(
    session: Session, heard: Heard | None, asked: Offer | None, moved: bool, lines: list[Line]
) -> list[Line]:
    """The reply, with word of anything that was let go. `asked` is the question that stood before it."""
    before, session.unkept = session.unkept, None
    if not heard:
        return lines
    own = None if session.secret else (heard.source, heard.text)
    worth_holding = _would_keep(session, session.offer) or _AFTER_A_MOVE.search(heard.text)
    if not heard.commands or (worth_holding and not heard.sure):
        session.unkept = own
    elif before and _would_keep(session, asked):
        lost = session.offer != asked and _talks_past(session, heard, before[1])
        session.unkept = before if lost or session.offer == asked else None
        return [*[Line(DROPPED)] * (lost and before[0] is heard.source), *lines]
    elif own and moved:
        # A "yes" carries out the sentence before it.
        words = before if before and asked and asked.doubt and heard.commands[0].intent == "yes" else own
        session.unkept = words if _has_story_left(session, heard, words[1]) else None
        if session.unkept and not (session.question or spoken(lines).endswith("?")):
            hint = Line(REST, "normal", once="the rest")
            return [*lines, *unexplained([hint], session.saved.memory.explained)]
    return lines


def _would_keep(session: Session, offer: Offer | None) -> bool:
    return bool(offer and offer.doubt and offer.ask.command.intent in session.language.keeping)


def _talks_past(session: Session, heard: Heard, words: str) -> bool:
    """It neither answers, nor tells the same again."""
    language, told = session.language, set(telling(words))
    retold = telling(f"{heard.meant} {[each.slots for each in heard.commands]}")
    moved_on = all(each.intent in (*language.rules.intents, *language.answers) for each in heard.commands)
    return moved_on and len(told.intersection(retold)) <= len(told) / 2


def _has_story_left(session: Session, heard: Heard, words: str) -> bool:
    """As in "she grew closer to Jack, because he lent her his mittens"."""
    if not (joint := _AFTER_A_MOVE.search(words)):
        return False
    told = " ".join(each.said for each in session.story.chronicle.entries[-_OF_A_MOVE:])
    kept = telling(f"{told} {[each.slots for each in heard.commands]}")
    left = " ".join(word for word in telling(words[joint.end() :]) if word not in kept)
    return len(session.language.uncommon(session.known, left)) >= _FEWEST_WORDS
