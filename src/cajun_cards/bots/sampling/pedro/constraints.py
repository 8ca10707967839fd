"""How far one place's cards are from fitting the hard facts. With no violations, they fit."""

from cajun_cards.bots.jit import PerPlace, compiled
from cajun_cards.bots.jit.cards import highest_ranks
from cajun_cards.bots.jit.pedro import draw, ladder, tricks
from cajun_cards.bots.sampling.mcmc import make_descent
from cajun_cards.bots.sampling.world import (
    DRAWN,
    KEPT,
    MOST_PLAYS,
    UNKNOWN,
    Facts,
    World,
    part,
)
from cajun_cards.engine.bits import NO_CARD, SUIT_CARDS, suit_of
from cajun_cards.games.pedro.deal import DEALER, STOCK_SIZE
from cajun_cards.games.pedro.int_rules import IntRules


class PedroFacts(Facts):
    """What a seat knows in Pedro."""

    rules: IntRules
    bids: PerPlace
    """The rank of each place's bid."""
    bidder: int
    chose: PerPlace
    """Whether each place had a choice in making six: 1, 0 or UNKNOWN."""
    buried: PerPlace
    shunned: PerPlace
    """The cards that each place's play shows that it did not keep."""


@compiled
def playing_hand(facts: PedroFacts, world: World, place: int) -> int:
    """A place's hand before the first trick. Unseen keeps are taken to be the highest cards."""
    held, pick = draw.after_draw(part(world, place, KEPT), part(world, place, DRAWN), facts.trump)
    if pick:
        held |= pick & facts.shown[place]
        spare = pick & ~held & ~facts.shunned[place]
        if facts.rules.must_trump:
            held = _with_excuses(facts, place, held, spare)
        held |= highest_ranks(spare & ~held, draw.cards_short(held))
    return held


@compiled
def _with_excuses(facts: PedroFacts, place: int, held: int, spare: int) -> int:
    """Keep a card of each suit on which the place would otherwise have had to trump."""
    gone = facts.buried[place]
    for at in range(MOST_PLAYS * place, MOST_PLAYS * place + facts.plays[place]):
        lead, played = facts.lead[at], 1 << facts.card[at]
        legal = tricks.legal_cards(facts.rules, held & ~gone | played, facts.trump, lead)
        if lead != NO_CARD and not legal & played and draw.cards_short(held) > 0:
            held |= highest_ranks(spare & SUIT_CARDS[suit_of(lead)], 1)
        gone |= played
    return held


@compiled
def violations(facts: PedroFacts, world: World, place: int) -> int:
    if place == facts.me:
        return 0
    count = _bid_violations(facts, world, place)
    if facts.trump == UNKNOWN:
        return count
    count += _draw_violations(facts, world, place)
    hand = playing_hand(facts, world, place)
    count += (facts.shown[place] & ~hand).bit_count()
    extra = -draw.cards_short(hand) - facts.buried[place].bit_count()
    # Until a place has played to the first trick, it may have more to bury.
    count += abs(extra) if facts.plays[place] else max(0, -extra)
    hand = (hand | facts.shown[place]) & ~facts.buried[place]
    for trick in range(facts.plays[place]):
        at = MOST_PLAYS * place + trick
        legal = tricks.legal_cards(facts.rules, hand, facts.trump, facts.lead[at])
        if not legal >> facts.card[at] & 1:
            count += legal.bit_count()
        hand ^= 1 << facts.card[at]
    return count


@compiled
def _bid_violations(facts: PedroFacts, world: World, place: int) -> int:
    """A bidder could name some suit, and the one who named trump could name that."""
    suits = ladder.legal_trumps(facts.rules.ladder, facts.bids[place], part(world, place, KEPT))
    if place == facts.bidder and facts.trump != UNKNOWN:
        suits &= 1 << facts.trump
    return 0 if suits else 1


@compiled
def _draw_violations(facts: PedroFacts, world: World, place: int) -> int:
    dealt, drawn = part(world, place, KEPT), part(world, place, DRAWN)
    chooses = draw.after_draw(dealt, drawn, facts.trump)[1] != 0
    count = 1 if facts.chose[place] == (0 if chooses else 1) else 0
    if place == DEALER:
        return count
    stock_ran_out = place == DEALER - 1 and facts.drawn[DEALER] == 0
    stock_size = facts.drawn[place] if stock_ran_out else STOCK_SIZE
    return count + abs(draw.draw_count(dealt, facts.trump, stock_size, False) - facts.drawn[place])


descend = make_descent("pedro", violations)
