"""A reader of hints, who checks each number, card and suit by arithmetic of its own.

It takes from the search only its raw means, since a chance cannot be worked out from the cards.
"""

import re
from fractions import Fraction

import cajun_cards as cc
from cajun_cards.engine.cards import CARDS

BY_SYMBOL = {card.symbol: card for card in CARDS}
SUITS = {suit.word: suit for suit in cc.Suit}
PARTS = {
    "CARDS": r"((?:(?:10|[2-9JQKA])[♣♦♥♠](?:, | and | )?)*(?:10|[2-9JQKA])[♣♦♥♠])",
    "CARD": r"((?:10|[2-9JQKA])[♣♦♥♠])",
    "SUIT": r"([Cc]lubs?|[Dd]iamonds?|[Hh]earts?|[Ss]pades?)",
    "OFTEN": r"(about half the time|about \d+ times? in \d+|almost every time|almost never)",
    "AMOUNT": r"(about [\d,]+|about half a|a fraction of a) (?:chip|point)s?",
    "BID": r"(\d+(?:-\d+)?)",
    "NUM": r"([+−]?\d+(?:,\d\d\d)*|one|a)",
}
UNACCOUNTED = re.compile(
    r"\d|[♣♦♥♠]|\b(club|diamond|heart|spade|ace|king|queen|jack)s?\b|\b(two|three|four|five|six|"
    r"both|half|almost|lowest|highest|weakest|last|no trumps?|"
    r"one (trump|player|card|chip|point))\b",
    re.IGNORECASE,
)
CLAIMS = {"bourre": [], "pedro": []}


def claim(pattern, games="bourre pedro"):
    """A sentence's pattern, for a function that says whether it is true. The first to fit wins."""
    whole = re.sub("|".join(PARTS), lambda part: PARTS[part[0]], pattern)

    def register(is_true):
        for game in games.split():
            CLAIMS[game].append((re.compile(whole), is_true))

    return register


def check(words, place):
    """Fail on a false claim, or on what no claim covers. Returns the patterns that were met."""
    view, rest, met = place.view, words, set()
    for pattern, is_true in CLAIMS[view.rules.game]:
        for said in pattern.finditer(rest):
            assert is_true(place, *map(parsed, said.groups())), (said[0], words, view)
            met.add(pattern)
        rest = pattern.sub("…", rest)
    assert not UNACCOUNTED.search(rest), (rest, words)
    return met


def parsed(text):
    if text is None or re.fullmatch(r"\d+-\d+", text):
        return text
    if re.fullmatch(PARTS["CARDS"], text):
        cards = [BY_SYMBOL[one] for one in re.findall(PARTS["CARD"], text)]
        return cards if cards[1:] else cards[0]
    if re.fullmatch(PARTS["NUM"], text):
        return 1 if text.isalpha() else int(text.replace("−", "-").replace(",", ""))
    return SUITS.get(text.lower().removesuffix("s") + "s", text)


def listed(cards):
    return cards if isinstance(cards, list) else [cards]


def share(often):
    if found := re.fullmatch(r"about (\d+) times? in (\d+)", often):
        return Fraction(int(found[1]), int(found[2]))
    return {"about half the time": 0.5, "almost every time": 1, "almost never": 0}[often]


def is_near(often, chance, error):
    """A rough figure is put on a scale of quarters, and any other is within 5 points."""
    return abs(share(often) - chance) <= (0.126 if error > 0.035 else 0.051)


def is_about(amount, size):
    if amount in ("about half a", "a fraction of a"):
        return (0.35 <= size < 0.75) if "half" in amount else (0 <= size < 0.35)
    return abs(parsed(amount.removeprefix("about ")) - size) <= max(0.5, 0.17 * size)


class Place:
    """A position, with the move that is being spoken of."""

    def __init__(self, game, found, advice, option):
        self.game, self.found, self.advice, self.option = game, found, advice, option
        self.view = view = found.view
        self.move = option.move
        self.chances = {one.moves: one.chances for one in (advice, *advice.others)}
        self.rules, self.hand, self.seat = view.rules, view.hand, view.seat
        self.card = getattr(self.move, "card", None)
        self.trump = getattr(self.move, "suit", view.trump)
        self.is_pedro = view.rules.game == "pedro"
        self.table = [play.card for play in view.trick]
        self.played = [play.card for trick in view.tricks for play in trick.plays] + self.table
        self.legal = [move.card for move in view.legal_moves if move.kind == "play"]

    def is_trump(self, card, trump=None):
        trump = trump or self.trump
        return card.suit is trump or (
            self.is_pedro and card.rank == 5 and card.suit.red == trump.red
        )

    def trumps(self, trump=None):
        """Ours, from the highest."""
        trump = trump or self.trump
        held = (card for card in self.hand if self.is_trump(card, trump))
        return sorted(held, key=lambda card: (-card.rank, card.suit is not trump))

    def power(self, card):
        """In this trick."""
        if self.is_trump(card):
            return 2, card.rank, card.suit is self.trump
        follows = not self.table or card.suit is self.table[0].suit
        return (1, card.rank, True) if follows else (0, 0, True)

    @property
    def top(self):
        return max(self.table, key=self.power)

    def beats(self, card, other):
        return self.power(card) > self.power(other)

    def keeps(self, card):
        return card in self.hand and card != self.card

    def chance(self, name):
        """As the coach gives it to programs, with the search's standard error."""
        return self.chances[self.option.step][name], self.option.figures[name].error

    # Bourré

    def paid(self, move):
        price = {"stay": self.rules.stay_fee, "widow": self.rules.widow_price}.get(move.kind, 0)
        return min(price, self.view.scores[self.seat])

    @property
    def playing(self):
        """The way of playing on that is weighed against a pass."""
        return self.found.rival if self.move.kind == "pass" else self.option

    @property
    def price(self):
        return self.paid(self.playing.move)

    @property
    def prize(self):
        return min(self.view.pot + self.price, self.rules.pot_limit or 10**9)

    @property
    def penalty(self):
        due = self.prize if self.rules.penalty == "pot" else self.rules.penalty
        return min(due, self.view.scores[self.seat] - self.price)

    @property
    def trickless(self):
        return sum(not self.view.tricks_won[one] for one in self.view.stayed if one != self.seat)

    def sure_tricks(self):
        """Each higher trump that is out can take one of ours."""
        gone = self.played + [self.view.turned] * (self.rules.trump_card == "stock")
        out = [one.rank for one in CARDS if self.is_trump(one) and one not in (*self.hand, *gone)]
        ours = [one.rank for one in self.trumps()]
        return max([0] + [n - sum(rank > own for rank in out) for n, own in enumerate(ours, 1)])

    # Pedro

    def points(self, card):
        worth = {5: 5, 14: 1, 11: 1, 10: 1, 2: 1}.get(card.rank, 0)
        return worth * self.is_trump(card)

    def at_stake(self, cards):
        stays = self.rules.deuce == "holder"
        return sum(self.points(card) for card in cards if not (card.rank == 2 and stays))

    @property
    def bid(self):
        """The one that is spoken of: beside a pass, the lowest."""
        return self.view.legal_moves[1] if self.move.kind == "pass" else self.move

    @property
    def weighed(self):
        return self.found.option((self.bid,))

    def made(self, option):
        error = option.figures["bid_made"].error / max(option.figures["bid"].mean, 1e-9)
        return self.chances[option.step]["made"], error

    @property
    def lead(self):
        own = self.seat % 2 if self.is_pedro else self.seat
        scores = list(self.view.scores)
        if not self.is_pedro:
            scores = [chips - debt for chips, debt in zip(scores, self.view.debts, strict=True)]
        return scores.pop(own) - max(scores)


def moved(place):
    moves = place.option.step
    return sorted(card for one in moves for card in getattr(one, "cards", None) or [one.card])


# The move, and what it costs
claim(r"^(?:Play|Keep|Throw|Bury) the CARDS\.")(lambda p, cards: sorted(listed(cards)) == moved(p))
claim(r"^Name SUIT\.")(lambda p, suit: suit is p.move.suit)
claim(r"^Bid BID\.", "pedro")(lambda p, bid: str(bid) == p.move.label)
claim(r"(?:Playing the CARD|Bidding BID|Naming SUIT) would lose")(
    lambda p, *named: any(
        one is not None and str(one) == str(p.found.rival.move).split()[-1] for one in named
    )
)
claim(r"(?:costs|, and) about NUM games? in NUM\b(?! million)")(
    lambda p, some, of: 0.6 < some / of / p.option.behind["game"].mean < 1.6
)
claim(r"almost every game")(lambda p: p.option.behind["game"].mean > 0.95)
claim(r"less than 1 game in a million")(lambda p: p.option.behind["game"].mean < 1e-6)
claim(r"it (?:costs) AMOUNT")(lambda p, size: is_about(size, max(0, p.option.behind["gain"].mean)))

# The score
claim(r"It is the last hand")(lambda p: p.view.hand_number == p.rules.hands)
claim(r"you are NUM (?:chips? )?(ahead|behind)")(
    lambda p, gap, side: gap > 0 and p.lead == (gap if side == "ahead" else -gap)
)
claim(r"you are tied|you share the lead")(lambda p: p.lead == 0)
claim(r"In a game to NUM", "pedro")(lambda p, target: target == p.rules.target)
claim(r"(They|You) need only NUM points? to win", "pedro")(
    lambda p, who, need: p.view.scores[(p.seat + (who == "They")) % 2] + need == p.rules.target
)

# Cards in play
claim(r"It is your last card")(lambda p: p.hand == (p.card,))
claim(r"allow no other card")(lambda p: p.legal == [p.card])
claim(r"You cannot beat the CARD")(
    lambda p, card: card == p.top and not any(p.beats(one, card) for one in p.legal)
)
claim(r"[Yy]ou play last")(lambda p: len(p.table) + 1 == (4 if p.is_pedro else len(p.view.stayed)))
claim(r"The last player has no trump", "pedro")(
    lambda p: len(p.table) == 2 and not any(map(p.is_trump, p.game.view((p.seat + 1) % 4).hand))
)
claim(r"No trump above your partner's CARD is still out", "pedro")(
    lambda p, card: (
        card == p.top
        and not any(
            p.beats(one, card) for at in (1, 2, 3) for one in p.game.view((p.seat + at) % 4).hand
        )
    )
)
claim(r"You must follow suit and cannot win")(
    lambda p: all(one.suit is p.table[0].suit and not p.beats(one, p.top) for one in p.legal)
)
claim(r"Only the CARD can beat it", "bourre")(
    lambda p, card: (
        [card]
        == [
            one
            for one in CARDS
            if one.suit is p.trump
            and one > p.card
            and one not in (*p.hand, *p.played)
            and (one != p.view.turned or p.rules.trump_card != "stock")
        ]
    )
)
claim(r"No higher trump is still out")(
    lambda p: all(
        one in (*p.hand, *p.played, *getattr(p.view, "buried", ()), getattr(p.view, "turned", None))
        for one in CARDS
        if p.is_trump(one) and p.beats(one, p.card)
    )
)
claim(r"It trumps the CARD", "bourre")(
    lambda p, card: card == p.top and p.is_trump(p.card) and not p.is_trump(card)
)
claim(r"It beats (the|your partner's) CARD")(
    lambda p, whose, card: (
        card == p.top
        and p.beats(p.card, card)
        and (whose != "the") == (p.is_pedro and p.view.winning == (p.seat + 2) % 4)
    )
)
claim(r"[Yy]our partner's CARD", "pedro")(
    lambda p, card: card == p.top and p.view.winning == (p.seat + 2) % 4
)
claim(r"keep your CARD: SUIT have not been led yet", "bourre")(
    lambda p, card, suit: (
        p.keeps(card)
        and card.suit is suit
        and suit not in {p.table[0].suit, *(one.plays[0].card.suit for one in p.view.tricks)}
    )
)
claim(r"harder to beat than your CARD", "bourre")(
    lambda p, card: p.keeps(card) and p.beats(p.card, card) and p.beats(card, p.top)
)
claim(r"(?:saves?|keep|still have) your CARD")(lambda p, card: p.keeps(card))
claim(r"saves? your (trumps?)\b")(
    lambda p, noun: not p.is_trump(p.card) and min(2, len(p.trumps())) == 1 + (noun == "trumps")
)
claim(r"play your lowest (?:SUIT|trump)", "bourre")(
    lambda p, suit: (
        p.card.suit is (suit or p.trump)
        and p.card == min(one for one in p.hand if one.suit is p.card.suit)
    )
)
claim(r"your weakest card", "bourre")(
    lambda p: all((p.is_trump(p.card), p.card.rank) <= (p.is_trump(c), c.rank) for c in p.hand)
)
claim(r"shed your last SUIT")(
    lambda p, suit: [one for one in p.hand if one.suit is suit] == [p.card] and p.trumps()
)
claim(r"try your highest card", "bourre")(lambda p: p.card.rank == max(c.rank for c in p.hand))
claim(r"Nobody else has a higher SUIT", "bourre")(
    lambda p, suit: (
        p.card.suit is suit
        and all(c in (*p.hand, *p.played) for c in CARDS if c.suit is suit and c > p.card)
    )
)
claim(r"plays a higher SUIT", "bourre")(lambda p, suit: p.card.suit is suit)

# Bourré's trumps and draws
claim(r"NUM trumps?, (?:including )?the CARD", "bourre")(
    lambda p, count, card: (count, card) == (len(p.trumps()), p.trumps()[0])
)
claim(r"[Ww]ith NUM trumps?\b", "bourre")(lambda p, count: count == len(p.trumps()))
claim(r"Your (only|best) trump is the CARD", "bourre")(
    lambda p, which, card: card == p.trumps()[0] and (which == "only") == (len(p.trumps()) == 1)
)
claim(r"Even with the CARD", "bourre")(lambda p, card: card == p.trumps()[0])
claim(r"no trumps?\b(?! left, so your team)")(lambda p: not p.trumps())
claim(r"With the ace turned up", "bourre")(
    lambda p: p.view.turned.rank == 14 and p.rules.trump_card == "stock"
)
claim(r"[Yy]our CARD is sure of a trick", "bourre")(
    lambda p, card: card == p.trumps()[0] and p.sure_tricks() == 1
)
claim(r"sure of NUM tricks?", "bourre")(lambda p, count: count == p.sure_tricks())
claim(r"turns up an ace", "bourre")(lambda p: p.view.turned.rank == 14 and p.seat == p.view.dealer)
claim(r"They are all trumps", "bourre")(lambda p: len(p.trumps()) == len(p.hand))
claim(r"(?:They are not trumps or aces|It is not a trump or an ace), so swap", "bourre")(
    lambda p: not any(p.is_trump(card) or card.rank == 14 for card in p.move.cards)
)
claim(r"than even the CARD", "bourre")(
    lambda p, card: card in p.move.cards and (p.is_trump(card) or card.rank == 14)
)
claim(r"Trumps and aces are usually", "bourre")(
    lambda p: any(p.is_trump(card) or card.rank == 14 for card in p.move.cards)
)
claim(r"may throw only NUM cards?", "bourre")(lambda p, most: most == p.rules.max_draw)
claim(r"It (throws away|holds on to) the CARDS", "bourre")(
    lambda p, deed, cards: all(
        card in p.hand
        and (card in p.move.cards) == (deed == "throws away") != (card in p.found.best.move.cards)
        for card in listed(cards)
    )
)

# Bourré's chips
claim(r"(?:could win|so you win|play for) NUM chips?", "bourre")(lambda p, chips: chips == p.prize)
claim(r"bourré (?:would cost you|costs only|costs) (?:NUM|nothing)\b", "bourre")(
    lambda p, chips: (chips or 0) == p.penalty
)
claim(r"(?:costs|worth|to pay|pays) NUM chips?", "bourre")(lambda p, chips: chips == p.price)
claim(r"against NUM players? who stayed", "bourre")(lambda p, count: count == len(p.view.stayed))
claim(r"with NUM players? still to speak", "bourre")(
    lambda p, count: count == len(p.view.dealt_in) - 1 - p.view.dealt_in.index(p.seat)
)
claim(r"bourré the (?:NUM )?players? who", "bourre")(lambda p, count: (count or 1) == p.trickless)


@claim(
    r"on NUM hands like this\. You win (?:about NUM pots? \(NUM chips\)|hardly any pots)\."
    r"(?: You go bourré about NUM times? \(NUM\)\.)?(?: You pay to play \(NUM\)\.)?"
    r"(?: Count [a-z ,]+ \(NUM\)\.)? In all, that is (?:NUM chips? (better|worse) than|the same)",
    "bourre",
)
def _(p, hands, *figures):
    *counts, side = figures
    wins, won, bourres, lost, paid, later, total = (count or 0 for count in counts)
    total, chances = -total if side == "worse" else total, p.chances[p.playing.step]
    gain = p.found.option((cc.Move.parse("pass"),)).behind["gain"].mean
    return (
        (won, lost, paid) == (wins * p.prize, -bourres * p.penalty, -hands * p.price)
        and (abs(wins - hands * chances["pot"]) <= 0.5 or not p.prize)
        and (abs(bourres - hands * chances["bourre"]) <= 0.5 or not p.penalty)
        and won + lost + paid + later == total
        and abs(total - hands * (gain - p.playing.behind["gain"].mean)) <= 0.5
        and (total <= 0 if p.move.kind == "pass" else total >= 0)
    )


def either_order(what, is_true, games):
    """A chance is "win about half the time", or "almost never win"."""
    claim(f"(almost never) {what}", games)(is_true)
    claim(f"{what} OFTEN", games)(is_true)


def of_playing(name):
    return lambda p, often: is_near(
        often, *Place(p.game, p.found, p.advice, p.playing).chance(name)
    )


either_order("win the pot", of_playing("pot"), "bourre")
either_order("tie for the pot", of_playing("tie"), "bourre")
either_order("go bourré", of_playing("bourre"), "bourre")
either_order(
    "goes bourré",
    lambda p, often: is_near(often, *(one / p.trickless for one in p.option.figures["others"])),
    "bourre",
)
claim(r"win the pot more often than you go bourré", "bourre")(
    lambda p: p.chance("pot")[0] > p.chance("bourre")[0]
)

# Pedro's bids
claim(r"(?:Your SUIT are worth it|Your best suit is SUIT): CARDS", "pedro")(
    lambda p, one, other, cards: listed(cards) == p.trumps(one or other)
)
claim(r"(?:They are your best suit|Your trumps would be): CARDS", "pedro")(
    lambda p, cards: listed(cards) == p.trumps()
)
claim(r"With SUIT as trump, your CARD is a trump too", "pedro")(
    lambda p, suit, card: card in p.trumps(suit) and card.suit is not suit
)
claim(r"Nothing beats your CARD", "pedro")(lambda p, card: card in p.hand and card.rank == 14)
claim(r"Your CARD is a sure point", "pedro")(
    lambda p, card: card in p.hand and (card.rank, p.rules.deuce) == (2, "holder")
)
claim(r"might name SUIT instead", "pedro")(lambda p, suit: p.option.figures[suit].mean > 0)
claim(r"SUIT looked best", "pedro")(lambda p, suit: suit is not p.trump and p.trumps(suit))
claim(r"An ace and 2 usually bid 7", "pedro")(
    lambda p: (
        p.rules.deuce == "holder"
        and cc.Move.parse("bid 7") in p.view.legal_moves
        and any({14, 2} <= {c.rank for c in p.hand if c.suit is suit} for suit in cc.Suit)
    )
)
claim(r"Such a hand usually bids BID, but (?:bidding BID)?", "pedro")(
    lambda p, usual, own: (
        cc.Move.parse(f"bid {usual}") in p.view.legal_moves
        and (own is None or str(own) == p.move.label)
    )
)
claim(r"takes under NUM points?, it loses NUM", "pedro")(
    lambda p, needs, loses: needs == loses == p.move.points
)
claim(r"All 14 points score NUM\. Miss any, and you lose NUM", "pedro")(
    lambda p, wins, loses: (wins, loses) == (2 * p.move.points, p.move.points)
)
claim(r"to score NUM", "pedro")(lambda p, wins: wins == 2 * p.found.best.move.points)
claim(r"Passing is AMOUNT better", "pedro")(
    lambda p, size: is_about(size, p.weighed.behind["gain"].mean)
)
claim(r"(?:weak to bid|[Bb]idding|A bid of|raising it to) BID", "pedro")(
    lambda p, bid: str(bid) == p.bid.label
)
claim(r"risks losing NUM", "pedro")(lambda p, loses: loses == p.bid.points)
claim(r"gains AMOUNT", "pedro")(lambda p, size: is_about(size, p.found.rival.behind["gain"].mean))


def opposite(chance, error):
    return 1 - chance, error


def stands(p):
    return p.chances[p.option.step]["stands"], p.option.figures["bid"].error


def of_standing_bid(p):
    """A pass has no chances for programs, so this is the search's own, and is let be rougher."""
    return p.chance("made") if p.move.kind != "pass" else (p.option.figures["made"].mean, None)


def is_near_made(often, chance, error):
    return abs(share(often) - chance) <= 0.15 if error is None else is_near(often, chance, error)


def has_bid(p):
    return p.view.bidder % 2 == p.seat % 2


either_order("make it", lambda p, often: is_near(often, *p.made(p.option)), "pedro")
either_order("be set", lambda p, often: is_near(often, *opposite(*p.made(p.weighed))), "pedro")
claim("outbids you OFTEN", "pedro")(lambda p, often: is_near(often, *opposite(*stands(p))))
either_order("wins the game", lambda p, often: is_near(often, *p.option.figures["game"]), "pedro")
either_order(
    "makes the bid",
    lambda p, often: has_bid(p) and is_near_made(often, *of_standing_bid(p)),
    "pedro",
)
either_order(
    "set them",
    lambda p, often: not has_bid(p) and is_near_made(often, *opposite(*of_standing_bid(p))),
    "pedro",
)

# Pedro's cards and points
claim(r"Leave the (plain )?SUIT, so that you may trump", "pedro")(
    lambda p, plain, suit: (
        [one.rank for one in (*p.hand, *moved(p)) if one.suit is suit] == [5] * bool(plain)
        and p.trumps()
    )
)
claim(r"No leftover card is a trump, so take the highest", "pedro")(
    lambda p: (
        sorted(c.rank for c in moved(p)) == sorted(c.rank for c in p.view.pick)[-p.view.to_keep :]
        and not any(map(p.is_trump, p.view.pick))
    )
)
claim(r"only six cards, and this trump scores no point", "pedro")(
    lambda p: len(p.hand) > 6 and p.is_trump(p.card) and not p.points(p.card)
)
claim(r"All 14 points have been taken", "pedro")(lambda p: sum(p.view.points) == 14)
claim(r"(?:Its|Pedro's) 5 points|(?:risks|gives them) your Pedro", "pedro")(
    lambda p: p.points(p.card) == 5
)
claim(r"(?:keep|saves?) your Pedro|[Yy]our Pedros? (?:can wait|could be|would be)", "pedro")(
    lambda p: any(p.keeps(card) and p.points(card) == 5 for card in p.hand)
)
claim(r"Both Pedros", "pedro")(lambda p: sum(p.points(card) == 5 for card in p.hand) == 2)
claim(r"The trump ace is the usual lead", "pedro")(
    lambda p: p.trumps()[0].rank == 14 and p.keeps(p.trumps()[0]) and not p.played
)
claim(r"team takes (?:the trick and )?NUM points?", "pedro")(
    lambda p, points: points == p.at_stake([*p.table, p.card])
)
claim(r"(?:the|this trick, and) NUM points?(?: in this trick)?", "pedro")(
    lambda p, points: points == p.at_stake(p.table)
)
claim(r"the point in this trick", "pedro")(lambda p: p.at_stake(p.table) == 1)
claim(r"No point is in this trick", "pedro")(lambda p: not p.at_stake(p.table))
claim(r"scores nothing", "pedro")(lambda p: not p.points(p.card))
claim(r"this point\b", "pedro")(lambda p: p.at_stake([p.card]) == 1)
claim(r"Your CARD is worth a point", "pedro")(
    lambda p, card: card == p.card and p.at_stake([card]) == 1
)
claim(r"Your CARD scores for you", "pedro")(
    lambda p, card: card == p.card and p.points(card) > p.at_stake([card])
)
claim(r"The other team has no trumps left", "pedro")(
    lambda p: not any(p.is_trump(c) for at in (1, 3) for c in p.game.view((p.seat + at) % 4).hand)
)
claim(r"(?:about NUM|no) more points?", "pedro")(
    lambda p, more: (
        abs((more or 0) + p.view.points[p.seat % 2] - p.option.figures["points"].mean) <= 0.5
    )
)


@claim(r"The bid is (made|set)", "pedro")
def _(p, fate):
    needs, team = min(14, p.view.bid.points), p.view.bidder % 2
    return p.view.points[team] >= needs if fate == "made" else p.view.points[1 - team] > 14 - needs
