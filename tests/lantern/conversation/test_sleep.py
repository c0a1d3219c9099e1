from tests.support.table import Table


def test_asleep_nothing_changes_and_no_answer_is_awaited():
    table = Table(dice=[1, 6])
    table.say("roll")
    before, head = table.state, table.session.saved.head
    assert table.reply.asking
    for line in ["go to sleep", "yes", "undo", "raise unease", "start a new game", "mumble", "carry on"]:
        assert len(table.say(line).split()) <= 7 and "wake up" in table.reply.say
        assert not (
            table.reply.asking or table.reply.listening or table.conversation.understander.scope.answers
        )
    assert (table.state, table.session.saved.head) == (before, head)
    assert table.say("wake up").endswith("Take one Unease to win?")
    table.say("yes")
    assert table.rose["unease"] == 1


def test_the_x_card_works_in_sleep_and_does_not_end_it():
    table = Table()
    assert table.say("add a shadow grey moths", "go to sleep", "X card").startswith("Stopped.")
    table.say("yes")
    assert table.state["shadows"] == []
    assert "asleep" in table.say("raise unease")
