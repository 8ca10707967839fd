"""Bourré on one page."""

from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.text.rulebook import Outline, even_if_off


def outline(rules: BourreRules) -> Outline:
    reshuffle = ["If the deck runs out, shuffle the cards thrown earlier."] * (rules.max_draw != 0)
    return {
        "Ante and deal": [
            "chips",
            "ante",
            "dealer_antes",
            "hand_size",
            "trump_card",
            "Aces are high. The deal moves to the left.",
        ],
        "Stay or pass": [
            "From the dealer's left, stay in or pass.",
            "need_trump",
            "dealer_plays_ace",
            "stay_fee",
            "widow",
            "widow_for",
            "widow_price",
            "If only one stays, that player takes the pot. If nobody does, it carries over.",
        ],
        "The draw": [
            even_if_off(rules, "max_draw"),
            "draw_at_once",
            *reshuffle,
        ],
        "The tricks": [
            "The first who stayed leads. Follow suit if you can.",
            "must_trump",
            "must_beat",
            "cinch",
            "The highest trump wins, or else the highest card of the suit led. The winner leads.",
        ],
        "Settling up": [
            "The most tricks takes the pot. On a tie, it carries over.",
            "penalty",
            "pot_limit",
            "ante_waivers",
        ],
        "The end": _end_with_rebuys(rules) if rules.rebuy else ["until", "hands"],
    }


def _end_with_rebuys(rules: BourreRules) -> list[str]:
    doubling = ["until"] * (rules.until == "doubled")
    return ["rebuy", *doubling, "hands", "When you stop, pay back what you owe."]
