from bench.table import Table
from lantern.play.anticipation import likely_replies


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
