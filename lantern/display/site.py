"""The page, its stream of news, its private speech, and the one route by which it speaks to the game."""

import asyncio
import io
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
import segno
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from engine.command import Command
from lantern.conversation.company import Channel
from lantern.conversation.lateness import LATE
from lantern.display.feed import Feed
from lantern.display.guard import carries, computer
from lantern.display.seating import Place
from lantern.understanding.typed import LONGEST_LINE
from voice.errors import VoiceError
from voice.speech.recorder import Recorder

_PAGE = Path(__file__).parent / "page"
# Named here, since Windows' own table of types may call a script plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_MOST_BYTES = 32_000
_SECONDS_TO_SEND, _SECONDS_TO_ANSWER = 10, 10
_LONGEST_DEVICE = 64


class Way(NamedTuple):
    """One way in: its token, and its link on the room's network if it has one."""

    token: str
    room_link: str


class _Line(msgspec.Struct, forbid_unknown_fields=True):
    # As at the keyboard, an empty line is push to talk.
    text: Annotated[str, msgspec.Meta(max_length=LONGEST_LINE)]
    # That of the news which the player was looking at.
    turn: int | None = None
    pressed: bool = False


@dataclass(frozen=True)
class Sent:
    text: str
    turn: int | None
    pressed: bool
    place: Place
    # The window that it came from.
    sender: str
    at: float
    # The meaning of a button that has its own.
    command: Command | None
    # To be told whether it came too late.
    late: Future[bool]


class Site:
    def __init__(self, feed: Feed, recorder: Recorder, table: Way, mc: Way) -> None:
        # Takes a line, on the server's thread.
        self.on_line: Callable[[Sent], None] | None = None
        self._feed, self._recorder, self._mc_token = feed, recorder, mc.token
        self._files = _files(table.token, room=table.room_link, mc="")
        self._mc_files = _files(mc.token, room=table.room_link, mc=mc.room_link)
        self.app = Starlette(
            routes=[
                Route("/", self._file),
                Route("/news", self._news),
                Route("/speech", self._speech),
                Route("/say", self._say, methods=["POST"]),
                Route("/{name}", self._file),
            ]
        )

    def _asked(self, request: Request) -> Place:
        """Only the token makes a seat the MC's."""
        query = request.query_params
        seat = Channel.MC_SEAT if carries(request, self._mc_token) else query.get("seat", "")
        return Place(seat, query.get("device", "")[:_LONGEST_DEVICE])

    async def _file(self, request: Request) -> Response:
        files = self._mc_files if carries(request, self._mc_token) else self._files
        name = request.path_params.get("name", "index.html")
        if name not in files:
            return PlainTextResponse("There is no such page.", 404)
        return Response(files[name], media_type=_TYPES[Path(name).suffix])

    async def _news(self, request: Request) -> Response:
        news = self._feed.follow(self._asked(request), computer(request))
        return StreamingResponse(news, media_type="text/event-stream")

    async def _speech(self, request: Request) -> Response:
        query, own = (
            request.query_params,
            self._feed.board.messages.get(self._feed.place(self._asked(request)), ()),
        )
        said = next((each.said for each in own if each.mark == query.get("mark")), "")
        parts = {str(number): part for number, part in enumerate(self._recorder.parts(said))}
        if (part := parts.get(query.get("part", ""))) is None:
            return PlainTextResponse("This seat has no such message.", 404)
        try:
            return Response(await run_in_threadpool(self._recorder.wav, part), media_type="audio/wav")
        except VoiceError as error:
            return PlainTextResponse(str(error), 503)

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
        place, late = self._feed.place(self._asked(request)), Future[bool]()
        command = self._meaning(line) if place.seat is Channel.MC_SEAT else None
        sender = f"{place} {request.query_params.get('tab', '')[:_LONGEST_DEVICE]}"
        self.on_line(Sent(line.text, line.turn, line.pressed, place, sender, time.monotonic(), command, late))
        # A game that is busy still takes the line in its turn.
        with suppress(TimeoutError):
            if await asyncio.wait_for(asyncio.shield(asyncio.wrap_future(late)), _SECONDS_TO_ANSWER):
                return PlainTextResponse(LATE, 409)
        return Response(status_code=204)

    def _meaning(self, line: _Line) -> Command | None:
        presses = (fact.press for panel in self._feed.board.case for fact in panel.facts if fact.press)
        return next((each.command for each in presses if line.pressed and each.says == line.text), None)


def _files(token: str, room: str, mc: str) -> dict[str, bytes]:
    files = {path.name: path.read_bytes() for path in _PAGE.iterdir() if path.suffix in _TYPES}
    page = files["index.html"].decode().replace("{token}", token)
    files["index.html"] = page.replace("{room}", room).replace("{mc_room}", mc).encode()
    for name, link in (("room.svg", room), ("mc.svg", mc)):
        if link:
            code = io.BytesIO()
            segno.make(link).save(code, "svg", light="white", omitsize=True)
            files[name] = code.getvalue()
    return files
