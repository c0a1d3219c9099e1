"""The words with which people ask about their story, as against those that say what they ask about."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import dropwhile

from grammar.english import kinds
from grammar.english.tokens import keys

_FRAME = (kinds.FUNCTION_WORDS | kinds.QUESTION_WORDS | kinds.HESITATIONS) | frozenset(
    keys(
        "say said saying tell told remind reminder again know knew remember recall forget forgot forgotten "
        "thing things stuff bit happen happened happens happening name named called call someone somebody "
        "something anything everything not when there mention mentioned note notes noted wrote write written "
        "deal guy whole all this ever last earlier one up out get got if just really exactly kind sort like "
        "much many please okay oh hey lantern down search find look first come came show showed appear "
        "appeared turn turned far back decide decided establish established week session evening ago story "
        "whatever became become start begin go going goes went want wanted stand piece tonight today"
    )
)
_WORD = re.compile(r"\w+(?:['\u2019]\w+)*")
_NAME = re.compile(r"(?<=[^.?!:] )[A-Z][a-z]\w*")
_OWNING = re.compile(r"['\u2019]s$")
_SMALL = re.compile(r"\b[a-z]\w*")
_JOINT = re.compile(r"[,;:.] | (?:and|but|who|where|which|because|while) ")
_MOST_CLAUSES = 4
_WHEN = re.compile(r"\bwhen (did|was|were)\b|\b(which|what) (evening|session)\b", re.I)
# What a character said about something is one detail of the story.
_SAID_BY = re.compile(r"(\b(he|she|they)|[A-Z][a-z]+) (say|said|tell (me|us)|know) about\b")
_OPEN = re.compile(
    r"(remind (me|us) )?(who|whom|whose|what|which|where|when|why|how) (?!about|if|say|not|do not)"
)
_ABOUT = re.compile(r"\b(say|said|know|noted?|write|down|decide|anything|me|us|you) (about|on) \w", re.I)
_OF_STAKES = frozenset(keys("stake stakes risk risked risking riding roll throw fail failed failure"))
_STAKES = _OF_STAKES | set(keys("if danger would could stand lose lost nearly almost"))
_ON_THE_LINE = re.compile(r"\bon the line\b")
# Which one of its sort is meant, counted from one, or from the end.
_ORDER = dict.fromkeys(keys("first began begin beginning started start opened open opening"), 1)
_ORDER |= {"second": 2, "third": 3} | dict.fromkeys(keys("last latest newest newer final"), -1)
_NO_ORDER = re.compile(r"\b(first (place|time|night)|last (week|time|night|session))\b")
_LEAVING_OFF = re.compile(r"(?i)\b(leave|left) off\b|\bwe (end|finish|stop)(ed|ped)?\b")
_COUNTING_SCENES = frozenset(
    keys("scene very leave left off end ended finish finished stop stopped time")
) | {*_ORDER}
_TONIGHT = re.compile(r"(?i)\b(tonight|today|this (evening|session|week))\b")
_BEFORE_TONIGHT = re.compile(r"(?i)\b(last (week|time|session)|(first|previous) (evening|session))\b")
_PAST = frozenset(
    {"did", "was", "were", "had", "said", "used", "came", "went", "took", "gave", "remind", "again"}
)
_POINTING = frozenset({"him", "her", "it", "them", "he", "she", "they", "that"})
# Lantern is "you" only when it is asked for its memory.
_OF_MEMORY = frozenset(
    keys(
        "remember recall know tell remind note noted write wrote written keep kept record mention read "
        "search check anything say"
    )
)
# These only begin as questions do.
_EXCLAIMING = re.compile(r"what (an?|the|in the) |which (means|is why) |do (it|that|not) ")
_OPENERS = kinds.QUESTION_WORDS | kinds.ASKING | {"when", "whom", "remind"}


@dataclass(frozen=True)
class Question:
    text: str
    words: tuple[str, ...]
    for_a_name: bool
    for_a_scene: bool
    for_stakes: bool
    for_when: bool
    for_what_happened: bool
    for_a_scenes_events: bool
    # It asks for all there is on something, and not for one detail.
    for_a_subject: bool
    is_past: bool
    # It asks who, what or how, and so is no polite request.
    is_open: bool
    # It is about the one who is asked, as between two characters.
    is_to_a_player: bool
    # It has a "him" or an "it".
    points: bool
    # Its subject is something of someone's.
    is_owned: bool
    # As in "the second one". Zero if it does not say.
    order: int
    # Whether it is about this evening, or an earlier one, if it says.
    tonight: bool | None

    @property
    def gist(self) -> str:
        """The words round a subject say nothing of it."""
        return " ".join(self.words) if self.for_a_subject else self.text

    @property
    def only_counts_scenes(self) -> bool:
        """As "where did we leave off?" does."""
        return self.for_a_scene and bool(self.order) and _COUNTING_SCENES.issuperset(self.words)

    @classmethod
    def of(cls, text: str) -> "Question":
        said, last = keys(text), -bool(_LEAVING_OFF.search(text))
        return cls(
            text,
            tuple(word for word in telling(text) if word not in _OF_STAKES) or telling(text),
            for_a_name=bool({"who", "whom"} & {*said[:4]} or {"name", "named", "called"} & {*said}),
            for_a_scene=not {"where", "time", "scene"}.isdisjoint(said),
            for_stakes=not _STAKES.isdisjoint(said) or bool(_ON_THE_LINE.search(text)),
            for_when=bool(_WHEN.search(text)),
            for_what_happened=not {"happened", "became"}.isdisjoint(said),
            for_a_scenes_events=bool(re.search(r"\b(happened|we do|went on) (at|in|on|during|when)\b", text)),
            for_a_subject=not asks(text) or bool(_ABOUT.search(text) and not _SAID_BY.search(text)),
            is_past=not _PAST.isdisjoint(said) or any(key.endswith("ed") for key in said[1:3]),
            is_open=bool(_OPEN.match(" ".join(_past_the_lead_in(said)))),
            is_to_a_player=not {"you", "your"}.isdisjoint(said) and _OF_MEMORY.isdisjoint(said),
            points=not _POINTING.isdisjoint(said),
            is_owned=bool(re.search(r"\babout .*\w['\u2019]s? \w", text)),
            order=next((_ORDER[key] for key in keys(_NO_ORDER.sub("", text)) if key in _ORDER), last),
            tonight=False if _BEFORE_TONIGHT.search(text) else bool(_TONIGHT.search(text)) or None,
        )


@lru_cache(maxsize=16384)
def telling(text: str) -> tuple[str, ...]:
    """Its words that could tell one part of a story from another, once each."""
    said = (key for word in _WORD.findall(text) for key in _keys(word))
    return tuple(dict.fromkeys(key for key in said if key not in _FRAME))


def clauses(text: str) -> list[str]:
    """The whole text, and then each part of it that says something by itself."""
    parts = [part for part in _JOINT.split(text) if len(telling(part)) > 1]
    return [text, *(parts[:_MOST_CLAUSES] if parts != [text] else ())]


def names_in(text: str) -> set[str]:
    """Its words that have a capital inside a sentence, and are never written without one."""
    small = set(_SMALL.findall(text))
    return {key for word in {*_NAME.findall(text)} if word.lower() not in small for key in _keys(word)}


def names_among(*texts: str) -> set[str]:
    """The same, where a text may begin with a name."""
    return names_in(". ".join(f"of {text}" for text in texts))


def without_names(text: str, names: frozenset[str]) -> str:
    """To an encoder, any two sentences about one person look alike."""

    def anyone(word: re.Match[str]) -> str:
        if not (word[0][0].isupper() and names.intersection(_keys(word[0])[:1])):
            return word[0]
        return "someone" + "'s" * bool(_OWNING.search(word[0]))

    return re.sub(r"(someone )+(?=someone)", "", _WORD.sub(anyone, text))


def asks(text: str) -> bool:
    """Speech often comes with no question mark."""
    if text.rstrip().endswith("?"):
        return True
    first, *later = (_past_the_lead_in(keys(clause)) for clause in re.split(r"[,.;:]| and ", text))
    opens = not (_OPENERS.isdisjoint(first[:1]) or _EXCLAIMING.match(" ".join(first)))
    # Later on, "who owes her money" and "are reading names" ask nothing.
    return opens or any(
        each[:1] == ("remind",)
        or (each[1:] and each[0] in {"what", "how", "why", "where"} and each[1] in kinds.ASKING)
        for each in later
    )


def _past_the_lead_in(said: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dropwhile((kinds.LEAD_INS | kinds.HESITATIONS).__contains__, said))


_keys = lru_cache(maxsize=16384)(keys)
