from bench.phrasings import outcomes


def test_each_row_is_judged_against_the_first_of_its_meaning(tmp_path):
    rows = [("end", "end the moment"), ("end", "finish the scene"), ("end", "turn the key")]
    rows += [("end", "should we end the moment"), ("end", "banana"), ("none", "undo")]
    path = tmp_path / "phrasings.tsv"
    path.write_text("mist\tend\tundo\n" + "\n".join(f"tbe\t{meaning}\t{text}" for meaning, text in rows))
    found = [outcome for _, _, outcome in outcomes(path, "touched-by-evil")]
    assert found == ["right", "wrong", "asked right", "nothing", "wrong"]
