"""Pedro on one page."""

from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.text.rulebook import Outline, even_if_off


def outline(rules: PedroRules) -> Outline:
    return {
        "Trumps and points": [
            "With hearts as trump, from the top: "
            "[Ah] [Kh] [Qh] [Jh] [Th] [9h] [8h] [7h] [6h] [5h] [5d] [4h] [3h] [2h]",
            "The two fives are the Pedros, worth 5 each. The ace, jack, ten and 2 are worth 1.",
            "deuce",
        ],
        "Deal and bid": [
            "Deal nine each, three at a time. From the dealer's left, each bids once or passes.",
            "min_bid",
            "forced_bid",
            "double_fourteen",
            "twenty_eight",
            "ace_and_deuce",
            "The highest bidder names trump.",
        ],
        "Making six": [
            "Keep your trumps, throw in the rest, and draw to six. The dealer takes what is left.",
            "If you are short, take back cards that you threw.",
            "With more than six trumps, bury the extra ones face up, but never a point card.",
        ],
        "The tricks": [
            "first_lead",
            "When a trump is led, play a trump if you have one.",
            "follow",
            even_if_off(rules, "must_trump"),
            "The highest trump wins, or else the highest card of the suit led. The winner leads.",
        ],
        "Scoring": [
            "Each team scores the points that it took. Bidders who fall short lose their bid "
            "instead.",
            "target",
            "going_out",
            "hands",
        ],
    }
