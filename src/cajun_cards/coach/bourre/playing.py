"""Why to name a suit, draw, or play a card in Bourré."""

import re

from cajun_cards.bots.masks import best_card, offered, played, trump_of
from cajun_cards.bots.regular.bourre.count import turned_aside
from cajun_cards.coach.bourre.stakes import Stakes, holding, trumps_held
from cajun_cards.coach.study import Option, Study
from cajun_cards.engine.bits import above, lowest
from cajun_cards.engine.cards import CARDS, Card, cards_of, mask_of
from cajun_cards.engine.errors import listed
from cajun_cards.engine.moves import Draw, Move, NameTrump, Play
from cajun_cards.games.bourre.tricks import beaters
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.text.narration import counted, sentences

_HIGH = 13
"""A plain card of this rank or more is a real loss in a draw."""


def reason(study: Study[BourreView]) -> str:
    view, move = study.view, study.best.move
    if view.decided:
        return "Nothing is left to play for, so any card will do."
    stakes = Stakes(view, move)
    if stakes.has_pot or stakes.pot_is_gone:
        # After another sentence, "it" would no longer be the card.
        return sentences(_still_at_stake(stakes), re.sub(r"^It\b", "This card", fact(view, move)))
    return sentences(fact(view, move), _aim(study, stakes))


def fact(view: BourreView, move: Move) -> str:
    """What a move does, which is so however the unseen cards lie."""
    if isinstance(move, NameTrump):
        return _name_trump(Stakes(view, move))
    if isinstance(move, Draw):
        return _draw(view, move)
    assert isinstance(move, Play)
    if len(view.legal_moves) == 1:
        return "It is the only card that you may play."
    return _follow(view, move.card) if view.trick else _lead(view, move.card)


def _still_at_stake(stakes: Stakes) -> str:
    pot = "The pot is yours" if stakes.has_pot else "The pot is gone"
    if not stakes.won:
        pay = f" and pay {counted(stakes.penalty, 'chip')}" if stakes.penalty else ""
        return f"{pot}. You need one trick, or you go bourré{pay}."
    if not stakes.trickless:
        return f"{pot}, and nobody can go bourré."
    count = len(stakes.trickless)
    who = "one player has" if count == 1 else f"{count} players have"
    return f"{pot}, but {who} no trick yet: shut them out, and they go bourré."


def _aim(study: Study[BourreView], stakes: Stakes) -> str:
    """The figure by which the move gains most on the runner-up, and what it gives up for that."""
    if not study.others or study.is_close:
        return ""
    behind = study.others[0].behind
    pot, safety = behind["pot"].mean * stakes.prize, -behind["bourre"].mean * stakes.penalty
    if pot >= safety and study.is_best_for("pot"):
        risk = ", at more risk of a bourré" if behind["bourre"].exceeds(0.01) else ""
        return f"This move is your best chance at the pot{risk}."
    if study.is_best_for("bourre", -1):
        return "This move is your best chance to escape a bourré."
    if study.is_best_for("tie"):
        return "This move is your best chance to tie, so that nobody takes the pot."
    return ""


def drawback(study: Study[BourreView], option: Option) -> str:
    view, move, best = study.view, option.move, study.best.move
    stakes = Stakes(view, move)
    lost = _outcome_lost(stakes, option)
    deed = ""
    if isinstance(move, NameTrump):
        deed = f"gives you {holding(stakes.view)}"
    elif isinstance(move, Draw) and isinstance(best, Draw):
        if thrown := sorted(set(move.cards) - set(best.cards)):
            deed = f"throws away the {_named(thrown)}"
        else:
            deed = f"holds on to the {_named(sorted(set(best.cards) - set(move.cards)))}"
    elif isinstance(move, Play) and isinstance(best, Play):
        deed = _misplay(view, move.card, best.card)
    return f"It {', and '.join(filter(None, [deed, lost]))}." if deed or lost else ""


def _outcome_lost(stakes: Stakes, option: Option) -> str:
    behind = option.behind
    if (stakes.has_pot or stakes.pot_is_gone) and stakes.won:
        return "makes it easier for someone to escape a bourré"
    pot, safety = behind["pot"].mean * stakes.prize, -behind["bourre"].mean * stakes.penalty
    if max(pot, safety) > 0:
        return "wins the pot less often" if pot >= safety else "leaves you bourré more often"
    return "ties for the pot less often" if behind["tie"].mean > 0 else ""


def _misplay(view: BourreView, card: Card, best: Card) -> str:
    if view.trick:
        winners = beaters(best_card(view), trump_of(view))
        if winners >> best.index & 1 and not winners >> card.index & 1:
            return "lets this trick go"
    elif view.is_trump(best) and not view.is_trump(card):
        return "lets the others keep their trumps"
    if view.is_trump(card) and not view.is_trump(best):
        return "spends a trump"
    return "spends a higher card" if card.suit is best.suit and card > best else ""


def _named(cards: list[Card]) -> str:
    return listed(card.symbol for card in cards)


def _name_trump(stakes: Stakes) -> str:
    tricks = "a trick" if stakes.sure == 1 else counted(stakes.sure, "trick")
    outlook = f"you are sure of {tricks}" if stakes.sure else "you may still pass"
    return f"That gives you {holding(stakes.view)}, and {outlook}."


def _draw(view: BourreView, draw: Draw) -> str:
    kept = [card for card in view.hand if card not in draw.cards]
    plain = [card for card in kept if not view.is_trump(card)]
    if len(view.legal_moves) == 1:
        return "There is no draw at this table."
    if not draw.cards:
        if not plain:
            return "Every card that you hold is a trump, and trumps win tricks."
        held = listed((card.symbol for card in plain), "or")
        return f"On average, a new card would do you no more good than your {held}."
    dear = [card for card in draw.cards if view.is_trump(card) or card.rank >= _HIGH]
    more = "a chance" if len(draw.cards) == 1 else f"{len(draw.cards)} chances"
    if dear:
        return f"It costs you the {_named(dear)}, but gives you {more} at a good trump."
    these = "this" if len(draw.cards) == 1 else "these"
    return f"Trumps and aces win most tricks, so swap {these} for {more} at a trump."


def _unseen(view: BourreView) -> int:
    return ~(mask_of(view.hand) | played(view) | turned_aside(view))


def _lead(view: BourreView, card: Card) -> str:
    top, suit = not above(card.index) & _unseen(view), card.suit.word[:-1]
    if view.is_trump(card):
        if top:
            return "Nobody can beat it, so the trick is yours, and it pulls out their trumps."
        return "It loses only to a higher trump, and anyone who has a trump must spend one on it."
    if top:
        return f"Nobody has a higher {suit}, so only a trump can beat it."
    if trumps := trumps_held(view):
        saved = "trump" if trumps.bit_count() == 1 else "trumps"
        return f"It may well lose this trick, but it saves your {saved} for later."
    return f"You have no trump to lead. It wins unless someone plays a higher {suit} or a trump."


def _follow(view: BourreView, card: Card) -> str:
    trump, best = trump_of(view), CARDS[best_card(view)]
    winners = offered(view) & beaters(best.index, trump)
    if not winners:
        others = [one for one in cards_of(offered(view)) if one != card]
        if all(card.rank <= one.rank for one in others):
            return f"You cannot beat the {best.symbol}, so lose the trick with a low card."
        return f"You cannot beat the {best.symbol}, so keep the {_named(others)} for later."
    if not winners >> card.index & 1:
        return f"Let this trick go, and save the {CARDS[lowest(winners)].symbol} for a later one."
    after = len(view.stayed) - len(view.trick) - 1
    higher = [one for one in cards_of(winners) if one.suit is card.suit and one > card]
    saving = f", and you keep the {higher[-1].symbol}" if higher else ""
    if after and beaters(card.index, trump) & _unseen(view):
        return f"It beats the {best.symbol} for now{saving}. Someone after you may still beat it."
    why = "Nobody can beat it" if after else f"It beats the {best.symbol} and you play last"
    return f"{why}, so the trick is yours{saving}."
