"""From a search's hits to what is said: the best first, a few at a time, and nothing unrelated."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice

from grammar.english import number, ordinal, sentence
from grammar.english.tokens import keys
from grammar.story import Kind
from grammar.table.asking import Question, telling
from lantern.story.chronicle import Entry
from lantern.story.search import Hit, Search

NOTHING, PERHAPS = "I have nothing on that.", "Perhaps this:"
NEAREST = "I may have nothing on that. The nearest:"
# Chances that what is read holds the answer: for a "perhaps", for none, and for no more to be offered.
_LIKELY, _SURE, _ENOUGH = 0.55, 0.8, 0.96
# And the best hit's, for it to be read unasked, and to be offered at all.
_WORTH_READING, _WORTH_OFFERING = 0.09, 0.02
# Against the best hit's chance: to be read with it, and to be read after it.
_BESIDE, _BEHIND = 0.15, 0.005
# A bare subject scores lower than a whole question does. These are for one with a word that was told, and
# with none.
_TOLD, _CLEAR = -1.2, 2.5
# How alike two words are: of one field, near, and much the same. With no word near, no answer is sure.
_RELATED, _AKIN, _SAME = 0.15, 0.4, 0.6
# On a subject, an entry that is this far behind the best waits until more is asked for.
_AS_GOOD = 3.0
_PAGE_ENTRIES, _PAGE_WORDS, _MOST = 3, 55, 30
# Among entries that all have the question's words, these count for more or less.
_WEIGHT = {Kind.TURNING_POINT: 1.0, Kind.HARM: 1.0, Kind.ROLL: -2.0, Kind.DETAIL: -2.0}
_HAPPENINGS = {Kind.TURNING_POINT: 4.0, Kind.HARM: 4.0}


def relevant(search: Search, question: Question) -> list[Hit]:
    """What is said of Tom is not about Tom's boat."""
    hits = search.hits(question)
    if not question.for_a_subject:
        return hits
    return [hit for hit in hits if (hit.likeness_to_last if question.is_owned else hit.likeness) > _RELATED]


def pages(search: Search, question: Question) -> list[str]:
    """What to say now, and what at each "more"."""
    entries, hits = search.entries, relevant(search, question)
    whole = [hit for hit in hits if hit.whole]
    if (scene := scene_named(search, question)) is not None:
        return _paged(entries[at].retold for at in _of_the_scene(entries, scene, hits)) or [NOTHING]
    if whole and question.for_when:
        # Lore comes last in the list, but was there from the start.
        first = min(whole, key=lambda hit: (entries[hit.place].evening, hit.place))
        places = [first.place] if question.order == 1 else _by_weight(entries, whole, question)
        return _paged(f"{entries[at].retold} {_when(entries, at)}" for at in places)
    if question.for_a_subject or (whole and (question.for_what_happened or question.for_a_scenes_events)):
        if sure := [hit for hit in hits if hit.whole or hit.score > _needed(hit, question)]:
            page, *rest = _all_on(entries, sure, question)
            # Moths are like spiders, but what was said of them is not about spiders.
            return [page if whole or sure[0].likeness > _SAME else f"{PERHAPS} {page}", *rest]
        hits = [hit for hit in hits[:1] if hit.likeness > _AKIN]
    return _likeliest(entries, hits, question)


def scene_named(search: Search, question: Question) -> int | None:
    """The newest scene whose title the question gives, as in "Phase two" or "the second Phase"."""
    said = {*keys(question.text)}
    if said.isdisjoint(("in", "during")):
        return None
    said |= {str(count) for count in range(1, 11) if ordinal(count) in said}
    newest = {entry.title.partition(",")[0]: at for at, entry in enumerate(search.entries) if entry.title}
    return next((at for title, at in newest.items() if set(keys(title)) <= said), None)


def _likeliest(entries: Sequence[Entry], hits: Sequence[Hit], question: Question) -> list[str]:
    """Whoever asks for a detail believes that it was told, and would rather hear two guesses than none."""
    if not hits or not ((best := hits[0]).chance > _WORTH_OFFERING or best.whole or best.has_a_rare_name):
        return [NOTHING]
    said: dict[str, Hit] = {}
    for hit in (hit for hit in hits[:_MOST] if hit.chance > _BEHIND * best.chance or hit.whole):
        said.setdefault(entries[hit.place].retold, hit)
    if best.chance < _WORTH_READING and not (best.whole or best.has_a_rare_name):
        return [f"{NOTHING[:-1]} but a guess.", *(f"{PERHAPS} {page}" for page in _paged(said)[:1])]
    close = [text for text, hit in said.items() if hit.chance >= _BESIDE * best.chance]
    # Three poor guesses are too much to sit through.
    first = _page(close if sum(said[text].chance for text in close[:3]) > _LIKELY else close[:2])
    chance = sum(said.pop(text).chance for text in first)
    rest = _paged(text for text, hit in said.items() if hit.whole or chance < _ENOUGH)
    sure = best.whole or (chance > _SURE and best.likeness > _AKIN and not question.for_a_subject)
    hedge = [] if sure else [PERHAPS if chance > _LIKELY and best.likeness > _RELATED else NEAREST]
    return [" ".join([*hedge, *first]), *(rest if best.whole else rest[:2])]


def _all_on(entries: Sequence[Entry], hits: Sequence[Hit], question: Question) -> list[str]:
    front = [hit for hit in hits if hit.whole or hit.score > hits[0].score - _AS_GOOD]
    places = _by_weight(entries, front, question)
    if question.for_a_scenes_events and entries[places[0]].kind is Kind.SCENE:
        places[1:1] = _within(entries, places[0])
    near = {hit.place for hit in hits if hit.score > hits[0].score - 2 * _AS_GOOD} - {*places}
    rest = [hit.place for hit in hits if hit.place in near and not entries[hit.place].is_bookkeeping]
    return [page for part in (places, rest) for page in _paged(entries[at].retold for at in part)]


def _needed(hit: Hit, question: Question) -> float:
    # Of several words, one will be like something by chance.
    return _TOLD if question.for_a_subject and (hit.likeness == 1 or not question.words[1:]) else _CLEAR


def _by_weight(entries: Sequence[Entry], hits: Sequence[Hit], question: Question) -> list[int]:
    """That a Shadow came back adds nothing to its first coming."""
    weights = _WEIGHT | _HAPPENINGS if question.for_what_happened else _WEIGHT

    def weight(hit: Hit) -> float:
        entry = entries[hit.place]
        return hit.score + (weights.get(entry.kind, 0.0) if hit.whole and not entry.stakes else 0.0)

    places = [hit.place for hit in sorted(hits, key=weight, reverse=True)]
    told = {entries[at].subject for at in places if not entries[at].is_bookkeeping} - {()}
    return [at for at in places if not (entries[at].is_bookkeeping and entries[at].subject in told)]


def _of_the_scene(entries: Sequence[Entry], place: int, hits: Sequence[Hit]) -> list[int]:
    """First, whatever answers the rest of the question."""
    scores = {hit.place: hit.score for hit in hits}
    places = [at for at in (place, *_within(entries, place)) if telling(entries[at].words)]
    return sorted(places, key=lambda at: (entries[at].is_bookkeeping, at not in scores, -scores.get(at, 0)))


def _within(entries: Sequence[Entry], place: int) -> Iterator[int]:
    """What happened in the scene that opens here."""
    for at in range(place + 1, len(entries)):
        if entries[at].kind is Kind.SCENE or not entries[at].evening:
            return
        if entries[at].words:
            yield at


def _paged(texts: Iterable[str]) -> list[str]:
    left, found = list(dict.fromkeys(islice(texts, _MOST))), []
    while page := _page(left):
        found.append(" ".join(page))
        del left[: len(page)]
    return found


def _page(texts: Sequence[str]) -> Sequence[str]:
    lengths = accumulate(len(text.split()) for text in texts[:_PAGE_ENTRIES])
    return texts[: max(1, sum(length <= _PAGE_WORDS for length in lengths))]


def _when(entries: Sequence[Entry], place: int) -> str:
    entry = entries[place]
    if not entry.evening:
        return "That was there from the start."
    scene = next((each for each in entries[place::-1] if each.kind is Kind.SCENE), entry)
    heading = "" if scene is entry else scene.text
    where = ": ".join(filter(None, (scene.title or (heading and "this scene"), heading)))
    return sentence(", in ".join(filter(None, (f"That was on evening {number(entry.evening)}", where))))
