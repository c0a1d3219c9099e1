"""When Lantern has asked to hear a voice, any sentence is the answer, whatever its words."""

from dataclasses import replace

from engine.command import Command
from lantern.hearing.judge import Attention
from lantern.hearing.spelling import spoken_words
from lantern.turns import timing
from lantern.turns.sentence import Sentence
from lantern.understanding.decision import plainly
from lantern.understanding.heard import ENOUGH_SPEECH, URGENT, Heard
from voice.recording import RATE


def voice_lesson(sentence: Sentence) -> Sentence | None:
    """None for a cough, for talk, and for what is plainly a command or a way out."""
    heard, long = sentence.heard, len(sentence.utterance.samples) >= ENOUGH_SPEECH * RATE
    if not (sentence.called or sentence.attention in (Attention.ANSWERS, Attention.WOKEN)):
        return None
    if heard and heard.command:
        evidence = heard.decision.best.evidence
        listed = heard.sure and (evidence.get("word_for_word") or evidence.get("as_written"))
        if (
            heard.command.intent in URGENT
            or (not long and (heard.sure or heard.woke))
            or (listed and heard.woke)
        ):
            return None
    words = heard.text if heard else sentence.words
    if len(spoken_words(words)) < 2:
        return None
    lesson = Heard(words, plainly(Command("answer", {"value": True}), words), sentence.called)
    wait = timing.MAY_GO_ON if long and not sentence.utterance.broken else timing.UNFINISHED
    return replace(sentence, heard=lesson, wait=wait, answers=True)
