"""One sentence for a move in Pedro. Each is said only where it is true, however the cards lie."""

from collections.abc import Sequence

from cajun_cards.bots.masks import each, trump_of
from cajun_cards.bots.regular.pedro.bid import worth
from cajun_cards.bots.regular.pedro.count import Count
from cajun_cards.engine.bits import ACE, card_of
from cajun_cards.engine.cards import CARDS, SUITS, Card, Suit, mask_of
from cajun_cards.engine.errors import listed
from cajun_cards.engine.moves import Bid, Bury, Keep, Move, NameTrump, Play
from cajun_cards.games.pedro.bids import suits_for
from cajun_cards.games.pedro.deal import ALL_POINTS, SEATS
from cajun_cards.games.pedro.int_rules import int_rules
from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.games.pedro.tricks import beaters, legal_cards, trump_cards
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.narration import counted, symbols


def reason(view: PedroView, step: Sequence[Move], likely_trump: Suit) -> str:
    match step[0]:
        case Play() if sum(view.points) == ALL_POINTS:
            return "All 14 points have been taken, so any card will do."
        case Play(card):
            return _follow(Count(view), card) if view.trick else _lead(Count(view), card)
        case Bury():
            return "You may play with only six, and this trump is worth no point."
        case Keep():
            return _keep(view, [move.card for move in step if isinstance(move, Keep)])
        case NameTrump(suit):
            return f"Your trumps would be {_trump_words(view, suit)}."
        case Bid():
            stock = ", and the dealer gets the last of the stock" * (view.seat == view.dealer)
            return f"Your trumps would be {_trump_words(view, likely_trump)}{stock}."
    return _pass(view)


def _trump_words(view: PedroView, suit: Suit) -> str:
    trumps = each(mask_of(view.hand) & trump_cards(suit.number))
    in_order = sorted(trumps, key=lambda card: beaters(card, suit.number).bit_count())
    return symbols(CARDS[card] for card in in_order) or "only those that you draw"


def _pass(view: PedroView) -> str:
    assert view.seat is not None
    bid = next(move for move in view.legal_moves if isinstance(move, Bid))
    least, suits = bid.label, suits_for(view.rules, bid, view.hand)
    if view.bidder is not None and team_of(view.bidder) == team_of(view.seat):
        return f"Your partner has the bid, and you would have to go to {least} to take it away."
    suit = max(suits, key=lambda suit: worth(mask_of(view.hand), suit.number))
    return f"You would have to bid {least}, on trumps such as {_trump_words(view, suit)}."


def _keep(view: PedroView, kept: list[Card]) -> str:
    six = [*view.hand, *kept]
    suits = {card.suit for card in six if not view.is_trump(card)}
    voids = [suit for suit in SUITS if suit is not view.trump and suit not in suits]
    if voids and _takes_a_void_to_trump(view, six, voids[0]):
        words = listed((suit.word for suit in voids), "or")
        return f"That leaves you no plain {words}, so you can trump when they are led."
    return "Only trumps score, so plain cards matter just for winning the lead or following suit."


def _takes_a_void_to_trump(view: PedroView, six: list[Card], suit: Suit) -> bool:
    """Whether the hand has a trump that it could not play on this suit if it held one."""
    trump, lead = trump_of(view), card_of(suit.number, ACE)
    trumps = mask_of(six) & trump_cards(trump)
    return bool(trumps & ~legal_cards(int_rules(view.rules), trumps | 1 << lead, trump, lead))


def _lead(count: Count, card: Card) -> str:
    bit = 1 << card.index
    if bit & count.masters:
        if count.out & count.pedros:
            return "Nobody can beat it, so if your partner has a Pedro, it can come home on it."
        return "No trump that is still out can beat it, so the trick is yours."
    if bit & count.trumps:
        return "A trump lead makes everyone who has a trump play one."
    if count.trumps & count.pedros:
        return "A plain lead keeps your Pedro back for a safer trick."
    if count.trumps:
        return "A plain lead saves your trumps, and risks no point of yours."
    return "You have no trump left, so you have no point to lose."


def _is_sure(count: Count, card: int) -> bool:
    """Whether no opponent can still beat a card that is winning."""
    if len(count.view.trick) == SEATS - 1:
        return True
    return count.view.is_trump(CARDS[card]) and bool(count.safe_from(count.threats, 1 << card))


def _follow(count: Count, card: Card) -> str:
    bit = 1 << card.index
    points, winners = count.points(bit), count.legal & count.beaters(count.best)
    if bit & winners:
        return _winning(count, card)
    if count.partner_winning and _is_sure(count, count.best):
        if points:
            return f"Your partner is sure of the trick, so this scores {counted(points, 'point')}."
        return "Your partner is sure of the trick, so it needs no help."
    if count.partner_winning:
        risk = f"stakes {counted(points, 'point')} on that" if points else "risks no point"
        return f"Your partner is winning the trick so far, and this {risk}."
    if winners:
        saved = CARDS[count.weakest(winners)].symbol
        return f"It does not fight for this trick, and saves the {saved} for later."
    beaten = f"Nothing that you may play beats the {CARDS[count.best].symbol}"
    if not points:
        return f"{beaten}, and this gives away no point."
    if len(count.view.trick) == 1:
        return f"{beaten}, but your partner has still to play."
    return f"{beaten}, so give up {counted(points, 'point')} now, and keep your other cards."


def _winning(count: Count, card: Card) -> str:
    if _is_sure(count, card.index):
        points = count.at_stake + count.points(1 << card.index)
        prize = f"the trick and {counted(points, 'point')}" if points else "the trick"
        return f"No opponent can beat it now, so your team takes {prize}."
    pedros = count.out & count.pedros
    if pedros and not pedros & count.beaters(card.index):
        return "It is high enough that nobody can win this trick with a Pedro."
    after = SEATS - 1 - len(count.view.trick)
    return f"It beats the {CARDS[count.best].symbol} for now, with {after} still to play."
