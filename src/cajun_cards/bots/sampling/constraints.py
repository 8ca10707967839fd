"""How far one place's cards are from fitting the hard facts. With no faults, its moves replay."""

from cajun_cards.bots.jit import compiled
from cajun_cards.bots.sampling.world import (
    DRAWN,
    KEPT,
    MOST_PLAYS,
    SOLD,
    STAYED,
    THROWN,
    UNKNOWN,
    Facts,
    World,
    part,
)
from cajun_cards.engine.bits import RANKS, SUIT_CARDS, highest
from cajun_cards.games.bourre import tricks as bourre
from cajun_cards.games.pedro import tricks as pedro
from cajun_cards.games.pedro.rules import HAND_SIZE

TWOS = sum(1 << RANKS * suit for suit in range(4))


@compiled
def bourre_dealt(world: World, place: int) -> int:
    """The hand that a place declared on."""
    return part(world, place, KEPT) | part(world, place, THROWN)


@compiled
def bourre_hand(world: World, place: int) -> int:
    """A place's hand before the first trick."""
    return part(world, place, KEPT) | part(world, place, DRAWN) | world.again[place]


@compiled
def bourre_faults(facts: Facts, world: World, place: int) -> int:
    trumps, dealt, hand = (
        SUIT_CARDS[facts.trump],
        bourre_dealt(world, place),
        bourre_hand(world, place),
    )
    faults = (facts.shown[place] & ~hand).bit_count() + (
        part(world, place, SOLD) & trumps
    ).bit_count()
    if place == facts.places - 1 and facts.dealers_card & ~dealt:
        faults += 1
    if facts.need_trump and facts.declared[place] == STAYED and not dealt & trumps:
        faults += 1
    hand |= facts.shown[place]
    for trick in range(facts.plays[place]):
        at = MOST_PLAYS * place + trick
        legal = bourre.legal_cards(
            hand,
            facts.trump,
            facts.lead[at],
            facts.best[at],
            facts.gone[at],
            facts.won[at],
            trick == 0,
            facts.last[at] != 0,
            facts.must_trump,
            facts.must_beat,
            facts.cinch,
        )
        if not legal >> facts.card[at] & 1:
            faults += legal.bit_count()
        hand ^= 1 << facts.card[at]
    return faults


@compiled
def highest_ranks(cards: int, count: int) -> int:
    """Up to `count` of the cards, from the aces down."""
    taken = 0
    for rank in range(RANKS - 1, -1, -1):
        same = cards & TWOS << rank
        while same and taken.bit_count() < count:
            taken |= 1 << highest(same)
            same &= ~taken
    return taken


@compiled
def pedro_draw(dealt: int, drawn: int, trump: int) -> tuple[int, int]:
    """After the draw: the cards that a player surely holds, and those they make six from."""
    trumps = pedro.trump_cards(trump)
    held = dealt & trumps | drawn
    if held.bit_count() < HAND_SIZE:
        return held, dealt & ~trumps
    if held.bit_count() == HAND_SIZE or (held & trumps).bit_count() >= HAND_SIZE:
        return held if held.bit_count() == HAND_SIZE else held & trumps, 0
    return held & trumps, held & ~trumps


@compiled
def pedro_hand(facts: Facts, world: World, place: int) -> int:
    """A place's hand before the first trick. Unseen keeps are taken to be the highest cards."""
    held, pick = pedro_draw(part(world, place, KEPT), part(world, place, DRAWN), facts.trump)
    if pick:
        held |= pick & facts.shown[place]
        held |= highest_ranks(pick & ~held & ~facts.shunned[place], HAND_SIZE - held.bit_count())
    return held


@compiled
def pedro_faults(facts: Facts, world: World, place: int) -> int:
    if facts.trump == UNKNOWN or place == facts.me:
        return 0
    faults = _draw_faults(facts, world, place)
    hand = pedro_hand(facts, world, place)
    faults += (facts.shown[place] & ~hand).bit_count()
    extra = hand.bit_count() - HAND_SIZE - facts.buried[place].bit_count()
    # Until a place has played to the first trick, it may have more to bury.
    faults += abs(extra) if facts.plays[place] else max(0, -extra)
    hand = (hand | facts.shown[place]) & ~facts.buried[place]
    for trick in range(facts.plays[place]):
        at = MOST_PLAYS * place + trick
        legal = pedro.legal_cards(hand, facts.trump, facts.lead[at], facts.follow)
        if not legal >> facts.card[at] & 1:
            faults += legal.bit_count()
        hand ^= 1 << facts.card[at]
    return faults


@compiled
def _draw_faults(facts: Facts, world: World, place: int) -> int:
    dealt, drawn = part(world, place, KEPT), part(world, place, DRAWN)
    chooses = pedro_draw(dealt, drawn, facts.trump)[1] != 0
    faults = 1 if facts.chose[place] == (0 if chooses else 1) else 0
    if place == facts.places - 1:
        return faults
    wanted = max(0, HAND_SIZE - (dealt & pedro.trump_cards(facts.trump)).bit_count())
    short = wanted - facts.drawn[place]
    stock_ran_out = place == facts.places - 2 and facts.drawn[place + 1] == 0
    return faults + (max(0, -short) if stock_ran_out else abs(short))
