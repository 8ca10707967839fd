"""How far one place's cards are from fitting the hard facts. With no violations, they fit."""

from cajun_cards.bots.jit import PerPlace, compiled
from cajun_cards.bots.jit.bourre import phases, tricks
from cajun_cards.bots.sampling.mcmc import make_descent
from cajun_cards.bots.sampling.world import (
    DRAWN,
    KEPT,
    MOST_PLAYS,
    SOLD,
    THROWN,
    Facts,
    World,
    part,
)
from cajun_cards.engine.bits import NO_CARD
from cajun_cards.games.bourre.int_rules import IntRules

STAYED, PASSED = 1, 2
"""0 is a place that has not spoken."""


class BourreFacts(Facts):
    """What a seat knows in Bourré."""

    rules: IntRules
    declared: PerPlace
    buyer: int
    widow_cards: int
    """How many of the cards in STOCK are an unsold widow."""
    dealers_card: int


@compiled
def declared_hand(world: World, place: int) -> int:
    """The hand that a place declared on."""
    return part(world, place, KEPT) | part(world, place, THROWN)


@compiled
def playing_hand(world: World, place: int) -> int:
    """A place's hand before the first trick."""
    return part(world, place, KEPT) | part(world, place, DRAWN) | world.again[place]


@compiled
def violations(facts: BourreFacts, world: World, place: int) -> int:
    dealt, hand = declared_hand(world, place), playing_hand(world, place)
    count = (facts.shown[place] & ~hand).bit_count()
    count += phases.widow_blockers(part(world, place, SOLD), facts.trump).bit_count()
    if place == facts.places - 1 and facts.dealers_card & ~dealt:
        count += 1
    if facts.declared[place] == STAYED and not phases.may_stay(facts.rules, dealt, facts.trump):
        count += 1
    hand |= facts.shown[place]
    leads = 0
    for trick in range(facts.plays[place]):
        at = MOST_PLAYS * place + trick
        legal = tricks.legal_cards(
            facts.rules,
            hand,
            facts.trump,
            facts.lead[at],
            facts.best[at],
            facts.gone[at],
            facts.won[at],
            leads,
            facts.last[at] != 0,
        )
        if not legal >> facts.card[at] & 1:
            count += legal.bit_count()
        hand ^= 1 << facts.card[at]
        leads |= 1 << (facts.card[at] if facts.lead[at] == NO_CARD else facts.lead[at])
    return count


descend = make_descent("bourre", violations)
