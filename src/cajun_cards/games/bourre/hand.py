"""A hand of Bourré: ante, deal, declare, draw, play and settle."""

from typing import Self

from cajun_cards.engine.bits import ACE, NO_CARD, SUIT_CARDS, card_of, suit_of
from cajun_cards.engine.cards import CARDS, Card, deck_mask, mask_of
from cajun_cards.engine.events import Dealt, Drew, Ending, HandStarted, Passed
from cajun_cards.engine.hand import Decks, Hand, Opening, beaters_table
from cajun_cards.engine.moves import PASS, STAY, WIDOW, Draw, Move, Pass, Stay, plays_of
from cajun_cards.games.bourre import refusals, tricks
from cajun_cards.games.bourre.bank import Bank, first_opening, has_widow
from cajun_cards.games.bourre.draws import Draws
from cajun_cards.games.bourre.events import Reshuffled, TrumpTurned
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.bourre.view import BourreView


class BourreHand(Hand):
    __slots__ = (
        "bank",
        "gone",
        "muck",
        "passed",
        "stayed",
        "stock",
        "trick_rules",
        "turned",
        "widow",
        "widow_buyer",
        "won",
    )

    beaten_by = beaters_table(tricks.beaters)
    why_not = staticmethod(refusals.why_not)
    rules: BourreRules

    def __init__(self, rules: BourreRules, opening: Opening, decks: Decks | None) -> None:
        super().__init__(rules, opening, decks)
        self.bank = Bank(rules, opening, self.log)
        self.stock = b""
        self.muck = 0
        self.widow = 0
        self.widow_buyer: int | None = None
        self.turned = NO_CARD
        self.gone = 0
        """The cards that the cinch rule counts as out of play."""
        self.stayed: list[int] = []
        self.passed: list[int] = []
        self.won = [0] * rules.players
        self.trick_rules = (rules.must_trump, rules.must_beat, tricks.CINCH_RULES[rules.cinch])
        if decks is not None:
            self._deal(decks.deck)

    def __copy__(self) -> Self:
        twin = super().__copy__()
        twin.bank = self.bank.copied(twin.log)
        return twin

    @classmethod
    def before_first(cls, rules: BourreRules, dealer: int) -> Self:
        return cls(rules, first_opening(rules, dealer), None)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.bank.chips)

    @property
    def pot(self) -> int:
        return self.bank.pot

    @property
    def broke(self) -> frozenset[int]:
        return frozenset(self.bank.broke)

    def next_opening(self, sitting_out: tuple[int, ...]) -> Opening:
        return self.bank.next_opening(sitting_out)

    def end_game(self, reason: Ending) -> None:
        self._announce(self.bank.close(), reason)

    def view(self, seat: int | None) -> BourreView:
        dealt = self.decks is not None
        return BourreView(
            **self._known_to(seat),
            hand_sizes=tuple([cards.bit_count() for cards in self.held]),
            pot=self.bank.pot,
            penalty=self.bank.penalty,
            turned=CARDS[self.turned] if dealt else None,
            dealt_in=self.bank.seats if dealt else (),
            stayed=tuple(self.stayed),
            passed=tuple(self.passed),
            tricks_won=tuple(self.won),
            widow_for_sale=bool(self.widow)
            and len(self.stayed + self.passed) < len(self.bank.seats),
            widow_buyer=self.widow_buyer,
        )

    def as_meant(self, move: Move) -> Move:
        return Draw(tuple(sorted(set(move.cards)))) if isinstance(move, Draw) else move

    def _deal(self, deck: bytes) -> None:
        seats, size, dealer = self.bank.seats, self.rules.hand_size, self.opening.dealer
        self.log.append(HandStarted(self.opening.number, dealer, seats))
        self.bank.ante()
        top = size * len(seats)
        for place, seat in enumerate(seats):
            self.held[seat] = deck_mask(deck[place : top : len(seats)])
            self.log.append((Dealt, seat, self.held[seat]))
        dealers_last = deck[top - 1]
        if has_widow(self.rules, len(seats)):
            self.widow = deck_mask(deck[top : top + size])
            top += size
        if self.rules.trump_card == "dealer":
            self.turned = dealers_last
            self.log.append(TrumpTurned(CARDS[self.turned], dealer))
        else:
            self.turned = deck[top]
            self.gone = 1 << self.turned
            top += 1
            self.log.append(TrumpTurned(CARDS[self.turned], None))
        self.trump = suit_of(self.turned)
        self.stock = deck[top:]
        self._ask_to_declare(seats[0])

    def _apply(self, seat: int, move: Move) -> None:
        if type(move) is Pass:
            self.passed.append(seat)
            self.log.append(Passed(seat))
            self._throw(seat, self.held[seat])
            self._next_to_declare()
        elif type(move) is Stay:
            self._stay(seat)
        elif type(move) is Draw:
            self._draw(seat, move.cards)
        else:
            self._buy_widow(seat)

    def _ask_to_declare(self, seat: int) -> None:
        has_trump = self.held[seat] & SUIT_CARDS[self.trump]
        legal: tuple[Move, ...] = (PASS, STAY)
        if not has_trump:
            if self.rules.need_trump:
                legal = (PASS,)
            if self.widow and self.bank.can_buy_widow(seat):
                legal += (WIDOW,)
        elif seat == self.opening.dealer and self.rules.dealer_plays_ace:
            legal = (STAY,) if self.turned == card_of(self.trump, ACE) else legal
        self.phase, self.turn, self.legal = "declare", seat, legal

    def _buy_widow(self, seat: int) -> None:
        self.bank.buy_widow(seat)
        self._throw(seat, self.held[seat])
        self._receive(seat, self.widow)
        self.widow, self.widow_buyer = 0, seat
        self._ask_to_declare(seat)

    def _stay(self, seat: int) -> None:
        self.stayed.append(seat)
        self.bank.stay(seat)
        unopposed = seat == self.opening.dealer and len(self.stayed) == 1
        if self.rules.draw_at_once and not unopposed:
            self._ask_to_draw(seat)
        else:
            self._next_to_declare()

    def _next_to_declare(self) -> None:
        declared = len(self.stayed) + len(self.passed)
        if declared < len(self.bank.seats):
            self._ask_to_declare(self.bank.seats[declared])
        elif len(self.stayed) < 2:
            self._settle()
        else:
            self._next_to_draw()

    def _next_to_draw(self) -> None:
        for seat in self.stayed:
            if self.drawn[seat] is None:
                self._ask_to_draw(seat)
                return
        self.phase = "play"
        self._ask_to_play(self.stayed[0])

    def _ask_to_draw(self, seat: int) -> None:
        self.phase, self.turn = "draw", seat
        self.legal = Draws(self.held[seat], self.rules.max_draw)

    def _draw(self, seat: int, cards: tuple[Card, ...]) -> None:
        count = len(cards)
        if count > len(self.stock):
            # The thrown cards are not in the muck yet, so they cannot come straight back.
            self._reshuffle()
        self.drawn[seat] = count
        self._throw(seat, mask_of(cards))
        self.log.append(Drew(seat, count))
        self._receive(seat, deck_mask(self.stock[:count]))
        self.stock = self.stock[count:]
        self._next_to_declare()

    def _reshuffle(self) -> None:
        assert self.decks is not None
        assert self.decks.reshuffle is not None
        self.log.append(Reshuffled(self.muck.bit_count()))
        self.stock += bytes(card for card in self.decks.reshuffle if self.muck >> card & 1)
        self.muck = 0

    def _throw(self, seat: int, cards: int) -> None:
        self.muck |= cards
        self._discard(seat, cards)

    def _ask_to_play(self, seat: int) -> None:
        must_trump, must_beat, cinch = self.trick_rules
        self.playable = tricks.legal_cards(
            self.held[seat],
            self.trump,
            self.lead,
            self.best,
            self.gone,
            self.won[seat],
            not self.tricks,
            len(self.trick) == len(self.stayed) - 1,
            must_trump,
            must_beat,
            cinch,
        )
        self.turn, self.legal = seat, plays_of(self.playable)

    def _after_card(self, seat: int) -> None:
        stayed = self.stayed
        if len(self.trick) < len(stayed):
            self._ask_to_play(stayed[stayed.index(seat) + 1 - len(stayed)])
            return
        self.gone |= self.on_table
        winner = self._take_trick()
        self.won[winner] += 1
        if self.held[winner]:
            self._ask_to_play(winner)
        else:
            self._settle()

    def _settle(self) -> None:
        result = self.bank.settle(self.stayed, self.won)
        self._finish(result, self.bank.ending())
