"""Fitting the weights takes many minutes, and must not fail at the end for want of a name."""

import pytest

from bench.held_out import furnished, sorted_names
from lantern.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_the_furnished_table_has_a_name_of_every_sort(game):
    conversation = furnished(game).conversation
    language = conversation.session.language
    assert set(sorted_names(language, conversation.understander.scope)) == set(language.sorts.values())
