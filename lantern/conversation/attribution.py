"""Who said a sentence, and what that changes about it."""

from contextlib import suppress
from dataclasses import replace

from grammar.audience import Source
from grammar.english.tokens import keys
from lantern.conversation import story_keeping, story_questions
from lantern.conversation.session import Session
from lantern.saves.troubles import Unusable
from lantern.understanding.first_person import FIRST_PERSON
from lantern.understanding.heard import PRIVATELY, URGENT, WHISPER, Heard, is_asked_for
from lantern.understanding.privacy import privately
from lantern.understanding.questions import ANSWERS
from lantern.understanding.situation import Speaker
from lantern.understanding.typed import LONGEST_LINE
from lantern.understanding.understander import Understander
from voice.speakers import identify

_URGENT_OR_PRIVATE = URGENT | {PRIVATELY, WHISPER, "erase"}


def attributed(session: Session, understander: Understander, heard: Heard) -> Heard:
    """With its speaker, and understood again where they or the story matter. It changes nothing."""
    speaker, seated = _speaker(session, heard), heard.source is Source.SEAT
    if speaker and len(heard.text) <= LONGEST_LINE and (seated or FIRST_PERSON & set(keys(heard.text))):
        anyones = understander.understand(heard.text)
        own = understander.spoken_by(Speaker(speaker, seated)).understand(heard.text)
        # The ear may have chosen a meaning that the words alone do not give.
        if own.ranked != anyones.ranked and anyones.commands == heard.commands:
            heard = heard.meaning(own)
    if heard.at_the_mcs_seat and {each.intent for each in heard.commands} <= session.language.of_the_case:
        # With no command at all, it may well be a question about something hidden.
        heard = heard.meaning(privately(heard.text, heard.text))
    elif heard.command and heard.command.intent == PRIVATELY and not seated:
        # What the game master writes down is kept private in any case.
        rest = understander.understand(heard.command.slots.get("text", ""))
        if rest and all(each.intent in session.language.secret for each in rest.commands):
            heard = heard.meaning(rest)
    return replace(_in_the_storys_light(session, understander, heard), speaker=speaker)


def attend_to(session: Session, heard: Heard) -> None:
    company, mc = session.company, session.language.master(session.game)
    company.speaker, company.speech, company.sending = heard.speaker, heard.speech, []
    if heard.source is not Source.ROOM or not mc:
        company.outsider = False
    elif heard.speaker:
        company.outsider = heard.speaker != mc
    elif heard.commands and heard.commands[0].intent in ANSWERS:
        # An answer is too short to know a voice by, so it stands as the request did.
        company.outsider &= bool(session.offer and session.offer.instead)
    else:
        company.outsider = mc in company.voices.by_name


def as_told(session: Session, heard: Heard) -> Heard:
    """For the reply: with the voice that has just been learned, and nobody's name on a silent X card."""
    nameless = heard.source is not Source.ROOM and any(each.intent == "x_card" for each in heard.commands)
    return replace(heard, speaker=None if nameless else session.company.speaker, speech=None)


def _in_the_storys_light(session: Session, understander: Understander, heard: Heard) -> Heard:
    """Only what was addressed to Lantern comes this far."""
    settled = any(each.intent in _URGENT_OR_PRIVATE or not is_asked_for(each) for each in heard.commands)
    if settled or session.asleep or not 0 < len(heard.text) <= LONGEST_LINE:
        return heard
    listed = heard.sure and heard.decision.best.evidence.get("word_for_word")
    # The turn itself will say that the file is damaged.
    with suppress(Unusable):
        decision = story_keeping.told(session, understander, heard) or (
            None if listed else story_questions.asked(session, understander, heard)
        )
        return heard.meaning(decision) if decision else heard
    return heard


def _speaker(session: Session, heard: Heard) -> str | None:
    seats = session.language.seats(session.game)
    if heard.speech is None:
        return heard.speaker if heard.speaker in seats else None
    known = session.company.voices.of(list(seats))
    voiceprint = heard.speech.voiceprint if known else None
    return None if voiceprint is None else identify(voiceprint, known)
