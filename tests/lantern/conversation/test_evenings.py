from lantern.settings import Settings
from tests.support.table import Table


def test_the_next_evening_begins_with_a_recap_and_a_restart_does_not(tmp_path):
    table = Table(dice=[4], path=tmp_path / "game")
    table.say("add a shadow fog", "end the moment")
    assert "ferry" not in table.restart()
    table.say("let's stop for tonight")
    recap = table.restart()
    assert all(word in recap for word in ("new evening", "ferry", "fog", "Chapter one", "Ben's Moment"))
    assert "ferry" not in table.restart()


def test_playing_on_after_stopping_begins_the_next_evening():
    table = Table()
    assert "new evening" in table.say("let's stop for tonight", "raise unease")
    assert "new evening" not in table.say("raise unease")


def test_no_prompt_is_said_twice_in_an_evening_even_across_a_restart(tmp_path):
    table = Table(path=tmp_path / "game", mode="atmospheric")
    prompts = []
    for turn in range(40):
        table.insist("end the moment")
        prompts += [line.text for line in table.reply.lines if line.text.endswith("?")]
        if turn == 20:
            table.restart()
            table.insist(*(f"clear {name}'s scar" for name in ("Tom", "Grace", "Walter")))
    prompts = [prompt for prompt in prompts if prompt != "What is the detail?"]
    assert len(set(prompts)) == len(prompts) > 40


def test_the_manner_of_speech_is_remembered():
    table = Table()
    table.say("terse mode", "speak faster", "volume eight", "voice off")
    assert Settings.load() == Settings(mode="terse", speed=6, volume=8, aloud=False)
    assert "from one to ten" in table.say("volume forty")


def test_the_tutorial_can_be_heard_whole_during_setup():
    table = Table(None)
    table.say("teach us the game")
    while table.reply.asking:
        table.say("yes")
    taught = " ".join(reply.say for reply in table.replies)
    assert all(rule in taught for rule in ("Shadow", "Menace", "Unease", "Key", "X card", "Separation"))
    assert table.reply.say.endswith("seating order.")
