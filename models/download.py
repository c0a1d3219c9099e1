"""Downloads one pinned file. This is the only module of Lantern that uses the network."""

import socket
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter
from requests.utils import get_environ_proxies

from models.catalogue import File
from models.errors import ModelError
from models.store import sha256

CONNECT_SECONDS = 6.0
# A mirror may fetch the whole file itself before it sends the first byte.
READ_SECONDS = 300.0
_ATTEMPTS = 3
_CHUNK = 1 << 16


class _SystemTrust(HTTPAdapter):
    """Trusts the system's certificates as well as the ones that come with requests."""

    def init_poolmanager(self, *args: Any, **kwargs: Any) -> None:
        super().init_poolmanager(*args, ssl_context=ssl.create_default_context(), **kwargs)


def download(file: File, target: Path, progress: Callable[[int], None]) -> None:
    """Write the file to `target`, resuming if cut off. `progress` gets the bytes so far."""
    url = file.address
    try:
        host = urlsplit(url).hostname
        reachable = bool(get_environ_proxies(url)) or _answers(url)
    except ValueError:
        raise ModelError(f"{url} is not a web address") from None
    if not reachable:
        raise ModelError(f"{host or url} cannot be reached")
    target.write_bytes(b"")
    for attempts_left in reversed(range(_ATTEMPTS)):
        try:
            _receive(file, target, progress)
            break
        except requests.exceptions.SSLError:
            raise ModelError(f"no secure connection to {host} could be made") from None
        except requests.RequestException as error:
            if not attempts_left or isinstance(error, requests.Timeout):
                raise ModelError(f"the download from {host} was cut off") from None
    if sha256(target) != file.sha256:
        raise ModelError(f"{file.name} arrived with the wrong checksum")


def _receive(file: File, target: Path, progress: Callable[[int], None]) -> None:
    received = target.stat().st_size
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={received}-"} if received else {})
    timeout = (CONNECT_SECONDS, READ_SECONDS)
    with requests.Session() as session:
        session.mount("https://", _SystemTrust())
        with session.get(file.address, headers=headers, stream=True, timeout=timeout) as response:
            if not response.ok:
                raise ModelError(f"{urlsplit(file.address).hostname} answered {response.status_code}")
            with target.open("ab" if response.status_code == 206 else "wb") as out:
                for chunk in response.iter_content(_CHUNK):
                    out.write(chunk)
                    if out.tell() > 2 * file.size:
                        raise ModelError(f"{file.name} is far larger than it should be")
                    progress(out.tell())


def _answers(url: str) -> bool:
    """Whether the host accepts a connection within seconds.

    A socket's timeout covers neither the name lookup nor the sum over a host's many addresses,
    so these are tried side by side in threads that can be left behind.
    """
    parts = urlsplit(url)
    port = parts.port or (443 if parts.scheme == "https" else 80)
    connected, settled = threading.Event(), threading.Event()

    def knock(address: str) -> None:
        with suppress(OSError), socket.create_connection((address, port), CONNECT_SECONDS):
            connected.set()
            settled.set()

    def knock_everywhere() -> None:
        with suppress(OSError, UnicodeError):
            found = socket.getaddrinfo(parts.hostname, port, type=socket.SOCK_STREAM)
            threads = [threading.Thread(target=knock, args=(each[4][0],), daemon=True) for each in found]
            for thread in threads:
                thread.start()
            for thread in threads:
                thread.join()
        settled.set()

    if parts.hostname:
        threading.Thread(target=knock_everywhere, daemon=True).start()
        settled.wait(CONNECT_SECONDS)
    return connected.is_set()
