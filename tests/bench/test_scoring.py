from pathlib import Path

import pytest

from bench.options import Options
from bench.peer import jsgf
from bench.scripts import Case, script
from bench.table import Table
from bench.trials import Trial, Verdict, judge, summary
from engine.command import Command
from lantern.games import GAMES
from lantern.understanding.heard import Heard
from tests.support import evidence


def heard(intent, sure=True):
    return evidence.heard("words", intent and Command(intent), sure)


@pytest.mark.parametrize(
    ("sentences", "verdict"),
    [
        ([heard("roll")], Verdict.RIGHT),
        ([heard("roll", sure=False)], Verdict.RIGHT_ASKED),
        ([heard("undo", sure=False)], Verdict.WRONG_ASKED),
        ([heard("undo")], Verdict.WRONG),
        ([heard("x_card", sure=False)], Verdict.WRONG),
        ([heard("roll"), heard("undo")], Verdict.WRONG),
        ([heard(None, sure=False)], Verdict.NOT_UNDERSTOOD),
        ([Heard("", woke=True)], Verdict.IGNORED),
        ([], Verdict.IGNORED),
    ],
)
def test_verdicts(sentences, verdict):
    assert judge(sentences, Case("roll", "roll").is_right) is verdict


def test_a_summary_gives_counts_and_rates():
    verdicts = (Verdict.RIGHT, Verdict.RIGHT_ASKED, Verdict.WRONG_ASKED, Verdict.WRONG)
    assert summary("set", [Trial("", verdict) for verdict in verdicts]) == (
        "set: of 4, right 2 (50.0%), right with no question 1 (25.0%), wrong without asking 1 (25.0%)"
    )


def test_dictation_is_compared_without_case_or_punctuation():
    case = Case("", "add_shadow", {"text": "red shoes"})
    assert case.is_right(Command("add_shadow", {"text": "Red, shoes."}))
    assert not case.is_right(Command("add_shadow", {"text": "red shoe"}))


@pytest.mark.parametrize("game", GAMES)
def test_every_game_label_is_what_its_typed_sentence_means(game):
    matcher, cases = Table(game).conversation.understander, script(game).commands
    assert cases
    assert [case.say for case in cases if not case.is_right(matcher.understand(case.say).command)] == []


def test_the_halves_part_a_set_whatever_the_seed():
    names = [str(number) for number in range(100)]
    tune = Options(Path(), half="tune", seed=1).choose(names, str)
    test = Options(Path(), half="test", seed=2).choose(names, str)
    assert sorted(tune + test) == sorted(names)
    assert 35 < len(tune) < 65


@pytest.mark.parametrize(
    ("line", "changes"),
    [
        ("take a note it rains", True),
        ("pause the game", True),
        ("volume seven", True),
        ("where are we", False),
    ],
)
def test_a_snapshot_shows_changes_and_only_changes(line, changes):
    table = Table()
    before = table.snapshot()
    table.type(line)
    assert (table.snapshot() != before) == changes


def test_the_strict_grammar_takes_slots_in_any_order():
    grammar = {
        "intents": {"order": {"data": [{"sentences": ["<style> tea"]}]}},
        "expansion_rules": {"style": "({size};hot)"},
        "lists": {"size": {"values": ["small", "large"]}},
    }
    assert "<style> = (<size> hot | hot <size>);\n<size> = small | large;" in jsgf(grammar)
