import json

import msgspec
import pytest

from engine.hiding_phase.setup import Cast, CastChild, CastFeat
from grammar.story import Amendment
from tests.support.hiding import LANGUAGE, Hiding
from tests.support.table import Table

# Glum six in the Marked Box, and Jovial four.
BAD = (6, 5, 4, 1)
DISPERSE = "disperse the cloud"
GIVE = "Mia has a Heroic Feat called Owl Eyes"
TWO = Cast([CastChild("Mia", ["Owl Eyes", CastFeat("Playing Dead", "jovial")]), "Theo"])


def test_a_feat_is_given_listed_renamed_and_removed():
    table = Hiding()
    assert table.say("what are my feats").startswith("Mia has no named Heroic Feat yet.")
    assert table.say(GIVE).startswith("Mia has a Heroic Feat: Owl Eyes.")
    assert table.say(GIVE) == "Mia has that Feat already."
    assert table.say("give Theo a feat", "Tiptoe") == "Theo has a Heroic Feat: Tiptoe."
    assert table.say("what are my feats") == "Mia has one Heroic Feat: Owl Eyes."
    assert table.say("rename my feat to Cat Eyes", "change Cat Eyes to Glum", "list all the feats") == (
        "Two Heroic Feats: Mia has Cat Eyes, Glum; Theo has Tiptoe."
    )
    table.say("remove Tiptoe")
    assert table.state["feats"] == {"Mia": ["Cat Eyes"], "Theo": [], "Ruth": []}
    assert list(LANGUAGE.beats(table.session.saved.last.events[0])) == [Amendment(("feat", "Theo", "Tiptoe"))]


def test_of_several_feats_lantern_asks_which_to_remove():
    table = Hiding(cast=TWO)
    assert table.say("remove Mia's feat") == "Which Feat: Owl Eyes or Playing Dead?"
    table.say("owl eyes")
    assert table.state["feats"]["Mia"] == ["Playing Dead"]


def test_an_only_feat_is_offered_by_name_and_never_refused():
    table = Hiding(*BAD, *BAD)
    assert table.say(GIVE, DISPERSE).endswith("Use your Heroic Feat, Owl Eyes?")
    assert table.say("yes").startswith("Owl Eyes cancels the landing: Mia is still hidden.")
    table.say("Mia disperses the cloud", "use owl eyes")
    assert table.say("what are Mia's feats").startswith("Mia has one Heroic Feat: Owl Eyes, used twice.")


@pytest.mark.parametrize(
    ("answer", "marked", "uses"),
    [
        ("playing dead", [4, 5], [0, 1]),
        ("I use my feat called owl eyes", [5], [1, 0]),
        ("use a glum feat", [5, 6], [0, 0]),
        ("use a feat to swing into the rafters", [5], [0, 0]),
    ],
)
def test_a_feat_is_chosen_by_name_and_brings_its_own_tone(answer, marked, uses):
    table = Hiding(*BAD, cast=TWO)
    assert table.say(DISPERSE).endswith("Use a Heroic Feat: Owl Eyes or Playing Dead?")
    table.say(answer)
    game = table.session.game
    assert (table.marked, [feat.uses for feat in game.named_feats], game.feats) == (marked, uses, {"Mia": 1})


def test_naming_a_feat_leaves_a_choice_open():
    assert Hiding(6, 1, 4, 1).say(DISPERSE, GIVE).endswith("mark box four too?")


def test_feats_follow_renames_onto_the_sheets_and_the_display():
    table = Hiding(cast=TWO)
    table.say("rename Mia to Maya", "rename Jovial to Merry")
    game = table.session.game
    assert "Owl Eyes; Playing Dead, Merry" in dict(LANGUAGE.sheets(game))["The Children"][0]
    panel = next(panel for panel in LANGUAGE.view(game).panels if panel.title == "Heroic Feats")
    assert set(panel.items) == {"Maya: Owl Eyes", "Maya: Playing Dead, Merry"}


@pytest.mark.parametrize(
    ("lines", "kind"),
    [
        (["give Mia a feat called Spider Legs", DISPERSE, "yes", "glum", "no"], "Heroic Feat"),
        ([GIVE, "rename my feat to Spider Legs", "remove Spider Legs"], "Heroic Feat"),
        (["the Mystery is who rang", "the answer to the Mystery is a spider"], "answer to a Mystery"),
        (["the Mystery is whose spider", "the Mystery is solved"], "Mystery"),
    ],
)
def test_the_x_card_erases_the_new_texts_everywhere(lines, kind):
    table = Hiding(*BAD)
    assert kind in table.say(*lines, "x card")
    table.say("yes")
    rows = [(row.command, row.events) for row in table.session.saved.all_rows()]
    assert "spider" not in json.dumps(msgspec.to_builtins([table.session.game, rows])).lower()
    assert table.state["feats"]["Mia"] == []


def test_a_cast_file_mixes_plain_names_and_feats(tmp_path):
    path = tmp_path / "cast.yaml"
    path.write_text("children:\n  - No\n  - name: Theo\n    feats: Tiptoe, Owl Eyes\n", encoding="utf-8")
    table = Table.opened("hiding-phase", cast=path)
    assert table.state["feats"] == {"No": [], "Theo": ["Tiptoe", "Owl Eyes"]}
    table.close()
