"""From a search's hits to what is said: the best first, a few at a time, and nothing unrelated."""

import math
from collections.abc import Iterator, Sequence

from grammar.english import number, ordinal, sentence
from grammar.english.tokens import keys
from grammar.story import Kind
from grammar.table.asking import Question, telling
from lantern.story.chronicle import Entry
from lantern.story.search import Hit, Search

# Scores: to be an answer, and to be offered as the nearest to a question of detail.
_SURE, NEAR = 1.0, -1.2
# For a subject none of whose words were told.
_CLEAR = 2.5
# How alike two words are: of one field, and much the same. With no word much the same, no answer is sure.
_RELATED, _AKIN = 0.15, 0.4
# An entry that is this far behind the best is another matter, and waits until more is asked for.
_AS_GOOD, _AS_GOOD_A_GUESS = 3.0, 2.0
_PAGE_ENTRIES, _PAGE_WORDS, _MOST = 3, 45, 30
NOTHING = "I have nothing on that."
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
    if (scene := scene_named(search, question)) is not None:
        return [*_paged(entries, _of_the_scene(entries, scene, question), question)] or [NOTHING]
    sure = [hit for hit in hits if hit.whole or hit.score > _needed(hit, question)]
    if not sure:
        return _guesses(entries, hits, question)
    if question.for_the_first:
        close = [hit for hit in sure if hit.whole] or [
            hit for hit in sure if hit.score > sure[0].score - _AS_GOOD
        ]
        # Lore comes last in the list, but was there from the start.
        first = min(close, key=lambda hit: (entries[hit.place].evening, hit.place))
        return [_told(entries, first.place, question)]
    sure.sort(key=lambda hit: -hit.score - _weight(entries[hit.place], hit, question))
    front = [hit for hit in sure if hit.whole or hit.score > sure[0].score - _AS_GOOD]
    places = _once_each(entries, [hit.place for hit in front])
    if question.for_a_scenes_events and entries[places[0]].kind is Kind.SCENE:
        places[1:1] = _within(entries, places[0])
    in_front = {hit.place for hit in front}
    near = (hit.place for hit in sure if hit.score > sure[0].score - 2 * _AS_GOOD)
    rest = [at for at in near if at not in in_front and not entries[at].is_bookkeeping]
    return [*_paged(entries, places, question), *_paged(entries, rest, question)]


def scene_named(search: Search, question: Question) -> int | None:
    """The newest scene whose title the question gives, as in "Phase two" or "the second Phase"."""
    said = {*keys(question.text)}
    if said.isdisjoint(("in", "during")):
        return None
    said |= {str(count) for count in range(1, 11) if ordinal(count) in said}
    newest = {entry.title.partition(",")[0]: at for at, entry in enumerate(search.entries) if entry.title}
    return next((at for title, at in newest.items() if set(keys(title)) <= said), None)


def _of_the_scene(entries: Sequence[Entry], place: int, question: Question) -> list[int]:
    """First, whatever has the question's other words."""
    asked = set(question.words) - set(telling(entries[place].title))
    places = [at for at in (place, *_within(entries, place)) if entries[at].words]
    return sorted(
        places, key=lambda at: (entries[at].is_bookkeeping, asked.isdisjoint(telling(entries[at].words)))
    )


def _needed(hit: Hit, question: Question) -> float:
    """A bare subject scores lower than a whole question does."""
    if question.for_a_subject:
        # Of several words, one will be like something by chance.
        return NEAR if hit.likeness == 1 or not question.words[1:] else _CLEAR
    return _SURE if hit.likeness > _AKIN else math.inf


def _guesses(entries: Sequence[Entry], hits: Sequence[Hit], question: Question) -> list[str]:
    """Whoever asks for a detail believes that it was told. Whoever names a subject may be only wondering."""
    if not hits or (question.for_a_subject and hits[0].likeness < _AKIN):
        return [NOTHING]
    places = [hit.place for hit in hits[:2] if hit.score > hits[0].score - _AS_GOOD_A_GUESS]
    nearest = " ".join(dict.fromkeys(_told(entries, at, question) for at in places))
    if hits[0].score > (_SURE if question.for_a_subject else NEAR) or hits[0].has_a_rare_name:
        return [f"Perhaps this: {nearest}"]
    return ["I have nothing on that but a guess.", nearest]


def _once_each(entries: Sequence[Entry], places: Sequence[int]) -> list[int]:
    """That a Shadow came back adds nothing to its first coming."""
    told = {entries[at].subject for at in places if not entries[at].is_bookkeeping} - {()}
    return [at for at in places if not (entries[at].is_bookkeeping and entries[at].subject in told)]


def _weight(entry: Entry, hit: Hit, question: Question) -> float:
    weights = _WEIGHT | _HAPPENINGS if question.for_what_happened else _WEIGHT
    return 0.0 if entry.stakes or not hit.whole else weights.get(entry.kind, 0.0)


def _paged(entries: Sequence[Entry], places: Sequence[int], question: Question) -> Iterator[str]:
    page: list[str] = []
    for told in dict.fromkeys(_told(entries, at, question) for at in places[:_MOST]):
        if page and (len(page) == _PAGE_ENTRIES or len(" ".join([*page, told]).split()) > _PAGE_WORDS):
            yield " ".join(page)
            page = []
        page.append(told)
    yield from [" ".join(page)] * bool(page)


def _told(entries: Sequence[Entry], place: int, question: Question) -> str:
    """Only a question of time is told the scene, whose heading may be of something else."""
    entry = entries[place]
    said = sentence(f"A scene: {entry.text}") if entry.kind is Kind.SCENE else entry.said
    if not question.for_when:
        return said
    if not entry.evening:
        return f"{said} That was there from the start."
    scene = next((each for each in entries[place::-1] if each.kind is Kind.SCENE), entry)
    where = [f"That was on evening {number(entry.evening)}"]
    if scene.title or scene is not entry:
        heading = "" if scene is entry else scene.text
        where += [": ".join(filter(None, (scene.title or "this scene", heading)))] * bool(
            scene.title or heading
        )
    return f"{said} {sentence(', in '.join(where))}"


def _within(entries: Sequence[Entry], place: int) -> Iterator[int]:
    """What happened in the scene that opens here."""
    for at in range(place + 1, len(entries)):
        if entries[at].kind is Kind.SCENE or not entries[at].evening:
            return
        if entries[at].words:
            yield at
