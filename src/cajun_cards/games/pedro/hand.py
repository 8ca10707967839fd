"""A hand of Pedro: deal, bid, name trump, draw, make six, play and score."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Self

from cajun_cards.engine.cards import CARDS, Card, Suit, cards_of, deck_mask, lister
from cajun_cards.engine.events import Dealt, Drew, Ending, HandStarted, Passed, TrickWon, TrumpNamed
from cajun_cards.engine.hand import (
    NO_TRUMP,
    Decks,
    Hand,
    Opening,
    beaters_table,
    clockwise,
    each_next,
)
from cajun_cards.engine.moves import TRUMP_MOVES, Bid, Bury, Keep, Move, NameTrump, Pass, plays_of
from cajun_cards.games.pedro import bids, draw, ladder, refusals, scoring, sheet, tricks
from cajun_cards.games.pedro.deal import ALL_POINTS, DEALT_TO, HAND_SIZE, SEATS, STOCK_START
from cajun_cards.games.pedro.events import (
    BidMade,
    Buried,
    Choosing,
    Kept,
    MadeSix,
    PointsTaken,
    Scored,
)
from cajun_cards.games.pedro.int_rules import IntRules, int_rules
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.pedro.view import PedroView

_DEALT_TO = tuple(itemgetter(*positions) for positions in DEALT_TO)
"""For each place from the dealer's left, what picks its cards out of a deck."""
_keeps_of = lister([Keep(card) for card in CARDS])
_TRUMP_CHOICES = tuple(
    tuple(move for move in TRUMP_MOVES if suits >> move.suit.number & 1) for suits in range(16)
)
"""By a set of suits, the moves that name them."""


@lru_cache(maxsize=256)
def _points_taken(rules: IntRules, trump: int) -> Mapping[int, Sequence[Sequence[PointsTaken]]]:
    """What each point card scores, by who played it and then by who won the trick."""

    def taken(card: Card, player: int, winner: int) -> PointsTaken:
        team = scoring.scoring_team(rules, card.index, trump, player, winner)
        return PointsTaken(team, card, scoring.points_in(1 << card.index, trump))

    seats = range(SEATS)
    return {
        card.index: tuple(
            tuple(taken(card, player, winner) for winner in seats) for player in seats
        )
        for card in cards_of(scoring.point_cards(trump))
    }


class PedroHand(Hand):
    """One hand of Pedro."""

    __slots__ = (
        "bid", "bidder", "bids", "buried", "int_rules", "picks", "points", "seats", "standing",
        "stock", "worth",
    )  # fmt: skip

    beaten_by = beaters_table(tricks.beaters)
    why_not = staticmethod(refusals.why_not)
    rules: PedroRules
    result: Scored | None

    def __init__(self, rules: PedroRules, opening: Opening, decks: Decks | None) -> None:
        super().__init__(rules, opening, decks)
        self.seats = clockwise(opening.dealer + 1, SEATS)
        self.stock = b""
        self.bids: list[tuple[int, Bid | None]] = []
        self.bid: Bid | None = None
        self.standing = ladder.NO_BID
        """The rank of `bid`."""
        self.bidder: int | None = None
        self.picks = [0] * SEATS
        """For each seat that has yet to make six, the cards that it chooses from."""
        self.buried = 0
        self.worth: Mapping[int, Sequence[Sequence[PointsTaken]]] = {}
        """`_points_taken`, once there is a trump."""
        self.points = [0, 0]
        self.int_rules = int_rules(rules)
        if decks is not None:
            self._deal(decks.deck)

    def __copy__(self) -> Self:
        twin = super().__copy__()
        twin.int_rules, twin.seats, twin.stock = self.int_rules, self.seats, self.stock
        twin.bid, twin.standing, twin.bidder = self.bid, self.standing, self.bidder
        twin.bids, twin.picks, twin.buried = self.bids.copy(), self.picks.copy(), self.buried
        twin.points, twin.worth = self.points.copy(), self.worth
        return twin

    @classmethod
    def before_first(cls, rules: PedroRules, dealer: int) -> Self:
        return cls(rules, sheet.first_opening(dealer), None)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.opening.scores if self.result is None else self.result.scores

    @property
    def moves_in_step(self) -> int:
        if self.phase != "keep" or self.turn is None:
            return 1
        return draw.cards_short(self.held[self.turn])

    @property
    def decided(self) -> bool:
        return self.turn is not None and sum(self.points) == ALL_POINTS

    def next_opening(self, sitting_out: tuple[int, ...]) -> Opening:
        return sheet.next_opening(self.opening, self.scores)

    def end_game(self, reason: Ending) -> None:
        self._announce(sheet.winners(self.rules, self.result), reason)

    def as_meant(self, move: Move) -> Move:
        if isinstance(move, Bid) and not move.double:
            return bids.bid_for(self.rules, move.points) or move
        return move

    def view(self, seat: int | None) -> PedroView:
        pick = 0 if seat is None else self.picks[seat]
        return PedroView(
            **self._known_to(seat),
            hand_sizes=tuple([self._size_seen(holder, seat) for holder in range(SEATS)]),
            bids=tuple(self.bids),
            bid=self.bid,
            bidder=self.bidder,
            points=tuple(self.points),
            buried=cards_of(self.buried),
            pick=cards_of(pick),
            to_keep=draw.cards_short(self.held[seat]) if seat is not None and pick else 0,
        )

    def _size_seen(self, holder: int, seat: int | None) -> int:
        size = self.held[holder].bit_count()
        if holder == seat or self.trump == NO_TRUMP:
            return size
        # A true count would tell how many trumps are held, or how many keeps are left.
        return HAND_SIZE if self.phase == "keep" else min(size, HAND_SIZE)

    def _deal(self, deck: bytes) -> None:
        self.log.append(HandStarted(self.opening.number, self.opening.dealer, self.seats))
        for place, seat in enumerate(self.seats):
            self.held[seat] = deck_mask(_DEALT_TO[place](deck))
            self.log.append((Dealt, seat, self.held[seat]))
        self.stock = deck[STOCK_START:]
        self.phase = "bid"
        self._next_to_bid()

    def _apply(self, seat: int, move: Move) -> None:
        if type(move) is Bid:
            forced = ladder.is_forced(self.standing, seat == self.opening.dealer)
            self.log.append(BidMade(seat, move, forced))
            self.bids.append((seat, move))
            self.bid, self.standing, self.bidder = move, bids.rank_of(move), seat
            self._next_to_bid()
        elif type(move) is Pass:
            self.log.append(Passed(seat))
            self.bids.append((seat, None))
            self._next_to_bid()
        elif type(move) is Keep:
            self._keep(seat, move.card)
        elif type(move) is NameTrump:
            self._name_trump(seat, move.suit)
        elif type(move) is Bury:
            self.held[seat] ^= 1 << move.card.index
            self.buried |= 1 << move.card.index
            self.log.append(Buried(seat, move.card))
            self._ask_to_play(seat)

    def _next_to_bid(self) -> None:
        rungs, standing = self.int_rules.ladder, self.standing
        if len(self.bids) == SEATS:
            assert self.bidder is not None
            suits = ladder.legal_trumps(rungs, standing, self.held[self.bidder])
            self.phase, self.turn, self.legal = "trump", self.bidder, _TRUMP_CHOICES[suits]
            return
        self.turn = self.seats[len(self.bids)]
        is_dealer = self.turn == self.opening.dealer
        self.legal = bids.legal_moves(rungs, standing, is_dealer, self.held[self.turn])

    def _name_trump(self, bidder: int, suit: Suit) -> None:
        self.trump = suit.number
        self.worth = _points_taken(self.int_rules, self.trump)
        self.log.append(TrumpNamed(bidder, suit))
        self._draw()
        self._next_to_make_six()

    def _draw(self) -> None:
        trump, stock, dealer = self.trump, self.stock, self.opening.dealer
        for seat in self.seats:
            dealt = self.held[seat]
            self._discard(seat, draw.thrown(dealt, trump))
            self.drawn[seat] = count = draw.draw_count(dealt, trump, len(stock), seat == dealer)
            drawn, stock = deck_mask(stock[:count]), stock[count:]
            self.log.append(Drew(seat, count))
            self._receive(seat, drawn)
            held, pick = draw.after_draw(dealt, drawn, trump)
            if spare := drawn & ~(held | pick):
                self._discard(seat, spare)
            self.held[seat], self.picks[seat] = held, pick
        self.stock = stock

    def _next_to_make_six(self) -> None:
        for seat in self.seats:
            if self.picks[seat]:
                self.phase, self.turn, self.legal = "keep", seat, _keeps_of(self.picks[seat])
                self.log.append(Choosing(seat))
                return
        assert self.bidder is not None
        self.phase, self.after = "play", each_next(self.seats)
        self._ask_to_play(self.bidder)

    def _keep(self, seat: int, card: Card) -> None:
        self.held[seat] |= 1 << card.index
        self.picks[seat] ^= 1 << card.index
        self.log.append(Kept(seat, card))
        if draw.cards_short(self.held[seat]):
            self.legal = _keeps_of(self.picks[seat])
        else:
            self.picks[seat] = 0
            self.log.append(MadeSix(seat))
            self._next_to_make_six()

    def _ask_to_play(self, seat: int) -> None:
        cards = self.held[seat]
        if not self.tricks and (spare := draw.buriable(cards, self.trump)):
            self.turn, self.playable, self.legal = seat, 0, tuple(map(Bury, cards_of(spare)))
            return
        if cards.bit_count() > 1:  # a last card is always legal, and asking takes time
            cards = tricks.legal_cards(self.int_rules, cards, self.trump, self.lead)
        self.turn, self.playable, self.legal = seat, cards, plays_of(cards)

    def _count_trick(self, trick: TrickWon) -> None:
        for play in trick.plays:
            if play.card.index in self.worth:
                taken = self.worth[play.card.index][play.seat][trick.seat]
                self.points[taken.team] += taken.points
                self.log.append(taken)

    def _score(self) -> None:
        assert self.bid is not None
        assert self.bidder is not None
        taken = self.points[scoring.team_of(self.bidder)]
        line = sheet.score(self.rules, self.opening, self.bidder, self.bid.points, taken)
        self._finish(line, sheet.ending(self.rules, line))
