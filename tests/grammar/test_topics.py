from grammar.topics import Veil


def test_a_topic_hides_its_own_words_and_their_family():
    veil = Veil(["spiders", "harm to children"])
    assert veil.sift(["What crawls here?", "A child's toy", "One spider", "Where is Rose going to?"]) == [
        "Where is Rose going to?"
    ]


def test_with_no_topics_everything_is_allowed():
    assert Veil([]).allows("a corpse")
