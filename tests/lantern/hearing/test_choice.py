"""The choice among readings, from scripted fits to the sound."""

from engine.command import Command
from lantern.hearing.choice import Reading, choose
from lantern.understanding.decision import Candidate, decide

GARBLED = "and the moment the men is rolled far"
LISTED = "end the moment the menace rolled four"


class Sound:
    def __init__(self, fits):
        self._fits = fits

    def score(self, sentences, hinted=False):
        return [self._fits[each.strip()] for each in sentences]


def reading(text, cost, names=0, **slots):
    command = Command("end_moment", slots)
    decision = decide([Candidate((command,), {"word_for_word": 1}, sentence=text, cost=cost)])
    return Reading(decision, text, False, repr(command), names=names)


def test_words_that_a_free_wording_passes_over_are_asked_about_if_they_may_be_a_number():
    readings = [reading(GARBLED, 0.5), reading(LISTED, 0, die_menace=4)]
    heard, _ = choose(Sound({GARBLED: -2, LISTED: -14}), "", [GARBLED], readings)
    assert (heard.command.slots, heard.sure) == ({"die_menace": 4}, False)


def test_a_free_wording_needs_a_second_opinion_unless_the_transcripts_agree():
    said, rival = "that's Rose and Jack done", "that's rows and Jack done"
    sound, readings = Sound({said: -2, rival: -3}), [reading(said, 0.5, names=2)]
    assert choose(sound, "", [said], readings)[1]
    heard, settled = choose(sound, "", [said, rival], readings)
    assert heard.sure and not settled


def test_a_name_that_the_best_fit_leaves_out_is_asked_about():
    garbled, bare, named = "the O's ends the moment", "end the moment", "Theo ends the moment"
    readings = [reading(bare, 0), reading(named, 0, names=1, player="Theo")]
    heard, _ = choose(Sound({garbled: -4, bare: -2, named: -10}), "", [garbled], readings)
    assert (heard.command.slots, heard.sure) == ({"player": "Theo"}, False)
