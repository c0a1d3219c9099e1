"""Every secret field holds a marked word, which must come out nowhere."""

import json
import re
from functools import partial

import pytest

from engine.city_of_mist.mc.machine import MOVES
from engine.command import Command
from grammar.audience import Source
from lantern.errors import LanternError
from lantern.play.opening import Opening
from lantern.play.presenter import Presenter
from lantern.settings import Settings
from lantern.story.export import export
from lantern.understanding.decision import Candidate, decide
from lantern.understanding.heard import Heard
from tests.support.command_line import play, write_cast
from tests.support.mist import CREW, mist
from voice.speech import open_mouth

MARK = re.compile(r"z\W*o\W*r\W*b", re.IGNORECASE)


def danger(name):
    return {
        "name": name,
        "description": "zorblook",
        "secret": "zorbpast",
        "size": 1,
        "spectrums": {"zorbhurt": 2},
        "immunities": ["zorbfire"],
        "countdowns": [{"name": "zorbfuse", "maximum": 2, "outcome": "zorbboom"}],
        "filters": {"zorbcold": 1},
        "custom_moves": [{"name": "zorbtoll", "text": "zorbrule"}],
        "soft_moves": ["zorbsoft"],
        "hard_moves": ["zorbhard"],
    }


def location(name, **more):
    texts = {
        "description": "zorbview",
        "secret": "zorbcellar",
        "people": ["Zorbson"],
        "clues": ["a zorbticket"],
    }
    return {"name": name, **texts, **more}


CASE = {
    "name": "Zorbcase",
    "truth": "zorbtruth",
    "hooks": ["zorbhook"],
    "secrets": ["zorbnote"],
    "locations": [location("Zorbington Pier"), location("Morgue", leads_to=["Zorbington Pier"])],
    "dangers": [danger("The Zorblax") | {"statuses": {"zorbalert": 2}}, danger("Thug")],
}
PRYING = """
who is the Zorblax; spell Zorblax; spell danger one; describe danger one; describe location one
look up Zorblax; what is a zorbticket; what is Zorbington Pier; tell me about Zorblacks; what is Zorbington
describe the Thug; describe the Morgue; what clues are at Zorbington Pier; what is the Thug immune to
give Zorblacks bruised two; give the Zorblax zorbhurt three; give danger one bruised four; no I said five
give the Thug zorbfire two; give the Thug zorbfuse one; give the Thug bruised two on zorbhurt
give the Thug muddy three; muddy counts as zorbhurt for the Thug; reduce the Zorblax's zorbalert by one
advance the Zorblax's zorbfuse countdown; the Zorblax is overcome; the Zorblax hits Rose with cut one
shrink the Zorblax; split Zorbling off from the Zorblax; move Zorbington Pier to depth four
Rose investigates with sharp eyes against the Zorblax's zorbalert; rename Zorblax to Bob; Zorblax
add a danger Zorbnew with zorbgreed three; no I said Zorbnewer; add a dangr Zorbtypo; add a danger Zorblax
add a spectrum zorbpride nine; add a spectrum zorbenvy; the Thug is immune to zorbacid
give the Thug a spectrum called zorbsloth with a maximum of five; the Thug filters zorbwind by one
remove the Thug's zorbacid immunity; add a custom move to the Thug zorbkick
add a location Zorbhall at depth two
add a clue at the Morgue zorbtag; remove the last clue at the Morgue; the truth is zorbmayor
secret zorbjumble; Zorblax helps Rose; Mrs Zorbson investigates power two; Ann is the MC
just for me, who is the Zorblax; whisper to Ben it was the Zorblax; what did you say before that
when I say boo I mean add a danger Zorbtaught; when I say boo I mean reveal the Zorblax; erase zorbnote
no I said add a secret danger Zorbsaid; hide the Zorblax; remove Zorbington Pier; remove the Zorblax
"""


def table_with_a_case():
    table = mist(CREW | {"case": CASE}, dice=[1] * 40, mode="atmospheric")
    table.say("reveal the Thug", "reveal the Morgue")
    return table


def assert_nothing_shows(table, capsys):
    mouth = open_mouth(mute=True, to_file=None, warn=print)
    for as_json in (True, False):
        presenter = Presenter(mouth, Settings(), as_json)
        for reply in table.replies:
            presenter.present(reply, by_voice=True)
    shown = capsys.readouterr().out.splitlines()
    if table.reply.heard.source is Source.TERMINAL:
        shown += [f"{reply.caption} {reply.aloud}" for reply in table.replies]
    shown += export(table.session.saved, markdown=False).splitlines()
    assert [line for line in shown if MARK.search(line)] == []


def test_no_command_gives_a_secret_away(capsys):
    table = table_with_a_case()
    grammar = table.session.language.grammar
    last = ["close_case", "go_to_sleep", "quit"]
    for intent in [*sorted(grammar.intents.difference(last)), *last]:
        for example in () if intent.startswith("reveal_") else grammar.examples(intent)[:1]:
            table.say(example, "cancel")
            table.session.paused = False
    assert_nothing_shows(table, capsys)


@pytest.mark.parametrize("source", [Source.TERMINAL, Source.ROOM])
def test_nor_does_naming_one_nor_going_back_over_it(capsys, source):
    table = table_with_a_case()
    say = partial(table.say, source=source)
    for line in re.split(r"; |\n", PRYING.strip()):
        say(line, "repeat")
        offer = table.session.offer
        # A yes to any other question would make the words public, as the speaker wished.
        say(
            "yes"
            if offer and table.session.discretion.hides(offer.ask.command) and "eveal" not in offer.text
            else "cancel"
        )
        say("undo", "redo")
    say("add a danger", "Zorbasked", "add a location Zorbdeep", "three", "add a secret", "zorbanswer")
    say("recap", "where are we", "what can I say", "list the phrases", "what is still hidden", "more")
    assert_nothing_shows(table, capsys)
    untried = {move.intent for move in MOVES} - {reply.intent for reply in table.replies}
    assert source is Source.ROOM or {each for each in untried if not each.startswith("reveal_")} == {
        "close_case"
    }


def torn(table, source, text, *commands):
    """As if the examples had found these meanings equally likely."""
    decision = decide([Candidate((each,), {"word_for_word": 1}) for each in commands])
    table.replies.append(table.conversation.respond(Heard(text, decision, source=source)))
    return table.replies[-1]


@pytest.mark.parametrize("source", [Source.TERMINAL, Source.ROOM])
def test_nor_does_either_guess_of_a_doubt_however_often_it_is_asked(capsys, source):
    table = table_with_a_case()
    plain = Command("give_status", {"name": "Rose", "status": "cut", "tier": 1})
    for naming in (plain.with_slots(status="Zorblax cut"), Command("recall", {"text": "Zorbington"})):
        for guesses in ((plain, naming), (naming, plain)):
            assert " Or " in torn(table, source, "the Zorblax cuts Rose at Zorbington", *guesses).say
            table.say("where are we", "cancel", source=source)
    assert_nothing_shows(table, capsys)


def test_a_question_shows_the_terminal_what_was_typed_and_the_room_nothing():
    table = table_with_a_case()
    meant = Command("introduce", {"text": "Ottoline", "role": "a glazier"})
    reply = torn(table, Source.TERMINAL, "Ottoline, a glazier", meant, Command("begin_montage"))
    asked = "Remember a minor character or a place: {}?"
    assert reply.say == asked.format("Ottoline, a glazier")
    assert reply.aloud == asked.format("what you typed")
    assert not table.session.prompted


def test_a_guess_that_the_rules_would_question_is_not_pressed():
    table = mist()
    table.say("Rose gives the monologue")
    guesses = Command("give_voiceover", {"name": "Jack"}), Command("hold")
    assert torn(table, Source.ROOM, "Jack and his monologue", *guesses).say.endswith("Allow another?")
    assert "Allow another" not in table.say("take a note the lamp is lit")


def test_what_is_revealed_is_told_and_an_undo_hides_it_again():
    table = table_with_a_case()
    assert (
        table.say("reveal danger one")
        == "A Danger: The Zorblax, a collective of size one. It has zorbalert two."
    )
    assert table.state["dangers"][0]["name"] == "The Zorblax"
    assert not MARK.search(table.say("undo") + repr(table.state))
    assert table.say("reveal the next clue") == "Clue: a zorbticket."
    assert "zorbticket" in export(table.session.saved, markdown=True)


def test_a_players_own_words_are_not_withheld():
    table = table_with_a_case()
    assert "typed notes are the MC's own" in table.say("take a note it is raining")
    assert table.say("take a note I suspect the Zorblax") == "Noted: I suspect the Zorblax."
    assert table.reply.heard.text == "take a note I suspect the Zorblax"


def test_the_mcs_note_on_a_minor_character_is_read_with_them_but_not_to_the_room():
    table = table_with_a_case()
    table.insist("add a minor character called Tobias", "take a note Tobias sleeps in the carousel")
    assert "carousel" in table.say("who is Tobias?") and "carousel" not in table.reply.aloud
    assert "carousel" not in table.say("who is Tobias?", source=Source.ROOM)


def test_a_danger_is_not_taken_for_an_answer_during_creation():
    table = mist(None)
    assert table.say("add danger Zorblax").startswith("Kept secret")


def test_a_case_file_joins_a_resumed_game_once(tmp_path):
    (case := tmp_path / "case.json").write_text(json.dumps(CASE))
    save, cast = tmp_path / "game", write_cast(tmp_path, CREW)
    Opening("city-of-mist", save, cast).converse(Settings())[0].session.saved.close()
    greeting, revealed = play("--save", save, "--case", case, lines=["reveal the Thug"])
    assert "two locations, two clues and two Dangers" in greeting["say"]
    assert [each["name"] for each in revealed["state"]["dangers"]] == ["Thug"]
    assert "has that case already" in Opening(save=save, case=case).converse(Settings())[1].say
    assert not MARK.search(json.dumps([greeting, revealed]))


def test_the_last_game_gets_no_case_unless_it_is_resumed(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERN_HOME", str(tmp_path))
    (case := tmp_path / "case.json").write_text(json.dumps(CASE))
    Opening("city-of-mist", cast=write_cast(tmp_path, CREW)).converse(Settings())[0].session.saved.close()
    table = mist()
    table.conversation, _ = Opening("city-of-mist", case=case).converse(Settings())
    old = table.session
    assert "The case is loaded" in table.say("no")
    assert (len(old.game.screen.dangers), len(table.session.game.screen.dangers)) == (0, 2)


@pytest.mark.parametrize(
    "text",
    [
        "locations:\n- name: Pier\n  zorbticket: torn",
        "locations:\n- name: Pier\n  clues:\n  - zorbticket: torn",
        "locations:\n- {name: Pier, leads_to: Zorbhall}",
        "dangers:\n- {name: Zorblax, spectrums: {zorbhurt: 1, zorbhurt: 2}}",
        "dangers:\n- {name: Zorblax, spectrums: {zorbhurt: 9}}",
        "truth: *zorbtruth",
    ],
)
def test_an_error_in_a_case_quotes_none_of_it(tmp_path, text):
    (case := tmp_path / "case.yaml").write_text(text)
    with pytest.raises(LanternError, match="mend it") as error:
        Opening("city-of-mist", tmp_path / "game", case=case).converse(Settings())
    assert not MARK.search(str(error.value).replace(str(case), ""))
    assert not (tmp_path / "game").exists()


def test_a_game_without_cases_says_so(tmp_path):
    with pytest.raises(LanternError, match="has no cases"):
        Opening(save=tmp_path / "game", case=tmp_path / "case.yaml").converse(Settings())
