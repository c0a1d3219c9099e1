"""What the storyteller is given to render is what the game then says."""

import json
from contextlib import closing

import pytest

from bench.table import Table as FullTable
from lantern.games import GAMES
from lantern.play.foresight import Foresight
from lantern.play.presenter import Presenter
from lantern.play.telling import Telling
from tests.support.pulse import eventually
from tests.support.speaker import HeldSpeaker
from tests.support.storyteller import hummer
from tests.support.table import Table
from voice.speech import Mouth
from voice.speech.engines import EspeakEngine
from voice.speech.storyteller import Storyteller
from voice.speech.synthesizer import Synthesizer


def tales(lines):
    return [line.text for line in lines if line.tale]


def foreseen(table):
    return [tales(lines) for lines in Foresight(table.session) if lines]


def test_every_tale_of_a_story_is_foreseen_before_its_command():
    table, told = Table(), []
    script = ["turn the key", "add a shadow red shoes", "no easy way out", "end the moment"]
    for line in [*script, "we take direct action", "roll my fate"]:
        if line == "we take direct action":
            table.insist("set the chapter to five")
        coming = foreseen(table)
        table.insist(line)
        if said := tales(table.reply.lines):
            told.append(line)
            assert said in coming, line
    assert {"turn the key", "no easy way out", "we take direct action"} <= set(told)


def test_what_a_real_die_may_bring_is_foreseen_before_it_is_asked_for():
    table = Table()
    table.say("use real dice", "add a shadow red shoes")
    coming = foreseen(table)
    table.say("end the moment", "one")
    assert table.state["dark_moment"]
    assert tales(table.reply.lines) in coming


@pytest.mark.parametrize("game", GAMES)
def test_foreseeing_changes_and_spends_nothing(game):
    table = FullTable(game)
    session = table.conversation.session
    session.loaded[:] = [1, 2, 3]
    before = table.snapshot(), repr(session.saved.memory)
    list(Foresight(session))
    assert (table.snapshot(), repr(session.saved.memory)) == before
    assert (session.loaded, session.prompters) == ([1, 2, 3], [])


def test_a_foreseen_tale_is_told_unless_the_voice_is_off_or_something_was_erased(capsys):
    table = Table()
    with closing(Mouth(HeldSpeaker(), Synthesizer([EspeakEngine()]), pytest.fail)) as mouth:
        mouth.storyteller = storyteller = Storyteller(lambda: False, pytest.fail, hummer)
        presenter, telling = Presenter(mouth, table.session.settings, as_json=True), Telling(mouth)
        presenter.follow(table.conversation)

        def idle():
            telling.begin(table.session)
            while telling.has_work:
                telling.work()
            eventually(lambda: not storyteller._wanted)

        def told(*lines):
            for line in lines:
                table.insist(line)
                presenter.present(table.reply)
            return json.loads(capsys.readouterr().out.splitlines()[-1]).get("storyteller")

        assert told("take a note the cellar floods") is None
        idle()
        count = told("turn the key")
        assert count["told"] == count["lines"] > 0
        assert told("undo", "voice off") is None
        telling.begin(table.session)
        assert not telling.has_work
        told("voice on")
        idle()
        told("x card", "yes")
        assert "cellar" not in repr(table.session.game)
        assert told("turn the key")["told"] == 0
