from html import escape

import pytest
from markdown_it import MarkdownIt

from engine.command import Command
from lantern.story.export import export
from tests.support.command_line import lantern
from tests.support.table import CLASSIC, ROSE, Table

HOSTILE = [
    "<script>alert(1)</script>",
    "*stars* and _lines_ and `ticks` ~~gone~~",
    "![door](file.png) [link](page) &amp; back\\slash",
    "# heading",
    "- item",
    "1. first",
    "> quote | cell",
    "---",
]


@pytest.fixture
def table(lantern_home):
    cast = CLASSIC | {"touched_ones": [ROSE | {"name": "Rose <b> #"}]}
    table = Table(cast, path=lantern_home / "games" / "touched-by-evil-1.lantern")
    for text in HOSTILE:
        with table.session.saved.transaction():
            table.session.play(Command("add_shadow", {"text": text, "confirmed": True}))
    return table


def test_markdown_shows_players_text_as_text(table):
    run = lantern("export", "--save", table.session.saved.path)
    page = MarkdownIt().enable(["strikethrough", "table"]).render(run.stdout)
    assert all(f"<li>{escape(text)}</li>" in page for text in HOSTILE)
    assert "<h2>Rose &lt;b&gt; #</h2>" in page and "<script" not in page


def test_plain_text_of_the_last_game_is_one_fact_a_line_with_no_ornament(table):
    lines = lantern("export", "--format", "text").stdout.splitlines()
    assert lines[0] == "Touched by Evil" and lines[1].endswith("; Shadows.")
    assert lines[lines.index("Shadows:") + 1 :][: len(HOSTILE)] == HOSTILE
    assert all(line == " ".join(line.split()) for line in lines)
    assert "CC BY-SA 4.0" in lines[-1]


def test_the_chronicle_goes_by_evenings_and_leaves_out_what_was_undone():
    table = Table()
    table.insist("add a shadow wet keys", "let's stop for tonight", "note that the well is dry")
    table.insist("note that a mistake was made", "undo")
    first, second = (
        export(table.session.saved, markdown=False).split("Chronicle, evening one:")[1].split("two:")
    )
    assert "wet keys" in first and "well is dry" in second and "mistake" not in second


def test_the_story_goes_by_scenes_without_mistakes_and_the_ledger_keeps_every_step(tmp_path):
    table = Table(path=tmp_path / "game")
    table.insist("set the scene: <the> #1 *mill*", "add a shadow red shoos", "end the moment")
    table.insist("change the last shadow to red boots")
    story, ledger = (
        lantern("export", "--save", tmp_path / "game", *more).stdout for more in ((), ["--ledger"])
    )
    assert escape(": <the> #1 *mill*") + "</h3>\n<p>A new Shadow appeared: red boots." in MarkdownIt().render(
        story
    )
    assert "shoos" not in story and "The Menace stayed" not in story
    assert "red shoos became red boots" in ledger and "Ben's Moment began" in ledger


def test_a_story_that_cannot_be_written_says_why(tmp_path):
    table = Table(path=tmp_path / "game")
    (tmp_path / "game.story.txt").mkdir()
    assert table.say("export the story").startswith("I could not write the story (")


def test_the_story_comes_first_and_each_loved_one_has_one_line_of_the_sheet():
    table = Table()
    table.insist("Tom is Rose's brother", "set the scene: the mill")
    story, *sheets = export(table.session.saved, markdown=False).split("\n\n")[1:]
    assert story.splitlines()[1:3] == [
        "It began with this: The ferry never docked.",
        "Scene. Ann's Moment, as Rose: the mill.",
    ]
    assert [line for line in "\n".join(sheets).splitlines() if "Tom" in line] == [
        "Loved One, unscarred: Tom is Rose's brother."
    ]
