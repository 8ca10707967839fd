"""Random evenings, sent in through the pad's forms, against a tally that shares no code with it."""

import random
from collections import Counter

import pytest
from pad_support import Night, seated
from simple_tally import ImpossibleError, Tally

from cajun_cards import CardsError
from cajun_cards.pad import sheet, tally
from cajun_cards.pad.entries import read_entry
from cajun_cards.pad.state import Pad
from cajun_cards.site.pad import entry_form as pad_form
from cajun_cards.site.pad.views import sheet_page

NAMES = [f"P{n}" for n in range(12)]
RULES = {
    "chips": [4, 12, 100],
    "ante": [1, 2, 5],
    "stay_fee": [0, 0, 1],
    "penalty": ["pot", "pot", 3],
    "pot_limit": [None, None, 8],
    "until": ["last_standing", "last_standing", "first_broke", "doubled"],
    **{rule: [False, True] for rule in ("ante_waivers", "dealer_antes", "rebuy")},
}
SEEDS = [*range(6), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(6, 70))]


class Evening:
    """Each event goes to the pad as a form, and to the tally as a call. They must agree on it."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.start = NAMES[: rng.randint(2, 6)], {rule: rng.choice(RULES[rule]) for rule in RULES}
        self.night = Night(" ".join(self.start[0]), **self.start[1])
        self.events, self.earlier = [], []
        self.add(("hand", {}, set(), None, None), lambda: self.night.hand(""))

    def replayed(self, events):
        found = Tally(*self.start)
        for kind, *arguments in events:
            getattr(found, kind)(*arguments)
        return found

    def add(self, event, send):
        before = self.night.pad
        try:
            self.replayed([*self.events, event])
        except ImpossibleError:
            with pytest.raises(CardsError):
                send()
            return
        send()
        after = self.night.pad
        assert after.lines[: len(before.lines)] == before.lines
        assert after.standings[: len(before.standings)] == before.standings
        if after.version > before.version:
            self.earlier.append(self.events)
            self.events = [*self.events, event]

    def random_hand(self, now):
        rng, players = self.rng, now.dealt_in(now.out) or now.ring
        stayed = rng.sample(players, rng.randint(0, len(players)))
        tricks = Counter(dict.fromkeys(stayed, 0))
        tricks.update(rng.choices(stayed, k=5) if stayed else [])
        culprit = rng.choice(players) if rng.random() < 0.2 else None
        fine = rng.choice([None, None, 0, 7]) if culprit else None
        fields = {"culprit": now.ring.index(culprit)} if culprit else {}
        fields |= {} if fine is None else {"fine": fine}
        if culprit and rng.random() < 0.4:
            return ("misdeal", now.out, culprit, fine), "", fields | {"misdeal": "yes"}
        marks = [tricks.get(name, "-") for name in now.ring]
        return ("hand", dict(tricks), now.out, culprit, fine), marks, fields

    def hand(self, now, *_):
        event, marks, fields = self.random_hand(now)
        self.add(event, lambda: self.night.hand(marks, **fields))

    def join(self, now, one, _):
        name = self.rng.choice([name for name in NAMES if name not in now.ring])
        chips = self.rng.choice(["", 1, 30])
        if len(now.ring) < 8 and not now.ended:
            form = {"name": name, "beside": one, "chips": chips}
            self.add(("join", name, one, chips), lambda: self.night.do("join", **form))

    def leave(self, now, one, _):
        if len(now.ring) > 2:
            self.add(("leave", one), lambda: self.night.do("leave", person=one))

    def move(self, _, one, other):
        self.add(("move", one, other), lambda: self.night.do("move", person=one, beside=other))

    def sit_out(self, now, one, _):
        if len(now.dealt_in(now.out ^ {one})) > 1:
            field = {"back" if one in now.out else "rest": one}
            self.add(("sit_out", now.out ^ {one}), lambda: self.night.do("sit out", **field))

    def deal(self, now, one, _):
        if one in (players := now.dealt_in(now.out)) and len(players) > 1:
            self.add(("deal", one), lambda: self.night.do("deal", person=one))

    def buy(self, now, *_):
        one, chips = min(now.ring, key=now.chips.get), self.rng.randint(1, 60)
        self.add(("buy", one, chips), lambda: self.night.do("buy", person=one, chips=chips))

    def adjust(self, now, one, other):
        chips, person = self.rng.randint(1, 6), self.night.pad.names.index
        getter = self.rng.choice([other, None])
        boxes = {f"gives{person(one)}": chips, f"gets{person(other) if getter else 'pot'}": chips}
        if not now.ended:
            send = lambda: self.night.do("adjust", note="Why", **boxes)  # noqa: E731
            self.add(("adjust", one, getter, chips), send)

    def change(self, now, *_):
        rule = self.rng.choice(list(RULES))
        rules = now.rules | {rule: self.rng.choice(RULES[rule])}
        if now.hands:
            self.add(("change", rules), lambda: self.night.save(rules=rules))

    def value(self, *_):
        cents = self.rng.choice([0, 5, 25])
        self.add(("value", cents), lambda: self.night.do("value", chip=f"{cents}c"))

    def next_game(self, now, *_):
        if now.hands:
            self.add(("next_game", now.up), lambda: self.night.do("next"))

    def undo(self, *_):
        if len(self.earlier) > 1:
            self.night.do("undo")
            self.events = self.earlier.pop()

    def correct(self, *_):
        """Each event is one line, after the one that began the pad."""
        kinds = ("hand", "misdeal", "buy", "adjust")
        places = [at for at, event in enumerate(self.events) if event[0] in kinds and at]
        if not places:
            return
        at, events, before = self.rng.choice(places), list(self.events), self.night.pad
        then = self.replayed(events[:at])
        if events[at][0] == "hand" and self.rng.random() < 0.7:
            events[at], marks, fields = self.random_hand(then)
            self.night.hand(marks, line=at + 1, **fields)
        else:
            del events[at]
            self.night.do("strike", line=at + 1)
        after = self.night.pad
        if after.version == before.version:
            return
        assert after.standings[: at + 1] == before.standings[: at + 1]
        assert len(after.history) == len(before.history) + 1
        try:
            self.replayed(events)
        except ImpossibleError:
            assert "kept, but not counted" in self.night.page()
            self.night.do("undo")
        else:
            self.earlier.append(self.events)
            self.events = events

    def step(self):
        now = self.replayed(self.events)
        rare = [self.join, self.leave, self.move, self.sit_out, self.deal, self.buy, self.adjust]
        rare += [self.change, self.value, self.undo, self.correct]
        usual = [self.buy, self.next_game] * 3 if now.is_over() else [self.hand] * 10
        happen = self.rng.choice([*rare, *usual] * 3 + [self.next_game])
        happen(now, *self.rng.sample(now.ring, 2))

    def check(self):
        pad, now = self.night.pad, self.replayed(self.events)
        names, game = pad.names, pad.now
        assert (pad.error, bool(game.ending)) == ("", now.is_over())
        assert [(names[one], game.scores[one]) for one in game.seats] == [
            (name, now.chips[name]) for name in now.ring
        ]
        assert (game.pot, names[game.seats[game.due]]) == (now.pot, now.up)
        owed = {True: Counter(), False: Counter()}
        for part in tally.debts(pad):
            for payer, payee, amount in part.payments:
                owed[part.in_cents].update({names[payer]: -amount, names[payee]: amount})
        assert owed == now.night()


@pytest.mark.parametrize("seed", SEEDS)
def test_every_chip_of_an_evening_of_bourre_is_accounted_for(seed):
    evening = Evening(seed)
    for _ in range(60):
        evening.step()
        evening.check()
    night, pad = evening.night, evening.night.pad
    assert Pad("code").after(map(read_entry, night.log)).standings == pad.standings
    shown = {}
    for row in sheet.rows_of(pad):
        accounts = row.after.accounts.values()
        assert sum(account.net for account in accounts) + row.after.pot == 0
        assert min(row.after.pot, *(account.held for account in accounts)) >= 0
        # The sheet can be checked by hand: each figure is the one above it, plus its working.
        for person, cell in row.cells.items():
            assert row.label == "Start" or cell.score == shown.get(person, 0) + cell.change
            assert not row.is_hand or cell.change == sum(chips for _, chips in cell.working)
        shown = ({} if row.label == "Start" else shown) | {p: c.score for p, c in row.cells.items()}
    assert sheet_page(pad, is_scorekeeper=True).count('class="hand"') == sum(
        g.hands for g in pad.games
    )
    for at in evening.rng.sample(range(1, len(pad.lines)), 5):
        form = pad_form.line_form(pad, at)
        assert "Strike out" in night.page(form, correcting=at)
        if not (form.get("culprit") or any(field.startswith("tricks") for field in form)):
            form = form and form | {"nobody": ""}
        assert not form or pad_form.read_entry(pad, form | {"line": str(at)}) is None


def pedro_hand(rng):
    """A hand's form, and what it gives the bidders and the others."""
    bidder, bid, taken = rng.randrange(4), rng.choice([6, 7, 9, 14, 28]), rng.randint(4, 14)
    form = {"bidder": bidder, "bid": bid, "taken": taken}
    needs, wins = min(bid, 14), 2 * bid if bid >= 14 else max(bid, taken)
    if rng.random() < 0.8:
        return form, (wins if taken >= needs else -bid, 14 - taken)
    form["culprit"] = rng.randrange(4)
    return form, (-bid, 14 - taken) if form["culprit"] % 2 == bidder % 2 else (wins, 0)


@pytest.mark.parametrize("seed", SEEDS[:26])
def test_an_evening_of_pedro_keeps_its_scores_and_games_won(seed):
    rng, ring = random.Random(seed), NAMES[:4]
    setup = {"preset": "pedro", "pedro.twenty_eight": "yes", "pedro.target": "30"}
    night, scores, won = Night(" ".join(ring), "pedro", twenty_eight=True, target=30), [0, 0], {}
    for _ in range(40):
        if rng.random() < 0.15:
            seat, name = rng.randrange(4), rng.choice([one for one in NAMES if one not in ring])
            night.do("join", name=name, beside=ring[seat])
            ring[seat] = name
        if rng.random() < 0.15:
            night.do("write", **pedro_hand(rng)[0]).do("undo")
        form, (bidders, others) = pedro_hand(rng)
        night.do("write", **form)
        team = form["bidder"] % 2
        scores[team] += bidders
        scores[1 - team] += others
        assert (list(night.scores.values()), bool(night.pad.now.ending)) == (
            scores,
            max(scores) >= 30,
        )
        if max(scores) >= 30:
            team = team if scores[team] >= 30 else 1 - team
            won |= {name: won.get(name, 0) + (seat % 2 == team) for seat, name in enumerate(ring)}
            ring, scores = rng.sample(ring, 4), [0, 0]
            night.begin(setup | seated(ring))
        assert tally.games_won(night.pad) == won
