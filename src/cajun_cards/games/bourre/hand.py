"""A hand of Bourré: ante, deal, declare, draw, play and settle."""

from typing import Self

from cajun_cards.engine.bits import NO_CARD, suit_of
from cajun_cards.engine.cards import CARDS, Card, deck_mask, mask_of
from cajun_cards.engine.events import Dealt, Drew, Ending, HandStarted, Passed
from cajun_cards.engine.hand import Decks, Hand, Opening, beaters_table
from cajun_cards.engine.moves import PASS, STAY, WIDOW, Draw, Move, Pass, Stay, plays_of
from cajun_cards.games.bourre import deal, phases, refusals, tricks
from cajun_cards.games.bourre.bank import Bank, first_opening
from cajun_cards.games.bourre.draws import Draws
from cajun_cards.games.bourre.events import Reshuffled, TrumpTurned
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.bourre.view import BourreView

DECLARATIONS: dict[Move, int] = {PASS: phases.PASS, STAY: phases.STAY, WIDOW: phases.WIDOW}
"""Each declaration's number in the integer rules."""
_DECLARATION_SETS = tuple(
    tuple(move for move, number in DECLARATIONS.items() if legal >> number & 1)
    for legal in range(1 << len(DECLARATIONS))
)


class BourreHand(Hand):
    """One hand of Bourré."""

    __slots__ = (
        "bank",
        "gone",
        "have_drawn",
        "int_rules",
        "muck",
        "passed",
        "place",
        "stayed",
        "stayers",
        "stock",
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
        self.int_rules = self.bank.int_rules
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
        self.place = 0
        """Before the first trick, the place of the seat to move."""
        self.stayers = self.have_drawn = 0
        """Sets of places, for `phases.next_turn`."""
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
        rules, seats, dealer = self.int_rules, self.bank.seats, self.opening.dealer
        self.log.append(HandStarted(self.opening.number, dealer, seats))
        self.bank.ante()
        places = len(seats)
        widow, widow_end, turned, stock = deal.layout(rules, places)
        for place, seat in enumerate(seats):
            self.held[seat] = cards = deck_mask(deck[place:widow:places])
            self.log.append((Dealt, seat, cards))
        self.widow, self.turned = deck_mask(deck[widow:widow_end]), deck[turned]
        self.trump, self.gone = suit_of(self.turned), deal.set_aside(rules, self.turned)
        self.log.append(TrumpTurned(CARDS[self.turned], None if self.gone else dealer))
        self.stock = deck[stock:]
        self._ask_to_declare(seats[0])

    def _apply(self, seat: int, move: Move) -> None:
        if type(move) is Pass:
            self.passed.append(seat)
            self.log.append(Passed(seat))
            self._throw(seat, self.held[seat])
            self._next_turn()
        elif type(move) is Stay:
            self._stay(seat)
        elif type(move) is Draw:
            self._draw(seat, move.cards)
        else:
            self._buy_widow(seat)

    def _ask_to_declare(self, seat: int) -> None:
        legal = phases.legal_declarations(
            self.int_rules,
            self.held[seat],
            self.trump,
            self.turned,
            self.place,
            len(self.bank.seats),
            self.bank.chips[seat],
            self.widow != 0,
        )
        self.phase, self.turn, self.legal = "declare", seat, _DECLARATION_SETS[legal]

    def _buy_widow(self, seat: int) -> None:
        self.bank.buy_widow(seat)
        self._throw(seat, self.held[seat])
        self._receive(seat, self.widow)
        self.widow, self.widow_buyer = 0, seat
        self._ask_to_declare(seat)

    def _stay(self, seat: int) -> None:
        self.stayed.append(seat)
        self.stayers |= 1 << self.place
        self.bank.stay(seat)
        self._next_turn()

    def _next_turn(self) -> None:
        seats, declared = self.bank.seats, len(self.stayed) + len(self.passed)
        phase, self.place = phases.next_turn(
            self.int_rules, len(seats), declared, self.stayers, self.have_drawn
        )
        seat = seats[self.place]
        if phase == phases.DECLARING:
            self._ask_to_declare(seat)
        elif phase == phases.DRAWING:
            self.phase, self.turn = "draw", seat
            self.legal = Draws(self.held[seat], self.int_rules.max_draw)
        elif phase == phases.PLAYING:
            self.phase = "play"
            self._ask_to_play(seat)
        else:
            self._settle()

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
        self._next_turn()

    def _reshuffle(self, cards: int) -> None:
        assert self.decks is not None
        assert self.decks.reshuffle is not None
        self.log.append(Reshuffled(cards.bit_count()))
        self.stock += bytes(card for card in self.decks.reshuffle if cards >> card & 1)

    def _throw(self, seat: int, cards: int) -> None:
        self.muck |= cards
        self._discard(seat, cards)

    def _ask_to_play(self, seat: int) -> None:
        self.playable = tricks.legal_cards(
            self.int_rules,
            self.held[seat],
            self.trump,
            self.lead,
            self.best,
            self.gone,
            self.won[seat],
            not self.tricks,
            len(self.trick) == len(self.stayed) - 1,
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
