"""Which suit a dealer is likely to name: the one in which the hand is longest and highest."""

from math import exp

from cajun_cards.bots.expert.policy import Policy
from cajun_cards.bots.jit import compiled
from cajun_cards.engine.bits import RANKS, SUIT_CARDS, lowest

_SUITS = len(SUIT_CARDS)
_LOG_ODDS = tuple(2.5 + 5 * 0.75 ** (RANKS - 1 - rank) for rank in range(RANKS))
"""What a card of each rank adds to its suit's. An ace is worth nearly three low cards."""


@compiled
def naming_policy(hand: int, policy: Policy) -> None:
    """The probability of each suit. It is a rule of thumb, and uses none of the fitted weights."""
    total = 0.0
    for suit in range(_SUITS):
        cards, log_odds = hand & SUIT_CARDS[suit], 0.0
        while cards:
            log_odds += _LOG_ODDS[lowest(cards) % RANKS]
            cards &= cards - 1
        policy.move[suit], policy.probs[suit] = suit, exp(log_odds)
        total += policy.probs[suit]
    for suit in range(_SUITS):
        policy.probs[suit] /= total
    policy.options = _SUITS
