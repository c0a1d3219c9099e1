"""The game's words for what the rules keep as keys."""

DECAY = {"mythos": "Fade", "logos": "Crack"}
TRANSFORMED = {"avatar": "an Avatar", "sleeper": "a Sleeper", None: "a Rift again"}
PARTS = {
    "power_tag": "power tag",
    "weakness": "weakness tag",
    "themebook": "theme improvement",
    "mystery": "Mystery",
    "identity": "Identity",
}
# In the present, and in the past.
ACTIVITIES = {
    "attend": ("gives attention to a theme", "gave attention to a theme"),
    "explore": ("explores the Mythos", "explored the Mythos"),
    "case": ("works the case", "worked the case"),
    "prepare": ("prepares", "prepared"),
    "tags": ("recovers tags", "recovered tags"),
    "rest": ("rests", "rested"),
}


def who(name: str) -> str:
    return name or "the crew"


def nascent(name: str, kind: str | None, extra: bool) -> str:
    words = ("a nascent", kind and kind.title(), "Extra" if extra else "" if name else "crew", "theme")
    return " ".join(filter(None, words))
