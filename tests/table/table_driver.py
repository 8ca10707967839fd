"""A table with no server: the test is its clock, its randomness and its store."""

import random

import msgspec
from table_client import Client
from table_logs import staged_log

import cajun_cards as cc
from cajun_cards.games.presets import preset_rules
from cajun_cards.table import commands, play, returns
from cajun_cards.table.entries import read_entry
from cajun_cards.table.errors import StaleError
from cajun_cards.table.frames.broadcast import Broadcast
from cajun_cards.table.frames.feed import Feed
from cajun_cards.table.keys import key_of, new_token
from cajun_cards.table.limits import Timeouts
from cajun_cards.table.protocol import ChangeRules, Hint, Ping, read_request
from cajun_cards.table.snapshot import Change, Snapshot
from cajun_cards.table.state import Table

TIMEOUTS = Timeouts(for_rest=0)
"""A decided hand is played out at once, unless a test calls `let_tricks_rest`."""


class Driver:
    """Does what a server's room does. Its bots move at once, by rule of thumb."""

    def __init__(self, entries, tokens, seed=0, level="regular", *, has_owner=False):
        self.has_owner, self.timeouts = has_owner, TIMEOUTS
        self.log, self.tokens, self.tabs = list(entries), tokens, []
        self.rng, self.bot = random.Random(seed), cc.bot(level, seed=seed)
        self.now, self.watch = 0.0, lambda: None
        self.restart()

    @classmethod
    def staged(cls, preset, seats, *, has_owner=False, **how):
        return cls(*staged_log(preset, seats, **how), has_owner=has_owner)

    @classmethod
    def opened(cls, preset="booray", *, deal=False, seed=0, level="regular", **house):
        token, rules = new_token(), preset_rules(preset).changed(house)
        entries = commands.opening(key_of(token), "Ann", rules, random.Random(seed), deal=deal)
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
        return Table.replayed("", enumerate(read, 1))

    def restart(self):
        self.snapshot = Snapshot.loaded(
            self.stored(), self.timeouts, self.now, has_owner=self.has_owner
        )
        self.broadcast, self.tabs = Broadcast(self.snapshot), []

    def let_tricks_rest(self):
        """Wait for the tabs to say `rested`, as a server does. Call it before any is opened."""
        self.timeouts = Timeouts()
        self.restart()
        return self

    def visit(self, token=None, name=None):
        """Open a tab. With a `name`, join the table."""
        self.tabs.append(tab := Tab(self, token or new_token(self.rng)))
        self.wait(0)
        if name:
            tab.do("join", name=name)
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
    def returns(self):
        return self.snapshot.pending.returns

    def owner_says(self, yes, request=None):
        """The server's owner, who is not at the table, answers a request: the first, or this."""
        answer = returns.grant if yes else returns.refuse
        self.apply(answer(self.snapshot, request or self.returns[0]))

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
        self.driver, self.token, self.key = driver, token, key_of(token)
        self._feed = Feed(self.key)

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
                return {"view": view}
            change = Change() if isinstance(command, Ping) else driver.ask(self.key, command)
        except cc.CardsError as error:
            self.heard.append(str(error))
            return {"error": str(error), "stale": isinstance(error, StaleError)}
        return {"secret": change.secret}

    def switch_to(self, preset, **house):
        return self.submit(ChangeRules(preset_rules(preset).changed(house)))
