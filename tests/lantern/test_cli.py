"""The command line's contract, through real processes. Each one is slow to start, so each does a lot."""

import pytest
import soundfile

from tests.support.command_line import json_lines, lantern, play, write_cast
from tests.support.pulse import VirtualAudio
from tests.support.table import Table

LATIN_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "latin-1"}


@pytest.fixture
def cast(tmp_path):
    return write_cast(tmp_path)


@pytest.fixture
def no_devices():
    with VirtualAudio() as audio:
        audio.kill()
        yield audio.variables


def test_one_json_line_at_the_start_and_for_each_line_that_is_not_blank(cast):
    lines = ["\ufeffOld Owl, add a shadow Łódź 影\r", "", "  ", "purple monkey dishwasher", "end the moment"]
    start, added, nonsense, ended = play(
        "touched-by-evil", "--cast", cast, "--wake", "old owl", "--dice", "6", lines=lines, env=LATIN_LOCALE
    )
    assert all(
        line.keys() >= {"heard", "intent", "slots", "say", "asking", "state"} for line in (start, added)
    )
    assert (start["heard"], start["state"]["active_player"], start["state"]["chapter"]) == (None, "Ann", 1)
    assert added["state"]["shadows"] == ["Łódź 影"]
    assert (nonsense["intent"], nonsense["state"]) == (None, added["state"])
    assert (ended["heard"], ended["state"]["active_player"]) == ("end the moment", "Ben")


def test_plain_output_is_a_line_a_reply_in_utf8_with_no_control_codes(cast):
    lines = ["add a shadow Łódź \x1b[2J", "quit", "where are we"]
    run = lantern("play", "--text", "--mute", "--cast", cast, lines=lines, env=LATIN_LOCALE)
    _, added, _ = run.stdout.splitlines()
    assert "Łódź" in added and "\x1b" not in run.stdout
    assert (run.returncode, run.stderr) == (0, "")


def test_undone_dice_come_up_again_and_then_the_seed_takes_over(cast, tmp_path):
    lines = ["roll two d six plus three", "undo", "roll two d six plus three", "roll nine d twenty"]
    loaded = play("--cast", cast, "--seed", 7, "--dice", "5,6", lines=lines)
    assert all("fourteen" in loaded[line]["say"].lower() for line in (1, 3))
    elsewhere = {"LANTERN_HOME": str(tmp_path / "elsewhere")}
    assert play("--cast", cast, "--seed", 7, "--dice", "5,6", lines=lines, env=elsewhere) == loaded


def test_a_game_resumes_in_the_middle_of_a_question(cast, tmp_path):
    save = tmp_path / "new folder" / "game? #1.lantern"
    _, failed = play("--cast", cast, "--save", save, "--dice", "1,6,6", lines=["roll"])
    resumed, bought = play("--cast", cast, "--save", save, "--seed", 9, lines=["yes"])
    assert failed["asking"] and resumed["asking"] and resumed["state"] == failed["state"]
    assert "cast is not used" in resumed["say"]
    assert bought["state"]["touched_ones"][0]["unease"] == 1


def test_the_last_game_is_offered_and_stays_saved_if_declined(lantern_home):
    Table(path=lantern_home / "games" / "touched-by-evil-1.lantern").say("add a shadow wet keys")
    offered, resumed = play(lines=["yes"])
    assert offered["asking"] and not resumed["asking"] and resumed["state"]["shadows"] == ["wet keys"]
    _, fresh = play(lines=["no"])
    assert fresh["state"]["shadows"] == []
    assert len(list((lantern_home / "games").iterdir())) == 2


def test_with_no_microphone_and_no_speaker_it_says_so_and_plays_by_typing(cast, no_devices):
    run = lantern("play", "--json", "--cast", cast, lines=["add a shadow wet keys"], env=no_devices)
    start, added = json_lines(run)
    assert "type your commands" in start["say"] and "as text" in run.stderr
    assert added["state"]["shadows"] == ["wet keys"]


def test_broken_settings_are_reported_and_kept(cast, lantern_home):
    (lantern_home / "settings.yaml").write_text("speed: [fast")
    start, changed = play("--cast", cast, lines=["terse mode"])
    assert "settings.yaml" in start["say"] and changed["intent"] == "set_mode"
    assert (lantern_home / "settings.broken.yaml").read_text() == "speed: [fast"
    assert "mode: terse" in (lantern_home / "settings.yaml").read_text()


def test_an_error_at_the_start_is_spoken_too(tmp_path):
    cast = write_cast(tmp_path, {"players": ["Ann"]})
    run = lantern(
        "play", "--text", "--cast", cast, "--save", tmp_path / "s", "--speak-to", tmp_path / "a.wav"
    )
    assert run.returncode == 1 and run.stderr.count("\n") == 1 and "touched_ones" in run.stderr
    samples, rate = soundfile.read(tmp_path / "a.wav")
    assert len(samples) > 2 * rate and abs(samples).max() > 0.1
    assert not (tmp_path / "s").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play chess --text --mute", "touched-by-evil"),
        ("play --text --mute --dice 3,7", "1 to 6"),
        ("play --seed many", "--seed"),
        ("play --text --mute --json --save {file}", "not a Lantern saved game"),
        ("play --text --mute --save {file}/game", "cannot be saved"),
        ("hear --grammar {file}", "keys and values"),
        ("play --mute --microphone gramophone", 'No microphone called "gramophone"'),
        ("export", "No game has been saved"),
    ],
)
def test_an_error_is_one_sentence(arguments, cause, tmp_path):
    file = tmp_path / "shopping.txt"
    file.write_text("candles")
    run = lantern(*(word.format(file=file) for word in arguments.split()))
    assert run.returncode != 0 and run.stdout == ""
    assert cause in run.stderr and run.stderr.count("\n") == 1 and run.stderr.endswith(".\n")
    assert file.read_text() == "candles"


def test_hear_understands_as_a_saved_game_would_and_changes_nothing(tmp_path):
    save = tmp_path / "game"
    Table(path=save).session.saved.close()
    before = save.read_bytes()
    lines = [
        "hey lantern, end the moment",
        "finish this scene",
        "",
        "add a shadow the café door.",
        "Ben starts",
    ]
    heard = json_lines(lantern("hear", "--json", "--save", save, lines=lines, env=LATIN_LOCALE))
    woken, reworded, blank, dictated, illegal = heard
    assert [line["input"] for line in heard] == lines
    assert woken["woke"] and woken["sure"] and not reworded["woke"]
    assert (woken["intent"], woken["slots"]) == (reworded["intent"], reworded["slots"])
    assert (blank["intent"], blank["sure"]) == (None, False)
    assert dictated["slots"] == {"text": "café door"}
    assert illegal["slots"] == {"player": "Ben"}
    assert save.read_bytes() == before


def test_hear_names_every_request_and_gives_its_reasons():
    line = "add a shadow wet chalk and end the moment"
    (heard,) = json_lines(lantern("hear", "--json", "--explain", lines=[line]))
    assert [each["intent"] for each in heard["commands"]] == ["add_shadow", "end_moment"]
    assert heard["intent"] == "end_moment"
    assert heard["why"]["candidates"][0]["commands"] == heard["commands"]
    _, verdict, best, *_ = lantern("hear", "--explain", lines=["end the moment"]).stdout.splitlines()
    assert verdict.startswith("Decision: act.") and "end_moment. Evidence: " in best


def test_hear_takes_any_grammar(tmp_path):
    grammar = tmp_path / "tea.yaml"
    grammar.write_text(
        "intents: {brew: {data: [{sentences: ['brew [some] {leaf} tea']}]}}\n"
        "lists: {leaf: {values: [green, black]}}"
    )
    run = lantern("hear", "--no-wake", "--grammar", grammar, lines=["brew some green tea", "end the moment"])
    understood, other = run.stdout.splitlines()
    assert understood.endswith("brew, leaf green.") and other.endswith("no command.")
