"""What a seat in Bourré still has to win or lose."""

from dataclasses import replace

from cajun_cards.bots.masks import best_card, on_table, played, trump_of
from cajun_cards.bots.regular.bourre.count import turned_aside
from cajun_cards.engine.bits import SUIT_CARDS, highest
from cajun_cards.engine.cards import CARDS, mask_of
from cajun_cards.engine.moves import STAY, Draw, Move, NameTrump, Play
from cajun_cards.games.bourre.int_rules import int_rules
from cajun_cards.games.bourre.settlement import payment, penalty_due, winnings
from cajun_cards.games.bourre.tricks import beaters, sure_tricks
from cajun_cards.games.bourre.view import BourreView


class Stakes:
    """How a hand stands for the seat to move."""

    def __init__(self, view: BourreView, move: Move) -> None:
        assert view.seat is not None
        self.view = view = replace(view, trump=move.suit) if isinstance(move, NameTrump) else view
        assert view.seat is not None
        rules, chips = int_rules(view.rules), view.scores[view.seat]
        self.price = payment(view.price_of(move), chips)
        self.prize = winnings(rules, view.pot + self.price)
        self.penalty = payment(penalty_due(rules, view.pot + self.price), chips - self.price)
        """What a bourré would cost this seat, which pays no more than it has."""

        rivals = [seat for seat in view.stayed if seat != view.seat]
        self.won = won = view.tricks_won[view.seat]
        most = max((view.tricks_won[seat] for seat in rivals), default=0)
        left = view.rules.hand_size - len(view.tricks)
        self.has_pot, self.pot_is_gone = won > most + left, won + left < most
        self.can_only_tie = won + left == most
        self.is_settled = bool(won) and (self.has_pot or self.pot_is_gone)
        """Whether all that is left to play for is who else goes bourré."""
        self.trickless = [seat for seat in rivals if not view.tricks_won[seat]]
        """The others who may yet go bourré."""

        self.unopposed = move == STAY and view.seat == view.dealer and not rivals
        kept = mask_of(view.hand) & ~(mask_of(move.cards) if isinstance(move, Draw) else 0)
        gone = played(view) & ~on_table(view) | turned_aside(view)
        self.sure = sure_tricks(kept, trump_of(view), gone)
        """Tricks that its trumps are sure of."""
        self.takes_trick = _takes_trick(view, move)
        """Whether the move wins a trick from last place."""
        self.is_safe = bool(won or self.sure or self.unopposed or self.takes_trick)
        self.is_sure_of_pot = self.unopposed or 2 * (won + self.sure) > view.rules.hand_size


def _takes_trick(view: BourreView, move: Move) -> bool:
    if not isinstance(move, Play) or len(view.trick) != len(view.stayed) - 1:
        return False
    return bool(beaters(best_card(view), trump_of(view)) >> move.card.index & 1)


def trumps_held(view: BourreView) -> int:
    return mask_of(view.hand) & SUIT_CARDS[trump_of(view)]


def holding(view: BourreView) -> str:
    """The seat's trumps in words: "3 trumps, including the K♠"."""
    trumps = trumps_held(view)
    if not trumps:
        return "no trump"
    top, count = CARDS[highest(trumps)].symbol, trumps.bit_count()
    return f"one trump, the {top}" if count == 1 else f"{count} trumps, including the {top}"


def waiver(view: BourreView) -> int:
    """What a tie or a bourré saves on the next hand's ante."""
    rules = view.rules
    return rules.ante if rules.ante_waivers and view.hand_number != rules.hands else 0
