import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.city_of_mist.creation import gaps, limits
from engine.city_of_mist.creation.cast import Cast
from engine.city_of_mist.machine import CityOfMist
from engine.city_of_mist.sheets import Status
from engine.command import Command
from engine.outcomes import Refusal
from lantern.documents import read_document
from tests.support.mist import CREW, JACK, ROSE

RULES = CityOfMist()


def start(**rose):
    characters = [{"name": "Rose", "themes": ROSE} | rose, {"name": "Jack", "themes": JACK}]
    return RULES.start(1, msgspec.convert(CREW | {"characters": characters}, Cast)).game


def with_first(**theme):
    return [ROSE[0] | theme, *ROSE[1:]]


def test_a_cast_begins_play_and_seats_characters_in_order():
    game = start()
    assert game.phase == "scene"
    assert [(each.name, each.player) for each in game.characters] == [("Rose", "Ann"), ("Jack", "Ben")]
    assert not limits.breaches(game)
    assert RULES.question(game) is None


def test_a_file_may_bring_a_series_under_way(tmp_path):
    path = tmp_path / "cast.yaml"
    path.write_text("""
characters:
  - name: Rose
    clues: 2
    statuses: [{name: bruised, tier: 3, pips: 1}]
    help: {Doctor McHale: 2}
    themes:
      - {name: Seer, themebook: Relic, attention: 2, fade: 1, power_tags: [orb], burnt_tags: [orb]}
  - {name: Doctor McHale, hurt: {Rose: 1}}
""")
    rose, doctor = RULES.start(1, read_document(path, Cast)).game.characters
    assert (rose.clues, rose.statuses, rose.help) == (2, [Status("bruised", 3, 1)], {"Doctor McHale": 2})
    (seer,) = rose.themes
    assert (seer.kind, seer.attention, seer.decay, seer.power_tags[0].burnt) == ("mythos", 2, 1, True)
    assert doctor.hurt == {"Rose": 1}


@pytest.mark.parametrize(
    ("themes", "found"),
    [
        (with_first(power_tags=list("abcd"), weakness_tags=list("ef")), []),
        (with_first(power_tags=list("abcde")), ["many_power_tags"]),
        (with_first(weakness_tags=list("abc")), ["many_weakness_tags"]),
        (with_first(power_tags=["a"], weakness_tags=[]), ["few_power_tags", "no_weakness_tag"]),
        (with_first(power_tags=["a"], nascent=True), []),
        (with_first(kind="logos"), ["no_mythos_theme"]),
        (with_first(broad_tags=ROSE[0]["power_tags"][:2]), ["many_broad_tags"]),
        ([theme | {"weakness_tags": ["a", "b"]} for theme in ROSE], ["many_extra_tags"]),
        (ROSE[:3], ["few_themes"]),
        ([*ROSE, JACK[0]], ["many_themes"]),
    ],
)
def test_the_sheets_limits_are_found_and_do_not_stop_play(themes, found):
    assert [breach.limit for breach in limits.breaches(start(themes=themes))] == found


@pytest.mark.parametrize(
    ("rose", "reason"),
    [
        ({"name": "jack"}, "name_taken"),
        ({"player": "Zed"}, "not_a_player"),
        ({"help": {"Zed": 1}}, "unknown_name"),
        ({"hurt": {"Rose": 1}}, "bond_with_self"),
        ({"statuses": [{"name": "cut", "tier": 2, "pips": 2}]}, "too_many_pips"),
        ({"themes": with_first(identity="I know")}, "theme_of_both_kinds"),
        ({"themes": with_first(kind=None)}, "theme_of_no_kind"),
        ({"themes": with_first(name="Dogged")}, "title_taken"),
        ({"themes": with_first(burnt_tags=["wings"])}, "not_a_power_tag_of"),
        ({"themes": with_first(power_tags=["wings", "Wings"])}, "listed_twice"),
    ],
)
def test_a_cast_that_contradicts_itself_is_refused(rose, reason):
    with pytest.raises(Refusal, match=reason):
        start(**rose)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.randoms(use_true_random=False), st.sampled_from([0, 0.2, 0.6]))
def test_the_questions_always_lead_into_play_within_the_limits(random, skipping):
    game = RULES.step(RULES.start(1).game, Command("seat_players", {"names": ["Ann", "Ben"]})).game
    for turn in range(80):
        if (ask := RULES.question(game)) is None:
            break
        gap = gaps.first(game)
        theme = gaps.theme_of(game, gap)
        answer = {
            "text": f"Words {turn}",
            "topics": ["spiders"],
            "count": random.randint(1, 3),
            "themebook": theme and random.choice(limits.THEMEBOOKS[theme.kind]),
            "tags": [f"tag {turn}"],
            "crewmate": next((each.name for each in game.characters if each.name != gap.name), None),
        }[ask.slot]
        skip = gap.part != "name" and random.random() < skipping
        command = ask.otherwise if skip else ask.command.with_slots(**{ask.slot: answer}, bond="help")
        game = RULES.step(game, command).game
    assert game.phase == "scene"
    assert not list(limits.excesses(game))
    assert skipping or not limits.breaches(game)
