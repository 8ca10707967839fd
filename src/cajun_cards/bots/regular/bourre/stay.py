"""Bourré: name trump; and stay, pass or buy the widow, whichever is worth most chips."""

from dataclasses import replace
from math import comb

from cajun_cards.bots.masks import each, rank_of, trump_of
from cajun_cards.bots.regular.bourre.count import turned_aside
from cajun_cards.bots.regular.bourre.odds import Holding, Odds, Opposition, odds_against
from cajun_cards.engine.bits import ACE, DECK_SIZE, RANKS, above, suit_cards
from cajun_cards.engine.cards import mask_of
from cajun_cards.engine.moves import PASS, STAY, TRUMP_MOVES, WIDOW, Move, NameTrump
from cajun_cards.games.bourre.int_rules import int_rules
from cajun_cards.games.bourre.settlement import payment, penalty_due, winnings
from cajun_cards.games.bourre.tricks import sure_tricks
from cajun_cards.games.bourre.view import BourreView

STEP_DOWN = 0.75
"""A trump's height, as a share of the height of the next one up."""
AVERAGE_HEIGHT = 1 / (1 - STEP_DOWN) / RANKS
USUAL_DRAW = 3
SAFE_HANDS = 0.17
"""This share of hands are so sure of a trick that they stay whatever the penalty."""
EVEN_TABLE = 3
"""At a table of this size, half of the rest stay when a bourré costs what the pot pays."""
FEE_DREAD = 4
"""A fee is paid every time, so it puts players off as much as a penalty this many times larger."""
DEALT_A_TRUMP = 0.75
"""About this share of hands hold a trump."""
NAMED_HEIGHT = 1.0
"""A dealer who has named trump is feared as one who has turned up this much."""
CAUTION = 1.15
"""A close call is a pass: weighing the penalty this much heavier does well in self-play."""


def name_trump(view: BourreView) -> Move:
    """The suit that gives the best chance of the pot, and the least of a bourré."""

    def promise(move: NameTrump) -> float:
        chances = odds(replace(view, trump=move.suit))
        return chances.win - chances.bourre

    return max(TRUMP_MOVES, key=promise)


def declare(view: BourreView) -> Move:
    worth = {PASS: 0.0, STAY: _staying_worth(view, odds(view))}
    if WIDOW in view.legal_moves:
        worth[WIDOW] = _widow_worth(view)
    # Staying wins a dead heat: people come to play.
    return max(view.legal_moves, key=lambda move: (worth[move], move == STAY))


def odds(view: BourreView) -> Odds:
    """The chances of the seat whose turn it is to declare, if it stays."""
    chances = _odds_with(view, _holding(view))
    if sure_tricks(mask_of(view.hand), trump_of(view), turned_aside(view)):
        return chances._replace(bourre=0)
    return chances


def _staying_worth(view: BourreView, chances: Odds, paid: int = 0) -> float:
    """How many chips better staying is than passing, once `paid` more have gone into the pot."""
    assert view.seat is not None
    rules, chips = int_rules(view.rules), view.scores[view.seat] - paid
    fee = payment(rules.stay_fee, chips)
    pot = view.pot + paid + fee
    owed = penalty_due(rules, pot)
    # Everyone has an equal stake in the next pot, so chips that go there are not wholly lost.
    stake = 1 / len(view.dealt_in)
    gain = winnings(rules, pot) * (chances.win + stake * chances.tie)
    loss = payment(owed, chips - fee) * chances.bourre * (1 - stake)
    return gain - CAUTION * loss - fee


def _widow_worth(view: BourreView) -> float:
    """The worth of an average hand with each number of trumps, by its chance, less the price."""
    size, price = view.rules.hand_size, view.rules.widow_price
    unseen, unseen_trumps = DECK_SIZE - size - 1, RANKS - 1
    worth = 0.0
    for trumps in range(1, size + 1):
        ways = comb(unseen_trumps, trumps) * comb(unseen - unseen_trumps, size - trumps)
        plain = size - trumps
        holding = Holding(trumps, trumps * AVERAGE_HEIGHT, plain / RANKS, _draws(view, plain))
        staying = _staying_worth(view, _odds_with(view, holding), paid=price)
        worth += max(staying, 0) * ways / comb(unseen, size)
    return worth - price


def _odds_with(view: BourreView, holding: Holding) -> Odds:
    """The odds, averaged over how many of those yet to speak may stay."""
    opposition = _opposition(view)
    to_speak = len(view.dealt_in) - len(view.stayed) - len(view.passed) - 1
    stays, passes = opposition.boldness, 1 - opposition.boldness
    win = tie = bourre = 0.0
    for more in range(to_speak + 1):
        chance = comb(to_speak, more) * stays**more * passes ** (to_speak - more)
        then = odds_against(len(view.stayed) + more, holding, opposition)
        win += chance * then.win
        tie += chance * then.tie
        bourre += chance * then.bourre
    return Odds(win, tie, bourre)


def _holding(view: BourreView) -> Holding:
    hand = mask_of(view.hand)
    trumps = hand & suit_cards(trump_of(view))
    out = turned_aside(view)
    return Holding(
        trumps=trumps.bit_count(),
        height=sum(_height(card, out) for card in each(trumps)),
        aces=sum(rank_of(card) == ACE for card in each(hand & ~trumps)),
        draws=_draws(view, (hand & ~trumps).bit_count()),
    )


def _opposition(view: BourreView) -> Opposition:
    rules = int_rules(view.rules)
    return Opposition(
        boldness=_boldness(view),
        dealers_height=0 if view.seat == view.dealer else _dealers_height(view),
        rival_draws=_draws(view, USUAL_DRAW),
        cards_short=5 - rules.hand_size,
        free_play=not rules.must_beat,
    )


def _dealers_height(view: BourreView) -> float:
    """How much better than anyone else's the dealer's trumps are known to be."""
    if view.turned is None:
        return NAMED_HEIGHT
    return _height(view.turned.index, 0) if int_rules(view.rules).dealers_card else 0


def _boldness(view: BourreView) -> float:
    """The share of hands on which a sensible player stays, at these stakes."""
    rules = view.rules
    prize = max(1, view.prize)
    risk = (view.penalty + FEE_DREAD * rules.stay_fee) * len(view.dealt_in)
    tempted = prize * EVEN_TABLE / (prize * EVEN_TABLE + risk)
    share = SAFE_HANDS + (1 - SAFE_HANDS) * tempted
    return min(share, DEALT_A_TRUMP) if rules.need_trump else share


def _height(card: int, out: int) -> float:
    return STEP_DOWN ** (above(card) & ~out).bit_count()


def _draws(view: BourreView, wanted: int) -> int:
    return min(wanted, int_rules(view.rules).max_draw)
