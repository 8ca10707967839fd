"""Bourré's calls, and a deal that fits them."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from cajun_cards.ask.calls import Call, Calls, DrawOf, Scores, Stakes, Turn
from cajun_cards.ask.spare import Spare
from cajun_cards.engine.bits import DECK_SIZE, NO_CARD, WHOLE_DECK, suit_cards
from cajun_cards.engine.cards import Suit, cards_of
from cajun_cards.engine.errors import IllegalMoveError, RulesError
from cajun_cards.engine.hand import Decks, Opening
from cajun_cards.engine.house_rules import LARGEST
from cajun_cards.engine.moves import PASS, STAY, TRUMP_MOVES, WIDOW, Draw, Move, NameTrump
from cajun_cards.engine.view import Phase, View
from cajun_cards.games.bourre import deal, phases
from cajun_cards.games.bourre.bank import Bank, has_widow
from cajun_cards.games.bourre.hand import DECLARATIONS, BourreHand
from cajun_cards.games.bourre.int_rules import int_rules
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.text.narration import counted

_PHASES: dict[int, Phase] = {
    phases.DECLARING: "declare",
    phases.DRAWING: "draw",
    phases.PLAYING: "play",
    phases.DONE: "between",
}
_DUE: dict[Phase, tuple[tuple[str, ...], str]] = {
    "trump": (("trump",), "First the dealer names trump."),
    "declare": (("stay", "pass", "widow"), "It was time to stay or pass."),
    "draw": (("draw",), "It was time to draw."),
    "play": ((), "Everyone has drawn, and a question in Bourré goes no further than the draw."),
    "between": ((), "Fewer than two stayed, so the hand is over."),
}
_USUAL_DRAW = 2


class BourreCalls(Calls[BourreRules]):
    """Naming trump, staying and passing, and how many each drew."""

    topics: ClassVar[Mapping[Phase, str]] = {
        "trump": "Which suit should I name?",
        "declare": "Should I stay or pass?",
        "draw": "What should I throw?",
    }
    has_pot = True
    lowest_score = 0

    @property
    def turns_a_card(self) -> bool:
        return self.rules.trump_card != "named"

    def holds_turned(self, place: int) -> bool:
        return place == self.dealer and self.rules.trump_card == "dealer"

    @property
    def _dealers_card(self) -> int:
        return 1 << self.turned.index if self.turned and self.holds_turned(self.dealer) else 0

    @property
    def _trump(self) -> Suit | None:
        named = (move.suit for _, move in self.said if isinstance(move, NameTrump))
        return self.turned.suit if self.turned else next(named, None)

    def _those_who(self, *kinds: str) -> int:
        return sum({1 << place for place, move in self.said if move.kind in kinds})

    @property
    def turn(self) -> Turn:
        if not (self.turns_a_card or self.said):
            return Turn(self.dealer, "trump")
        phase, place = phases.next_turn(
            int_rules(self.rules),
            self.rules.players,
            self._those_who("stay", "pass").bit_count(),
            self._those_who("stay"),
            self._those_who("draw"),
        )
        return Turn(place, _PHASES[phase])

    def _untimely(self, move: Move, phase: Phase) -> str:
        kinds, why = _DUE[phase]
        if move.kind not in kinds:
            return why
        if isinstance(move, DrawOf) and (move.count or 0) > self._most_drawn:
            return f"The most that anyone may draw is {self._most_drawn}."
        if move == WIDOW and self._those_who("widow"):
            return "The widow has been sold already."
        return ""

    @property
    def _most_drawn(self) -> int:
        most, size = self.rules.max_draw, self.rules.hand_size
        return size if most is None else min(most, size)

    def completed(self) -> "BourreCalls":
        if (phase := self.turn.phase) not in self.topics:
            raise IllegalMoveError(_DUE[phase][1])
        return self

    def options(self) -> list[Move]:
        place, phase = self.turn
        if phase == "draw":
            counts = range(self._most_drawn + 1)
            return [*map(DrawOf, counts), *[DrawOf(None)] * (len(counts) > 1)]
        if phase != "declare":
            return list(TRUMP_MOVES) if phase == "trump" else []
        legal = 1 << phases.STAY | phases.legal_declarations(
            int_rules(self.rules),
            self._dealers_card if place == self.dealer else 0,
            (self._trump or Suit.CLUBS).number,
            self.turned.index if self.turned else NO_CARD,
            place,
            self.rules.players,
            LARGEST,
            has_widow(self.rules, self.rules.players) and not self._those_who("widow"),
        )
        return [move for move in (STAY, PASS, WIDOW) if legal >> DECLARATIONS[move] & 1]

    def may_lead_to(self, turn: Turn) -> bool:
        you, passed = 1 << turn.place, self._those_who("pass")
        if turn.phase == "trump":
            return self.turn == turn
        if turn.phase == "declare":
            return not self._those_who("stay", "pass") & you
        others_in = self.rules.players - 1 - passed.bit_count()
        is_due = not (passed | self._those_who("draw")) & you
        return is_due and others_in > 0 and self._most_drawn > 0

    def cards_held(self, phase: Phase) -> int:
        return self.rules.hand_size

    def usual_scores(self, you: int) -> tuple[int, ...]:
        return tuple(self._anted(you, self.rules.chips).chips)

    def _anted(self, you: int, chips: int) -> Bank:
        """The bank of a hand to which everyone brought the same chips, with the antes in."""
        stacks = (chips,) * self.rules.players
        bank = Bank(self.rules, Opening(1, self.dealer - you, stacks), [])
        bank.ante()
        return bank

    def _opening(self, you: int, scores: Sequence[int], pot: int | None) -> Opening:
        """How things stood at the deal, given how they stood after the antes."""
        plenty = self.rules.ante * self.rules.players
        # Whoever has nothing left may have been short of the ante, as in a game of very few chips.
        paid = [
            plenty - left if score else min(plenty - left, self.rules.chips)
            for score, left in zip(scores, self._anted(you, plenty).chips, strict=True)
        ]
        if pot is not None and pot < sum(paid):
            raise RulesError(f"The pot cannot be {pot:,}: the antes alone come to {sum(paid):,}.")
        stacks = tuple(map(sum, zip(scores, paid, strict=True)))
        if 0 in stacks:
            raise RulesError("A player with no chips is not dealt in. Count only those who were.")
        return Opening(1, self.dealer - you, stacks, 0 if pot is None else pot - sum(paid))

    def hand(self, held: int, scores: Sequence[int], pot: int | None, spare: Spare) -> BourreHand:
        you = self.turn.place
        self._check_cards(held, you)
        decks = Decks(self._deck(held, you, spare), bytes(range(DECK_SIZE)))
        hand = BourreHand(self.rules, self._opening(you, scores, pot), decks)
        for call in self.said:
            self._make(hand, call, self._move_behind(call, hand))
        return hand

    def _move_behind(self, call: Call, hand: BourreHand) -> Move:
        if not isinstance(call.move, DrawOf):
            return call.move
        assert hand.turn is not None
        count = min(_USUAL_DRAW, self._most_drawn) if call.move.count is None else call.move.count
        return Draw(cards_of(hand.held[hand.turn])[:count])

    def _check_cards(self, held: int, you: int) -> None:
        size, turned = self.rules.hand_size, self.turned
        if held.bit_count() != size:
            raise IllegalMoveError(f"A hand has {size} cards, and this has {held.bit_count()}.")
        if turned is None:
            return
        is_held, is_yours = held >> turned.index & 1, self.holds_turned(you)
        if is_yours and not is_held:
            raise IllegalMoveError(
                f"You dealt, so the turned {turned.symbol} must be in your hand."
            )
        if is_held and not is_yours:
            whose = "the dealer's" if self._dealers_card else "nobody's"
            raise IllegalMoveError(
                f"You cannot hold the {turned.symbol}: it was turned up, and is {whose}."
            )

    def _deck(self, held: int, you: int, spare: Spare) -> bytes:
        places, size = self.rules.players, self.rules.hand_size
        layout = deal.layout(int_rules(self.rules), places)
        trumps = suit_cards(self._trump.number) if self._trump else 0
        hands, sold = [0] * places, 0
        hands[self.dealer], hands[you] = self._dealers_card, held
        buyer = self._those_who("widow").bit_length() - 1
        # A sale that the rules forbid is left for the engine to refuse.
        if buyer >= 0 and layout.widow < layout.widow_end and not self.holds_turned(buyer):
            sold = (spare.lowest if buyer == you else spare.unseen)(size, WHOLE_DECK & ~trumps)
        for place in range(places):
            if place != you and self._those_who("stay") >> place & 1 and not hands[place]:
                hands[place] = spare.unseen(1, trumps)
        hands = [cards | spare.unseen(size - cards.bit_count()) for cards in hands]
        if sold:
            widow, hands[buyer] = hands[buyer], sold
        else:
            widow = spare.unseen(layout.widow_end - layout.widow)
        deck = bytearray(layout.widow)
        for place, cards in enumerate(hands):
            in_order = (
                *cards_of(cards & ~self._dealers_card),
                *cards_of(cards & self._dealers_card),
            )
            deck[place::places] = [card.index for card in in_order]
        aside = [self.turned] if self.turned and not self._dealers_card else []
        return bytes([*deck, *(card.index for card in (*cards_of(widow), *aside)), *spare.rest()])

    def stakes(self, view: View, scores: Scores, pot: int | None) -> Stakes:
        assert isinstance(view, BourreView)
        found = Stakes([], [])
        if pot is None:
            found.assumed.append("No pot was carried over.")
        else:
            found.given.append(f"The pot was {view.pot:,}.")
        if scores[0] is not None:
            found.given.append(f"You had {counted(view.scores[0], 'chip')}.")
        if others := [
            f"{view.scores[at]:,}" for at in range(1, len(scores)) if scores[at] is not None
        ]:
            found.given.append(f"Others had {', '.join(others)}.")
        if None in scores:
            who = "The rest" if any(one is not None for one in scores) else "Everyone"
            found.assumed.append(
                f"{who} came to the hand with {counted(self.rules.chips, 'chip')}."
            )
        return found
