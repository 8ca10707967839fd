"""Bourré's chips, by name, from the rules as they are written. It uses none of the product."""

from collections import Counter


class ImpossibleError(Exception):
    pass


def require(condition):
    if not condition:
        raise ImpossibleError


class Tally:
    def __init__(self, names, rules):
        self.ring, self.rules, self.up, self.out = list(names), rules, names[0], set()
        self.worth, self.done = None, []
        self.start()

    def start(self):
        self.chips = dict.fromkeys(self.ring, self.rules["chips"])
        self.spent = Counter(self.chips)
        """What each has bought, less what they have cashed."""
        self.pot = self.hands = 0
        self.excused, self.last_in, self.took_home = set(), [], {}
        self.ended = self.deal_moved_on = False

    def around(self, first):
        at = self.ring.index(first)
        return self.ring[at:] + self.ring[:at]

    def is_broke(self, name):
        return not (self.chips[name] or name in self.excused or self.rules["rebuy"])

    def nets(self):
        return {name: self.chips.get(name, 0) - spent for name, spent in self.spent.items()}

    def is_over(self):
        able, until = [one for one in self.ring if not self.is_broke(one)], self.rules["until"]
        best = max(self.nets()[one] for one in self.ring)
        return self.ended or (
            self.hands > 0
            and (
                len(able) < 2
                or (until == "first_broke" and able != self.ring)
                or (until == "doubled" and best >= self.rules["chips"])
            )
        )

    def dealt_in(self, out):
        """From the dealer's left, so the dealer is last."""
        able = [one for one in self.around(self.up) if one not in out and not self.is_broke(one)]
        return able[1:] + able[:1]

    def pay(self, name, owed):
        paid = min(owed, self.chips[name])
        self.chips[name] -= paid
        self.pot += paid
        return paid == owed

    def most(self, pot):
        return min(pot, self.rules["pot_limit"] or pot)

    def penalty(self, pot):
        return self.most(pot) if self.rules["penalty"] == "pot" else self.rules["penalty"]

    def antes(self, out):
        players = self.dealt_in(out)
        require(len(players) > 1 and not self.is_over())
        for name in players:
            if not self.chips[name] and name not in self.excused:
                self.buy(name, self.rules["chips"])
        for name in players:
            if name not in self.excused:
                self.pay(players[-1] if self.rules["dealer_antes"] else name, self.rules["ante"])
        return players

    def hand(self, tricks, out, culprit, fine):
        players = self.antes(out)
        stayed = {*tricks, culprit} - {None}
        require(stayed <= {*players})
        for name in stayed:
            self.pay(name, self.rules["stay_fee"])
        pot, excused = self.pot, set()
        honest = {name: won for name, won in tricks.items() if name != culprit}
        best = [name for name, won in honest.items() if won == max(honest.values())]
        if len(best) == 1:
            self.pay(best[0], -self.most(pot))
        else:
            excused |= {*best}
        for name in honest.keys() - best:
            if not honest[name] and self.pay(name, self.penalty(pot)):
                excused.add(name)
        owed = self.penalty(pot) if fine is None else fine
        if culprit and self.pay(culprit, owed) and owed:
            excused.add(culprit)
        self.excused = excused if self.rules["ante_waivers"] else set()
        self.hands, self.last_in, self.out = self.hands + 1, players, out & {*self.ring}
        self.up, self.deal_moved_on = self.around(players[-1])[1], True

    def misdeal(self, out, culprit, fine):
        before = dict(self.chips), Counter(self.spent), self.pot
        require(culprit in self.antes(out))
        owed = self.penalty(self.pot) if fine is None else fine
        self.chips, self.spent, self.pot = before
        self.pay(culprit, owed)

    def buy(self, name, chips):
        require(not self.ended)
        self.chips[name] += chips
        self.spent[name] += chips

    def adjust(self, giver, getter, chips):
        require(self.pay(giver, chips))
        if getter:
            self.pay(getter, -chips)

    def join(self, name, beside, chips):
        if self.deal_moved_on and self.around(self.up)[-1] == beside:
            self.up = name
        self.ring.insert(self.ring.index(beside) + 1, name)
        self.chips[name] = chips or self.took_home.get(name) or self.rules["chips"]
        self.spent[name] += self.chips[name]

    def leave(self, name):
        if self.is_over() and self.shares().get(name, 0) + self.chips[name]:
            self.close()
        if self.up == name:
            self.up = self.around(name)[1]
        self.ring.remove(name)
        self.took_home[name] = self.chips.pop(name)
        self.spent[name] -= self.took_home[name]
        self.excused, self.out = self.excused - {name}, self.out - {name}
        self.last_in = [one for one in self.last_in if one != name]

    def move(self, name, beside):
        before = self.around(self.up)
        self.ring.remove(name)
        self.ring.insert(self.ring.index(beside) + 1, name)
        self.deal_moved_on &= before == self.around(self.up)

    def sit_out(self, out):
        self.out = out

    def deal(self, name):
        self.up, self.deal_moved_on = name, False

    def change(self, rules):
        self.rules = rules

    def value(self, cents):
        self.worth = cents

    def shares(self):
        last = self.last_in or self.ring
        sharers = [one for one in last if not self.is_broke(one)] or last
        return Counter(sharers[chip % len(sharers)] for chip in range(self.pot))

    def close(self):
        for name, chips in self.shares().items():
            self.pay(name, -chips)
        self.ended = True

    def next_game(self, dealer):
        self.up = dealer
        self.close()
        self.done.append((self.worth, self.nets()))
        self.start()

    def night(self):
        """What each would be up or down, in cents and in chips with no value. It ends the game."""
        self.next_game(self.up)
        totals = {True: Counter(), False: Counter()}
        for worth, nets in self.done:
            totals[bool(worth)].update({name: net * (worth or 1) for name, net in nets.items()})
        return totals
