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


def mist(cast=CREW, **options):
    return Table(cast, game="city-of-mist", **options)
