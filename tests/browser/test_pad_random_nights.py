"""Random nights at the pad, with a signal that comes and goes, against an independent tally."""

import random
import re
from collections import Counter

import pytest
from pad.simple_tally import ImpossibleError, Tally
from pad_keeper import Keeper
from playwright.sync_api import expect

from cajun_cards.server.visitors import COOKIE

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo"]
RULES = {
    "ante": 1,
    "stay_fee": 0,
    "penalty": "pot",
    "pot_limit": None,
    "until": "last_standing",
    "ante_waivers": True,
    "dealer_antes": False,
    "rebuy": False,
}
QUEUED = "hand hand hand hand bad_hand foul join leave sit_out buy move deal adjust undo undo"
OTHERS = "value stop next_game correct strike missed stacks new_ante hand_over"
LEADS_UP_TO = {"stacks": "join", "undo": "buy"} | dict.fromkeys(
    ("correct", "strike", "missed", "next_game", "new_ante"), "hand"
)
NIGHTS = [
    (1, "hand buy undo bad_hand"),
    *(
        pytest.param(n, f"{QUEUED} {QUEUED} {OTHERS}", marks=pytest.mark.slow, id=str(n))
        for n in (2, 3, 4)
    ),
]


class Night:
    """Each event goes to the page as taps, and to the tally as a call."""

    def __init__(self, keeper, seed, chips):
        self.keeper, self.page, self.rng = keeper, keeper.page, random.Random(seed)
        self.rules = RULES | {"chips": chips}
        self.events, self.undoable, self.to_mend = [], [], []
        self.signal, self.cents, self.done = "up", 0, Counter()

    def tally(self, events=None):
        found = Tally(NAMES[:4], self.rules)
        for kind, *arguments in self.events if events is None else events:
            getattr(found, kind)(*arguments)
        return found

    def drop_signal(self):
        self.signal = self.rng.choice(["none", "none", "posts", "answers"])
        self.keeper.signal(self.signal != "none", "posts" if self.signal == "none" else self.signal)

    def recover(self):
        """The signal comes back, what is refused is dealt with, and the chips must be right."""
        keeper, refused = self.keeper, self.page.locator(".refused")
        self.signal = "up"
        keeper.signal(True).page.evaluate("dispatchEvent(new Event('online'))")
        while self.to_mend:
            words, tricks = self.to_mend.pop(0)
            expect(refused).to_contain_text(words)
            if self.rng.random() < 0.5:
                keeper.reload()
            if tricks:
                keeper.press("Put it right").hand(**tricks)
            else:
                keeper.press("Throw away", refused)
        now = self.tally()
        if now.is_over():
            now.close()
        keeper.has(*map(now.chips.get, now.ring))
        expect(self.page.locator(".standing bdi")).to_have_text(now.ring)

    def tap(self, events, taps, needs="#events"):
        """Make the taps that lead to `events`, and again with a signal if they are refused."""
        try:
            self.tally(events)
        except ImpossibleError:
            return False
        if self.signal != "up" and not (self.is_page_good() and self.page.locator(needs).count()):
            self.recover()
        taps()
        if self.keeper.refusal.is_visible():
            assert self.signal != "up", self.keeper.refusal.inner_text()
            self.recover()
            taps()
            expect(self.keeper.refusal).to_be_hidden()
        self.undoable.append(self.events)
        self.events = events
        return True

    def is_page_good(self):
        """Whether everyone is on it. If someone who is dealt in has no keys, it takes no hand."""
        now, keeper = self.tally(), self.keeper
        keys = {text.split()[-1] for text in self.page.locator(".players legend").all_inner_texts()}
        if keys and not keys >= {*now.dealt_in(now.out)}:
            expect(keeper.hand().refusal).to_be_visible()
            return False
        return keys and {*self.page.locator(".standing bdi").all_inner_texts()} >= {*now.ring}

    def add(self, event, taps, **options):
        return self.tap([*self.events, event], taps, **options)

    def form(self, event, command, **answers):
        return self.add(event, lambda: self.keeper.event(command, **answers))

    def tricks(self, now):
        players = now.dealt_in(now.out)
        stayed = self.rng.sample(players, self.rng.randint(min(1, len(players)), len(players)))
        won = Counter(self.rng.choices(stayed, k=5) if stayed else [])
        return {name: won[name] for name in stayed}

    def hand(self, now, *_):
        tricks = self.tricks(now) if self.rng.random() < 0.85 else {}
        return self.add(("hand", tricks, now.out, None, None), lambda: self.keeper.hand(**tricks))

    def foul(self, now, one, _):
        def taps():
            self.keeper.unfold("foul")
            self.page.locator("#foul").get_by_label(one, exact=True).tap()
            self.keeper.hand(**tricks)

        tricks = self.tricks(now)
        return self.add(("hand", tricks, now.out, one, None), taps)

    def bad_hand(self, now, *_):
        """It has a trick too many. Once it is refused, it is put right or thrown away."""
        tricks = self.tricks(now)
        if len(tricks) < 2 or now.is_over():
            return False
        least, is_meant = min(tricks, key=tricks.get), self.rng.random() < 0.6
        wrong = tricks | {least: tricks[least] + 1}
        self.recover()
        self.drop_signal()
        self.keeper.hand(**wrong)
        self.to_mend.append(("That comes to 6 tricks", is_meant and {least: tricks[least]}))
        self.events = self.events + [("hand", tricks, now.out, None, None)] * is_meant
        self.undoable = []
        return True

    def join(self, now, one, _):
        name = self.rng.choice([name for name in NAMES if name not in now.ring] or [None])
        chips = self.rng.choice(["", 30])
        answers = {"name": name, "beside": one, "chips": chips}
        return name and self.form(("join", name, one, chips), "join", **answers)

    def leave(self, now, one, _):
        others = {*now.dealt_in(now.out)} - {one}
        return len(others) > 1 and self.form(("leave", one), "leave", person=one)

    def sit_out(self, now, one, _):
        if now.out:
            back = min(now.out)
            needs = f'[name="back"]:has-text("{back}")'
            taps = lambda: self.keeper.press(f"Deal in {back}")  # noqa: E731
            return self.add(("sit_out", now.out - {back}), taps, needs=needs)
        return len(now.dealt_in({one})) > 1 and self.form(("sit_out", {one}), "sit out", rest=one)

    def buy(self, now, *_):
        one, chips = min(now.ring, key=now.chips.get), self.rng.randint(5, 60)
        return self.form(("buy", one, chips), "buy", person=one, chips=chips)

    def move(self, now, one, other):
        is_change = now.around(other)[1] != one
        return is_change and self.form(("move", one, other), "move", person=one, beside=other)

    def deal(self, now, one, _):
        can = one != now.up and one in now.dealt_in(now.out)
        return can and self.form(("deal", one), "deal", person=one)

    def adjust(self, _, one, other):
        def taps():
            self.keeper.unfold("events", "adjust")
            for box in (f"{one} gives", f"{other} gets"):
                self.page.locator("#adjust").get_by_label(box).fill("2")
            self.keeper.event("adjust", note="Beer")

        return self.add(("adjust", one, other, 2), taps)

    def value(self, *_):
        def taps():
            self.keeper.unfold("so-far")
            self.page.locator('[name="chip"]').fill(f"{self.cents}c")
            self.keeper.press("Work it out")

        self.cents += 1
        return bool(self.events) and self.add(("value", self.cents), taps, needs="#so-far")

    def undo(self, *_):
        if not self.undoable:
            return False
        self.tap(self.undoable.pop(), lambda: self.keeper.press("Undo"), needs=".undo")
        self.undoable.pop()
        return True

    def stop(self, *_, then="Go on playing", events=()):
        self.tap(self.events, lambda: self.keeper.press("End the game"))
        if self.signal != "up":
            self.events, kept = [*self.events, ("close",)], self.events
            self.recover()
            self.events = kept
        self.drop_signal()
        self.keeper.press(then)
        self.events, self.undoable = [*self.events, *events], []
        self.recover()
        return True

    def next_game(self, now, *_):
        events = [("next_game", now.up)]
        return now.hands and self.stop(then="Next game, same people", events=events)

    def fix(self, events, link, taps):
        """A line's page needs a signal, which may be gone by the time that it is saved."""

        def all_taps():
            self.page.get_by_role("link", name=link).last.tap()
            self.page.wait_for_url("**/line/*")
            if len(events) > len(self.events):
                self.keeper.follow("Something was missed before this")
                self.page.wait_for_url("**missed=yes")
            self.keeper.settled()
            self.drop_signal()
            taps()

        self.recover()
        is_done = events != self.events and self.tap(events, all_taps)
        self.recover()
        return is_done

    def recent(self, kind):
        """The place of the last such event of this game, if it is still on the pad's page."""
        for at in reversed(range(len(self.events))[-8:]):
            if self.events[at][0] in (kind, "next_game"):
                return at if self.events[at][0] == kind else None
        return None

    def fix_hand(self, now, change):
        if (at := self.recent("hand")) is None:
            return False
        instead, taps = change(self.tally(self.events[:at]), self.events[at])
        events = [*self.events[:at], *instead, *self.events[at + 1 :]]
        return self.fix(events, re.compile(f"^Correct hand {now.hands}$"), taps)

    def correct(self, now, *_):
        def change(then, old):
            tricks = self.tricks(then)
            keys = dict.fromkeys(then.dealt_in(then.out), "Pass") | tricks
            taps = lambda: self.keeper.mark(**keys).press("Save the correction")  # noqa: E731
            return [("hand", tricks, *old[2:])], taps

        return self.fix_hand(now, change)

    def strike(self, now, *_):
        def taps():
            self.keeper.unfold("strike")
            self.keeper.press(f"Strike out hand {now.hands}")

        return self.fix_hand(now, lambda *_: ([], taps))

    def missed(self, now, *_):
        def change(then, old):
            one = then.ring[0]
            return [("buy", one, 7), old], lambda: self.keeper.event("buy", person=one, chips=7)

        return self.fix_hand(now, change)

    def stacks(self, *_):
        def taps():
            self.page.get_by_label(f"Chips for {name}").fill("77")
            self.keeper.press("Save the correction")

        if (at := self.recent("join")) is None:
            return False
        events, name = list(self.events), self.events[at][1]
        events[at] = (*events[at][:3], 77)
        return self.fix(events, re.compile(f"{name} (joined|came back)"), taps)

    def new_ante(self, now, *_):
        def taps():
            self.keeper.follow("Names and rules")
            self.page.wait_for_url("**/setup")
            box = self.page.locator('[name="bourre.ante"], [name="bourre.ante.n"]')
            box.evaluate("box => { for (let at = box; at; at = at.parentElement) at.open = true }")
            box.fill(str(ante))
            self.keeper.press("Save")

        ante = 3 - now.rules["ante"]
        self.recover()
        return now.hands and self.add(("change", now.rules | {"ante": ante}), taps)

    def hand_over(self, *_):
        self.recover()
        self.page.get_by_role("button", name="Hand over the pad").tap()
        secret = self.page.locator('a[href*="/move#"]').get_attribute("href").partition("#")[2]
        self.page.context.clear_cookies(name=COOKIE)
        self.page.goto(f"{self.keeper.url}/move#{secret}")
        return self.keeper.press("Keep the score here")

    def step(self, command):
        now, luck = self.tally(), self.rng.random()
        if now.is_over() or len(now.dealt_in(now.out)) < 2:
            self.recover()
            command = "sit_out" if now.out else "buy"
        if luck < (0.6 if self.signal == "up" else 0.2):
            self.drop_signal()
        elif luck > 0.85:
            self.recover()
        if self.signal != "none" and self.rng.random() < 0.3:
            self.keeper.reload()
        self.done[command] += bool(getattr(self, command)(now, *self.rng.sample(now.ring, 2)))


@pytest.mark.parametrize(("seed", "commands"), NIGHTS)
def test_a_night_with_a_poor_signal_ends_on_the_right_chips(users, site, seed, commands):
    chips = 200 if seed % 2 else 12
    rules = f"&bourre.chips={chips}&bourre.until=last_standing"
    with Keeper.start(users, site, " ".join(NAMES[:4]), rules) as keeper:
        night = Night(keeper, seed, chips)
        # Some cannot happen when their turn comes, so the night goes on until all have.
        for turn in range(20):
            deck = commands.split()
            deck = [one for one in deck if not night.done[one]] if turn else deck
            for command in night.rng.sample(deck, len(deck)):
                for first in LEADS_UP_TO.get(command, "").split() * bool(turn):
                    night.step(first)
                night.step(command)
        night.recover()
        keeper.reload()
        night.recover()
    assert {*+night.done} >= {*commands.split()}
