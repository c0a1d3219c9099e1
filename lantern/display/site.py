"""The page, its stream of news, and the one route by which it speaks to the game."""

import asyncio
import io
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import msgspec
import segno
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from lantern.display.feed import Feed
from lantern.understanding.typed import LONGEST_LINE

_PAGE = Path(__file__).parent / "page"
# Named here, since Windows' own table of types may call a script plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_MOST_BYTES = 32_000
_SECONDS_TO_SEND = 10


class _Line(msgspec.Struct, forbid_unknown_fields=True):
    # As at the keyboard, an empty line is push to talk.
    text: Annotated[str, msgspec.Meta(max_length=LONGEST_LINE)]
    # The caption that a button was pressed under.
    mark: str | None = None


class Site:
    def __init__(self, feed: Feed, token: str, room_link: str) -> None:
        # Takes a line, on the server's thread.
        self.on_line: Callable[[str], None] | None = None
        self._feed = feed
        self._pressed_under: str | None = None
        self._files = {path.name: path.read_bytes() for path in _PAGE.iterdir() if path.suffix in _TYPES}
        page = self._files["index.html"].decode().replace("{token}", token).replace("{room}", room_link)
        self._files["index.html"] = page.encode()
        if room_link:
            code = io.BytesIO()
            segno.make(room_link).save(code, "svg", light="white", omitsize=True)
            self._files["room.svg"] = code.getvalue()
        self.app = Starlette(
            routes=[
                Route("/", self._file),
                Route("/news", self._news),
                Route("/say", self._say, methods=["POST"]),
                Route("/{name}", self._file),
            ]
        )

    async def _file(self, request: Request) -> Response:
        name = request.path_params.get("name", "index.html")
        if name not in self._files:
            return PlainTextResponse("There is no such page.", 404)
        return Response(self._files[name], media_type=_TYPES[Path(name).suffix])

    async def _news(self, _: Request) -> Response:
        return StreamingResponse(self._feed.follow(), media_type="text/event-stream")

    async def _say(self, request: Request) -> Response:
        body = b""
        try:
            async with asyncio.timeout(_SECONDS_TO_SEND):
                async for chunk in request.stream():
                    if len(body := body + chunk) > _MOST_BYTES:
                        return PlainTextResponse("That is too long.", 413)
            line = msgspec.json.decode(body, type=_Line)
        except (msgspec.MsgspecError, UnicodeDecodeError, TimeoutError, ClientDisconnect):
            return PlainTextResponse(f"Send one line of at most {LONGEST_LINE:,} characters.", 400)
        if self.on_line is None:
            return PlainTextResponse("Lantern is not taking commands just now.", 503)
        if line.mark is not None:
            # A double tap, or two players at once, must not end two turns.
            if line.mark != self._feed.news.mark or line.mark == self._pressed_under:
                return PlainTextResponse("The game had moved on, so that press did nothing.", 409)
            self._pressed_under = line.mark
        self.on_line(line.text)
        return Response(status_code=204)
