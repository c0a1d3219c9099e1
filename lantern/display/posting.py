"""Putting a reply on the board: each part of it before those whom it is for."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from grammar.audience import Source
from lantern.conversation.company import Channel, Ear
from lantern.conversation.conversation import Conversation
from lantern.conversation.reply import Reply
from lantern.conversation.session import REPLIES_KEPT
from lantern.display.feed import Feed
from lantern.display.news import Caption, Message, Seat
from lantern.display.seating import Place
from lantern.display.showing import Showing, showing
from lantern.understanding.heard import URGENT
from voice.speech.recorder import Recorder

_MESSAGES_KEPT = 10


class Poster:
    def __init__(self, feed: Feed, recorder: Recorder, conversation: Conversation) -> None:
        self._feed, self._recorder, self._conversation = feed, recorder, conversation
        self._forgettings = conversation.session.forgettings

    def post(self, reply: Reply, turn: int) -> None:
        session, board = self._conversation.session, self._feed.board
        forgotten, self._forgettings = session.forgettings != self._forgettings, session.forgettings
        captions, mc_captions = ([], []) if forgotten else (board.captions, board.mc_captions)
        messages = {} if forgotten else dict(board.messages)
        dark = any(line.dark for line in reply.lines)
        if reply.caption is not None:
            captions = added(captions, Caption(reply.caption, reply.aloud, dark))
        if not (reply.is_only_private or reply.intent == "stop_talking"):
            heard = reply.heard.text if reply.caption is None and reply.heard else reply.caption
            mc_captions = added(mc_captions, Caption(heard or "", reply.say, dark))
        for private in reply.private:
            message = Message(private.text, len(self._recorder.parts(private.text)))
            for place in (each for each in self._feed.seating.listeners() if each.seat == private.to):
                messages[place] = [*messages.get(place, ()), message][-_MESSAGES_KEPT:]
        self._feed.change(
            turn=turn,
            hushes=board.hushes + (reply.intent in URGENT),
            captions=captions,
            mc_captions=mc_captions,
            messages={Place(_now(reply, place.seat), place.device): messages[place] for place in messages},
            renamed={old: _now(reply, new) for old, new in board.renamed.items()} | dict(reply.renamed),
            **self._game(),
        )

    def _game(self) -> dict[str, Any]:
        conversation, session = self._conversation, self._conversation.session
        language, veiled = session.language, session.saved.memory.veiled
        # The MC's own seat has its own link.
        seats = [
            Seat(name, character and veiled(character))
            for name, character in language.seats(session.known).items()
            if character or name != language.master(session.known)
        ]
        games: dict[Ear, Showing] = {
            name: showing(conversation, name) for name in ("", *(each.name for each in seats))
        }
        games[Channel.MC_SEAT] = (
            showing(conversation, source=Source.TERMINAL) if language.secret else games[""]
        )
        case = [
            replace(panel, facts=[replace(each, text=veiled(each.text)) for each in panel.facts])
            for panel in language.behind(session.game)
        ]
        return {"seats": seats, "games": games, "case": case}


def added(captions: Sequence[Caption], caption: Caption) -> list[Caption]:
    return [*captions, caption][-REPLIES_KEPT:]


def _now(reply: Reply, seat: Ear) -> Ear:
    return reply.renamed.get(seat, seat) if isinstance(seat, str) else seat
