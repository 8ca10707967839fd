"""Why to bid, pass or name a suit in Pedro."""

from cajun_cards.bots.regular.pedro.bid import worth
from cajun_cards.coach.game_coach import Explanation
from cajun_cards.coach.pedro import odds, score
from cajun_cards.coach.rounding import amount, how_often, rounded
from cajun_cards.coach.study import Option, Study
from cajun_cards.engine.bits import ACE, TWO, card_of
from cajun_cards.engine.cards import CARDS, Suit, cards_of, mask_of
from cajun_cards.engine.moves import PASS, Bid, NameTrump
from cajun_cards.games.pedro.bids import suits_for, terms
from cajun_cards.games.pedro.scoring import pedros
from cajun_cards.games.pedro.tricks import beaters, trump_cards
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.narration import sentences

_LIKELY = 0.6
"""The chance of making a bid from which a hand is called good enough for it."""


def explain(study: Study[PedroView]) -> Explanation:
    view, best = study.view, study.best
    numbers, details = odds.numbers(view, best), _game_chances(study)
    if isinstance(move := best.move, NameTrump):
        only = "It is the only suit that your bid allows." if not study.others else ""
        held = f"That gives you {_holding(view, move.suit)}."
        return Explanation(sentences(only, held, _strength(view, move.suit)), numbers)
    if isinstance(move, Bid):
        return Explanation(_why_bid(study, move), numbers, details)
    if study.rival is None:
        return Explanation("You have no higher bid to make.", numbers)
    return Explanation(_why_pass(study, study.rival), _if_bid(study.rival), details)


def _game_chances(study: Study[PedroView]) -> str:
    return f"From here, your team wins the game {how_often(study.best.figures['game'])}."


def likely_trump(view: PedroView, option: Option) -> Suit:
    """The suit that a bid would be played in."""
    assert isinstance(option.move, Bid)
    return max(
        suits_for(view.rules, option.move, view.hand),
        key=lambda suit: (option.figures[suit].mean, worth(mask_of(view.hand), suit.number)),
    )


def _holding(view: PedroView, suit: Suit) -> str:
    """A suit's trumps in words: "3 trumps up to the K♥"."""
    trumps = cards_of(mask_of(view.hand) & trump_cards(suit.number))
    if not trumps:
        return "no trump until you draw"
    top = min(trumps, key=lambda card: beaters(card.index, suit.number).bit_count()).symbol
    if len(trumps) == 1:
        return f"one trump (the {top})"
    off = [card.symbol for card in trumps if card.suit is not suit and card.symbol != top]
    return f"{len(trumps)} trumps up to the {top}" + "".join(f", counting the {one}" for one in off)


def _strength(view: PedroView, suit: Suit) -> str:
    hand, (ace, two) = mask_of(view.hand), (CARDS[card_of(suit.number, at)] for at in (ACE, TWO))
    if ace in view.hand and pedros(suit.number) & ~hand:
        return "Your partner can safely drop a Pedro on that ace."
    if ace in view.hand:
        return "Nothing beats that ace."
    if two in view.hand and view.rules.deuce == "holder":
        return f"The {two.symbol} is a sure point."
    return ""


def _why_bid(study: Study[PedroView], bid: Bid) -> str:
    view, best = study.view, study.best
    suit, made = likely_trump(view, best), odds.if_it_stands(best)
    needs, wins, loses = terms(view.rules, bid)
    hand = f"In {suit.word} you have {_holding(view, suit)}."
    cost = f"If your team takes under {needs} points, it loses {loses}."
    if bid.double:
        cost = f"All 14 points score {wins}; miss one, and you lose {loses}."
    long_shot = made is not None and rounded(made) < 0.5
    if PASS not in view.legal_moves and bid == view.legal_moves[0]:
        return f"The others passed, so as dealer you must bid. {hand} {cost}"
    if _is_for_the_score(study, long_shot):
        aim = "do not let them name trump" if _shuts_out(view) else "go all out for the game"
        risk = f"It is a long shot in {suit.word}." if long_shot else f"Aim for {suit.word}."
        return f"{score.standing(view)}, so {aim}. {risk} {cost}"
    if long_shot:
        worse = "passing does no better" if PASS in view.legal_moves else "it is worth a try"
        return f"You may well be set, but {worse}. {hand} {cost}"
    if study.rival and study.rival.move == PASS and study.rival.equal:
        return f"It is a close call. {hand} {cost}"
    hand = f"Your {suit.word} are worth a bid: {_holding(view, suit)}."
    return sentences(hand, _why_so_high(study, bid) or _strength(view, suit), cost)


def _shuts_out(view: PedroView) -> bool:
    """Whether a bid keeps trump from a team that is about to win, where a pass might not."""
    theirs_to_take = not odds.has_bid(view) or view.seat != view.dealer
    return score.they_may_go_out(view) and PASS in view.legal_moves and theirs_to_take


def _is_for_the_score(study: Study[PedroView], long_shot: bool) -> bool:
    if long_shot and score.may_lose_now(study.view):
        return True
    return any(not one.equal and score.is_for_the_game(one) for one in study.others)


def _why_so_high(study: Study[PedroView], bid: Bid) -> str:
    lower = [one for one in study.others if isinstance(one.move, Bid) and _is_below(one.move, bid)]
    if any(one.equal for one in lower):
        return ""
    outbid = any(one.behind["bid"].exceeds(0.05) for one in lower)
    return "A lower bid is too easy to top." if outbid and not bid.double else ""


def _is_below(bid: Bid, other: Bid) -> bool:
    return bid.points < other.points


def _why_pass(study: Study[PedroView], rival: Option) -> str:
    view, bid = study.view, rival.move
    assert isinstance(bid, Bid)
    suit, made = likely_trump(view, rival), odds.if_it_stands(rival)
    needs, _, loses = terms(view.rules, bid)
    if score.is_for_the_game(rival):
        return f"{score.standing(view)}, so play for the game. Being set would cost you {loses}."
    hand = f"{suit.word}, with {_holding(view, suit)}"
    if odds.has_bid(view):
        return f"Leave the bid with your partner. You would need {needs} points in {hand}."
    if made is None or made.mean >= _LIKELY or rival.equal:
        return sentences(
            "It is a close call." * rival.equal,
            f"In {suit.word} you have {_holding(view, suit)}, but being set costs {loses}.",
            "If you pass, you still score the points you take.",
        )
    return f"Your best suit is {hand}: too weak to promise {needs} points. Being set costs {loses}."


def _if_bid(rival: Option) -> str:
    """The figures against the best bid, since those are what a pass rests on."""
    assert isinstance(rival.move, Bid)
    made, label = odds.if_it_stands(rival), rival.move.label
    if made is None:
        return f"A bid of {label} is all but sure to be outbid."
    failing = odds.opposite(made)
    fate = f"be set {how_often(failing)}" if rounded(failing) else "almost never be set"
    said = f"If you bid {label}, you would {fate}"
    if rival.equal:
        return f"{said}."
    if rival.behind["gain"].exceeds(0):
        return f"{said}. Passing is {amount(rival.loss, 'point')} better in the long run."
    return f"{said}. Passing wins the game more often."


def drawback(study: Study[PedroView], option: Option) -> str:
    view, move, best = study.view, option.move, study.best.move
    if isinstance(move, NameTrump):
        return f"It gives you {_holding(view, move.suit)}."
    if score.is_for_the_game(option):
        return f"{score.standing(view)}, and this wins the game less often."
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
    needs = terms(view.rules, move).needs
    return f"It promises {needs} points on {_holding(view, likely_trump(view, option))}."
