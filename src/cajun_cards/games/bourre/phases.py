"""Declaring and drawing in Bourré, on plain integers: who may do what, and whose turn is next."""

from cajun_cards.engine.bits import ACE, SUIT_CARDS, card_of, lowest
from cajun_cards.games.bourre.int_rules import IntRules

DECLARING, DRAWING, PLAYING, DONE, NAMING = range(5)
PASS, STAY, WIDOW = range(3)


def may_stay(rules: IntRules, hand: int, trump: int) -> bool:
    return not rules.need_trump or hand & SUIT_CARDS[trump] != 0


def widow_blockers(hand: int, trump: int) -> int:
    """The cards that bar a hand from buying the widow."""
    return hand & SUIT_CARDS[trump]


def is_offered_widow(rules: IntRules, place: int) -> bool:
    return place == 0 or not rules.widow_for_left


def can_afford_widow(rules: IntRules, chips: int) -> bool:
    return chips >= rules.widow_price


def legal_declarations(
    rules: IntRules,
    hand: int,
    trump: int,
    turned: int,
    place: int,
    places: int,
    chips: int,
    widow_unsold: bool,
) -> int:
    """A bit for each of PASS, STAY and WIDOW that is legal."""
    must_stay = rules.dealer_plays_ace and place == places - 1 and turned == card_of(trump, ACE)
    legal = 0 if must_stay else 1 << PASS
    if may_stay(rules, hand, trump):
        legal |= 1 << STAY
    offered = widow_unsold and is_offered_widow(rules, place)
    if offered and not widow_blockers(hand, trump) and can_afford_widow(rules, chips):
        legal |= 1 << WIDOW
    return legal


def next_turn(
    rules: IntRules, places: int, declared: int, stayers: int, have_drawn: int
) -> tuple[int, int]:
    """The phase and the place to move, after a stay, a pass or a draw.

    `declared` counts the places that have spoken. `stayers` and `have_drawn` have a bit a place.
    """
    waiting = stayers & ~have_drawn
    if declared < places:
        if waiting and rules.draw_at_once:
            return DRAWING, lowest(waiting)
        return DECLARING, declared
    if not stayers & stayers - 1:
        return DONE, places - 1
    return (DRAWING, lowest(waiting)) if waiting else (PLAYING, lowest(stayers))
