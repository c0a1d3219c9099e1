"""A crew for City of Mist, and a table that types to it."""

from tests.support.table import Table


def _themes(*rows):
    return [
        {"name": name, "kind": kind, "power_tags": powers.split(", "), "weakness_tags": [weakness]}
        for name, kind, powers, weakness in rows
    ]


ROSE = _themes(
    ("The Oracle", "mythos", "visions, speaks in riddles, smells a lie", "ignored"),
    ("Journalist", "logos", "sharp eyes, press pass, police sources", "nosy"),
    ("Inheritance", "logos", "service pistol, long coat, skeleton key", "jammed"),
    ("Dogged", "logos", "tireless, cold stare, strong coffee", "bitter"),
)
JACK = _themes(
    ("Winter", "mythos", "frozen grip, wall of ice, snow blind", "melts"),
    ("Storm", "mythos", "rides the wind, thunderclap, quick as lightning", "never still"),
    ("Taxi", "logos", "back streets, yellow cab, good listener", "owes money"),
    ("Family", "logos", "spare room, wise words, home cooking", "overprotective"),
)
(AGENCY,) = _themes(("The Agency", "logos", "dusty office, case files, night line", "unpaid rent"))
CREW = {
    "players": ["Ann", "Ben"],
    "characters": [
        {"name": "Rose", "player": "Ann", "themes": ROSE},
        {"name": "Jack", "player": "Ben", "themes": JACK},
    ],
    "crew_theme": AGENCY,
}
CASE = {
    "truth": "The mayor sold the river",
    "hooks": ["A dry canal"],
    "locations": [
        {"name": "Lock House", "people": ["Mrs Quill"], "clues": ["a wet ledger"], "leads_to": ["Cistern"]},
        {"name": "Cistern", "depth": 2, "clues": ["forty pumps"]},
    ],
    "dangers": [
        {
            "name": "Zorbin",
            "spectrums": {"scorch": 4},
            "immunities": ["poison"],
            "countdowns": [{"name": "flood", "maximum": 3, "outcome": "The docks go under"}],
            "hard_moves": ["Drag someone under"],
            "soft_moves": ["Drip from the ceiling"],
        },
        {"name": "Eels", "size": 2, "spectrums": {"netted": 2}},
    ],
}
# A word of each thing that stays hidden once Zorbin is revealed.
SECRETS = (
    "mayor",
    "canal",
    "Quill",
    "ledger",
    "Cistern",
    "pumps",
    "scorch",
    "poison",
    "docks",
    "Drag",
    "Eels",
)


def mist(cast=CREW, **options):
    return Table(cast, game="city-of-mist", **options)
