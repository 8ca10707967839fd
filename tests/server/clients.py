"""People who play on through any fault, as the page does, and remember all that they were shown."""

import random
import threading
import time
from contextlib import suppress

from services import sql
from socket_client import Browser, eventually, open_table
from websockets.exceptions import WebSocketException

from cajun_cards.engine.moves import Move
from cajun_cards.table.entries import Moved, read_entry
from cajun_cards.table.frames.choice import cards
from cajun_cards.table.frames.hand import hand
from cajun_cards.table.keys import new_token
from cajun_cards.table.state import Table

CUT_OFF = (OSError, EOFError, WebSocketException)


class Witness(Browser):
    def __init__(self, seen, *arguments, **options):
        self._seen = seen
        super().__init__(*arguments, **options)

    def read(self):
        message = super().read()
        if message["type"] == "frame" and self.game["hand"]:
            self._seen.append((self.version, self.game))
        return message


class Family(threading.Thread):
    """Two people and two bots at one table, playing as fast as the server lets them."""

    def __init__(self, site_url, number, tls=None):
        super().__init__(daemon=True)
        self._rng, self._socket = random.Random(number), {"ssl": tls} if tls else {}
        preset = ("pedro", "booray")[number % 2]
        self.url, token = open_table(site_url, preset, **{"tls": tls} if tls else {})
        self.code, self.tokens = self.url.rpartition("/")[2], [token, new_token()]
        self.seen, self.made, self.refusals, self.error = [], {}, 0, None
        self.browsers, self._stopping = [], False
        self._connect()
        host, guest = self.browsers
        guest.do("join", name="Bob")
        for seat in (2, 3):
            host.do("bot", seat=seat, level="regular")
        host.do("start")
        self.start()

    def plays_on(self, moves=3):
        enough = len(self.made) + moves
        eventually(lambda: self.error or len(self.made) >= enough)
        assert self.error is None, repr(self.error)

    def stop(self):
        self._stopping = True
        self.join()

    def run(self):
        try:
            while not self._stopping:
                try:
                    self._step()
                except CUT_OFF:
                    self._reconnect()
        except Exception as error:  # noqa: BLE001 - it is raised again in the test's own thread
            self.error = error
        finally:
            self._hang_up()

    def _step(self):
        for at, browser in enumerate(self.browsers):
            game = browser.sync().game
            if game["choice"]:
                self._move(at, [str(Move.parse(one)) for one in browser.some_step(self._rng)])
            elif game["hand"]["decided"]:
                browser.ask("rested")
            elif game["result"] and at == 0:
                browser.ask("start" if game["stage"] == "over" else "deal")
        time.sleep(0.11)  # within the limit on messages

    def _move(self, at, moves):
        """Send a move until it is answered. Stale then means that an earlier try went through."""
        version, resent = self.browsers[at].version, False
        while True:
            try:
                answer = self.browsers[at].ask("move", moves=moves, version=version)
                break
            except CUT_OFF:
                resent = self._reconnect()
        if "error" not in answer or (resent and answer.get("stale")):
            self.made[version + 1] = tuple(moves)
        else:
            assert "could not save" in answer["error"], answer
            self.refusals += 1

    def _connect(self):
        self._hang_up()
        for token in self.tokens:
            self.browsers.append(Witness(self.seen, self.url, token, **self._socket))
            self.browsers[-1].read()
        return True

    def _reconnect(self):
        def attempt():
            with suppress(*CUT_OFF):
                return self._connect()
            time.sleep(0.05)
            return False

        return eventually(attempt, patience=90)

    def _hang_up(self):
        while self.browsers:
            self.browsers.pop().close()

    def check_against(self, address):
        """The log has each move that was made, once, and replays to all that was shown."""
        self.stop()
        assert self.error is None, repr(self.error)
        query = "SELECT version, body FROM entries WHERE code = :code ORDER BY version"
        log = {version: read_entry(body) for version, body in sql(address, query, code=self.code)}
        assert list(log) == list(range(1, len(log) + 1))
        moved = ((at, one) for at, one in log.items() if isinstance(one, Moved))
        assert {at: one.moves for at, one in moved if one.member is not None} == self.made
        tables = [Table(self.code)]
        for entry in log.values():
            tables.append(tables[-1].after([entry]))
        assert len(self.seen) > len(self.made) > 0
        for version, shown in self.seen:
            game = tables[version].game
            assert shown["hand"] == hand(game.view(None))
            assert shown["cards"] == cards(game.view(shown["seat"]))
