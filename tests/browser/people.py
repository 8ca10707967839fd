"""People at real browsers, who do everything by tapping or by keyboard."""

import json
import re
import time

from playwright.sync_api import expect
from staging import seat_in

import cajun_cards as cc

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESK = {"viewport": {"width": 1024, "height": 768}}
LINE_DOWN = r"WebSocket connection to .* failed|ERR_INTERNET_DISCONNECTED"
LONGEST_WAIT = 60

_PREPARE = """
if (location.protocol === "http:") localStorage["cajun.table"] ??= %s;
addEventListener("click", (event) => { window.tapsInARow = event.detail; }, true);
"""
_STATE = "(await import('/static/table/state.js')).state"
_CAUGHT_UP = f"""async (version) => {{
  const state = {_STATE};
  return state.connected && !state.behind && !state.sending && state.version >= version;
}}"""


def code_of(url):
    return re.search(r"/t/(\w+)", url)[1]


def regular(game):
    """The moves that make the next step, as the regular bot would choose them."""
    view = game.view(game.turn)
    if view.phase == "keep":
        return [str(move) for move in view.legal_moves[: view.to_keep]]
    return [str(cc.bot("regular").choose(view))]


def eager(game):
    """As `regular`, but it never passes up a hand of Bourré, or the widow."""
    legal = [str(move) for move in game.legal_moves()]
    return [move for move in ("widow", "stay") if move in legal][:1] or regular(game)


class Person:
    """Someone at a phone."""

    device = PHONE

    def __init__(self, site, page):
        self.site, self.page = site, page
        self.prompt, self.advice = page.locator("#prompt"), page.locator("#advice")
        self.panel, self.result = page.locator("#panel"), page.locator("#result")
        self.trick = page.locator(".slot playing-card")

    @property
    def table(self):
        return self.site.table(code_of(self.page.url))

    @property
    def game(self):
        return self.table.game

    @property
    def seat(self):
        own = self.page.locator(".place.own")
        return int(own.get_attribute("data-seat")) if own.count() else None

    def until(self, condition):
        give_up = time.monotonic() + LONGEST_WAIT
        while not condition():
            assert time.monotonic() < give_up, self.page.locator("body").inner_text()
            self.page.wait_for_timeout(10)

    def is_caught_up(self):
        return self.page.evaluate(_CAUGHT_UP, self.table.game_version)

    def catch_up(self):
        """Wait until the screen shows the game as the server has it."""
        self.until(self.is_caught_up)
        return self

    def receive(self):
        """Wait until the page has been sent the latest move, shown or not."""
        heard = f"async (version) => {_STATE}.newest >= version"
        self.until(lambda: self.page.evaluate(heard, self.table.game_version))

    def visit(self, url):
        self.page.goto(url)
        return self.catch_up() if re.search(r"/t/\w+$", url) else self

    def stop_clock(self):
        """From now on the page's timers run only when told to."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 1)

    def button(self, name):
        """The one in the panel, if that is open."""
        within = self.panel if self.panel.is_visible() else self.page
        named = {"name": name, "exact": True}
        return within.get_by_role("button", **named).or_(within.get_by_role("link", **named))

    def card(self, card):
        return self.page.locator(f'.held[data-key="{card}"]')

    def plate(self, seat):
        return self.page.locator(f'.place[data-seat="{seat}"] .plate')

    def cards(self, where="#hand"):
        cards = self.page.locator(f"{where} playing-card")
        return cards.evaluate_all("(all) => all.map((card) => card.dataset.card)")

    def touch(self, target, **how):
        target.tap(**how)

    def use(self, target):
        """Work a control. A button ignores the second tap of a double, so that one is repeated."""
        guarded = "(el) => el.matches('button.button[type=button]')"
        may_ignore = target.evaluate(guarded)
        address = self.page.url
        self.touch(target)
        while may_ignore and self._was_double(address):
            self.touch(target)

    def _was_double(self, address):
        return self.page.url == address and self.page.evaluate("window.tapsInARow > 1")

    def press(self, *names):
        for name in names:
            self.use(self.button(name))

    def tool(self, name):
        self.use(self.page.locator(f"#show-{name}"))

    def menu(self, *names):
        self.tool("menu")
        self.press(*names)

    def tap_card(self, card):
        """On its corner, which no other card covers."""
        dim = self.card(card).get_attribute("aria-disabled") == "true"
        self.touch(self.card(card), position={"x": 20, "y": 26}, force=dim)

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
            if moves[0] == "bid 14-28":
                self.press("Yes, bid 14-28")
        self.until(lambda: self.table.game_version > before)
        step = [step for step in self.table.steps if step.member is not None][-1]
        assert step.moves == len(moves)


class Clicker(Person):
    """Someone with a mouse."""

    device = DESK

    def touch(self, target, **how):
        target.click(**how)


class Typist(Person):
    """Someone with only a keyboard."""

    device = DESK

    def reach(self, target):
        target.wait_for()
        for _ in range(120):
            if target.evaluate("(el) => el === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def touch(self, target, **_):
        self.reach(target)
        self.page.keyboard.press("Enter")

    def type(self, label, text):
        self.reach(self.page.get_by_role("textbox", name=label, exact=True))
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text)


class Crowd:
    def __init__(self, browser, site):
        self.browser, self.site = browser, site
        self._contexts, self._errors, self._excuses = [], [], []

    def person(self, kind=Person, *, token=None, clock=False, settings=None, **options):
        """Someone in a fresh browser, at the fastest pace unless `settings` says otherwise."""
        context = self.browser.new_context(**kind.device | options)
        self._contexts.append(context)
        context.set_default_timeout(LONGEST_WAIT * 1000)
        preferences = json.dumps({"pace": "instant"} | (settings or {}))
        context.add_init_script(_PREPARE % json.dumps(preferences))
        context.on("console", self._hear)
        context.on("weberror", lambda fault: self._errors.append(fault.error.stack))
        if token:
            seat_in(context, self.site, token)
        if clock:
            context.clock.install()
        return kind(self.site, context.new_page())

    def seated(self, staged, name="Mémère", kind=Person, *, by=None, **options):
        """A staged person at their table, perhaps `by` another address."""
        person = self.person(kind, token=staged.tokens[name], **options)
        return person.visit(f"{by or self.site.url}/t/{staged.code}")

    def excuse(self, pattern):
        """Allow the console errors that a test is bound to cause."""
        self._excuses.append(pattern)

    def errors(self):
        return [e for e in self._errors if not any(re.search(x, e) for x in self._excuses)]

    def go_home(self):
        for context in self._contexts:
            context.close()

    def _hear(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} ({message.location['url']})")


def play(people, until, choose=eager):
    """Play on until `until(game)`, and give the kinds of move that the people made."""
    by_seat = {person.catch_up().seat: person for person in people}
    first, kinds = people[0], set()
    while True:
        first.until(lambda: (turn := first.game.turn) is None or turn in by_seat)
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


def hand_over(game):
    return game.turn is None


def game_over(game):
    return game.over


def now(game):
    """For playing only until a person is needed."""
    return True
