"""Pedro: what a player who watches every card knows when it is their turn."""

from cajun_cards.bots.masks import best_card, each, offered, on_table, played, trump_of
from cajun_cards.engine.bits import NO_CARD
from cajun_cards.engine.cards import mask_of
from cajun_cards.games.pedro.deal import SEATS
from cajun_cards.games.pedro.int_rules import int_rules
from cajun_cards.games.pedro.scoring import contested, pedros, points_in
from cajun_cards.games.pedro.tricks import beaters, denied_by, trump_cards
from cajun_cards.games.pedro.view import PedroView


class Count:
    """One seat's count of the cards. No trump is ever thrown away, so all can be accounted for."""

    def __init__(self, view: PedroView) -> None:
        assert view.seat is not None
        self.view = view
        self.trump = trump = trump_of(view)
        self.legal = offered(view)
        self.trumps = self.legal & trump_cards(trump)
        """The trumps that may be played."""
        self.plain = self.legal & ~self.trumps
        self.pedros = pedros(trump)
        self.counters = contested(int_rules(view.rules), trump)
        """The cards whose points go to the winner of the trick."""
        self.out = trump_cards(trump) & ~(mask_of(view.hand + view.buried) | played(view))
        """The trumps in the other three hands."""
        self.masters = self.safe_from(self.out, self.trumps)

        self.out_of_trumps = _out_of_trumps(view)
        opponents = {(view.seat + 1) % SEATS, (view.seat - 1) % SEATS} - self.out_of_trumps
        self.opponents_may_trump = bool(self.out and opponents)
        self.threats = self.out if opponents - {play.seat for play in view.trick} else 0
        """The trumps that an opponent might yet play to this trick."""

        self.at_stake = self.points(on_table(view))
        self.best = best_card(view) if view.trick else NO_CARD
        self.partner_winning = view.winning == (view.seat + 2) % SEATS
        self.winners = self.trumps & self.beaters(self.best) if view.trick else self.trumps
        """The trumps that would be winning the trick."""
        self.sure_winners = self.safe_from(self.threats, self.winners)

    def points(self, cards: int) -> int:
        return points_in(cards & self.counters, self.trump)

    def beaters(self, card: int) -> int:
        return beaters(card, self.trump)

    def safe_from(self, threats: int, cards: int) -> int:
        """Those of `cards` that none of `threats` beats."""
        return sum(1 << card for card in each(cards) if not self.beaters(card) & threats)

    def weakest(self, cards: int) -> int:
        return min(each(cards), key=self._strength)

    def strongest(self, cards: int) -> int:
        return max(each(cards), key=self._strength)

    def cheapest(self, cards: int) -> int:
        """The weakest of the cards that give away fewest points."""
        return min(each(cards), key=lambda card: (self.points(1 << card), self._strength(card)))

    def _strength(self, card: int) -> int:
        return -self.beaters(card).bit_count()


def _out_of_trumps(view: PedroView) -> set[int]:
    """The seats that have played a plain card where a trump would have had to be played."""
    rules, trump, seats = int_rules(view.rules), trump_of(view), set()
    trumps = trump_cards(trump)
    for number, plays in enumerate((*(trick.plays for trick in view.tricks), view.trick)):
        lead = NO_CARD
        for play in plays:
            if denied_by(rules, play.card.index, trump, lead, number == 0) & trumps:
                seats.add(play.seat)
            lead = plays[0].card.index
    return seats
