"""What the table's own events add to the story of any game."""

from engine import story, table
from engine.outcomes import Event
from engine.state import Extra
from grammar.story import Amendment, Beat, Kind, Telling

# The first parts of these beats' subjects.
NOTE, PRIVATE_NOTE, EXTRA = "note", "private note", "extra"


def beats(event: Event) -> list[Telling]:
    match event:
        case table.NoteTaken():
            return [Beat(event.text, Kind.TOLD, (PRIVATE_NOTE if event.private else NOTE, event.text))]
        case table.NoteRemoved():
            return [Amendment((PRIVATE_NOTE if event.private else NOTE, event.text), newest=True)]
        case story.Introduced():
            return [Beat(introduction(event), Kind.TOLD, (EXTRA, event.name), role=event.role)]
        case story.ExtraDropped():
            return [Amendment((EXTRA, event.name))]
    return []


def introduction(extra: Extra | story.Introduced) -> str:
    if extra.name.casefold() in extra.detail.casefold():
        return extra.detail
    role = extra.role or ("a place" if extra.place else "a minor character")
    return ", ".join(filter(None, (f"{extra.name} is {role}", extra.detail)))
