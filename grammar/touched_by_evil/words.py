"""What the Path, the cards and the ending tables say, in Lantern's own words."""

from collections.abc import Iterator

from engine.touched_by_evil.state import DEGREES_OF_SEPARATION
from grammar.english import counted, listed, number, sentence
from grammar.topics import Veil
from grammar.touched_by_evil.kinship import JOINING

CHAPTERS = {1: "Illusion", 2: "Rumors", 3: "Descent", 4: "Horror", 5: "the Epilogue"}
KEYS = {
    1: "believing something is strange, and acting on it",
    2: "going underground for answers",
    3: "believing an Evil is behind it, and acting on that",
    4: "realizing these were only Shadows of a deeper Evil",
    5: "fleeing, direct action, or nearing a discovery",
}
EPILOGUE_KEYS = {
    "flee": "fleeing",
    "direct_action": "direct action",
    "discovery": "discovery",
    "no_easy_way_out": "No Easy Way Out",
}
THEMES = {
    "Malkuth": ("something indefinably wrong",),
    "Hod": ("art", "science", "craft"),
    "Yesod": ("force", "brutality", "abuse"),
    "Netzah": ("ambition", "gatherings", "organized effort"),
    "Tiphereth": ("religion", "faith", "the spirit"),
    "Geburah": ("judgment", "confinement", "punishment"),
    "Chesed": ("morbid love", "misplaced kindness", "unhealthy healing"),
    "Binah": ("the ancient", "the mechanical", "cold hearts"),
    "Daat": ("being lost",),
    "Chochmah": ("vast distance", "alien energy", "shapelessness"),
    "Kether": ("the Evil itself",),
}
WAYS = "second-hand, unreliable, far away or long ago"
NEUROSES = {
    "obsession": (
        "Sometimes one subject crowds out every other thought.",
        "You go blank for a while, lost in it.",
        "You must speak of it, or act on it.",
    ),
    "compulsion": (
        "There is one small rite you must perform.",
        "The rite must be done right now, perhaps many times.",
        "You repeat the rite until it hurts.",
    ),
    "addiction": (
        "You crave something: get it now, or be visibly on edge.",
        "Get it now, or look sick with need.",
        "Get it now, or do nothing but suffer.",
    ),
    "anxiety": (
        "You are certain that disaster is near, and it shows.",
        "Breath and concentration fail you too.",
        "You weep and scream, then collapse, bolt or lash out.",
    ),
    "phobia": (
        "Something frightens you, even when it isn't there.",
        "The fear plainly spoils whatever you are doing.",
        "It is here: crush it, flee, cry for help or cower.",
    ),
    "disorientation": (
        "You lose small things: the time, the thread, a detail.",
        "Only great effort tells you what you have forgotten.",
        "Alone, you black out and wake elsewhere. In company, you wander off dazed.",
    ),
}
NEUROSIS_QUESTIONS = {
    "obsession": "What is the subject?",
    "compulsion": "What is the rite?",
    "addiction": "What do you crave?",
    "phobia": "What do you fear?",
}
SCARS = {
    "despondent": "hope is draining away",
    "frantic": "fear has taken hold",
    "broken": "alive, but ruined",
}
ENDINGS = {
    "grim": (
        "The Grim Ending",
        "The Evil has what it came for. What shows you that your struggle never mattered to it?",
    ),
    "empty_victory": (
        "The Empty Victory",
        "The Evil is stopped, for a time. How do you win, and what tells you it will return?",
    ),
}
# The Easy Way Out can also be read as suicide. Lantern leaves that for the table to bring in.
FATES = {
    "easy_way_out": ("The Easy Way Out", "This life is over, and the horror with it."),
    "worse_than_death": ("Fates Worse than Death", "The mind is gone, or moves on the Evil's strings."),
    "lure_of_darkness": ("The Lure of Darkness", "Willing or not, one more Shadow now serves the Evil."),
    "tortured_life": ("A Tortured Life", "Life goes on, but what was seen never lets go."),
    "deep_scars": ("Deep Scars", "Whole and still standing, but set apart for good by knowing."),
}


def chapter(value: int) -> str:
    return f"Chapter {number(value)}, {CHAPTERS[value]}"


def key(value: int) -> str:
    return f"{'Three Keys' if value == len(KEYS) else 'The Key'}: {KEYS[value]}."


def theme(station: str, veil: Veil) -> str:
    return listed(veil.sift(THEMES[station])) or "whatever the table chooses"


def separation(value: int) -> str:
    degrees = DEGREES_OF_SEPARATION[value]
    if not degrees:
        return "Zero Degrees of Separation: no distance is needed."
    return sentence(f"{counted(degrees, 'Degree')} of Separation: make horrors {WAYS}")


def bond(name: str, loved: str, relation: str, reason: str) -> str:
    """As in "Sam is Rose's brother, loved because he raised her"."""
    text = f"{loved} is {name}'s {relation}" if relation else f"{name} loves {loved}"
    if relation and reason.casefold().startswith(("because ", "since ")):
        return f"{text}, loved {reason}"
    return f"{text}{',' if JOINING.match(reason) else ':'} {reason}" if reason else text


def steps(behind: int) -> str:
    return f"{counted(behind, 'step')} behind"


def neurosis(card: str, line: int, detail: str, veil: Veil) -> Iterator[str]:
    yield sentence(f"{card}, line {number(line)}" + (f": {detail}" if detail else ""))
    yield from veil.sift([NEUROSES[card][line - 1]])
