import random
import re
import textwrap

import pytest

from engine.city_of_mist.mc.case import FiledCountdown, FiledDanger, FiledMove
from lantern.errors import FileError
from lantern.games import GAMES
from lantern.importing.files import read_case
from tests.support.foundry import written

MIST = GAMES["city-of-mist"]
BLOCK = """Night Clerk ★★
He keeps the keys of a hotel that nobody leaves.
GET INTO TROUBLE 3 / HURT OR SUBDUE 4 / BRIBE -
• Ring the bell
• Lock someone in (trapped-2)
• Master Key: When a door is shut, he is already behind it.
"""
CLERK = FiledDanger(
    "Night Clerk",
    "He keeps the keys of a hotel that nobody leaves.",
    spectrums={"get into trouble": 3, "hurt or subdue": 4, "bribe": "immune"},
    custom_moves=[FiledMove("When a door is shut, he is already behind it.", "Master Key")],
    soft_moves=["Ring the bell"],
    hard_moves=["Lock someone in (trapped-2)"],
)
ROW = BLOCK.splitlines()[2]
MARKDOWN = """# Dangers of the hotel

## Night Clerk (2 stars)

*He keeps the keys of a hotel
that nobody leaves.*

| Spectrum | Maximum |
| --- | --- |
| get into trouble | 3 |
| hurt or subdue | 4 |
| bribe | - |

### Soft moves
1. Ring the bell

**Hard moves**
* Lock someone in (*trapped-2*)

### Master Key
When a door is shut, he is already behind it.
"""


def read(folder, content):
    case, said = read_case(written(folder, block=content), MIST)
    return case.dangers, " ".join(said)


@pytest.mark.parametrize(
    "content",
    [
        *(BLOCK.encode(name) for name in ("utf-8-sig", "utf-16")),
        BLOCK.replace(" ★★", "").encode("cp1252"),
        BLOCK.replace("\n", "\r\n\r\n") + "\f",
        textwrap.indent(BLOCK, "> "),
        textwrap.indent(BLOCK, "\t"),
        f"```\n{BLOCK}```",
        *(BLOCK.replace(" ★★", stars) for stars in ("", ":", " ***", "\n★★☆", "\n**", " (⭐⭐)", "\n=====")),
        BLOCK.replace("Night Clerk ★★", "**Night Clerk** ★★"),
        BLOCK.replace("Night Clerk ★★\n", "Name: Night Clerk\nRating: 2\nDescription: "),
        BLOCK.replace(" ★★\n", " - "),
        BLOCK.replace(f"{ROW}\n", "") + ROW,
        *(
            BLOCK.replace("• ", sign)
            for sign in ("- ", "-", "* ", "\uf0b7\t", "1) ", "\u2013 ", "  ◦ ", "»", "")
        ),
        BLOCK.replace("Master Key:", "**Master Key**"),
        BLOCK.replace("Master Key:", "**Master Key:**"),
        BLOCK.replace(" he is", "\nhe is").replace(" (trapped-", "\n  (trapped-\n"),
        *(
            BLOCK.replace(ROW, row)
            for row in (
                ROW.lower(),
                ROW.replace(" / ", "  "),
                ROW.replace(" / ", "/"),
                ROW.replace(" / ", "\n"),
                ROW.replace("OR ", "OR\n"),
                ROW.replace("SUBDUE ", "SUBDUE\n"),
                f"**{ROW}**",
                "Spectrums: get into trouble: 3, hurt or subdue: 4, bribe: \u2014",
                "get into trouble-3 | hurt or subdue - 4 | bribe (immune)",
                "get into trouble (3); hurt or subdue (four).\nImmune to bribe.",
                "Spectrums\n- get into trouble 3\n- hurt or subdue = 4\n- bribe 999",
                "GET INTO TROUBLE 3 / HURT OR SUBDUE 4 / BRIBE 99",
                "| get into trouble | hurt or subdue | bribe |\n|--|--|--|\n| 3 | 4 | - |",
            )
        ),
    ],
)
def test_a_block_reads_the_same_however_it_is_typed(tmp_path, content):
    dangers, said = read(tmp_path, content)
    assert dangers == [CLERK]
    assert said.startswith("From the stat block: one Danger, three spectrums and three moves.")
    assert "line" not in said


def test_markdown_notes(tmp_path):
    dangers, said = read(tmp_path, f"---\ntags: [mist]\n---\n{MARKDOWN}")
    assert dangers == [CLERK]
    assert "line 4: I left out a heading" in said


@pytest.mark.parametrize("between", ["", "\n", "\n---\n"])
@pytest.mark.parametrize("name", ["Unit 4", "AGENT 47", "Acme Inc.", "Moths ★", "## Moths", "Name: Moths"])
def test_several_dangers(tmp_path, between, name):
    (first, second), _ = read(tmp_path, f"{BLOCK}{between}{name}\nHurt 2\n- Swarm\n")
    assert (first, second.spectrums, second.soft_moves) == (CLERK, {"Hurt": 2}, ["Swarm"])
    assert second.name in name


def test_dangers_of_one_line_each(tmp_path):
    dangers, _ = read(tmp_path, "Thug: hurt 3, scare 2\nBoss ★★★ HURT 5 / BRIBE -\nDog: hurt 1")
    assert [(each.name, len(each.spectrums)) for each in dangers] == [("Thug", 2), ("Boss", 2), ("Dog", 1)]


def test_spectrums_end_the_section_above_them(tmp_path):
    (danger,), _ = read(tmp_path, "Thug\nStatuses:\n- alert-2\nHURT 3\n- Size up the crew")
    assert (danger.statuses, danger.spectrums, danger.soft_moves) == (
        {"alert": 2},
        {"hurt": 3},
        ["Size up the crew"],
    )


def test_the_other_parts_of_a_danger(tmp_path):
    text = """Zorblax
Alias: The Swarm
HURT 2 / FLOOD 4 (countdown)
Collective: these are many, with a size
factor of 3.
Statuses: alert-2
Secret: it fears owls
- When flood maxes out, Zorblax takes the docks.
- Buzz (hard move)
"""
    (danger,), said = read(tmp_path, text)
    assert (danger.name, danger.true_name, danger.size) == ("The Swarm", "Zorblax", 3)
    assert danger.countdowns == [
        FiledCountdown("flood", 4, "When flood maxes out, The Swarm takes the docks.")
    ]
    assert (danger.statuses, danger.secrets, danger.hard_moves) == ({"alert": 2}, ["it fears owls"], ["Buzz"])
    assert "line" not in said


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Zorb\nHe lives at Pier 4\nHURT 3", "line 2: I took it for text"),
        ("Zorb\nHe lives near\nPier 4\nHURT 3", "line 3: I took it for a spectrum"),
        ("Zorb\nHURT 3\n- Call the\nZorb Chief\nHURT 2", "line 4: I took it for the name of another"),
        ("Zorb\nHURT 3 / ZORB 2\n- When zorb maxes out, run", "line 3: a move follows a full spectrum"),
        ("Zorb\nHURT 3\nCollective: ten zorbs", "line 3: I found no size factor"),
        ("Zorb\nHURT 3\n- Immune to zorb while in shadow", "line 3: I kept it as a custom move"),
        ("Zorb ★★\n- Glare", "line 1: .* no spectrums"),
        ("Zorb\nHurt: 2/4", "line 2: I kept a spectrum's maximum"),
    ],
)
def test_a_guess_is_told_by_its_line(tmp_path, text, doubt):
    said = read(tmp_path, text)[1]
    assert re.search(doubt, said) and "zorb" not in said.lower()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("HURT 3 / ZORB 2\n- Punch", "line 1, a stat block must begin with the Danger's name"),
        ("Zorb\nZORB 9\n- Punch", "line 2, a spectrum's maximum must be from 1 to 6"),
        ("Zorb\nHURT 3 / ZORB\n- Punch", "line 2, each spectrum needs a name"),
        ("Zorb\nHURT OR SUBDUE\n- Punch", "line 2, each spectrum needs a name"),
        ("Zorb\nHURT 3\n- Punch\n\nHURT 2", "line 5, a spectrum is given a second time"),
        ("Zorb\nHURT 3\n\nZorb\nHURT 2", "line 4, a Danger has the name of an earlier one"),
    ],
)
def test_a_flaw_is_named_by_its_line(tmp_path, text, cause):
    with pytest.raises(FileError, match=f"block, {cause}") as error:
        read(tmp_path, text)
    assert "zorb" not in str(error.value).lower()


NAMES = ["Zorb", "The Zorb of Pier Nine", "ZORB KING", "Dr. Zorb", "Zorb-7", "Zoë's Zorb", "zorb hound"]
LABELS = ["hurt or subdue", "get into trouble", "outrun", "knock-out", "cut/burn", "zorbify", "scare"]
PROSE = [
    "Zorb the lights out",
    "Call 2 more zorbs from the Old Docks, who come at once and block every door.",
    "Hit someone with a zorb (bruised-2)",
    "Thick Skin: When it takes a status, reduce the tier by 1",
    "Threaten to tell Captain Zorb what the crew did on the night of the fire",
]


def typed_danger(name, rng):
    """A block in some style, and what it means."""
    spectrums = {
        label: rng.choice([1, 2, 3, 4, 5, 6, "immune"]) for label in rng.sample(LABELS, rng.randint(1, 4))
    }
    case, colon = rng.choice([str.upper, str.title, str]), rng.choice([" ", ": "])
    row = rng.choice([" / ", ", ", " | ", "; ", "\n"]).join(
        f"{case(label)}{colon}{'-' if most == 'immune' else most}" for label, most in spectrums.items()
    )
    moves, width, bullet = rng.sample(PROSE, rng.randint(1, 4)), rng.randint(25, 90), rng.choice("•-*")
    parts = [
        rng.choice(["{}", "{} ★★", "## {}", "**{}**"]).format(name),
        textwrap.fill(description := rng.choice(["", PROSE[1]]), width),
        row,
        *(
            textwrap.fill(f"{bullet} {move}", width, subsequent_indent=rng.choice(["", "  "]))
            for move in moves
        ),
    ]
    return rng.choice(["\n", "\n\n"]).join(filter(None, parts)), (name, description, spectrums, sorted(moves))


def meaning(danger):
    custom = (": ".join(filter(None, (move.name, move.text))) for move in danger.custom_moves)
    spectrums = {label.lower(): most for label, most in danger.spectrums.items()}
    return (
        danger.name,
        danger.description,
        spectrums,
        sorted([*custom, *danger.soft_moves, *danger.hard_moves]),
    )


def typed_file(rng):
    texts, meant = zip(
        *(typed_danger(name, rng) for name in rng.sample(NAMES, rng.randint(1, 3))), strict=True
    )
    return "\n\n".join(texts), list(meant)


def test_any_style_is_read_rightly(tmp_path):
    for seed in range(200):
        text, meant = typed_file(random.Random(seed))
        assert list(map(meaning, read(tmp_path, text)[0])) == meant, text


SLIPS = [
    *"*_#|/-:()[]★•\\\n\t 07",
    "\n\n",
    "**",
    "Alias:",
    "Spectrums:",
    "Size ",
    "²",
    "٣",
    "İ",
    "x" * 90,
    "- " * 400,
]


def check_slips(folder, seed):
    rng = random.Random(seed)
    text = rng.choice([typed_file(rng)[0], MARKDOWN.replace("e", "zorb", 3)])
    for _ in range(rng.randint(1, 6)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(SLIPS) + text[at + rng.choice([0, 0, 1, 9]) :]
    try:
        dangers, said = read(folder, text)
        assert all(each.name for each in dangers), text
    except FileError as error:
        said = error.aloud
    assert said and "zorb" not in said.lower() and "\n" not in said, text


def test_any_slip_gives_dangers_or_one_line_with_no_secret(tmp_path):
    for seed in range(200):
        check_slips(tmp_path, seed)
