"""All that the people round the table can hear and see."""

import msgspec

from lantern.display.showing import showing
from lantern.story.export import export


def page(table):
    """As the display's server sends it, after the last reply."""
    reply = table.reply
    caption = [] if reply.caption is None else [reply.caption, reply.aloud]
    return msgspec.json.encode([caption, showing(table.conversation)]).decode()


def exported(table):
    return export(table.session.saved, markdown=False)


def stored(table):
    """Every byte in the game's folder, its copies included."""
    folder = table.session.saved.path.parent
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file()).lower()
