from engine.hiding_phase.setup import Cast
from tests.support.hiding import LANGUAGE, Hiding

STYMIE, OPENING = (4, 1, 4, 1), (5, 2)
AGAIN = ("start a new phase", "disperse the cloud")


def test_how_everybody_is_follows_capture_renaming_and_rescue():
    table = Hiding(1, 5, *OPENING)
    assert table.say("how is everybody") == "Everybody is still hidden. Mia has the dice."
    assert table.say("stay in the shadows", "how is everybody") == (
        "Mia was spotted in the Shadows. Theo and Ruth went unseen."
    )
    assert table.say("Mia is captured", "rename Mia to Maya", "start a new phase", "how is everybody") == (
        "Maya is captured. Theo and Ruth are still hidden. Theo has the dice. Spotted so far: Maya once."
    )
    assert table.say("Maya is rescued") == "Maya is free again."
    assert table.say("who has been captured") == "Captured so far: Maya. Maya is free again."
    assert table.say("Theo is rescued").endswith("Record a rescue anyway?")


def test_a_rule_is_explained_once_an_evening():
    table = Hiding(*STYMIE, *OPENING, *STYMIE, *OPENING, *STYMIE)
    explanations = ("Swords Without Master", "Overbid", "To play on")
    first, second = table.say("disperse the cloud"), table.say(*AGAIN)
    later = table.say("let's stop for tonight", *AGAIN)
    assert all(each in first and each not in second and each in later for each in explanations)
    assert second.endswith("The Phase is over. Over to you, Authority.")


def test_the_storyteller_opens_and_ends_a_phase_and_says_no_dice():
    table = Hiding(*OPENING, cast=Cast(["Mia"], cloud="guards", thunder="the war"))

    def tale():
        return [line.text for line in table.reply.lines if line.tale]

    assert tale() == ["The Thunder: the war.", "The Cloud: guards."]
    table.say("reveal myself")
    assert tale() == ["Mia comes out of hiding. The Phase is over."]
    assert table.say("start a new phase with the cloud being dogs").count("dogs") == 1
    assert tale() == ["Phase two begins.", "The Cloud: dogs."]


def test_prompts_bring_back_people_places_and_only_open_mysteries():
    table = Hiding()
    table.give("introduce", text="Mr Bell", role="the caretaker")
    table.give("introduce", text="the Old Mill", place=True)
    table.say("the Mystery is who rang", "the Mystery is who lit the lamp")
    assert '"who lit the lamp"' in table.say("the answer to the Mystery is the cook")
    assert table.say("yes") == "Mystery solved: who lit the lamp. The answer: the cook."
    prompts = " ".join(table.give("ask_prompt") for _ in range(24))
    assert all(words in prompts for words in ("Mr Bell", "the Old Mill", "who rang"))
    assert "lamp" not in prompts and "Thunder" not in prompts


def test_suggestions_suit_the_moment():
    table = Hiding(6, 1, 4, 1, 1, 5)

    def suggested():
        return LANGUAGE.suggestions(table.session.game)[:3]

    assert suggested() == ("stay in the shadows", "disperse the cloud", "set the scene")
    table.say("disperse the cloud")
    assert suggested()[:2] == ("mark box four", "leave the marker")
    table.say("no")
    assert "end the phase" in suggested()
    table.say("stay in the shadows")
    table.give("introduce", text="Mr Bell")
    assert suggested() == ("start a new phase", "Theo is captured", "what did we say about Mr Bell")


def test_a_new_phase_and_its_cloud_are_one_request():
    table = Hiding()
    said = table.say("reveal myself", "Next phase. Change the Cloud to a line of geese")
    assert said.startswith("Phase two begins. The Cloud: a line of geese.") and "lamps" not in said
    assert table.say("change the Cloud to a tin owl") == "The Cloud: a tin owl."
    assert table.say("the Cloud is getting nearer").endswith("from now on?")


def test_a_feat_is_picked_by_its_place_and_not_used_once_taken_back():
    table = Hiding(4, 5, 1, 2)
    for name in ("Soft Feet", "Playing Dead", "Owl Eyes"):
        table.give("give_feat", text=name)
    assert table.say("disperse the cloud", "use a Feat, no wait, don't").endswith("or Owl Eyes?")
    assert table.hear("the last one").command.slots == {"text": "Owl Eyes"}
    assert table.say("the second one").startswith("Playing Dead cancels the landing")
    assert table.say("remove Mia's Feat", "the first one").endswith("Soft Feet.")


def test_the_authority_may_capture_nobody_and_one_child_may_free_another():
    table = Hiding(3, 5)
    assert table.say("stay in the shadows", "no Capture") == "No Capture, then."
    assert "Mia, still captured, has" in table.say("Mia is captured", "start a new phase with Mia")
    assert table.say("Theo steals the key and frees Mia") == "Mia is free again."
