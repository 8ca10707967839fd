"""Bourré's trick rules, on plain integers. See `cajun_cards.engine.bits`."""

from cajun_cards.engine.bits import (
    ACE,
    NO_CARD,
    QUEEN,
    RANKS,
    SUIT_CARDS,
    TWO,
    above,
    card_of,
    highest,
    suit_cards,
    suit_of,
)
from cajun_cards.games.bourre.int_rules import FULL_CINCH, LEAD_ACE, RUN, IntRules

CINCH_TRICKS = 3
_AKQ = 0b111


def beaters(best: int, trump: int) -> int:
    """The cards that would beat `best`, the card now winning a trick."""
    return above(best) if suit_of(best) == trump else above(best) | suit_cards(trump)


def following(hand: int, lead: int, trump: int, must_trump: bool) -> int:
    """The suit led, if held; else the trumps, if they must be played; else the whole hand."""
    same_suit = hand & SUIT_CARDS[lead // RANKS]
    if same_suit:
        return same_suit
    trumps = hand & SUIT_CARDS[trump]
    return trumps if must_trump and trumps else hand


def beating(cards: int, best: int, trump: int) -> int:
    """Those of `cards` that would be winning the trick, or all of them if none would."""
    winners = cards & beaters(best, trump)
    return winners if winners else cards


def sure_tricks(hand: int, trump: int, gone: int) -> int:
    """How many of a hand's trumps are left when each live trump cancels the best one below it.

    `gone` is the cards of finished tricks, and a turned card that is nobody's.
    """
    sure = threats = 0
    for card in range(card_of(trump, ACE), card_of(trump, TWO) - 1, -1):
        if hand >> card & 1:
            if threats:
                threats -= 1
            else:
                sure += 1
        elif not gone >> card & 1:
            threats += 1
    return sure


def top_trumps(hand: int, trump: int, gone: int) -> int:
    """A hand's highest trump, and those with no live trump between them and it."""
    trumps = hand & suit_cards(trump)
    if not trumps:
        return 0
    live_below = suit_cards(trump) & ~hand & ~gone & ~above(highest(trumps))
    return trumps & above(highest(live_below)) if live_below else trumps


def forced_lead(rules: IntRules, hand: int, trump: int, leads: int) -> int:
    """The one of the three top trumps that a leader must lead, as a mask, or else 0."""
    top = _AKQ << card_of(trump, QUEEN)
    if (hand | leads) & top != top:
        return 0
    # The top trumps win their tricks, so if only they have been led, this player led them.
    running = rules.cinch == RUN and leads != top and not leads & ~top
    bound = running or (rules.cinch == LEAD_ACE and not leads)
    return 1 << highest(top & ~leads) if bound else 0


def legal_cards(
    rules: IntRules,
    hand: int,
    trump: int,
    lead: int,
    best: int,
    gone: int,
    won: int,
    leads: int,
    last_to_play: bool,
) -> int:
    """The cards that a player who has `won` tricks may play.

    A leader's `lead` is NO_CARD. `leads` is the cards that were led to the finished tricks.
    """
    cards = hand if lead == NO_CARD else following(hand, lead, trump, rules.must_trump)
    if not cards & cards - 1:
        return cards  # one card leaves nothing to narrow
    if lead != NO_CARD:
        if rules.must_beat:
            cards = beating(cards, best, trump)
    else:
        due = forced_lead(rules, hand, trump, leads)
        if due:
            return due
    if (
        rules.cinch == FULL_CINCH
        and not last_to_play
        and cards & suit_cards(trump)
        and won + (hand & suit_cards(trump)).bit_count() >= CINCH_TRICKS
        and won + sure_tricks(hand, trump, gone) >= CINCH_TRICKS
    ):
        return cards & top_trumps(hand, trump, gone)
    return cards
