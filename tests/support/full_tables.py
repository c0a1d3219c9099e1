"""A table of five in each game, well into play: the cast, and the lines that take it there."""

from tests.support.mist import AGENCY, JACK, ROSE

PLAYERS = ["Ann", "Ben", "Cleo", "Dev", "Esme"]
NAMES = ["Rose", "Jack", "Marguerite", "Osric", "Ida"]
LOVED = ["Tom, Grace, Walter", "Nell, Hugh, Pia", "Basil, Wren, Colm", "Faye, Lou, Gus", "Sam, Vera, Kit"]
PROFESSIONS = ["nurse", "ferryman", "schoolteacher", "locksmith", "florist"]
SHADOWS = [
    f"add a Shadow {shadow}"
    for shadow in ("red shoes", "a ferry bell at noon", "wet chalk", "salt on the stairs")
]


def _themes(*rows):
    return [
        {"name": name, "kind": kind, "power_tags": tags[:3], "weakness_tags": tags[3:]}
        for name, kind, *tags in (row.split(", ") for row in rows)
    ]


THEMES = [
    ROSE,
    JACK,
    _themes(
        "The Weaver, mythos, threads of fate, silver shears, patient hands, tangled",
        "Spider, mythos, climbs any wall, venom, feels the web shake, feared",
        "Tailor, logos, perfect disguise, measures a man, rich clients, vain",
        "Widow, logos, black veil, old letters, nothing to lose, grieving",
    ),
    _themes(
        "The Giant, mythos, huge strength, stone skin, long stride, slow",
        "Docker, logos, cargo hook, union friends, knows the tides, blacklisted",
        "Boxer, logos, left jab, takes a punch, ring craft, bad knee",
        "Father, logos, bedtime stories, fierce love, packed lunch, always late",
    ),
    _themes(
        "The Fox, mythos, nine tails, false faces, foxfire, hates dogs",
        "Moonlight, mythos, walks unseen, night eyes, silver tongue, fades at dawn",
        "Thief, logos, lockpicks, light fingers, a good fence, wanted",
        "Singer, logos, torch songs, club regulars, sequin dress, recognised",
    ),
]
CASE = {
    "name": "The Dark Mile",
    "truth": "The Lamplighter trades each street's light for a day of his daughter's life.",
    "hooks": ["A whole street has been dark for a week"],
    "locations": [
        {"name": "Gasworks", "clues": ["A ladder with fresh soot"], "leads_to": ["Crypt"]},
        {"name": "Crypt", "depth": 2, "people": ["A sleeping girl"], "clues": ["Forty jars of light"]},
    ],
    "dangers": [
        {"name": "The Lamplighter", "spectrums": {"hurt or subdue": 4, "convince": 3}},
        {"name": "Moths", "size": 2, "spectrums": {"hurt": 2}},
    ],
}
STATUSES = [{"name": "bruised", "tier": 2}, {"name": "shaken", "tier": 1}]

FULL_TABLES = {
    "touched-by-evil": (
        {
            "players": PLAYERS,
            "catalyst": "The ferry never docked",
            "touched_ones": [
                {"name": name, "player": player, "profession": profession, "loved_ones": loved.split(", ")}
                for name, player, profession, loved in zip(NAMES, PLAYERS, PROFESSIONS, LOVED, strict=True)
            ],
        },
        [*SHADOWS[:2], "yes", *SHADOWS[2:], "roll"],
    ),
    "city-of-mist": (
        {
            "players": PLAYERS,
            "characters": [
                {"name": name, "player": player, "themes": themes, "statuses": STATUSES}
                for name, player, themes in zip(NAMES, PLAYERS, THEMES, strict=True)
            ],
            "crew_theme": AGENCY,
            "case": CASE,
        },
        [
            *(f"reveal {thing}" for thing in ("the Lamplighter", "Moths", "Gasworks")),
            "reveal the Lamplighter's spectrums",
            "reveal a clue at Gasworks",
            "reveal Moths' spectrums",
            "give Moths hurt one",
            "burn press pass",
            "investigate with sharp eyes",
        ],
    ),
    "hiding-phase": (
        {"children": NAMES, "cloud": "lamps in the orchard", "thunder": "the border closes at dawn"},
        [
            *(f"write a Morale {words}" for words in ("we share the last apple", "the dog knows the way")),
            *(f"write a Mystery {words}" for words in ("who left the gate open", "why the bells rang")),
        ],
    ),
}
