"""Why to bid, pass or name a suit in Pedro."""

from cajun_cards.bots.exact.pedro.bidding import idle_long_shots
from cajun_cards.bots.exact.pedro.score import Score
from cajun_cards.coach.game_coach import Explanation
from cajun_cards.coach.pedro import odds, score
from cajun_cards.coach.pedro.wisdom import best_suit
from cajun_cards.coach.rounding import amount, does, rounded
from cajun_cards.coach.study import Option, Study
from cajun_cards.engine.bits import ACE, TWO, card_of
from cajun_cards.engine.cards import CARDS, Suit, cards_of, mask_of
from cajun_cards.engine.moves import PASS, Bid, NameTrump
from cajun_cards.games.pedro.bids import suits_for, terms
from cajun_cards.games.pedro.scoring import pedros
from cajun_cards.games.pedro.tricks import beaters, trump_cards
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.narration import sentences, symbols

_EVEN = 0.5
"""A hand is called good enough for a bid only if it makes it more often than this."""


def explain(study: Study[PedroView]) -> Explanation:
    view, move = study.view, study.best.move
    if isinstance(move, NameTrump):
        return _why_name(study, move.suit)
    if not study.others:
        if isinstance(move, Bid):
            return _why_bid(study, move)
        return Explanation("There is no higher bid that you may make.")
    if _is_idle(view):
        return Explanation("No bid can change who wins the game now.", f"{score.standing(view)}.")
    said = _why_bid(study, move) if isinstance(move, Bid) else _why_pass(study)
    game = f"From here, your team {does('wins the game', study.best.figures['game'])}."
    return said._replace(more=sentences(said.more, game))


def _is_idle(view: PedroView) -> bool:
    table = Score(view)
    return table.is_near_the_end and bool(idle_long_shots(view, table, list(view.legal_moves)))


def _trumps(view: PedroView, suit: Suit) -> str:
    """The cards that would be trumps, from the highest: "A♥ 5♦ 2♥"."""
    cards = cards_of(mask_of(view.hand) & trump_cards(suit.number))
    return symbols(sorted(cards, key=lambda card: beaters(card.index, suit.number).bit_count()))


def _strength(view: PedroView, suit: Suit) -> str:
    hand, (ace, two) = mask_of(view.hand), (CARDS[card_of(suit.number, at)] for at in (ACE, TWO))
    off = [card for card in cards_of(hand & pedros(suit.number)) if card.suit is not suit]
    safe = "so your partner can safely drop a Pedro on it" * bool(pedros(suit.number) & ~hand)
    return sentences(
        *(f"With {suit.word} as trump, your {card.symbol} is a trump too." for card in off),
        f"Nothing beats your {ace.symbol}{', ' * bool(safe)}{safe}." * (ace in view.hand),
        f"Your {two.symbol} is a sure point." * (two in view.hand and view.rules.deuce == "holder"),
    )


def _why_name(study: Study[PedroView], suit: Suit) -> Explanation:
    view = study.view
    held = _trumps(view, suit)
    if not study.others:
        return Explanation("It is the only suit that your bid allows.", _strength(view, suit))
    assert view.bid is not None
    if suit is best_suit(view, view.bid):
        return Explanation(f"They are your best suit: {held}.", _strength(view, suit))
    return Explanation(_gives(view, suit), _strength(view, suit))


def _gives(view: PedroView, suit: Suit) -> str:
    held = _trumps(view, suit)
    return f"Your trumps would be: {held}." if held else "You would have no trump until you draw."


def _why_bid(study: Study[PedroView], bid: Bid) -> Explanation:
    view, best = study.view, study.best
    suit, made = best_suit(view, bid), odds.if_it_stands(best)
    needs, wins, loses = terms(view.rules, bid)
    cost = f"If your team takes under {needs} points, it loses {loses}."
    if bid.double:
        cost = f"All {needs} points score {wins}. Miss any, and you lose {loses}."
    more = sentences(_why_so_high(study, bid), _strength(view, suit), cost)
    likely = max(suits_for(view.rules, bid, view.hand), key=lambda one: best.figures[one].mean)
    if best.figures[likely].mean > best.figures[suit].mean:
        more = sentences(f"You might name {likely.word} instead.", more)
    held, long_shot = _trumps(view, suit), made is not None and rounded(made) <= _EVEN
    if why := _why_risk_it(study, bid, long_shot):
        return Explanation(why, sentences(f"Your best suit is {suit.word}: {held}.", more))
    figure = f"You {does('make it', made)}." if made else ""
    return Explanation(f"Your {suit.word} are worth it: {held}.", more, figure)


def _why_risk_it(study: Study[PedroView], bid: Bid, long_shot: bool) -> str:
    """The reason for a bid, where that is not the strength of the hand."""
    view, passing = study.view, study.option((PASS,))
    if PASS not in view.legal_moves and bid == view.legal_moves[0]:
        return "The others passed, so as dealer you must bid. This risks the least."
    for_the_game = any(not one.equal and score.is_for_the_game(one) for one in study.others)
    if for_the_game or (long_shot and score.may_lose_now(view)):
        aim = "do not let them name trump" if _shuts_out(view) else "go all out"
        return f"{score.standing(view)}, so {aim}."
    if odds.if_it_stands(study.best) is None:
        return "Someone is all but sure to bid more, so it risks little."
    if not long_shot:
        return ""
    if bid.double:
        return f"It is a gamble, but worth it to score {terms(view.rules, bid).wins}."
    if PASS not in view.legal_moves:
        return "You must bid, and a lower bid does no better."
    worse = "costs you more on average" if passing and not passing.equal else "does no better"
    return f"You may be set, but letting someone else name trump {worse}."


def _shuts_out(view: PedroView) -> bool:
    """Whether a bid keeps trump from a team that is about to win, where a pass might not."""
    theirs_to_take = not odds.has_bid(view) or view.seat != view.dealer
    return score.they_may_go_out(view) and PASS in view.legal_moves and theirs_to_take


def _why_so_high(study: Study[PedroView], bid: Bid) -> str:
    lower = [one for one in study.others if isinstance(one.move, Bid) and _is_below(one.move, bid)]
    outbid = any(one.behind["bid"].exceeds(0.05) for one in lower)
    return "A lower bid is easier to top." if outbid and not bid.double else ""


def _is_below(bid: Bid, other: Bid) -> bool:
    return bid.points < other.points


def _why_pass(study: Study[PedroView]) -> Explanation:
    """It speaks of the lowest bid that may be made, which is the one that a player weighs."""
    view, rival = study.view, study.rival
    assert rival is not None
    bid = rival.move
    assert isinstance(bid, Bid)
    suit, made = best_suit(view, bid), odds.if_it_stands(rival)
    loses, label = terms(view.rules, bid).loses, bid.label
    more = sentences(
        f"Your best suit is {suit.word}: {_trumps(view, suit)}.",
        "If you pass, you still play the hand.",
        f"Passing is {amount(rival.loss, 'point')} better than bidding {label}, on average."
        * (not rival.equal and rival.behind["gain"].exceeds(0)),
    )
    if score.is_for_the_game(rival):
        return Explanation(f"{score.standing(view)}, so do not risk being set.", more)
    if odds.has_bid(view):
        worth = "does no better" if rival.equal else "is not worth the risk"
        return Explanation(f"Your partner has the bid, and raising it to {label} {worth}.", more)
    if made is None:
        return Explanation(f"A bid of {label} would be outbid, and you cannot afford more.", more)
    if rounded(made) > _EVEN:
        reason = f"Bidding {label} risks losing {loses}, and you can score points without bidding."
        return Explanation(reason, more)
    figure = f"You would {does('be set', odds.opposite(made))}."
    return Explanation(f"Your hand is too weak to bid {label}.", more, figure)


def drawback(study: Study[PedroView], option: Option) -> str:
    view, move, best = study.view, option.move, study.best.move
    if isinstance(move, NameTrump):
        return _gives(view, move.suit)
    if score.is_for_the_game(option):
        return f"{score.standing(view)}. This wins the game less often."
    if not isinstance(move, Bid):
        return "It leaves someone else to name trump."
    if isinstance(best, Bid) and _is_below(move, best):
        if best.double and not move.double:
            return f"It gives up the chance to score {terms(view.rules, best).wins}."
        return "It is easier to outbid." if option.behind["bid"].mean > 0 else ""
    if isinstance(best, Bid) and not move.double:
        return "A higher bid scores no more, and is easier to set."
    if best == PASS and odds.has_bid(view):
        return "It takes the bid away from your partner."
    return f"It risks losing {terms(view.rules, move).loses}."
