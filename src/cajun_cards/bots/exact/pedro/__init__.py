"""What the rules decide in Pedro, and what a partner expects."""

from collections.abc import Iterator
from functools import partial

from cajun_cards.bots.exact.pedro import bidding, customs, playing
from cajun_cards.bots.exact.pedro.score import Score
from cajun_cards.bots.exact.reasons import Check
from cajun_cards.bots.regular.pedro.count import Count
from cajun_cards.engine.moves import Play
from cajun_cards.games.pedro.view import PedroView


def checks(view: PedroView) -> Iterator[Check]:
    score = Score(view)
    if view.phase == "bid":
        if score.is_near_the_end:
            yield partial(bidding.for_any_auction, view, score)
            yield partial(bidding.for_a_sensible_auction, view, score)
        if view.seat == view.dealer:
            yield partial(bidding.needless_jumps, view, score)
        if score.is_near_the_end:
            yield partial(bidding.idle_long_shots, view, score)
        if not score.may_well_end or customs.is_worth_setting(view, score):
            yield partial(customs.wild_bids, view)
    elif view.phase == "trump":
        yield partial(bidding.for_each_suit, view, score)
    elif isinstance(view.legal_moves[0], Play) and not view.decided:
        count = Count(view)
        if score.is_near_the_end:
            yield partial(playing.for_each_card, count, score)
        yield partial(customs.against, customs.take_their_pedro, count)
        if not score.may_well_end:  # or the game may call for something else
            yield partial(customs.against, customs.bring_a_pedro_home, count)
            yield partial(customs.against, customs.lead_the_ace, count)
        yield partial(customs.too_high, count, not score.may_well_end)
        yield partial(customs.throws_high, count)
