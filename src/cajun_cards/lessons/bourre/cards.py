"""Between Bourré's lesson and its engine: stacking a deck, and reading off what happened."""

from cajun_cards.engine.errors import listed
from cajun_cards.games.bourre.deal import layout
from cajun_cards.games.bourre.events import Settled, WentBourre
from cajun_cards.games.bourre.int_rules import int_rules
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.lessons.script import LEARNER, NAMES, Deal, Facts, padded, spare_cards
from cajun_cards.text.narration import counted


def stack(rules: BourreRules, deal: Deal, seats: tuple[int, ...]) -> list[str]:
    """A deal's deck. Where the turned card is the dealer's, it takes the place of their last."""
    spare, places = spare_cards(deal), layout(int_rules(rules), len(seats))
    hands = [padded(deal.hands.get(seat, "").split(), rules.hand_size, spare) for seat in seats]
    deck = padded(
        (card for cards in zip(*hands, strict=True) for card in cards), places.stock, spare
    )
    displaced, deck[places.turned] = deck[places.turned], deal.turned
    draws = [card for seat in seats for card in deal.draws.get(seat, "").split()]
    return [*deck, *draws, *spare, displaced]


def facts(view: BourreView) -> Facts:
    known: dict[str, str | int] = {
        "turned": str(view.turned),
        "ante": counted(view.rules.ante, "chip"),
        "pot": counted(view.pot, "chip"),
        "penalty": counted(view.penalty, "chip"),
        "won": view.tricks_won[LEARNER],
        "tricks": counted(view.tricks_won[LEARNER], "trick"),
    }
    for event in view.events:
        if isinstance(event, WentBourre):
            known["paid"] = counted(event.chips, "chip")
        elif isinstance(event, Settled):
            known["prize"] = counted(event.pot, "chip")
            known["winner"] = "nobody" if event.winner is None else NAMES[event.winner]
            known["bourre"] = listed(NAMES[seat] for seat in event.bourre) if event.bourre else ""
            known["pot_won"] = event.winner == LEARNER
    return known
