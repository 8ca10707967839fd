"""People at real browsers, who do everything by tapping or by keyboard."""

import json
import re
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from urllib.parse import quote, urlsplit
from uuid import uuid4

from playwright.sync_api import expect
from staging import HOUSE_HOST, seat_in
from websockets.sync.client import connect

import cajun_cards as cc
from cajun_cards.server.visitors import COOKIE
from cajun_cards.table.keys import new_token

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESK = {"viewport": {"width": 1024, "height": 768}}
CONNECTION_ERRORS = r"WebSocket connection to .* failed|ERR_INTERNET_DISCONNECTED|/socket\)"
LONGEST_WAIT = 60
QUIET_AND_QUICK = {"pace": "instant", "tableSounds": False}
GAME_OVER = re.compile("(You won!|Game over)$")
UNDER_PLAYERS = {
    "Change my name or picture",
    "Sit out the next hand",
    "The call",
    "Our table",
    "Leave the table",
}
# The browser fetches these when it likes, even once the page, its server or its network has gone.
# So a failure says nothing of the page. test_phones.py checks that they are served.
_BROWSERS_OWN_FETCHES = r"/static/\w+/(icon\.(svg|png)|manifest\.json)|/favicon\.ico"

_PREPARE = """
// A context is used by one test after another. A new cookie means a new user's storage.
const user = location.hostname && document.cookie.match(/test-user=([^;]+)/)?.[1];
if (user && localStorage["test-user"] !== user) {
  localStorage.clear();
  localStorage["test-user"] = user;
  localStorage["cajun.table"] = decodeURIComponent(user);
}
// A test taps faster than a person, and means each tap: so each seems to come a minute later.
// Double clicks keep their true times, as does everything once `trueTimes` is set.
let press;
addEventListener("pointerdown", (event) => { press = event; }, true);
addEventListener("click", ({ pointerType, detail }) => {
  const later = { value: performance.now() + 60_000, configurable: true };
  if (press && !window.trueTimes && (pointerType === "touch" || detail < 2))
    Object.defineProperty(press, "timeStamp", later);
}, true);
"""
_WITH_STATE = """(version) => {
  const { state } = window;
  if (!state) window.modules?.["table/state"]().then(
    (module) => { window.state = module.state; });
  return Boolean(state && %s);
}"""
_PING = """async () => (await modules["table/requests"]()).send({ do: "ping" })"""
_CAUGHT_UP = "state.connected && !state.behind && !state.sending && state.version >= version"


def code_of(url):
    return re.search(r"/t/(\w+)", url)[1]


def regular(game):
    """The moves that make the next step, as the regular bot would choose them."""
    view = game.view(game.turn)
    if view.phase == "keep":
        return [str(move) for move in view.legal_moves[: view.to_keep]]
    return [str(cc.bot("regular").choose(view))]


def always_stay(game):
    """As `regular`, but it never passes up a hand of Bourré, or the widow."""
    legal = [str(move) for move in game.legal_moves()]
    return [move for move in ("widow", "stay") if move in legal][:1] or regular(game)


class User:
    """Someone at a phone."""

    device = PHONE

    def __init__(self, site, page):
        self.site, self.page = site, page
        self.prompt, self.advice = page.locator("#prompt"), page.locator("#advice")
        self.panel, self.result = page.locator("#panel"), page.locator("#result")
        self.trick = page.locator(".slot playing-card")

    @property
    def table(self):
        if "/t/" not in self.page.url:
            self.page.wait_for_url("**/t/**", wait_until="commit")
        return self.site.table(code_of(self.page.url))

    @property
    def game(self):
        return self.table.game

    @property
    def seat(self):
        own = self.page.locator(".place.own")
        return int(own.get_attribute("data-seat")) if own.count() else None

    def until(self, condition):
        """Poll, and less often the longer it takes, so as not to slow a busy machine further."""
        start = time.monotonic()
        while not condition():
            waited = time.monotonic() - start
            assert waited < LONGEST_WAIT, self.page.locator("body").inner_text()
            self.page.wait_for_timeout(min(200, 5 + 250 * waited))

    def is_caught_up(self):
        return self.page.evaluate(_WITH_STATE % _CAUGHT_UP, self.table.game_version)

    def catch_up(self):
        """Wait until the screen shows the game as the server has it."""
        return self._wait_for_state(_CAUGHT_UP)

    def receive(self):
        """Wait until the page has been sent the latest move, shown or not."""
        return self._wait_for_state("state.newest >= version")

    def _wait_for_state(self, condition):
        reached = None
        while reached != (version := self.table.game_version):
            self.page.wait_for_function(_WITH_STATE % condition, arg=version, polling=10)
            reached = version
        return self

    def visit(self, url):
        self.page.goto(url)
        return self.catch_up() if re.search(r"/t/\w+$", url) else self

    def follow_link(self, url):
        """Go to another of the site's addresses, at the same pace and with no other cookie."""
        mark = next(one for one in self.page.context.cookies() if one["name"] == "test-user")
        self.page.context.add_cookies([mark | {"domain": urlsplit(url).hostname}])
        return self.visit(url)

    def stop_clock(self):
        """From now on the page's timers run only when told to."""
        # The clock runs on until the order arrives, and it cannot be set back.
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + LONGEST_WAIT)
        # The leap makes the page ping. Answers come in order, so after this none is on its way.
        self.page.evaluate(_PING)

    def button(self, name):
        """The one in the panel, if that is open."""
        within = self.page.locator("body > :not([hidden], [inert])")
        named = {"name": name, "exact": True}
        return within.get_by_role("button", **named).or_(within.get_by_role("link", **named))

    def card(self, card):
        return self.page.locator(f'.held[data-key="{card}"]')

    def plate(self, seat):
        return self.page.locator(f'.place[data-seat="{seat}"] .plate')

    def cards(self, where="#hand"):
        cards = self.page.locator(f"{where} playing-card")
        return cards.evaluate_all("(all) => all.map((card) => card.dataset.card)")

    def use(self, target, **how):
        target.tap(**how)

    def press(self, *names):
        for name in names:
            self.use(self.button(name))

    def follow(self, name):
        """Press what leads to another page, and wait until that page's scripts have run."""
        with self.page.expect_navigation():
            self.use(self.button(name).first)

    def tool(self, name):
        self.use(self.page.locator(f"#show-{name}"))

    def menu(self, *names):
        """Press things, the first of which is in the menu, or in its Players."""
        self.tool("menu")
        self.press(*(["Players"] if names and names[0] in UNDER_PLAYERS else []), *names)

    def play_now(self, game):
        """Tap a game on the home page."""
        with self.page.expect_navigation():
            self.use(self.page.locator(".tile", has_text=f"Play {game}"))

    def go_to(self, *names):
        """Follow links by how their words begin."""
        for name in names:
            with self.page.expect_navigation():
                self.use(self.page.get_by_role("link", name=re.compile(f"^{name}")).first)

    def unfold(self):
        """Open a setup form's "Our rules differ"."""
        if self.page.locator(".differ").get_attribute("open") is None:
            self.use(self.page.locator(".differ > summary"))
        return self

    def tap_card(self, card):
        """On its corner, which no other card covers."""
        dim = self.card(card).get_attribute("aria-disabled") == "true"
        self.use(self.card(card), position={"x": 20, "y": 26}, force=dim)

    def type(self, label, text):
        self.page.get_by_role("textbox", name=label, exact=True).fill(text)

    def join(self, name):
        self.type("Your name", name)
        self.press("Join")
        expect(self.page.locator("#name")).to_have_count(0)
        return self

    def make(self, *moves):
        """Make one step of the game, and wait until the server has it."""
        before = self.table.game_version
        kind = cc.Move.parse(moves[0]).kind
        if kind in ("play", "bury"):
            for _ in range(2):
                self.tap_card(moves[0].split()[-1])
        elif kind in ("draw", "keep"):
            for card in (card for move in moves for card in move.split()[1:]):
                self.tap_card(card)
            self.use(self.page.locator("#actions .confirm"))
        else:
            self.use(self.page.locator(f'[data-move="{moves[0]}"]'))
            if kind == "bid" and cc.Move.parse(moves[0]).double:
                self.press(f"Yes, {moves[0]}")
        self.until(lambda: self.table.game_version > before)
        step = self.table.steps.last
        while step.member is None:  # a bot's
            step = step.previous
        assert step.moves == len(moves)


class MouseUser(User):
    """Someone with a mouse."""

    device = DESK

    def use(self, target, **how):
        target.click(**how)


class KeyboardUser(User):
    """Someone with only a keyboard."""

    device = DESK

    def reach(self, target):
        target.wait_for()
        for _ in range(120):
            if target.evaluate("(el) => el === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def use(self, target, **_):
        self.reach(target)
        self.page.keyboard.press("Enter")

    def type(self, label, text):
        self.reach(self.page.get_by_role("textbox", name=label, exact=True))
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text)


class SocketUser:
    """Someone whose screen the test does not look at. A socket costs far less than a page."""

    def __init__(self, site, code, socket):
        self.site, self.code, self.socket = site, code, socket
        socket.recv(LONGEST_WAIT)

    def send(self, do, **fields):
        self.socket.send(json.dumps({"do": do, **fields}))
        while (message := json.loads(self.socket.recv(LONGEST_WAIT)))["type"] != "answer":
            pass
        assert "error" not in message, message

    def make(self, *moves):
        self.send("move", moves=moves, version=self.site.table(self.code).version)


class PagePool:
    """Pages, each in a context of its own, kept for reuse: a new one costs more than most tests."""

    def __init__(self, browser):
        self._browser = browser
        self._idle = defaultdict(list)

    @contextmanager
    def lend(self, device, clock):
        idle = self._idle[json.dumps([device, clock])]
        page = idle.pop() if idle else self._open(device, clock)
        context = page.context
        context.clear_cookies()  # not sooner: the last user's page may still have been sent some
        yield page
        for other in context.pages:
            if other is not page:
                other.close()
        context.set_offline(False)
        page.goto("about:blank")
        if clock:
            context.clock.resume()
        idle.append(page)

    def _open(self, device, clock):
        context = self._browser.new_context(**device)
        context.set_default_timeout(LONGEST_WAIT * 1000)
        context.add_init_script(f"{{{_PREPARE}}}")
        if clock:
            context.clock.install()
        return context.new_page()


class Users:
    """Everyone in one test."""

    def __init__(self, pool, site):
        self.site, self._pool = site, pool
        self._cleanup = ExitStack()
        self._errors, self._allowed = [], [_BROWSERS_OWN_FETCHES]

    def new(
        self,
        kind=User,
        *,
        token=None,
        clock=False,
        settings=None,
        viewport=None,
        reduced_motion="no-preference",
    ):
        """Someone new to the site, at the fastest pace unless `settings` says otherwise."""
        page = self._cleanup.enter_context(self._pool.lend(kind.device, clock))
        if page.viewport_size != (size := viewport or kind.device["viewport"]):
            page.set_viewport_size(size)
        page.emulate_media(media="screen", reduced_motion=reduced_motion)
        preferences = quote(json.dumps(QUIET_AND_QUICK | {"user": uuid4().hex} | (settings or {})))
        cookie = {"name": "test-user", "value": preferences, "path": "/"}
        page.context.add_cookies([cookie | {"domain": host} for host in ("127.0.0.1", HOUSE_HOST)])
        self.listen(page.context, "console", self._on_console)
        self.listen(page.context, "weberror", lambda fault: self._errors.append(fault.error.stack))
        if token:
            seat_in(page.context, self.site, token)
        return kind(self.site, page)

    def seated(self, staged, name="Mémère", kind=User, *, by=None, **options):
        """A staged person at their table, perhaps `by` another address."""
        person = self.new(kind, token=staged.tokens[name], **options)
        return person.visit(f"{by or self.site.url}/t/{staged.code}")

    def connected(self, staged, name):
        """A staged person at their table or a newcomer who has joined it, with no browser."""
        cookie = {"Cookie": f"{COOKIE}={staged.tokens.get(name) or new_token()}"}
        url = f"{staged.url.replace('http', 'ws', 1)}/socket"
        options = {"origin": self.site.url, "proxy": None, "max_queue": None}
        socket = self._cleanup.enter_context(connect(url, additional_headers=cookie, **options))
        person = SocketUser(self.site, staged.code, socket)
        if name not in staged.tokens:
            person.send("join", name=name)
        return person

    def listen(self, source, event, listener):
        """Listen to a page or a context until this test ends."""
        source.on(event, listener)
        self._cleanup.callback(source.remove_listener, event, listener)

    def allow_error(self, pattern):
        """Allow the console errors that a test is bound to cause."""
        self._allowed.append(pattern)

    def errors(self):
        return [e for e in self._errors if not any(re.search(x, e) for x in self._allowed)]

    def close(self):
        self._cleanup.close()

    def _on_console(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} ({message.location['url']})")


def play(people, until, choose=always_stay):
    """Play on until `until(game)`, and give the kinds of move that the people made."""
    by_seat = {person.catch_up().seat: person for person in people}
    first, kinds = people[0], set()

    def is_for_people(game):
        return game.turn is None or (game.turn in by_seat and not game.decided)

    while True:
        first.until(lambda: is_for_people(first.game))
        game = first.game
        if until(game):
            for person in people:
                person.catch_up()
            return kinds
        if game.turn is None:
            for person in people:
                person.catch_up().use(person.page.locator('[data-key="ready"]'))
            first.until(lambda game=game: first.game.hand_number > game.hand_number)
            continue
        moves = choose(game)
        by_seat[game.turn].catch_up().make(*moves)
        kinds.add(cc.Move.parse(moves[0]).kind)


def hand_ended(game):
    return game.turn is None


def game_over(game):
    return game.over


def next_turn(game):
    """For playing only until a person is needed."""
    return True
