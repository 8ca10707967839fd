"""Pedro's draw, making six and burying, on plain integers."""

from cajun_cards.games.pedro.deal import HAND_SIZE
from cajun_cards.games.pedro.scoring import point_cards
from cajun_cards.games.pedro.tricks import trump_cards


def thrown(dealt: int, trump: int) -> int:
    return dealt & ~trump_cards(trump)


def draw_count(dealt: int, trump: int, stock_size: int, is_dealer: bool) -> int:
    """How many cards a player takes from the stock."""
    if is_dealer:
        return stock_size
    return min(stock_size, max(0, cards_short(dealt & trump_cards(trump))))


def after_draw(dealt: int, drawn: int, trump: int) -> tuple[int, int]:
    """The cards that a player surely holds, and any that they must make six from."""
    trumps = trump_cards(trump)
    held = dealt & trumps | drawn
    if cards_short(held) >= 0:
        return held, thrown(dealt, trump) if cards_short(held) else 0
    return held & trumps, held & ~trumps if cards_short(held & trumps) > 0 else 0


def cards_short(hand: int) -> int:
    """How many cards a hand is short of six. It is below zero if there are some to bury."""
    return HAND_SIZE - hand.bit_count()


def buriable(hand: int, trump: int) -> int:
    """The cards of which one must be buried before the hand is played from, if it is too large."""
    return hand & ~point_cards(trump) if hand.bit_count() > HAND_SIZE else 0
