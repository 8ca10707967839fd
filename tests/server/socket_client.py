"""A browser with no screen: a cookie, some pages and a socket."""

import json
import time

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from cajun_cards.server.security import COOKIE
from cajun_cards.server.settings import Limits
from cajun_cards.table.keys import new_token

PATIENCE = 20
"""Seconds until a test that is stuck fails. Nothing that passes waits for it."""

UNHURRIED = Limits(message_burst=10**6, talk_burst=10**6, tables_an_hour=10**6)

_PLAIN = httpx.create_ssl_context()  # making one takes longer than most tests


def eventually(check, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (found := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return found


def fetch(url, *, form=None, token=None, headers=(), source=None, tls=_PLAIN, method="GET"):
    """Get a page or, with a `form`, post as one of the site's own pages would."""
    sent = {"Cookie": f"{COOKIE}={token}"} if token else {}
    if form is not None:
        method, sent["Origin"] = "POST", "/".join(url.split("/")[:3])
    sent = {name: value for name, value in (sent | dict(headers)).items() if value is not None}
    transport = httpx.HTTPTransport(verify=tls, local_address=source)
    with httpx.Client(transport=transport, trust_env=False, timeout=PATIENCE) as client:
        return client.request(method, url, data=form, headers=sent)


def open_table(site_url, preset="booray", name="Ann", path="/new", **options):
    """A new table's address, and its host's token."""
    token = new_token()
    page = fetch(site_url + path, form={"preset": preset, "name": name}, token=token, **options)
    assert page.status_code == 303, page.text
    return site_url + page.headers["location"], token


class Browser:
    """Keeps what the frames have said, as the page does, and every byte of them."""

    def __init__(self, url, token=None, **options):
        self.url, self.token = url, new_token() if token is None else token
        self.room, self.game, self.talk, self.heard = {}, {}, [], []
        self.version, self._ids = None, 0
        options.setdefault("origin", "/".join(url.split("/")[:3]))
        self._opening = connect(
            url.replace("http", "ws", 1) + "/socket",
            additional_headers={"Cookie": f"{COOKIE}={self.token}"},
            proxy=None,
            max_queue=None,
            open_timeout=PATIENCE,
            **options,
        )
        self.socket = self._opening.__enter__()

    def close(self):
        self._opening.__exit__(None, None, None)

    def read(self):
        self.heard.append(self.socket.recv(PATIENCE))
        message = json.loads(self.heard[-1])
        if message["type"] == "frame":
            self.version = message["version"]
            self.room |= message["room"]
            self.game |= message.get("game", {})
            self.talk += [line["text"] for line in message.get("talk", ())]
        return message

    def until(self, check):
        while self.version is None or not check(self):
            self.read()
        return self

    def send(self, do, **details):
        self._ids += 1
        if do in ("start", "lobby", "move", "ready", "deal", "stop", "take_back", "hint"):
            details.setdefault("version", self.version)
        self.socket.send(json.dumps({"id": self._ids, "do": do, **details}))

    def answer(self):
        while (message := self.read())["type"] != "answer":
            pass
        return message

    def ask(self, do, **details):
        self.send(do, **details)
        return self.answer()

    def sync(self):
        """Take in all that the server has sent so far."""
        assert "error" not in self.ask("ping")
        return self

    def do(self, do, **details):
        answer = self.sync().ask(do, **details)
        assert "error" not in answer, answer
        return answer

    def refused(self, do, **details):
        return self.sync().ask(do, **details)["error"]

    def play(self, *moves):
        self.do("move", moves=moves)

    def closing(self):
        """Read on until the server hangs up, and give its code and reason."""
        try:
            while True:
                self.read()
        except ConnectionClosed as closed:
            return closed.rcvd and (closed.rcvd.code, closed.rcvd.reason)

    def page(self, path="", **options):
        return fetch(self.url + path, token=self.token, **options)

    @property
    def id(self):
        return self.room["you"]["member"]

    @property
    def names(self):
        return [seat["name"] for seat in self.sync().room["seats"]]

    @property
    def cards(self):
        return [held["card"] for held in self.sync().game["hand"]["cards"]]

    def some_step(self, rng):
        """A step that the page offers now."""
        choice = self.game["choice"]
        if choice["kind"] == "draw":
            cards = [held["card"] for held in self.game["hand"]["cards"]]
            return [" ".join(["draw", *rng.sample(cards, rng.randint(0, choice["most"]))])]
        offers = [*choice["buttons"], *choice.get("cards", {}).values()]
        moves = [offer["move"] for offer in offers if "move" in offer]
        if "stay" in moves and rng.random() < 0.7:
            return ["stay"]
        return rng.sample(moves, choice.get("most", 1))


def settled(site, code):
    """The table, once its bots have had their turns."""

    async def when_still():
        room = await site.registry.find(code)
        return room._runner is None and not room._asking and room.table

    return eventually(lambda: site.run(when_still()))


def stored(site, code):
    """The table that the database holds."""
    return site.run(site.registry.store.load(code))[0]
