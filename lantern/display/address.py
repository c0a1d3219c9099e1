"""Where the display is served, and the token that its link carries."""

import ipaddress
import os
import re
import secrets
import socket
from contextlib import suppress

import ifaddr

from lantern.errors import LanternError
from lantern.folders import settings_file

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8347
_TOKEN = re.compile(r"[\w-]{32}", re.ASCII)


def listen(to_room: bool, port: int | None) -> socket.socket:
    """The usual port lets an open page find Lantern again after a restart. If it is taken, any will do."""
    host = "0.0.0.0" if to_room else LOOPBACK
    if port is None:
        with suppress(OSError):
            return socket.create_server((host, USUAL_PORT))
    try:
        return socket.create_server((host, port or 0))
    except OSError as error:
        # os.strerror does not know Windows' socket errors.
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise LanternError(
            f"The display cannot use port {port or 0} ({cause}); choose another with --display-port."
        ) from error


def room_addresses() -> list[str]:
    """This computer's own, the likeliest to be the room's first. Nothing is sent to find them."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str))
    addresses = [address for address in map(ipaddress.IPv4Address, found) if not address.is_loopback]
    # Virtual machines and containers favour the other private ranges.
    addresses.sort(key=lambda each: (each.is_link_local, not str(each).startswith("192.168.")))
    return list(map(str, addresses))


def token(name: str) -> str:
    """It is kept, so that links outlast a restart. If it cannot be kept, it serves for this run."""
    path = settings_file().with_name(name)
    with suppress(OSError, ValueError):
        if _TOKEN.fullmatch(kept := path.read_text(encoding="ascii").strip()):
            return kept
    fresh = secrets.token_urlsafe(24)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(
            path, "w", encoding="ascii", opener=lambda name, flags: os.open(name, flags, 0o600)
        ) as file:
            file.write(fresh)
    return fresh
