"""What each seat is sent by the real server, and what no player's seat can get."""

import io
import json
import time
from http.client import HTTPConnection
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
import soundfile

from lantern.play.changes import SECONDS_TO_NOTICE
from tests.support.display import serve
from tests.support.mist import CASE, CREW, SECRETS


class Device:
    def __init__(self, link, name, seat=""):
        self._port = urlsplit(link).port
        self.query = dict(parse_qsl(urlsplit(link).query), device=name * 16, seat=seat)
        self.all_news = ""
        self._stream = self.ask("/news")
        self.news = self._next()

    def ask(self, path, body=None, **query):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=60)
        origin = {"origin": f"http://127.0.0.1:{self._port}"}
        connection.request("POST" if body else "GET", f"{path}?{urlencode(self.query | query)}", body, origin)
        return connection.getresponse()

    def say(self, text, **more):
        return self.ask("/say", json.dumps({"text": text, **more})).status

    def until(self, condition):
        while not condition(self.news):
            self.news = self._next()
        return self.news

    def _next(self):
        line = next(line for line in self._stream if line.strip())
        self.all_news += line.decode()
        return json.loads(line.removeprefix(b"data: "))


@pytest.fixture
def game(tmp_path):
    with serve(tmp_path, "city-of-mist", CREW | {"case": CASE}) as game:
        game.type("Ann is the MC", "reveal Zorbin")
        yield game


def test_no_request_of_a_players_seat_reaches_a_secret(game):
    mc = Device(game.greeting["mc_display"], "m")
    # One of them sits in the MC's name, and gives the id of the MC's own device.
    players = [
        Device(game.link, "b", "Ben"),
        Device(game.link, "m", "Ann"),
        Device(game.link, "t", "MC_SEAT"),
    ]
    assert all(secret in json.dumps(mc.until(lambda news: news["case"])["case"]) for secret in SECRETS)
    assert game.type("just for me, read the whole case")["say"] == "Sent privately."
    (message,) = mc.until(lambda news: news["private"])["private"]
    assert "forty pumps" in message["said"]
    mc.say("add a secret the river is salt")
    game.reply()
    presses = [fact["press"]["says"] for panel in mc.news["case"] for fact in panel["facts"] if fact["press"]]

    got = ""
    for player in players:
        assert player.ask("/speech", mark=message["mark"], part=0).status == 404
        for path in ("/", "/mc.svg", "/case", "/index.html"):
            got += player.ask(path, mc="true").read().decode()
        for line in (
            "just for me, read the whole case",
            "repeat",
            "what did you say before that",
            *presses[:9],
        ):
            # Another device may just have changed the game.
            while player.say(line) == 409:
                time.sleep(SECONDS_TO_NOTICE)
            got += json.dumps(game.reply())
            game.type("cancel")
    game.type("give Jack soaked one")
    for player in players:
        assert not player.until(lambda news: "soaked" in news["said"])["mc"]
        got += player.all_news
    assert [each for each in (*SECRETS, "salt", mc.query["token"]) if each in got] == []

    time.sleep(SECONDS_TO_NOTICE)
    assert mc.say("reveal clue one of Location two", pressed=True) == 204
    assert "forty pumps" in game.reply()["say"]


def test_a_whisper_goes_as_text_and_speech_to_the_device_that_holds_the_seat(game):
    assert "no private way" in game.type("whisper to Ben the zebra is loose")["say"]
    ben, second, television = (Device(game.link, *each) for each in (("b", "Ben"), ("s", "Ben"), ("t",)))
    assert [each.news["ear"] for each in (ben, second, television)] == [True, False, False]
    game.type("whisper to Ben the zebra is loose")
    (message,) = ben.until(lambda news: news["private"])["private"]
    assert message["said"] == "A whisper: The zebra is loose."
    samples, rate = soundfile.read(io.BytesIO(ben.ask("/speech", mark=message["mark"], part=0).read()))
    assert len(samples) > rate and abs(samples).max() > 0.1
    assert second.ask("/speech", mark=message["mark"], part=0).status == 404

    assert ben.say("what are my statuses") == 204
    assert (game.reply()["speaker"], ben.news["seat"]) == ("Ben", "Ben")
    game.type("rename Ben to Hugo")
    assert ben.until(lambda news: news["seat"] == "Hugo")["private"] == [message]
    game.type("X card")
    assert ben.until(lambda news: news["hushes"])["private"] == []
    for other in (second, television):
        assert other.until(lambda news: news["hushes"])["earlier"] == []
        assert "zebra" not in other.all_news
