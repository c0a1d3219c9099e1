"""What the display's server refuses, and that no browser can hold the game up."""

import json
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from lantern.display import address
from tests.support.command_line import lantern
from tests.support.display import serve
from tests.support.mist import CREW
from tests.support.table import CLASSIC

ROLL = json.dumps({"text": "roll two d six"})


def ask(game, path, body=None, token=True, **headers):
    connection = HTTPConnection("127.0.0.1", game.port, timeout=20)
    query = {True: urlsplit(game.link).query, False: ""}.get(token, f"token={token}")
    own = {"origin": f"http://127.0.0.1:{game.port}"} if body else {}
    headers = {name: value for name, value in (own | headers).items() if value}
    connection.request("POST" if body else "GET", f"{path}?{query}", body, headers)
    return connection.getresponse()


def test_refusals_change_nothing(tmp_path):
    with serve(tmp_path, "touched-by-evil", CLASSIC) as game:
        policy = ask(game, "/").headers["content-security-policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
        for path, body in (("/", None), ("/news", None), ("/style.css", None), ("/say", ROLL)):
            for fault in (
                {"token": False},
                {"token": "wr%C3%B6ng"},
                {"origin": "http://elsewhere.test"},
                {"origin": "null"},
                {"host": f"elsewhere.test:{game.port}"},
            ):
                assert ask(game, path, body, **fault).status == 403, (path, fault)
        assert ask(game, "/say", ROLL, origin=None).status == 403
        assert ask(game, "/..%2Fsite.py").status == 404
        assert ask(game, "/say", " " * 40_000 + ROLL).status == 413
        for body in ("{", "[]", b'{"text": "\xff"}', "[" * 30_000, json.dumps({"text": "a" * 5001})):
            assert ask(game, "/say", body).status == 400
        assert game.type("where are we")["intent"] == "where_are_we"

        turn = json.loads(ask(game, "/news").readline().removeprefix(b"data: "))["turn"]
        press = json.dumps({"text": "raise unease", "turn": turn, "pressed": True})
        twice = [ask(game, "/say", press) for _ in range(2)]
        assert [response.status for response in twice] == [204, 409]

        assert 429 in (ask(game, "/speech").status for _ in range(2000))
        assert ask(game, "/say", json.dumps({"text": "X card"})).status == 204


def test_play_goes_on_and_ends_beside_a_browser_that_never_reads(tmp_path):
    with serve(tmp_path, "touched-by-evil", CLASSIC) as game, socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", game.port))
        query = urlsplit(game.link).query
        stalled.sendall(f"GET /news?{query} HTTP/1.1\r\nHost: 127.0.0.1:{game.port}\r\n\r\n".encode())
        game.type(*(f"add a shadow {'rain ' * 390}{letter}" for letter in "klmnpqrstvwz"))
        assert game.type(*["whose turn is it"] * 300)["intent"] == "ask_whose_turn"
        game.process.stdin.close()
        assert game.process.wait(20) == 0


def test_it_listens_on_loopback_unless_asked():
    for to_room, host in ((False, "127.0.0.1"), (True, "0.0.0.0")):
        with address.listen(to_room, 0) as listener:
            assert listener.getsockname()[0] == host


@pytest.mark.skipif(not address.room_addresses(), reason="this computer is on no network")
def test_the_rooms_link_has_the_token_and_a_qr_code(tmp_path):
    with serve(tmp_path, "touched-by-evil", CLASSIC, "--display-to-room") as game:
        room = urlsplit(game.greeting["room_display"])
        assert room.query == urlsplit(game.link).query
        assert room.geturl() in ask(game, "/", host=room.netloc).read().decode()
        assert b"<svg" in ask(game, "/room.svg").read()
        assert ask(game, "/", token=False, host=room.netloc).status == 403


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = lantern("play", "--text", "--mute", "--display-port", port)
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert f"cannot use port {port} (Address already in use);" in run.stderr


def test_what_the_mc_types_never_reaches_the_page(tmp_path):
    def press(text):
        assert ask(game, "/say", json.dumps({"text": text})).status == 204
        return game.reply()

    with serve(tmp_path, "city-of-mist", CREW) as game:
        stream = ask(game, "/news")
        game.type("add a Danger")
        assert press("pass the spotlight")["intent"] == "move_spotlight"
        for line in (
            "Officer Dale Voss",
            "give Voss hurt 1",
            "the killer is Voss",
            "take a note Voss did it",
        ):
            game.type(line)
            press("repeat")
        assert press("read the notes")["say"] == "No notes."
        assert "for the MC" in press("reveal Danger one")["say"]
        game.type("reveal Officer Dale Voss")
        news = json.loads(next(line for line in stream if b"Voss" in line).removeprefix(b"data: "))
        assert (news["heard"], news["said"]) == ("", "A Danger: Officer Dale Voss. It has hurt one.")
