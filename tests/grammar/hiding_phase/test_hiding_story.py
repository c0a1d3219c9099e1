from engine.hiding_phase.setup import Cast
from grammar.story import Amendment, Beat, Kind
from lantern.story.export import export
from tests.support.hiding import LANGUAGE, Hiding
from tests.support.table import Table


def told(table):
    return [each for event in table.session.scene().history() for each in LANGUAGE.beats(event)]


def test_a_phase_is_a_scene_told_without_dice_or_markers():
    table = Hiding(3, 1, 2, 1, 2, 1)
    table.say("stay in the shadows", "disperse the cloud", "who put out the lamp", "Theo is captured")
    assert [(beat.text, beat.kind) for beat in told(table)] == [
        ("Phase one", Kind.SCENE),
        ("Mia stayed hidden in the Shadows", Kind.ROLL),
        ("Theo tried to disperse the Cloud", Kind.ROLL),
        ("Theo was spotted, by a stroke of bad luck", Kind.TURNING_POINT),
        ("A Mystery arose: who put out the lamp?", Kind.FIND),
        ("Theo was captured", Kind.HARM),
    ]


def test_a_mended_card_amends_the_story():
    table = Hiding()
    table.say("the Morale is never run", "change the last Morale to never shout", "remove the last Morale")
    assert told(table)[1:] == [
        Beat(
            "The Children learned a Morale: never run",
            Kind.FIND,
            ("morale", "never run"),
            gloss="lesson moral",
        ),
        Amendment(("morale", "never run"), "never shout", newest=True),
        Amendment(("morale", "never shout"), newest=True),
    ]


def test_lore_is_worded_as_its_beats():
    table = Hiding()
    table.say("the Thunder is the war", "the Mystery is who rang")
    from_the_cast = [beat.text for beat in LANGUAGE.lore(table.session.game) if beat not in told(table)]
    assert from_the_cast == ["The Cloud that hunted them: guards with lamps"]


def test_the_closing_of_a_recap_leaves_out_what_is_too_long():
    table = Hiding(cast=Cast(["Mia"], cloud="guards " * 40))
    table.say("the Mystery is who rang")
    assert LANGUAGE.recap(table.session.game) == (
        "Mia has the dice. Marked Boxes: five. Still unanswered: who rang."
    )


def test_the_written_story_tells_a_spotting_once_and_no_threat_that_setup_replaced():
    table = Table(None, dice=(5, 2, 3, 5), game="hiding-phase")
    table.say("Mia and Theo", "a plague", "the Thunder is a war", "wolves", "none", "stay in the shadows")
    story = export(table.session.saved, markdown=False).split("\n\n")[1].splitlines()
    assert story[1:] == [
        "Scene: Phase one.",
        "The Thunder in the background: a war.",
        "The Cloud that hunted them: wolves.",
        "Mia was spotted in the Shadows.",
    ]
