import pytest

from tests.support.mist import mist


@pytest.mark.parametrize(
    "lines",
    [
        ["give Rose wormy two", "investigate with sharp eyes against wormy", "reduce wormy by one"],
        ["give Rose bruised two", "give Rose wormy two", "yes"],
        ["add a story tag wormy floor", "investigate with wormy floor", "burn wormy floor"],
        ["add the power tag wormy hands to Journalist", "burn wormy hands", "recover wormy hands"],
        ["rename sharp eyes to wormy eyes", "investigate with wormy eyes", "rename wormy eyes to keen eyes"],
        ["rename nosy to wormy", "investigate with sharp eyes against wormy"],
        ["rename the theme Winter to Wormy", *["mark attention on Wormy"] * 3, "Jack loses the theme Wormy"],
        ["the Identity of Journalist is all is wormy"],
        ["introduce a Danger the Wormy King with hurt four", "give the Wormy King hurt two"],
    ],
)
def test_what_the_x_card_erases_is_gone_from_the_file_and_play_goes_on(tmp_path, lines):
    path = tmp_path / "game"
    table = mist(path=path)
    table.insist(*lines)
    assert b"wormy" in path.read_bytes().lower()
    assert table.insist("erase wormy").startswith("Erased for good")
    assert b"wormy" not in path.read_bytes().lower()
    table.restart()
    table.say("read Rose's sheet", "read Jack's sheet", "recap", "undo", "redo")
    assert "Investigate" in table.insist("Rose investigates power two")
