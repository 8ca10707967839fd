"""One sentence for a move in Bourré. Each is said only where it is true, however the cards lie."""

from dataclasses import replace

from cajun_cards.bots.masks import (
    best_card,
    offered,
    on_table,
    played,
    trump_of,
)
from cajun_cards.bots.regular.bourre.count import turned_aside
from cajun_cards.engine.bits import SUIT_CARDS, above, highest, lowest
from cajun_cards.engine.cards import CARDS, Card, cards_of, mask_of
from cajun_cards.engine.errors import listed
from cajun_cards.engine.moves import PASS, STAY, Draw, Move, NameTrump, Play
from cajun_cards.games.bourre.tricks import beaters, sure_tricks
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.text.narration import counted


def reason(view: BourreView, move: Move) -> str:
    if isinstance(move, NameTrump):
        return _name_trump(replace(view, trump=move.suit))
    if isinstance(move, Play):
        return _follow(view, move.card) if view.trick else _lead(view, move.card)
    return _draw(view, move) if isinstance(move, Draw) else _declare(view, move)


def is_safe(view: BourreView, move: Move) -> bool:
    """Whether the seat has a trick, or is sure of one after this move."""
    if isinstance(move, NameTrump):
        view = replace(view, trump=move.suit)
    assert view.seat is not None
    if view.tricks_won[view.seat] or (move == STAY and _is_unopposed(view)):
        return True
    last = len(view.trick) == len(view.stayed) - 1
    if (
        isinstance(move, Play)
        and last
        and beaters(best_card(view), trump_of(view)) >> move.card.index & 1
    ):
        return True
    hand = mask_of(view.hand) & ~(mask_of(move.cards) if isinstance(move, Draw) else 0)
    gone = played(view) & ~on_table(view) | turned_aside(view)
    return sure_tricks(hand, trump_of(view), gone) > 0


def _is_unopposed(view: BourreView) -> bool:
    return view.seat == view.dealer and not view.stayed


def _trumps(view: BourreView) -> int:
    return mask_of(view.hand) & SUIT_CARDS[trump_of(view)]


def _trump_words(view: BourreView) -> str:
    trumps = _trumps(view)
    if not trumps:
        return "no trump"
    top, count = CARDS[highest(trumps)].symbol, trumps.bit_count()
    return f"one trump, the {top}" if count == 1 else f"{count} trumps, up to the {top}"


def _name_trump(view: BourreView) -> str:
    sure = sure_tricks(mask_of(view.hand), trump_of(view), 0)
    outlook = f"you are sure of {_tricks(sure)}" if sure else "you may still pass"
    return f"That gives you {_trump_words(view)}, and {outlook}."


def _tricks(count: int) -> str:
    return "a trick" if count == 1 else counted(count, "trick")


def _declare(view: BourreView, move: Move) -> str:
    holding, rivals = _trump_words(view), len(view.stayed)
    if move == PASS:
        crowd = f"{counted(rivals, 'player')} stayed, and " if rivals else ""
        return f"You hold {holding}; {crowd}a bourré costs {view.penalty:,}."
    if move != STAY:
        price = counted(view.price_of(move), "chip")
        return f"You hold no trump, and {price} buys a new hand, with {view.prize:,} to win."
    if _is_unopposed(view):
        return "Nobody else has stayed, so you win without playing."
    if sure := sure_tricks(mask_of(view.hand), trump_of(view), turned_aside(view)):
        return f"Your trumps are sure of {_tricks(sure)}."
    return (
        f"You hold {holding}; there is {view.prize:,} to win, and a bourré costs {view.penalty:,}."
    )


def _draw(view: BourreView, draw: Draw) -> str:
    trumps, kept = _trumps(view), [card for card in view.hand if card not in draw.cards]
    if not draw.cards:
        if trumps == mask_of(view.hand):
            return "Every card that you hold is a trump."
        plain = (card.symbol for card in kept if card.suit is not view.trump)
        return (
            f"You hold {_trump_words(view)}, and a draw would cost you the {listed(plain, 'or')}."
        )
    more = f"{counted(len(draw.cards), 'chance')} at a trump"
    if not kept:
        return f"You hold {_trump_words(view)}, and a new hand is {more}."
    if trumps == mask_of(kept):
        return f"That keeps your {'trump' if len(kept) == 1 else 'trumps'}, and gives you {more}."
    return f"That keeps the {listed(card.symbol for card in kept)}, and gives you {more}."


def _unseen(view: BourreView) -> int:
    return ~(mask_of(view.hand) | played(view) | turned_aside(view))


def _lead(view: BourreView, card: Card) -> str:
    top = not above(card.index) & _unseen(view)
    if card.suit is view.trump:
        if top:
            return "No trump that is still out can beat it, so the trick is yours."
        return "A trump lead makes everyone who has a trump play one."
    if top:
        return f"Nobody has a higher {card.suit.word[:-1]}, so only a trump can beat it."
    if _trumps(view):
        return "A plain lead saves your trumps for later tricks."
    higher = (above(card.index) & _unseen(view)).bit_count()
    unseen = counted(higher, f"higher {card.suit.word[:-1]}")
    return f"You have no trump, and there may be up to {unseen} out against it."


def _follow(view: BourreView, card: Card) -> str:
    trump, best = trump_of(view), CARDS[best_card(view)]
    winners = offered(view) & beaters(best.index, trump)
    if not winners:
        low = card.rank == min(one.rank for one in cards_of(offered(view)))
        tail = "so let your lowest go" if low else "so this trick is lost anyway"
        return f"Nothing that you may play beats the {best.symbol}, {tail}."
    if not winners >> card.index & 1:
        return f"It lets this trick go, and saves the {CARDS[lowest(winners)].symbol} for later."
    after = len(view.stayed) - len(view.trick) - 1
    if after and beaters(card.index, trump) & _unseen(view):
        return f"It beats the {best.symbol} for now, with {after} still to play."
    return f"{'Nobody can beat it' if after else 'You play last'}, so the trick is yours."
