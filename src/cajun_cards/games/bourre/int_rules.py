"""Bourré's house rules in the form that the integer rules take."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from cajun_cards.games.bourre.rules import BourreRules

NO_CINCH, LEAD_ACE, FULL_CINCH, RUN = range(4)
NO_LIMIT = 0
MATCH_POT = -1

_CINCH = {"none": NO_CINCH, "lead_ace": LEAD_ACE, "run": RUN, "full": FULL_CINCH}


class IntRules(NamedTuple):
    """The house rules that bear on one hand. Compiled code has a record with the same fields."""

    hand_size: int
    ante: int
    widow_price: int
    stay_fee: int
    max_draw: int
    cinch: int
    penalty: int
    pot_limit: int
    dealer_antes: bool
    trump_named: bool
    dealers_card: bool
    """Whether the card that is turned for trump is the dealer's."""
    dealer_plays_ace: bool
    need_trump: bool
    widow: bool
    widow_for_left: bool
    draw_at_once: bool
    must_trump: bool
    must_beat: bool
    ante_waivers: bool
    rebuy: bool


@lru_cache(maxsize=256)
def int_rules(rules: "BourreRules") -> IntRules:
    return IntRules(
        hand_size=rules.hand_size,
        ante=rules.ante,
        widow_price=rules.widow_price,
        stay_fee=rules.stay_fee,
        max_draw=rules.hand_size if rules.max_draw is None else rules.max_draw,
        cinch=_CINCH[rules.cinch],
        penalty=MATCH_POT if rules.penalty == "pot" else rules.penalty,
        pot_limit=rules.pot_limit or NO_LIMIT,
        dealer_antes=rules.dealer_antes,
        trump_named=rules.trump_card == "named",
        dealers_card=rules.trump_card == "dealer",
        dealer_plays_ace=rules.dealer_plays_ace,
        need_trump=rules.need_trump,
        widow=rules.widow,
        widow_for_left=rules.widow_for == "dealers_left",
        draw_at_once=rules.draw_at_once,
        must_trump=rules.must_trump,
        must_beat=rules.must_beat,
        ante_waivers=rules.ante_waivers,
        rebuy=rules.rebuy,
    )
