import pytest

from bench import table as bench_table
from bench.scripts import script
from bench.table import Table
from lantern.games import GAMES
from lantern.play.anticipation import likely_replies, reply_to


def test_likely_replies_open_as_the_real_ones_and_change_nothing():
    table = Table()
    for line in ("where is the menace", "end the moment", "turn the key", "yes"):
        before = table.snapshot()
        openings = [reply.split(".")[0] for reply in likely_replies(table.conversation.session)]
        assert table.snapshot() == before
        if line != "turn the key":
            assert table.type(line).say.split(".")[0] in openings
        else:
            table.type(line)


@pytest.mark.parametrize("game", GAMES)
def test_rehearsing_any_command_changes_nothing_and_opens_as_the_reply_does(game):
    for case in script(game).commands:
        table = bench_table.Table(game)
        before, session = table.snapshot(), table.conversation.session
        assert likely_replies(session)
        rehearsed = reply_to(session, table.conversation.read(case.say, bench_table.WAKE).command)
        assert table.snapshot() == before
        said = table.type(case.say).aloud
        assert [each[:12] for each in rehearsed] in ([], [said[:12]]), case.say
