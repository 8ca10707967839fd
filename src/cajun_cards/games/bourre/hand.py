"""A hand of Bourré: ante, deal, make trump, declare, draw, play and settle."""

from functools import lru_cache
from typing import Self

from cajun_cards.engine.bits import NO_CARD, suit_of
from cajun_cards.engine.cards import CARDS, Card, deck_mask, mask_of
from cajun_cards.engine.events import Dealt, Drew, Ending, HandStarted, Passed, TrickWon, TrumpNamed
from cajun_cards.engine.hand import Decks, Hand, Opening, beaters_table, each_next
from cajun_cards.engine.moves import (
    PASS,
    STAY,
    TRUMP_MOVES,
    WIDOW,
    Draw,
    Move,
    NameTrump,
    Pass,
    Stay,
    plays_of,
)
from cajun_cards.games.bourre import deal, phases, refusals, settlement, tricks
from cajun_cards.games.bourre.bank import Bank, first_opening
from cajun_cards.games.bourre.draws import Draws
from cajun_cards.games.bourre.events import Reshuffled, TrumpTurned
from cajun_cards.games.bourre.phases import DECLARING, DRAWING, PLAYING
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.bourre.view import BourreView

DECLARATIONS: dict[Move, int] = {PASS: phases.PASS, STAY: phases.STAY, WIDOW: phases.WIDOW}
"""Each declaration's number in the integer rules."""
_DECLARATION_SETS = tuple(
    tuple(move for move, number in DECLARATIONS.items() if legal >> number & 1)
    for legal in range(1 << len(DECLARATIONS))
)
_layout = lru_cache(maxsize=256)(deal.layout)


class BourreHand(Hand):
    """One hand of Bourré."""

    __slots__ = (
        "bank", "declared", "gone", "have_drawn", "int_rules", "leads", "muck", "passed", "place",
        "stayed", "stayers", "stock", "turned", "widow", "widow_buyer", "won",
    )  # fmt: skip

    beaten_by = beaters_table(tricks.beaters)
    why_not = staticmethod(refusals.why_not)
    rules: BourreRules

    def __init__(self, rules: BourreRules, opening: Opening, decks: Decks | None) -> None:
        super().__init__(rules, opening, decks)
        self.bank = Bank(rules, opening, self.log)
        self.int_rules = self.bank.int_rules
        self.stock = b""
        self.muck = 0
        self.widow = 0
        self.widow_buyer: int | None = None
        self.turned = NO_CARD
        self.gone = 0
        """The cards that the cinch rule counts as out of play."""
        self.leads = 0
        """The cards that were led to the finished tricks."""
        self.stayed: list[int] = []
        self.passed: list[int] = []
        self.won = [0] * rules.players
        self.place = 0
        """Before the first trick, the place of the seat to move."""
        self.declared = self.stayers = self.have_drawn = 0
        """As `phases.next_turn` takes them."""
        if decks is not None:
            self._deal(decks.deck)

    def __copy__(self) -> Self:
        twin = super().__copy__()
        twin.bank, twin.int_rules = self.bank.copied(twin.log), self.int_rules
        twin.stock, twin.muck, twin.turned = self.stock, self.muck, self.turned
        twin.widow, twin.widow_buyer, twin.place = self.widow, self.widow_buyer, self.place
        twin.declared, twin.stayers, twin.have_drawn = self.declared, self.stayers, self.have_drawn
        twin.stayed, twin.passed = self.stayed.copy(), self.passed.copy()
        twin.won, twin.gone, twin.leads = self.won.copy(), self.gone, self.leads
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
    def debts(self) -> tuple[int, ...]:
        return self.bank.debts

    @property
    def balances(self) -> tuple[int, ...]:
        return self.bank.balances

    @property
    def broke(self) -> frozenset[int]:
        return frozenset(self.bank.broke)

    @property
    def decided(self) -> bool:
        played = len(self.tricks)
        left = self.rules.hand_size - played
        # Nobody can be out of reach before most of the tricks have been played.
        return 0 < left < played and settlement.is_decided([self.won[s] for s in self.stayed], left)

    def next_opening(self, sitting_out: tuple[int, ...]) -> Opening:
        return self.bank.next_opening(sitting_out)

    def end_game(self, reason: Ending) -> None:
        self._announce(self.bank.close(), reason)

    def view(self, seat: int | None) -> BourreView:
        dealt = self.decks is not None
        return BourreView(
            **self._known_to(seat),
            hand_sizes=tuple([cards.bit_count() for cards in self.held]),
            debts=self.bank.debts,
            pot=self.bank.pot,
            penalty=self.bank.penalty,
            turned=None if self.turned == NO_CARD else CARDS[self.turned],
            dealt_in=self.bank.seats if dealt else (),
            stayed=tuple(self.stayed),
            passed=tuple(self.passed),
            tricks_won=tuple(self.won),
            widow_for_sale=self._is_widow_for_sale(),
            widow_buyer=self.widow_buyer,
        )

    def as_meant(self, move: Move) -> Move:
        return Draw(tuple(sorted(set(move.cards)))) if isinstance(move, Draw) else move

    def _is_widow_for_sale(self) -> bool:
        waiting = self.widow != 0 and self.declared < len(self.bank.seats)
        return waiting and phases.is_offered_widow(self.int_rules, self.declared)

    def _deal(self, deck: bytes) -> None:
        rules, seats, dealer = self.int_rules, self.bank.seats, self.opening.dealer
        self.log.append(HandStarted(self.opening.number, dealer, seats))
        self.bank.ante()
        places = len(seats)
        widow, widow_end, turned, stock = _layout(rules, places)
        for place, seat in enumerate(seats):
            self.held[seat] = cards = deck_mask(deck[place:widow:places])
            self.log.append((Dealt, seat, cards))
        self.widow, self.stock = deck_mask(deck[widow:widow_end]), deck[stock:]
        if turned == NO_CARD:
            self.phase, self.turn, self.legal = "trump", dealer, TRUMP_MOVES
            return
        self.turned = deck[turned]
        self.trump, self.gone = suit_of(self.turned), deal.set_aside(rules, self.turned)
        self.log.append(TrumpTurned(CARDS[self.turned], None if self.gone else dealer))
        self._next_turn()

    def _apply(self, seat: int, move: Move) -> None:
        if type(move) is Draw:
            self._draw(seat, move.cards)
        elif type(move) is Stay:
            self.declared += 1
            self.stayers |= 1 << self.place
            self.stayed.append(seat)
            self.bank.stay(seat)
        elif type(move) is Pass:
            self.declared += 1
            self.passed.append(seat)
            self.log.append(Passed(seat))
            self._throw_hand(seat)
        elif type(move) is NameTrump:
            self.trump = move.suit.number
            self.log.append(TrumpNamed(seat, move.suit))
        else:
            self.bank.buy_widow(seat)
            self._throw_hand(seat)
            self._receive(seat, self.widow)
            self.widow, self.widow_buyer = 0, seat
        self._next_turn()

    def _next_turn(self) -> None:
        rules, bank = self.int_rules, self.bank
        places = len(bank.seats)
        phase, place = phases.next_turn(rules, places, self.declared, self.stayers, self.have_drawn)
        self.place = place
        self.turn = seat = bank.seats[place]
        if phase == DECLARING:
            hand, chips, unsold = self.held[seat], bank.chips[seat], self.widow != 0
            legal = phases.legal_declarations(
                rules, hand, self.trump, self.turned, place, places, chips, unsold
            )
            self.phase, self.legal = "declare", _DECLARATION_SETS[legal]
        elif phase == DRAWING:
            self.phase, self.legal = "draw", Draws(self.held[seat], rules.max_draw)
        elif phase == PLAYING:
            self.phase, self.after = "play", each_next(tuple(self.stayed))
            self._ask_to_play(seat)
        else:
            self._score()

    def _draw(self, seat: int, cards: tuple[Card, ...]) -> None:
        count, thrown = len(cards), mask_of(cards)
        reshuffled, self.muck = deal.restock(len(self.stock), self.muck, thrown)
        if reshuffled:
            self._reshuffle(reshuffled)
        self.drawn[seat] = count
        self.have_drawn |= 1 << self.place
        self._discard(seat, thrown)
        self.log.append(Drew(seat, count))
        self._receive(seat, deck_mask(self.stock[:count]))
        self.stock = self.stock[count:]

    def _reshuffle(self, cards: int) -> None:
        assert self.decks is not None
        assert self.decks.reshuffle is not None
        self.log.append(Reshuffled(cards.bit_count()))
        self.stock += bytes(card for card in self.decks.reshuffle if cards >> card & 1)

    def _throw_hand(self, seat: int) -> None:
        self.muck |= self.held[seat]
        self._discard(seat, self.held[seat])

    def _ask_to_play(self, seat: int) -> None:
        cards = self.held[seat]
        if cards.bit_count() > 1:  # a last card is always legal, and asking takes time
            cards = tricks.legal_cards(
                self.int_rules,
                cards,
                self.trump,
                self.lead,
                self.best,
                self.gone,
                self.won[seat],
                self.leads,
                len(self.trick) == len(self.stayed) - 1,
            )
        self.turn, self.playable, self.legal = seat, cards, plays_of(cards)

    def _count_trick(self, trick: TrickWon) -> None:
        self.gone |= self.on_table
        self.leads |= 1 << self.lead
        self.won[trick.seat] += 1

    def _score(self) -> None:
        self._finish(self.bank.settle(self.stayed, self.won), self.bank.ending())
