"""Pedro's calls, and a deal that fits them."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from cajun_cards.ask.calls import Call, Calls, DrawOf, Scores, Stakes, Turn
from cajun_cards.ask.spare import Spare
from cajun_cards.engine.bits import ACE, TWO, WHOLE_DECK, card_of
from cajun_cards.engine.cards import SUITS, cards_of, mask_of
from cajun_cards.engine.errors import IllegalMoveError, RulesError
from cajun_cards.engine.hand import Decks, Opening
from cajun_cards.engine.house_rules import LARGEST
from cajun_cards.engine.moves import TRUMP_MOVES, Bid, Keep, Move, NameTrump
from cajun_cards.engine.view import Phase, View
from cajun_cards.games.pedro import bids, ladder
from cajun_cards.games.pedro.deal import DEALER, DEALT, DEALT_TO, HAND_SIZE, SEATS, STOCK_SIZE
from cajun_cards.games.pedro.hand import PedroHand
from cajun_cards.games.pedro.int_rules import int_rules
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.pedro.tricks import trump_cards
from cajun_cards.text.narration import counted, figure

_DUE: dict[Phase, tuple[tuple[str, ...], str]] = {
    "bid": (("bid", "pass"), "It was time to bid or pass."),
    "trump": (("trump",), "The bidding was over, and it was time to name trump."),
    "draw": (("draw", "bury"), "After trump come the draws, and then the question is the lead."),
    "play": (("bury",), "A question in Pedro goes no further than the first lead."),
}
_USUAL_TRUMPS = 2
"""How many trumps a player other than the bidder is most often dealt."""


class PedroCalls(Calls[PedroRules]):
    """The bids, trump, and how many each but the dealer drew. The dealer takes what is left."""

    topics: ClassVar[Mapping[Phase, str]] = {
        "bid": "What should I bid?",
        "trump": "Which suit should I name?",
        "play": "What should I lead?",
    }
    lowest_score = -LARGEST

    @property
    def _bids(self) -> list[Call]:
        return [call for call in self.said if isinstance(call.move, Bid)]

    @property
    def _bidder(self) -> int:
        return self._bids[-1].place if self._bids else DEALER

    @property
    def _draws(self) -> list[int | None]:
        return [move.count for _, move in self.said if isinstance(move, DrawOf)]

    @property
    def turn(self) -> Turn:
        if len(self.said) < SEATS:
            return Turn(len(self.said), "bid")
        if len(self.said) == SEATS:
            return Turn(self._bidder, "trump")
        drawn = len(self._draws)
        return Turn(drawn, "draw") if drawn < DEALER else Turn(self._bidder, "play")

    def after(self, move: Move) -> "PedroCalls":
        skips_draws = move.kind == "bury" and self.turn.phase == "draw"
        return self.completed().after(move) if skips_draws else super().after(move)

    def completed(self) -> "PedroCalls":
        return self.after(DrawOf(None)).completed() if self.turn.phase == "draw" else self

    def _heard(self, move: Move) -> Move:
        if isinstance(move, Bid) and not move.double:
            return bids.bid_for(self.rules, move.points) or move
        return move

    def _untimely(self, move: Move, phase: Phase) -> str:
        kinds, why = _DUE[phase]
        if move.kind not in kinds:
            return why
        if isinstance(move, DrawOf) and (move.count or 0) > self._most_drawn:
            return f"The most that could be drawn was {self._most_drawn}."
        return ""

    @property
    def _most_drawn(self) -> int:
        return min(HAND_SIZE, STOCK_SIZE - sum(filter(None, self._draws)))

    def _calls_open(self, place: int) -> list[Move]:
        rungs = bids.all_bids(self.rules)
        made = (rungs.index(bid) + 1 for _, bid in self._bids if bid in rungs)
        standing, steps = max(made, default=ladder.NO_BID), int_rules(self.rules).ladder
        return list(bids.legal_moves(steps, standing, place == DEALER, WHOLE_DECK))

    def options(self) -> list[Move]:
        place, phase = self.turn
        if phase == "draw":
            return [*map(DrawOf, range(self._most_drawn + 1)), DrawOf(None)]
        if phase == "bid":
            return self._calls_open(place)
        return list(TRUMP_MOVES) if phase == "trump" else []

    def may_lead_to(self, turn: Turn) -> bool:
        is_to_speak = len(self.said) <= turn.place
        if turn.phase == "bid":
            return is_to_speak
        if is_to_speak:
            return any(isinstance(move, Bid) for move in self._calls_open(turn.place))
        is_early = turn.phase == "play" or len(self.said) <= SEATS
        return is_early and bool(self._bids) and self._bidder == turn.place

    def cards_held(self, phase: Phase) -> int:
        return HAND_SIZE if phase == "play" else DEALT

    def usual_scores(self, you: int) -> tuple[int, ...]:
        return 0, 0

    def hand(self, held: int, scores: Sequence[int], pot: int | None, spare: Spare) -> PedroHand:
        you, target = self.turn.place, self.rules.target
        if max(scores) >= target and self.rules.going_out != "own_bid":
            raise RulesError(f"At {max(scores):,} the game was over: it takes {target:,} to win.")
        named = (move.suit.number for _, move in self.said if isinstance(move, NameTrump))
        trump = next(named, None)
        hands = self._aces_and_deuces(you, spare, 0 if trump is None else trump_cards(trump))
        if trump is None:
            if held.bit_count() != DEALT:
                raise IllegalMoveError(f"You are dealt 9 cards, and this is {held.bit_count()}.")
            hands[you], stock = held, []
            hands = [cards | spare.unseen(DEALT - cards.bit_count()) for cards in hands]
        else:
            stock = self._lay_out_draw(held, trump, hands, spare)
        deck = bytearray(DEALT * SEATS)
        for positions, cards in zip(DEALT_TO, hands, strict=True):
            for at, card in zip(positions, cards_of(cards), strict=True):
                deck[at] = card.index
        deck.extend(card.index for cards in stock for card in cards_of(cards))
        decks = Decks(bytes([*deck, *spare.rest()]), None)
        hand = PedroHand(self.rules, Opening(1, DEALER - you, tuple(scores)), decks)
        for call in self.said:
            if not isinstance(call.move, DrawOf):
                self._make(hand, call, call.move)
            while hand.phase == "keep" and hand.turn is not None:
                own = [move for move in hand.legal if _keeps(move, held)]
                hand.play(hand.turn, (own or hand.legal)[0])
        return hand

    def _aces_and_deuces(self, you: int, spare: Spare, trumps: int) -> list[int]:
        """For each place, the ace and 2 that its bid shows, under the rule that asks for them."""
        hands = [0] * SEATS
        pairs = [1 << card_of(one.number, ACE) | 1 << card_of(one.number, TWO) for one in SUITS]
        for call in self._bids if self.rules.ace_and_deuce else ():
            if call.place != you and isinstance(call.move, Bid) and call.move.double:
                free = [pair for pair in pairs if spare.left & ~trumps & pair == pair]
                if not free:
                    why = "It takes the ace and 2 of one suit, and your cards leave them none."
                    raise self.refusal(call, you, why)
                hands[call.place] = spare.lowest(2, free[0])
        return hands

    def _lay_out_draw(self, held: int, trump: int, hands: list[int], spare: Spare) -> list[int]:
        """Fill in the hands that were dealt, and give what each place took from the stock."""
        you, trumps = self.turn.place, trump_cards(trump)
        plain, own = WHOLE_DECK & ~trumps, (held & trumps).bit_count()
        if held.bit_count() != HAND_SIZE and not (own >= HAND_SIZE and held.bit_count() <= DEALT):
            raise IllegalMoveError(
                f"After the draw you hold 6 cards, and this is {held.bit_count()}. "
                "Give those that you led from."
            )
        loose = (spare.left & trumps).bit_count()
        counts = self._counts(own, loose)
        dealt = [HAND_SIZE - count for count in counts[:DEALER]] + [DEALT]
        others = [place for place in range(DEALER) if place != you]
        if not counts[DEALER]:  # the stock ran out, so the third player may have drawn short
            could = own if you == DEALER - 1 else loose - sum(dealt[place] for place in others[:-1])
            dealt[DEALER - 1] = max(0, min(dealt[DEALER - 1], could))
        if you != DEALER and (own < dealt[you] or (own > HAND_SIZE and counts[you])):
            why = f"That does not fit the {counted(own, 'trump')} in your hand."
            raise self.refusal(Call(you, DrawOf(counts[you])), you, why)
        if (kept := sum(dealt[place] for place in others)) > loose:
            raise IllegalMoveError(
                f"To draw so few, the others must have had {counted(kept, 'trump')}. "
                f"You hold {own}, which leaves only {loose}."
            )

        stock = [0] * SEATS
        # The ace and 2 first, since a bid may show that they were dealt.
        first = sorted(cards_of(held & trumps), key=lambda card: (card.rank != 2, -card.rank))
        hands[you] = mask_of(first[: dealt[you] if counts[you] else DEALT])
        later = cards_of(held & trumps & ~hands[you]) + cards_of(held & plain) * (own < HAND_SIZE)
        stock[you] = mask_of(later[: counts[you]])
        hands[you] = held & ~stock[you]
        hands[you] |= spare.lowest(DEALT - hands[you].bit_count(), plain)
        stock[you] |= spare.lowest(counts[you] - stock[you].bit_count(), plain)

        for place in others:
            hands[place] |= spare.unseen(dealt[place], trumps)
        if you != DEALER:
            # A dealer nearly always has a choice in making six, and the table sees that.
            count = max(1, loose - kept - sum(counts[place] for place in others))
            if count + counts[DEALER] == HAND_SIZE and counts[DEALER]:
                stock[DEALER], count = spare.unseen(1, trumps), count - 1
            hands[DEALER] |= spare.unseen(count, trumps)
        for place in others:
            stock[place] = spare.unseen(counts[place], trumps)
        for place in range(SEATS):
            hands[place] |= spare.unseen(DEALT - hands[place].bit_count(), plain)
            stock[place] |= spare.unseen(counts[place] - stock[place].bit_count(), plain)
        return stock

    def _counts(self, own: int, loose: int) -> list[int]:
        """How many each place drew. A count that is not remembered is the usual one."""
        you, draws = self.turn.place, self._draws
        known = {place: count for place, count in enumerate(draws) if count is not None}
        loose -= sum(HAND_SIZE - count for place, count in known.items() if place != you)
        for place in range(DEALER):
            if place not in known:
                kept = own if place == you else max(0, min(_USUAL_TRUMPS, loose))
                loose -= kept * (place != you)
                known[place] = min(max(0, HAND_SIZE - kept), STOCK_SIZE - sum(known.values()))
        return [*(known[place] for place in range(DEALER)), STOCK_SIZE - sum(known.values())]

    def stakes(self, view: View, scores: Scores, pot: int | None) -> Stakes:
        found, teams = Stakes([], []), ("Your team", "The other team")
        if scores == (None, None):
            return Stakes([], ["The score was 0 to 0."])
        for team, given, score in zip(teams, scores, view.scores, strict=True):
            (found.assumed if given is None else found.given).append(f"{team} had {figure(score)}.")
        return found


def _keeps(move: Move, cards: int) -> bool:
    return isinstance(move, Keep) and bool(cards >> move.card.index & 1)
