"""Pedro: making six, burying, and the play of the cards."""

from cajun_cards.bots.masks import each, offered, rank_of
from cajun_cards.bots.regular.pedro.count import Count
from cajun_cards.engine.cards import CARDS
from cajun_cards.engine.moves import PLAYS, Bury, Keep, Move
from cajun_cards.games.pedro.scoring import PEDRO_POINTS, team_of
from cajun_cards.games.pedro.view import PedroView

MASTERS_TO_CLEAR = 2
"""With this many unbeatable trumps, drawing the opponents' is the way to bring two Pedros home."""
LONG_TRUMPS = 3
LONG_WITH_PEDRO = 4
THIRD_HAND = 2
"""How many cards are down when only the last opponent is left to play."""


def keep(view: PedroView) -> Move:
    return Keep(CARDS[max(each(offered(view)), key=rank_of)])


def play(view: PedroView) -> Move:
    count = Count(view)
    if isinstance(view.legal_moves[0], Bury):
        return Bury(CARDS[count.weakest(count.legal)])
    if not view.trick:
        return PLAYS[_lead(count)]
    if count.partner_winning and count.safe_from(count.threats, 1 << count.best):
        return PLAYS[_feed_partner(count)]
    return PLAYS[_contest(count)]


def _lead(count: Count) -> int:
    # Partner has no Pedro to drop on a high lead, and ours need partner to win a trick.
    both_pedros = count.trumps & count.pedros == count.pedros
    needs_partner = both_pedros and count.masters.bit_count() < MASTERS_TO_CLEAR
    if count.plain and (needs_partner or not count.opponents_may_trump):
        return count.weakest(count.plain)
    if count.masters:
        return count.strongest(count.masters)
    if _outlasts_opponents(count) and (spare := count.trumps & ~count.counters):
        return count.weakest(spare)
    return count.cheapest(count.legal)


def _outlasts_opponents(count: Count) -> bool:
    """Whether the hand is long enough to lose a round of trumps for the sake of drawing them."""
    view = count.view
    assert view.seat is not None
    assert view.bidder is not None
    length = count.trumps.bit_count()
    if view.rules.follow != "strict":
        length += 1  # anyone may trump a plain lead, so there is less to gain from one
    if count.trumps & count.pedros:
        return length >= LONG_WITH_PEDRO
    return length >= LONG_TRUMPS and team_of(view.seat) == team_of(view.bidder)


def _feed_partner(count: Count) -> int:
    """Partner's trick is sure: put on it the most points that might otherwise be lost."""
    at_risk = count.trumps & count.counters & ~count.masters
    if at_risk and count.opponents_may_trump:
        return count.weakest(at_risk & count.pedros or at_risk)
    return count.weakest(count.legal)


def _contest(count: Count) -> int:
    """The trick is not ours yet: bring points home, or fight for them, or give it up cheaply."""
    sure = count.sure_winners
    if safe_points := sure & count.pedros or sure & count.counters & ~count.masters:
        return count.weakest(safe_points)
    if sure and count.at_stake:
        return count.weakest(sure)
    if (pedro := count.winners & count.pedros) and _last_opponent_may_follow(count):
        return count.weakest(pedro)
    if count.at_stake >= PEDRO_POINTS and (fighters := count.winners & ~count.pedros):
        return count.strongest(fighters)
    if cover := _covers(count):
        return count.weakest(cover)
    return count.cheapest(count.legal)


def _last_opponent_may_follow(count: Count) -> bool:
    """Whether the opponent still to play may be bound to a plain suit, and so unable to trump."""
    view = count.view
    assert view.seat is not None
    if view.rules.follow != "strict" or not count.plain:
        return False
    suit = view.trick[0].card.suit
    return not any(
        play.seat == (view.seat + 1) % view.rules.players and play.card.suit != suit
        for trick in view.tricks
        if trick.plays[0].card.suit == suit
        for play in trick.plays
    )


def _covers(count: Count) -> int:
    """The spare trumps that would stop the last player from winning this trick with a Pedro."""
    their_pedros = count.threats & count.pedros & count.beaters(count.best)
    if not their_pedros or len(count.view.trick) != THIRD_HAND or count.trumps & count.pedros:
        return 0
    if count.plain and count.view.rules.follow == "strict":
        return 0  # they will most often have to follow suit
    return count.safe_from(their_pedros, count.winners & ~count.counters & ~count.masters)
