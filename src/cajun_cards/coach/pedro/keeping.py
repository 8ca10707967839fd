"""Making six, which is one decision however many cards are kept."""

from collections.abc import Sequence
from dataclasses import replace

from cajun_cards.bots.states.pedro.encoding import option as encoded
from cajun_cards.coach.game_coach import Explanation
from cajun_cards.coach.study import Step
from cajun_cards.engine.bits import ACE, card_of
from cajun_cards.engine.cards import Card, Suit, cards_of, mask_of
from cajun_cards.engine.moves import Keep
from cajun_cards.games.pedro.events import Kept
from cajun_cards.games.pedro.int_rules import int_rules
from cajun_cards.games.pedro.tricks import legal_cards, trump_cards
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.move_text import cards_in


def completed(view: PedroView, begun: Step) -> Step:
    """Some keeps, and then the highest of the other cards, up to six."""
    *earlier, last = cards_in(begun)
    after = _with_kept(view, (*view.hand, *earlier))
    rest = encoded(after, Keep(last))[1] & ~mask_of((*after.hand, last))
    return (*begun, *map(Keep, reversed(cards_of(rest))))


def start_of_step(view: PedroView) -> tuple[PedroView, Step]:
    kept = [one.card for one in view.events if isinstance(one, Kept)] if view.pick else []
    if not kept:
        return view, ()
    start = _with_kept(view, [card for card in view.hand if card not in kept])
    return replace(start, events=view.events[: -len(kept)]), tuple(map(Keep, kept))


def _with_kept(view: PedroView, hand: Sequence[Card]) -> PedroView:
    """The view of a seat that is making six, if it held these cards so far."""
    assert view.seat is not None
    pick, sizes = cards_of(mask_of(view.hand + view.pick) & ~mask_of(hand)), list(view.hand_sizes)
    sizes[view.seat] = len(hand)
    return replace(
        view,
        hand=cards_of(mask_of(hand)),
        hand_sizes=tuple(sizes),
        pick=pick,
        to_keep=view.to_keep + len(view.hand) - len(hand),
        legal_moves=tuple(map(Keep, pick)),
    )


def explain(view: PedroView, step: Step) -> Explanation:
    kept = cards_in(step)
    fill = (
        f"Only trumps score, so {'these just fill' if kept[1:] else 'it just fills'} out your hand."
    )
    suits = {card.suit for card in (*view.hand, *kept) if not view.is_trump(card)}
    voids = (card.suit for card in view.pick if card.suit not in suits)
    if void := next((suit for suit in voids if _takes_a_void_to_trump(view, suit)), None):
        plain = "plain " * any(card.suit is void for card in view.hand)
        return Explanation(f"Leave the {plain}{void.word}, so that you may trump that suit.", fill)
    if all(card.rank <= min(one.rank for one in kept) for card in view.pick if card not in kept):
        return Explanation("No leftover card is a trump, so take the highest.", fill)
    return Explanation(fill)


def _takes_a_void_to_trump(view: PedroView, suit: Suit) -> bool:
    """Whether the hand has a trump that it could not play on this suit if it held one."""
    assert view.trump is not None
    trump, lead = view.trump.number, card_of(suit.number, ACE)
    trumps = mask_of(view.hand) & trump_cards(trump)
    return bool(trumps & ~legal_cards(int_rules(view.rules), trumps | 1 << lead, trump, lead))
