"""The display's server, on a thread of its own."""

import asyncio
import io
import threading
from collections.abc import Callable

import segno
import uvicorn

from lantern.conversation.conversation import Conversation, Reply
from lantern.display import address
from lantern.display.feed import Feed, Hearing
from lantern.display.guard import Guard
from lantern.display.showing import showing
from lantern.display.site import Site
from lantern.errors import LanternError

_MOST_CONNECTIONS = 200
_SECONDS_TO_CLOSE = 1


class Display:
    def __init__(self, to_room: bool, port: int | None) -> None:
        room = address.room_addresses() if to_room else []
        if to_room and not room:
            raise LanternError("This computer is on no network; join the room's, or use plain --display.")
        socket, token = address.listen(to_room, port), address.token()
        port = socket.getsockname()[1]
        self.link, *self.room_links = (
            f"http://{host}:{port}/?token={token}" for host in (address.LOOPBACK, *room)
        )
        names = (address.LOOPBACK, "localhost", *room)
        # Browsers leave out the port when it is 80.
        hosts = {f"{name}:{port}".removesuffix(":80") for name in names}
        # Windows' usual loop stops listening for good if one browser drops out while it connects.
        loop = asyncio.SelectorEventLoop()
        self._feed = Feed(loop)
        self._site = Site(self._feed, token, next(iter(self.room_links), ""))
        self._conversation: Conversation | None = None
        config = uvicorn.Config(
            Guard(self._site.app, hosts, token),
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
        self._conversation = conversation

    def send_lines_to(self, on_line: Callable[[str], None]) -> None:
        self._site.on_line = on_line

    def show(self, reply: Reply) -> None:
        assert self._conversation
        game = showing(self._conversation)
        if reply.caption is None:
            self._feed.show(game)
        else:
            self._feed.caption(reply.caption, reply.aloud, any(line.dark for line in reply.lines), game)

    def announce(self, text: str) -> None:
        self._feed.caption("", text, False, self._feed.news.game)

    def hears(self, hearing: Hearing) -> None:
        self._feed.hears(hearing)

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
