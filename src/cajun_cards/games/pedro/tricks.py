"""Pedro's trick rules, on plain integers. See `cajun_cards.engine.bits`."""

from cajun_cards.engine.bits import (
    FIVE,
    NO_CARD,
    RANKS,
    SUIT_CARDS,
    above,
    card_of,
    suit_cards,
    suit_of,
)
from cajun_cards.games.pedro.deal import HAND_SIZE
from cajun_cards.games.pedro.int_rules import FREE, OR_TRUMP, IntRules


def off_pedro(trump: int) -> int:
    """The other five of trump's color. In the order c d h s, colors pair from the outside in."""
    return RANKS * (3 - trump) + FIVE


_TRUMP_CARDS = tuple(suit_cards(trump) | 1 << off_pedro(trump) for trump in range(4))


def trump_cards(trump: int) -> int:
    """All fourteen trumps."""
    return _TRUMP_CARDS[trump]


def beaters(best: int, trump: int) -> int:
    """The cards that would beat `best`, the card now winning a trick."""
    pedro = card_of(trump, FIVE)
    if best == off_pedro(trump):
        return above(pedro) | 1 << pedro
    if suit_of(best) != trump:
        return above(best) | trump_cards(trump)
    return above(best) | 1 << off_pedro(trump) if best < pedro else above(best)


def legal_cards(rules: IntRules, hand: int, trump: int, lead: int) -> int:
    """The cards that may be played. A leader's `lead` is NO_CARD."""
    all_trumps = _TRUMP_CARDS[trump]
    trumps = hand & all_trumps
    if lead == NO_CARD:
        # A leader whose hand is still whole is the bidder, at the first trick.
        bound = rules.first_lead_trump and hand.bit_count() >= HAND_SIZE
        return trumps if trumps and bound else hand
    if all_trumps >> lead & 1:
        return trumps if trumps else hand
    same_suit = hand & SUIT_CARDS[lead // RANKS] & ~all_trumps
    if not same_suit:
        return trumps if trumps and rules.must_trump else hand
    if rules.follow == FREE:
        return hand
    return same_suit | trumps if rules.follow == OR_TRUMP else same_suit


def denied_by(rules: IntRules, card: int, trump: int, lead: int, first_trick: bool) -> int:
    """The cards that a player cannot hold, since with one of them `card` would not be legal."""
    played, trumps = 1 << card, _TRUMP_CARDS[trump]
    if lead == NO_CARD:
        bound = first_trick and not legal_cards(rules, played | trumps, trump, lead) & played
        return trumps if bound else 0
    led = trumps if trumps >> lead & 1 else SUIT_CARDS[lead // RANKS] & ~trumps
    denied = 0 if legal_cards(rules, played | led, trump, lead) & played else led
    # A card of the suit led may be what leaves a player free not to trump.
    if not legal_cards(rules, played | trumps | led & ~denied, trump, lead) & played:
        denied |= trumps
    return denied
