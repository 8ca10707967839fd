"""A table with no server: the test is its clock, its randomness and its store."""

import random
from dataclasses import replace

import msgspec
from table_client import Client
from table_logs import staged_log

import cajun_cards as cc
from cajun_cards.games.presets import preset_rules
from cajun_cards.table import commands, play, returns
from cajun_cards.table.devices import Person, after_signing_out
from cajun_cards.table.entries import read_entry
from cajun_cards.table.errors import StaleError
from cajun_cards.table.frames.broadcast import Broadcast
from cajun_cards.table.frames.feed import Feed
from cajun_cards.table.keys import key_of, new_token
from cajun_cards.table.limits import Timeouts
from cajun_cards.table.protocol import ChangeRules, Hint, Ping, read_request
from cajun_cards.table.snapshot import Change, Snapshot
from cajun_cards.table.state import Table

CODE = "sundaypedro2"
TIMEOUTS = Timeouts(for_rest=0)
"""A decided hand is played out at once, unless a test calls `let_tricks_rest`."""


class Driver:
    """Does what a server's room does. Its bots move at once, by rule of thumb."""

    def __init__(self, entries, tokens, seed=0, level="regular"):
        self.timeouts, self.rows = TIMEOUTS, {}
        self.log, self.tokens, self.tabs = list(entries), tokens, []
        self.rng, self.bot = random.Random(seed), cc.bot(level, seed=seed)
        self.now, self.watch = 0.0, lambda: None
        self.restart()

    @classmethod
    def staged(cls, preset, seats, **how):
        return cls(*staged_log(preset, seats, **how))

    @classmethod
    def opened(cls, preset="booray", *, seed=0, level="regular", **house):
        token, rules = new_token(), preset_rules(preset).changed(house)
        entries = commands.opening(key_of(token), "Ann", rules, random.Random(seed))
        return cls(entries, {"Ann": token}, seed, level)

    @property
    def table(self):
        return self.snapshot.table

    @property
    def game(self):
        return self.snapshot.table.game

    def stored(self):
        """The table that its log makes, by way of JSON."""
        read = (read_entry(entry.model_dump_json()) for entry in self.log)
        return Table.replayed(CODE, enumerate(read, 1))

    def restart(self):
        self.snapshot = Snapshot.loaded(self.stored(), self.timeouts, self.now)
        self.broadcast, self.tabs = Broadcast(self.snapshot), []

    def let_tricks_rest(self):
        """Wait for the tabs to say `rested`, as a server does. Call it before any is opened."""
        self.timeouts = Timeouts()
        self.restart()
        return self

    def visit(self, token=None, name=None):
        """Open a tab. With a `name`, join the table."""
        tab = Tab(self, token or new_token(self.rng))
        self.save(tab.person.doubts())
        self.tabs.append(tab)
        self.wait(0)
        if name:
            tab.do("join", name=name, new=True)
        return tab

    def gather(self):
        return [self.visit(token) for token in self.tokens.values()]

    def wait(self, seconds, dropped=False):
        self.now += seconds
        self.snapshot = self.snapshot.at(self.now, {tab.key for tab in self.tabs}, dropped=dropped)
        self.apply(Change())

    def ask(self, key, command):
        change = commands.decide(self.snapshot, key, command, self.rng)
        self.apply(change)
        return change

    @property
    def date(self):
        return 1.8e9 + self.now

    def person(self, device):
        person = Person.of(device, self.rows.values())
        return self.person(after_signing_out(device)) if person.is_signed_out else person

    def save(self, rows):
        """Store some devices' rows. Their tabs connect again, as whoever they now are."""
        self.rows |= {row[:3]: row for row in rows}
        has_moved = False
        while tab := next((tab for tab in self.tabs if tab.reconnect()), None):
            self.rows |= {row[:3]: row for row in tab.person.doubts()}
            has_moved = True
        if has_moved:
            self.wait(0)

    def questions(self, by):
        return returns.questions(by, self.snapshot, [self.snapshot], self.date)

    def says_yes(self, by):
        """Grant all that someone may, and say how many that was."""
        self.wait(0.001)
        granted = self.questions(by)
        vouched = [row for row in granted.values() if row.since == row.at]
        self.save([*(row.refused() for row in granted), *granted.values()])
        self.apply(returns.welcome(self.snapshot, vouched, by))
        return len(granted)

    @property
    def owner(self):
        """The server's owner, who is not at the table."""
        return replace(self.person("the owner's browser"), is_owner=True)

    def apply(self, change):
        """Make a change, and then whatever the table does by itself."""
        while change is not None:
            table = self.table.after(change.entries) if change.entries else self.table
            self.log += change.entries
            self.snapshot = self.snapshot.after(change, table, self.now)
            self.broadcast.update(self.snapshot)
            for tab in self.tabs:
                tab.refresh()
            self.watch()
            change = commands.due(self.snapshot, self.rng)
            if change is None and commands.bot_to_move(self.snapshot):
                change = Change([play.bot_step(self.game, self.bot)])


class Tab(Client):
    """A client of a `Driver`."""

    def __init__(self, driver, token):
        super().__init__()
        self.driver, self.token, self.key = driver, token, None
        self.reconnect()

    @property
    def person(self):
        return self.driver.person(key_of(self.token))

    def reconnect(self):
        """Become whoever this browser now is, and say whether that is someone else."""
        old, self.key = self.key, self.person.at(self.driver.table).person
        if self.key != old:
            self._feed = Feed(self.key)
        return self.key != old

    def asks_to_be(self, name):
        table, now = self.driver.table, self.driver.date
        (key,) = (one.key for one in table.members.values() if one.name == name)
        self.driver.save(self.person.asking({key: name}, CODE, name, "a phone", now))
        return self

    def waits(self):
        """What the page does while it waits for a yes. It says whether it still does."""
        waiting = self.person.waiting(self.driver.table, self.driver.date)
        asked = [row._replace(asked=self.driver.date) for row in waiting if row.status == "doubted"]
        self.driver.save(asked)
        return bool(waiting)

    def says_yes(self):
        return self.driver.says_yes(self.person)

    def links(self, other):
        self.driver.wait(0.01)
        self.driver.save(self.person.linking(other.person, "a tablet", self.driver.date))
        return other

    def refresh(self):
        if frame := self._feed.frame(self.driver.broadcast):
            self.hear(msgspec.json.encode(frame).decode())

    def close(self, dropped=False):
        self.driver.tabs.remove(self)
        self.driver.wait(0, dropped)

    def ask(self, do, **details):
        return self.submit(read_request(self.request(do, **details)))

    def submit(self, command):
        """A request, or what a form would send."""
        driver = self.driver
        try:
            if isinstance(command, Hint):
                view = commands.view_for_hint(driver.snapshot, self.key, command, driver.rng)
                driver.apply(commands.hint_given(driver.snapshot, command))
                return {"view": view}
            if not isinstance(command, Ping):
                driver.ask(self.key, command)
        except cc.CardsError as error:
            self.heard.append(str(error))
            return {"error": str(error), "stale": isinstance(error, StaleError)}
        return {}

    def switch_to(self, preset, **house):
        return self.submit(ChangeRules(preset_rules(preset).changed(house)))
