"""Pedro's pictures. Hearts are trump in all of them."""

from cajun_cards.engine.bits import NO_CARD
from cajun_cards.engine.cards import Card, Suit, cards_of, mask_of
from cajun_cards.engine.moves import Bid
from cajun_cards.games.pedro import bids, scoring, tricks
from cajun_cards.games.pedro.deal import ALL_POINTS
from cajun_cards.games.pedro.int_rules import int_rules
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.text.illustrations import (
    Figure,
    Outcome,
    choice,
    mask,
    parse,
    row,
    trick_row,
    winner,
)
from cajun_cards.text.pedro.wisdom import is_ace_and_two_a_bid

TRUMP = Suit.HEARTS.number
TRUMPS = tricks.trump_cards(TRUMP)
_DEALT = "4c Jc 8s Qs 9d 2h 5d 9h Ah"
_BID = 7
# Each is a situation, the card led, and a hand.
TRUMP_LED = "A trump is led, and your only trump is the off Pedro.", "Ah", "Kc 9s 9d 5d"
PLAIN_LED = "A club is led, and you have one.", "Kc", "3c 9s Qd 6h"
VOID = "A club is led, and you have none.", "Kc", "9s Qd 6h Jh"
FIRST_LEAD = "You won the bid, and lead to the first trick.", "", "Kc 8s 2h 5d 9h Ah"


def figures(rules: PedroRules) -> dict[str, list[Figure]]:
    return {
        "points": [points_figure()],
        "trumps": [ladder_figure()],
        "bid": [bid_figure(rules)],
        "draw": [draw_figure()],
        "play": [trick_figure(), *_choices(rules)],
        "score": [_score(rules), *_redoubles(rules)],
    }


def _ranked(cards: int) -> list[str]:
    """Trumps from the top down: the fewer cards beat one, the higher it is."""
    order = sorted(cards_of(cards), key=lambda card: tricks.beaters(card.index, TRUMP).bit_count())
    return [str(card) for card in order]


def points_figure() -> Figure:
    cards = _ranked(scoring.point_cards(TRUMP))
    notes = {card: str(scoring.points_in(mask(card), TRUMP)) for card in cards}
    shown = row("Hearts are trump", " ".join(cards), lifted=scoring.pedros(TRUMP), notes=notes)
    return Figure(f"Six cards hold all {ALL_POINTS} points.", (shown,))


def ladder_figure() -> Figure:
    cards, pedros = _ranked(TRUMPS), scoring.pedros(TRUMP)
    rows = (
        row("From the highest", " ".join(cards[:7])),
        row("down to the lowest", " ".join(cards[7:]), lifted=pedros),
    )
    return Figure("With hearts as trump, the 5♦ is a heart, just below the 5♥.", rows)


def _lowest_bid(rules: PedroRules) -> Bid:
    return bids.lowest_winning_bid(rules, is_dealer=False)


def bid_figure(rules: PedroRules) -> Figure:
    caption = "With hearts as trump, the ace, the 2 and a Pedro make a hand to bid on."
    if is_ace_and_two_a_bid(rules):
        caption = f"The ace and 2 of hearts, with a Pedro besides, are well worth a bid of {_BID}."
    top = bids.bid_for(rules, ALL_POINTS)
    if top and bids.suits_for(rules, top, parse(_DEALT)) == [Suit.HEARTS]:
        caption += f" They also let you bid {top.label}, in hearts only."
    return Figure(caption, (row("Your nine cards", _DEALT, lifted=mask("2h 5d Ah")),))


def draw_figure() -> Figure:
    kept = row("Hearts are named", _DEALT, lifted=TRUMPS, dimmed=~TRUMPS)
    return Figure("You keep four trumps, counting the 5♦, and draw two to make six.", (kept,))


def trick_figure() -> Figure:
    trick = "Kc 9c 3c 5d"
    best = winner(trick, TRUMP, tricks.beaters)
    points = scoring.points_in(mask_of([best]), TRUMP)
    caption = f"The {best.symbol} is a trump, so it wins, and brings home its {points} points."
    return Figure(caption, (trick_row("Hearts are trump", trick, best),))


def _legal(rules: PedroRules, led: str, hand: str) -> int:
    lead = Card.parse(led).index if led else NO_CARD
    return tricks.legal_cards(int_rules(rules), mask(hand), TRUMP, lead)


def choice_figure(rules: PedroRules, situation: str, led: str, hand: str) -> Figure:
    return choice(situation, led, hand, _legal(rules, led, hand))


def _choices(rules: PedroRules) -> list[Figure]:
    binding = [case for case in (VOID, FIRST_LEAD) if _legal(rules, *case[1:]) != mask(case[2])]
    return [choice_figure(rules, *case) for case in (TRUMP_LED, PLAIN_LED, *binding)]


def usual_bid(rules: PedroRules) -> Bid:
    least = max(_BID, _lowest_bid(rules).points)
    return next(bid for bid in bids.all_bids(rules) if bid.points >= least)


def _score(rules: PedroRules) -> Figure:
    return outcomes_figure(rules, usual_bid(rules))


def _redoubles(rules: PedroRules) -> list[Figure]:
    return [outcomes_figure(rules, bid) for bid in bids.all_bids(rules) if bid.points > ALL_POINTS]


def outcomes_figure(rules: PedroRules, bid: Bid) -> Figure:
    needs = bids.terms(rules, bid).needs

    def outcome(taken: int) -> Outcome:
        bidders, defenders = bids.score_bid(rules, bid, taken)
        amount = f"{bidders:+}".replace("-", "−")
        return Outcome(f"You take {taken}", amount, f"They score {defenders}")

    takings = sorted({min(needs + 3, ALL_POINTS), needs, needs - 1}, reverse=True)
    return Figure(f"Your team bid {bid.label}.", outcomes=tuple(map(outcome, takings)))
