"""Why to name a suit, draw, or play a card in Bourré."""

from cajun_cards.bots.masks import best_card, offered, played, trump_of
from cajun_cards.bots.regular.bourre.count import turned_aside
from cajun_cards.coach.bourre.stakes import Stakes, holding, trumps_held
from cajun_cards.coach.game_coach import Explanation
from cajun_cards.coach.study import Option, Study
from cajun_cards.engine.bits import above, lowest
from cajun_cards.engine.cards import CARDS, Card, cards_of, mask_of
from cajun_cards.engine.errors import listed
from cajun_cards.engine.moves import Draw, Move, NameTrump, Play
from cajun_cards.games.bourre.tricks import beaters
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.text.narration import counted, sentences

_ACE = 14
_LEAST_MISSED = "give up the card you will miss least"


def explain(study: Study[BourreView]) -> Explanation:
    view, move = study.view, study.best.move
    if view.decided:
        return Explanation("Nothing is left to play for, so any card will do.")
    stakes, said = Stakes(view, move), fact(view, move)
    if not (stakes.has_pot or stakes.pot_is_gone):
        return Explanation(said.reason, sentences(said.more, _aim(study, stakes)))
    if not study.others or (view.trick and not _winners(view)):
        return Explanation(said.reason, _still_at_stake(stakes))
    if not stakes.won and stakes.takes_trick:
        return Explanation("It wins this trick, which saves you from a bourré.", "The pot is gone.")
    return Explanation(_still_at_stake(stakes), sentences(said.reason, said.more))


def fact(view: BourreView, move: Move) -> Explanation:
    """What a move does, which is so however the unseen cards lie."""
    if isinstance(move, NameTrump):
        return _name_trump(Stakes(view, move))
    if isinstance(move, Draw):
        return _draw(view, move)
    assert isinstance(move, Play)
    if len(view.legal_moves) == 1:
        last = len(view.hand) == 1
        return Explanation("It is your last card." if last else "The rules allow no other card.")
    return _follow(view, move.card) if view.trick else _lead(view, move.card)


def dear_cards(view: BourreView, move: Move) -> list[Card]:
    """The trumps and aces that a move throws away, against table wisdom. The best is last."""
    thrown = move.cards if isinstance(move, Draw) else ()
    dear = (card for card in thrown if view.is_trump(card) or card.rank == _ACE)
    return sorted(dear, key=lambda card: _strength(view, card))


def _strength(view: BourreView, card: Card) -> tuple[bool, int]:
    return view.is_trump(card), card.rank


def _still_at_stake(stakes: Stakes) -> str:
    pot = "The pot is yours" if stakes.has_pot else "The pot is gone"
    if not stakes.won:
        return f"{pot}, so play for one trick, to escape a bourré."
    if not (count := len(stakes.trickless)):
        return f"{pot}, and nobody can go bourré."
    who = "the player who has" if count == 1 else f"the {count} players who have"
    return f"{pot}, so try to bourré {who} no trick."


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
    if stakes.is_settled:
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


def _name_trump(stakes: Stakes) -> Explanation:
    tricks = "a trick" if stakes.sure == 1 else counted(stakes.sure, "trick")
    outlook = f"You are sure of {tricks}." if stakes.sure else "You may still pass."
    return Explanation(f"That gives you {holding(stakes.view)}. {outlook}")


def _draw(view: BourreView, draw: Draw) -> Explanation:
    if len(view.legal_moves) == 1:
        return Explanation("There is no draw at this table.")
    if not draw.cards:
        if all(map(view.is_trump, view.hand)):
            return Explanation("They are all trumps, and trumps win tricks.")
        return Explanation("On average, new cards would do you no more good than these.")
    most = view.rules.max_draw
    limit = f"You may throw only {counted(most, 'card')}." if most == len(draw.cards) else ""
    if dear := dear_cards(view, draw):
        usual = "Trumps and aces are usually worth keeping, but not this time."
        reason = f"A new card does better here than even the {dear[-1].symbol}."
        return Explanation(reason, sentences(usual, limit))
    if len(draw.cards) == 1:
        return Explanation("It is not a trump or an ace, so swap it and hope for better.", limit)
    return Explanation("They are not trumps or aces, so swap them and hope for better.", limit)


def _unseen(view: BourreView) -> int:
    return ~(mask_of(view.hand) | played(view) | turned_aside(view))


def _suit(view: BourreView, card: Card) -> str:
    return "trump" if view.is_trump(card) else card.suit.word[:-1]


def _lead(view: BourreView, card: Card) -> Explanation:
    higher, suit = above(card.index) & _unseen(view), _suit(view, card)
    if view.is_trump(card):
        pulls = "Everyone who has a trump must play one."
        if not higher:
            why = "No higher trump is still out" if above(card.index) else "Nobody can beat it"
            return Explanation(f"{why}, so the trick is yours.", pulls)
        if higher.bit_count() == 1:
            only = CARDS[lowest(higher)].symbol
            return Explanation(f"Only the {only} can beat it, and it forces out their trumps.")
        why = "It may lose, but it forces out their trumps, so your other cards may win later."
        return Explanation(why, pulls)
    if not higher:
        return Explanation(f"Nobody else has a higher {suit}, so only a trump can beat it.")
    wins = f"It wins unless someone plays a higher {suit} or a trump."
    if trumps := trumps_held(view):
        saved = "trump" if trumps.bit_count() == 1 else "trumps"
        aces = [one for one in view.hand if one.rank == _ACE and not view.is_trump(one)]
        saved = f"{aces[0].symbol} and your {saved}" if aces else saved
        return Explanation(f"It may lose, but it saves your {saved} for later.", wins)
    if (best := max(view.hand, key=lambda one: one.rank)).rank > card.rank:
        return Explanation(f"It may lose, but it saves your {best.symbol} for a later trick.", wins)
    return Explanation("You have no trump, so try your highest card.", wins)


def _winners(view: BourreView) -> int:
    return offered(view) & beaters(best_card(view), trump_of(view))


def _follow(view: BourreView, card: Card) -> Explanation:
    trump, best = trump_of(view), CARDS[best_card(view)]
    if not (winners := _winners(view)):
        is_bound = mask_of(view.hand) & beaters(best.index, trump)
        why = "must follow suit and cannot win" if is_bound else f"cannot beat the {best.symbol}"
        return Explanation(f"You {why}, so {_discard(view, card)}.")
    if not winners >> card.index & 1:
        saved = CARDS[lowest(winners)].symbol
        return Explanation(f"Let this trick go, and save your {saved} for a later one.")
    same = [one for one in cards_of(winners) if one.suit is card.suit]
    saving = f"You still have your {same[-1].symbol}." * (same[-1] != card)
    beats = f"It {'beats' if card.suit is best.suit else 'trumps'} the {best.symbol}"
    if len(view.trick) == len(view.stayed) - 1:
        return Explanation(f"{beats} and you play last, so the trick is yours.", saving)
    if not beaters(card.index, trump) & _unseen(view):
        return Explanation("Nobody can beat it, so the trick is yours.", saving)
    risk = "Someone after you may still beat it."
    if above(same[0].index) & ~above(card.index) & _unseen(view):
        harder = f"is harder to beat than your {same[0].symbol}"
        return Explanation(f"{beats}, and {harder}.", sentences(risk, saving))
    if saving:
        keeps = f"saves your {same[-1].symbol} for later"
        return Explanation(f"{beats}, and {keeps}.", risk)
    return Explanation(f"{beats}, so it may win the trick.", risk)


def _discard(view: BourreView, card: Card) -> str:
    """Why this is the card to lose. It is called low only beside cards that are higher."""
    same = [one for one in view.hand if one.suit is card.suit]
    if all(one.suit is card.suit for one in cards_of(offered(view))):
        return f"play your lowest {_suit(view, card)}" if card == min(same) else _LEAST_MISSED
    if all(_strength(view, card) <= _strength(view, one) for one in view.hand):
        return "give up your weakest card"
    if same == [card] and not view.is_trump(card) and trumps_held(view):
        return f"shed your last {_suit(view, card)}, to trump that suit later"
    led = {plays[0].card.suit for plays in (*(one.plays for one in view.tricks), view.trick)}
    fresh = [one for one in view.hand if one.suit not in led and not view.is_trump(one)]
    if fresh and card.suit in led:
        kept = max(fresh, key=lambda one: one.rank)
        return f"keep your {kept.symbol}: {kept.suit.word} have not been led yet"
    return _LEAST_MISSED
