"""Pedro's house rules in the form that the integer rules take."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cajun_cards.games.pedro.ladder import Ladder, ladder_of

if TYPE_CHECKING:
    from cajun_cards.games.pedro.rules import PedroRules

STRICT, OR_TRUMP, FREE = range(3)
BIDDERS, HIGHER, OWN_BID = range(3)

_FOLLOW = {"strict": STRICT, "or_trump": OR_TRUMP, "free": FREE}
_GOING_OUT = {"bidders": BIDDERS, "higher": HIGHER, "own_bid": OWN_BID}


class IntRules(NamedTuple):
    """The house rules of play and scoring. Compiled code has a record with the same fields."""

    ladder: Ladder
    follow: int
    target: int
    holder_keeps_deuce: bool
    must_trump: bool
    first_lead_trump: bool
    going_out: int


@lru_cache(maxsize=256)
def int_rules(rules: "PedroRules") -> IntRules:
    return IntRules(
        ladder=ladder_of(rules),
        follow=_FOLLOW[rules.follow],
        target=rules.target,
        holder_keeps_deuce=rules.deuce == "holder",
        must_trump=rules.must_trump,
        first_lead_trump=rules.first_lead == "trump",
        going_out=_GOING_OUT[rules.going_out],
    )
