"""Who may reach the display, and how often."""

import secrets
import time
from collections.abc import Collection

from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        b"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    (b"cache-control", b"no-store"),
    (b"cross-origin-resource-policy", b"same-origin"),
    # The token is in the address. With "no-referrer", browsers would send a null Origin.
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]
# For each computer: how many requests at once, and how many more each second. The page is many files.
_RATES = {"/say": (60, 5), "/speech": (60, 5), "/news": (60, 20), "files": (600, 100)}


def carries(request: HTTPConnection, token: str) -> bool:
    return secrets.compare_digest(request.query_params.get("token", "").encode(), token.encode())


def computer(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


class _Allowance:
    def __init__(self, burst: int, a_second: int) -> None:
        self._burst, self._a_second = burst, a_second
        self._left, self._at = float(burst), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._a_second), now
        allowed = self._left >= 1
        self._left -= allowed
        return allowed


class Guard:
    def __init__(self, app: ASGIApp, hosts: Collection[str], tokens: Collection[str]) -> None:
        self._app = app
        self._hosts = hosts
        self._tokens = tokens
        self._allowances: dict[tuple[str, str], _Allowance] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        await (self._refusal(HTTPConnection(scope)) or self._app)(scope, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection) -> PlainTextResponse | None:
        host, method = request.headers.get("host", "").lower(), request.scope["method"]
        # Another site can point its own name at this computer.
        if host not in self._hosts:
            return PlainTextResponse("Lantern is not at that name. Use the link that it printed.", 403)
        # Browsers name the origin of every request that can change something.
        if request.headers.get("origin", f"http://{host}" if method == "GET" else "") != f"http://{host}":
            return PlainTextResponse("Only Lantern's own page may ask that.", 403)
        if not any(carries(request, token) for token in self._tokens):
            return PlainTextResponse(
                "This link lacks the right token. Use the one that Lantern printed.", 403
            )
        # Counted last, so that a stranger cannot use up a player's allowance.
        kind = path if (path := request.scope["path"]) in _RATES else "files"
        if not self._allowances.setdefault((computer(request), kind), _Allowance(*_RATES[kind])).spend():
            return PlainTextResponse("Too many requests. Wait a moment.", 429, {"retry-after": "1"})
        return None
