"""The display's server, on a thread of its own."""

import asyncio
import io
import threading
from collections.abc import Callable

import segno
import uvicorn

from lantern.conversation.company import Ear
from lantern.conversation.conversation import Conversation
from lantern.conversation.reply import Reply
from lantern.display import address
from lantern.display.feed import Feed
from lantern.display.guard import Guard
from lantern.display.news import Caption, Hearing
from lantern.display.posting import Poster, added
from lantern.display.site import Sent, Site, Way
from lantern.errors import LanternError
from voice.speech.recorder import Recorder

_MOST_CONNECTIONS = 200
_SECONDS_TO_CLOSE = 1


class Display:
    def __init__(self, to_room: bool, port: int | None) -> None:
        room = address.room_addresses() if to_room else []
        if to_room and not room:
            raise LanternError("This computer is on no network; join the room's, or use plain --display.")
        socket = address.listen(to_room, port)
        port = socket.getsockname()[1]
        tokens = address.token("display-token"), address.token("mc-token")
        (self.link, *self.room_links), (self.mc_link, *self.mc_room_links) = (
            [f"http://{host}:{port}/?token={token}" for host in (address.LOOPBACK, *room)] for token in tokens
        )
        names = (address.LOOPBACK, "localhost", *room)
        # Browsers leave out the port when it is 80.
        hosts = {f"{name}:{port}".removesuffix(":80") for name in names}
        # Windows' usual loop stops listening for good if one browser drops out while it connects.
        loop = asyncio.SelectorEventLoop()
        self._feed = Feed(loop)
        self.recorder = Recorder()
        links = (next(iter(each), "") for each in (self.room_links, self.mc_room_links))
        self._site = Site(self._feed, self.recorder, *map(Way, tokens, links))
        self._poster: Poster | None = None
        config = uvicorn.Config(
            Guard(self._site.app, hosts, tokens),
            http="h11",
            ws="none",
            lifespan="off",
            # A log would hold the token, and standard output may be JSON.
            log_config=None,
            log_level="critical",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_graceful_shutdown=_SECONDS_TO_CLOSE,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(
            target=loop.run_until_complete, args=(self._server.serve([socket]),), name="display", daemon=True
        )
        self._thread.start()

    def follow(self, conversation: Conversation) -> None:
        self._poster = Poster(self._feed, self.recorder, conversation)

    def send_lines_to(self, on_line: Callable[[Sent], None]) -> None:
        self._site.on_line = on_line

    def open_ears(self) -> set[Ear]:
        return {place.seat for place in self._feed.seating.listeners()}

    def show(self, reply: Reply, turn: int) -> None:
        assert self._poster
        self._poster.post(reply, turn)

    def announce(self, text: str) -> None:
        board, caption = self._feed.board, Caption(said=text)
        self._feed.change(
            captions=added(board.captions, caption), mc_captions=added(board.mc_captions, caption)
        )

    def hears(self, hearing: Hearing) -> None:
        if hearing != self._feed.board.hearing:
            self._feed.change(hearing=hearing)

    def qr_code(self) -> str:
        """The room's link, drawn for a terminal."""
        drawing = io.StringIO()
        segno.make(self.room_links[0]).terminal(drawing, compact=True)
        return drawing.getvalue()

    def close(self) -> None:
        self._site.on_line = None
        self._feed.close()
        self._server.should_exit = True
        self._thread.join(2 * _SECONDS_TO_CLOSE)
        self.recorder.close()
