"""Bourré on one page."""

from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.text.rule_sheet import Outline


def outline(rules: BourreRules) -> Outline:
    reshuffle = ["If the deck runs out, shuffle the cards thrown earlier."] * (rules.max_draw != 0)
    return {
        "Ante and deal": [
            "chips",
            "ante",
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
            "widow_price",
            "If only one stays, that player takes the pot. If nobody does, it carries over.",
        ],
        "The draw": [
            "max_draw" if rules.max_draw is not None else rules.says("max_draw"),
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
        "The end": ["until", "hands"],
    }
