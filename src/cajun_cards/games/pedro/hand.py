"""A hand of Pedro: deal, bid, name trump, draw, make six, play and score."""

from functools import lru_cache
from operator import itemgetter
from typing import Self

from cajun_cards.engine.cards import CARDS, Card, Suit, cards_of, deck_mask
from cajun_cards.engine.events import Dealt, Drew, Ending, HandStarted, Passed, TrumpNamed
from cajun_cards.engine.hand import NO_TRUMP, Decks, Hand, Opening, beaters_table, clockwise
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
_KEEPS = tuple(Keep(card) for card in CARDS)
_TRUMP_CHOICES = tuple(
    tuple(move for move in TRUMP_MOVES if suits >> move.suit.number & 1) for suits in range(16)
)
"""By a set of suits, the moves that name them."""


@lru_cache(maxsize=2048)
def _points_taken(rules: IntRules, trump: int, card: int, player: int, winner: int) -> PointsTaken:
    team = scoring.scoring_team(rules, card, trump, player, winner)
    return PointsTaken(team, CARDS[card], scoring.points_in(1 << card, trump))


class PedroHand(Hand):
    """One hand of Pedro."""

    __slots__ = (
        "bid",
        "bidder",
        "bids",
        "buried",
        "int_rules",
        "picks",
        "point_cards",
        "points",
        "seats",
        "stock",
    )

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
        self.bidder: int | None = None
        self.picks = [0] * SEATS
        """For each seat that has yet to make six, the cards that it chooses from."""
        self.buried = 0
        self.point_cards = 0
        self.points = [0, 0]
        self.int_rules = int_rules(rules)
        if decks is not None:
            self._deal(decks.deck)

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
        match move:
            case Pass():
                self.log.append(Passed(seat))
                self.bids.append((seat, None))
                self._next_to_bid()
            case Bid():
                forced = ladder.is_forced(self._standing(), seat == self.opening.dealer)
                self.log.append(BidMade(seat, move, forced))
                self.bids.append((seat, move))
                self.bid, self.bidder = move, seat
                self._next_to_bid()
            case Keep():
                self._keep(seat, move.card)
            case NameTrump():
                self._name_trump(seat, move.suit)
            case Bury():
                self.held[seat] ^= 1 << move.card.index
                self.buried |= 1 << move.card.index
                self.log.append(Buried(seat, move.card))
                self._ask_to_play(seat)

    def _standing(self) -> int:
        return ladder.NO_BID if self.bid is None else bids.rank_of(self.bid)

    def _next_to_bid(self) -> None:
        rungs, standing = self.int_rules.ladder, self._standing()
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
        self.point_cards = scoring.point_cards(self.trump)
        self.log.append(TrumpNamed(bidder, suit))
        for seat in self.seats:
            self._draw(seat)
        self._next_to_make_six()

    def _draw(self, seat: int) -> None:
        dealt, trump, stock = self.held[seat], self.trump, self.stock
        self._discard(seat, draw.thrown(dealt, trump))
        count = draw.draw_count(dealt, trump, len(stock), seat == self.opening.dealer)
        drawn, self.stock, self.drawn[seat] = deck_mask(stock[:count]), stock[count:], count
        self.log.append(Drew(seat, count))
        self._receive(seat, drawn)
        held, pick = draw.after_draw(dealt, drawn, trump)
        self._discard(seat, drawn & ~held & ~pick)
        self.held[seat], self.picks[seat] = held, pick

    def _next_to_make_six(self) -> None:
        for seat in self.seats:
            if self.picks[seat]:
                self.phase = "keep"
                self.log.append(Choosing(seat))
                self._ask_to_keep(seat)
                return
        assert self.bidder is not None
        self.phase = "play"
        self._ask_to_play(self.bidder)

    def _ask_to_keep(self, seat: int) -> None:
        self.turn, self.legal = (
            seat,
            tuple([_KEEPS[card.index] for card in cards_of(self.picks[seat])]),
        )

    def _keep(self, seat: int, card: Card) -> None:
        self.held[seat] |= 1 << card.index
        self.picks[seat] ^= 1 << card.index
        self.log.append(Kept(seat, card))
        if draw.cards_short(self.held[seat]):
            self._ask_to_keep(seat)
        else:
            self.picks[seat] = 0
            self.log.append(MadeSix(seat))
            self._next_to_make_six()

    def _ask_to_play(self, seat: int) -> None:
        hand = self.held[seat]
        self.turn = seat
        if not self.tricks and (spare := draw.buriable(hand, self.trump)):
            self.playable = 0
            self.legal = tuple(map(Bury, cards_of(spare)))
        else:
            self.playable = tricks.legal_cards(self.int_rules, hand, self.trump, self.lead)
            self.legal = plays_of(self.playable)

    def _after_card(self, seat: int) -> None:
        if len(self.trick) < SEATS:
            self._ask_to_play((seat + 1) % SEATS)
            return
        plays, counting = self.trick, self.on_table & self.point_cards
        winner = self._take_trick()
        for play in plays if counting else ():
            if counting >> (card := play.card.index) & 1:
                taken = _points_taken(self.int_rules, self.trump, card, play.seat, winner)
                self.points[taken.team] += taken.points
                self.log.append(taken)
        if self.held[winner]:
            self._ask_to_play(winner)
        else:
            self._score()

    def _score(self) -> None:
        assert self.bid is not None
        assert self.bidder is not None
        taken = self.points[scoring.team_of(self.bidder)]
        line = sheet.score(self.rules, self.opening, self.bidder, self.bid.points, taken)
        self._finish(line, sheet.ending(self.rules, line))
