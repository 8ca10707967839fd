"""Why to bury or play a card in Pedro. What it says of the cards is true however they lie."""

from typing import Literal

from cajun_cards.bots.regular.pedro.count import Count
from cajun_cards.coach.game_coach import Explanation
from cajun_cards.coach.pedro import odds, score
from cajun_cards.coach.study import Option, Study
from cajun_cards.engine.cards import CARDS, Card, cards_of, mask_of
from cajun_cards.engine.moves import Bury, Move, Play
from cajun_cards.games.pedro.deal import SEATS
from cajun_cards.games.pedro.scoring import PEDRO_POINTS, team_of
from cajun_cards.games.pedro.tricks import trump_cards
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.narration import counted, sentences

Fate = Literal["won", "open", "lost"]
"""What becomes of a trick, for the team of the seat that is playing to it."""


def is_pedro(view: PedroView, move: Move) -> bool:
    return isinstance(move, Play) and view.points_of(move.card) == PEDRO_POINTS


def explain(study: Study[PedroView]) -> Explanation:
    view, move = study.view, study.best.move
    said = fact(view, move)
    if view.decided or not isinstance(move, Play) or not study.others:
        return said
    if risk := caution(view, move):
        reason = f"{risk.removesuffix('.')}, but {_why_part_with_it(study)}."
        return Explanation(reason, said.reason)
    return said._replace(more=sentences(said.more, _aim(study)))


def fact(view: PedroView, move: Move) -> Explanation:
    """What a move does, and what it puts at risk."""
    if view.decided:
        return Explanation("All 14 points have been taken, so any card will do.")
    if isinstance(move, Bury):
        return Explanation("You may hold only six cards, and this trump scores no point.")
    assert isinstance(move, Play)
    count, card = Count(view), move.card
    risk = _pedro(count, card) if is_pedro(view, move) else _point_at_risk(count, card)
    if len(view.legal_moves) == 1:
        last = len(view.hand) == 1
        return Explanation(
            "It is your last card." if last else "The rules allow no other card.", risk
        )
    if is_pedro(view, move):
        return Explanation(risk)
    if view.trick:
        return Explanation(_follow(count, card), risk)
    danger = not view.is_trump(card) and count.out & count.pedros and count.opponents_may_trump
    return Explanation(_lead(count, card), "They may trump it with a Pedro." if danger else risk)


def caution(view: PedroView, move: Move) -> str:
    """That a move parts with a Pedro which is not safe."""
    if not is_pedro(view, move):
        return ""
    assert isinstance(move, Play)
    fate = _fate(Count(view), move.card)
    return {"open": "It risks your Pedro.", "lost": "It gives them your Pedro.", "won": ""}[fate]


def _aim(study: Study[PedroView]) -> str:
    """The figure by which the move gains on the runner-up."""
    view = study.view
    if not study.others or study.is_close:
        return ""
    if score.is_for_the_game(study.others[0]):
        return f"{score.standing(view)}. This move is your best chance at the game."
    if odds.has_bid(view) and study.is_best_for("made"):
        return "This move is your best chance to make the bid."
    if not odds.has_bid(view) and study.is_best_for("made", -1):
        return "This move is your best chance to set them."
    if study.is_best_for("points"):
        return "By the end of the hand, this move brings you the most points."
    return ""


def _is_winning(count: Count, card: Card) -> bool:
    return not count.view.trick or bool(count.beaters(count.best) >> card.index & 1)


def _fate(count: Count, card: Card) -> Fate:
    view, winning = count.view, _is_winning(count, card)
    top = card.index if winning else count.best
    if winning or count.partner_winning:
        unbeatable = view.is_trump(CARDS[top]) and count.safe_from(count.threats, 1 << top)
        return "won" if len(view.trick) == SEATS - 1 or unbeatable else "open"
    if len(view.trick) > 1:  # partner has played
        return "lost"
    may_overtrump = _partner_may_trump(count) and count.out & count.beaters(top)
    return "open" if may_overtrump or not view.is_trump(CARDS[top]) else "lost"


def _partner_may_trump(count: Count) -> bool:
    assert count.view.seat is not None
    return (count.view.seat + 2) % SEATS not in count.out_of_trumps


def _points(count: int) -> str:
    return "a point" if count == 1 else counted(count, "point")


def _pedro(count: Count, card: Card) -> str:
    fate, winning = _fate(count, card), _is_winning(count, card)
    if fate == "won" and winning:
        points = count.at_stake + PEDRO_POINTS
        return f"No opponent can beat your Pedro, so your team takes {points} points."
    if fate == "won":
        return "Your partner is sure of the trick, so your Pedro's 5 points are safe."
    if fate == "lost":
        return "Its 5 points go to the other team."
    if winning:
        return "Its 5 points are yours, unless a higher trump captures it."
    if count.partner_winning:
        return (
            f"Its 5 points are yours, unless they beat your partner's {CARDS[count.best].symbol}."
        )
    return "Its 5 points are lost, unless your partner wins the trick."


def _why_part_with_it(study: Study[PedroView]) -> str:
    view, rival = study.view, study.rival
    assert view.seat is not None
    if rival is None:
        return "you may play nothing but a Pedro"
    assert isinstance(rival.move, Play)
    # With fewer than half of its points still to come on average, it is saved under half the time.
    if rival.figures["points"].mean - view.points[team_of(view.seat)] < PEDRO_POINTS / 2:
        return "they would most likely catch it later anyway"
    count = Count(view)
    trumps = mask_of(view.hand) & trump_cards(count.trump) & ~(1 << rival.move.card.index)
    if not trumps & ~count.pedros and count.opponents_may_trump:
        return "if you kept it, no spare trump would guard it"
    return "holding it back does no better" if rival.equal else f"it {odds.advantage(view, rival)}"


def _point_at_risk(count: Count, card: Card) -> str:
    if not count.points(1 << card.index):
        return f"Your {card.symbol} scores for you, whoever wins." * count.view.points_of(card)
    return {
        "won": "",
        "open": f"Your {card.symbol} is worth a point, which is at risk.",
        "lost": f"Your {card.symbol} is worth a point, which goes to them.",
    }[_fate(count, card)]


def _lead(count: Count, card: Card) -> str:
    bit, pedros_held = 1 << card.index, mask_of(count.view.hand) & count.pedros
    if bit & count.trumps:
        if not count.opponents_may_trump:
            return "The other team has no trumps left, so your team takes the trick."
        if not bit & count.masters:
            return _why_pull(count, pedros_held)
        top = "No higher trump is still out" if count.beaters(card.index) else "Nobody can beat it"
        if count.out & count.pedros and _partner_may_trump(count):
            return f"{top}, so your partner can safely drop a Pedro on it."
        return f"{top}, so the trick is yours, and it pulls their trumps."
    if pedros_held:
        yours = "Pedros" if pedros_held == count.pedros else "Pedro"
        return f"It is not a trump, so your {yours} can wait for a safer trick."
    if count.trumps:
        yours = "trumps" if count.trumps.bit_count() > 1 else "trump"
        return f"It scores nothing, and saves your {yours} for later."
    return "You have no trumps left, so lead a card that gives away no points."


def _why_pull(count: Count, pedros_held: int) -> str:
    """Why to lead a trump that can be beaten."""
    if count.masters:
        top = CARDS[count.strongest(count.masters)].symbol
        return f"It forces out their trumps, and saves your {top} to win a later trick."
    if pedros_held:
        gain = "which could catch your Pedro"
    elif count.out & count.pedros:
        gain = "and may flush out a Pedro"
    else:
        gain = "leaving them fewer for later tricks"
    return f"It may lose, but it forces out their trumps, {gain}."


def _follow(count: Count, card: Card) -> str:
    if _is_winning(count, card):
        return _winning(count, card)
    fate, best = _fate(count, card), CARDS[count.best].symbol
    points, holds_pedro = count.points(1 << card.index), count.legal & count.pedros
    if fate == "won":
        if shedding := _shedding(count, card):
            return f"Your partner's {best} is sure to win, so {shedding}."
        gift = "this point is safe on it" if points else "play a card you can spare"
        return f"{_why_partner_wins(count)}, so {gift}."
    if count.partner_winning:
        if holds_pedro:
            return f"Your partner's {best} may yet be beaten, so keep your Pedro back."
        return f"Your partner's {best} is winning so far, so there is no need to beat it."
    if winners := count.legal & count.beaters(count.best):
        return _duck(count, card, winners)
    if mask_of(count.view.hand) & count.beaters(count.best):
        return f"You must follow suit and cannot win, {_discard(count, card)}."
    return f"You cannot beat the {best}, {_discard(count, card)}."


def _why_partner_wins(count: Count) -> str:
    best = CARDS[count.best].symbol
    if len(count.view.trick) == SEATS - 1:
        return f"You play last, and your partner's {best} is winning"
    if count.out & count.beaters(count.best):
        return f"The last player has no trump for your partner's {best}"
    if not count.beaters(count.best):
        return f"Nothing beats your partner's {best}"
    return f"No trump above your partner's {best} is still out"


def _shedding(count: Count, card: Card) -> str:
    """Why to throw a plain card that is not the lowest, if it is to be out of its suit."""
    view, plain = count.view, cards_of(count.plain)
    is_last = [one for one in plain if one.suit is card.suit] == [card]
    helps = view.rules.follow == "strict" and any(map(view.is_trump, view.hand))
    if helps and is_last and card.rank > min(one.rank for one in plain):
        return f"shed your last {card.suit.word[:-1]}, to trump that suit later"
    return ""


def _duck(count: Count, card: Card, winners: int) -> str:
    view, saved = count.view, CARDS[count.weakest(winners & ~count.pedros or winners)]
    if count.pedros >> saved.index & 1:
        if _fate(count, saved) == "won":
            return "It saves your Pedro for a later trick."
        return "Your Pedro could be caught here, so save it for a safer trick."
    what = saved.symbol
    if view.is_trump(saved) and not view.is_trump(card) and count.trumps.bit_count() > 1:
        what = "trumps"
    if not count.at_stake:
        yet = " yet" * (len(view.trick) < SEATS - 1)
        return f"No point is in this trick{yet}, so save your {what} for later."
    leave = (
        "Leave this trick to your partner" if _fate(count, card) == "open" else "Let this trick go"
    )
    return f"{leave}, and save your {what} for later."


def _discard(count: Count, card: Card) -> str:
    if count.legal & count.pedros:
        return "so give up this card and keep your Pedro"
    if shedding := _shedding(count, card):
        return f"so {shedding}"
    if not count.view.points_of(card):
        return "so give up a card that scores nothing"
    if not count.points(1 << card.index):
        return "but this card scores for you, whoever wins the trick"
    if _fate(count, card) == "open":
        return "but your partner may, and win this point"
    best = CARDS[count.strongest(count.legal)]
    if best != card:
        return f"so give up this point and keep your {best.symbol}"
    return "so give up this point, which you would miss least"


def _winning(count: Count, card: Card) -> str:
    if _fate(count, card) == "won":
        points = count.at_stake + count.points(1 << card.index)
        prize = f"the trick and {counted(points, 'point')}" if points else "the trick"
        return f"No opponent can beat it, so your team takes {prize}."
    best = CARDS[count.best].symbol
    beats = f"It beats your partner's {best}" if count.partner_winning else f"It beats the {best}"
    pedros = count.threats & count.pedros
    if count.at_stake:
        guard = "guard" if count.partner_winning else "win"
        stake = counted(count.at_stake, "point").removeprefix("1 ")
        return f"{beats}, and may {guard} the {stake} in this trick."
    if pedros and not pedros & count.beaters(card.index):
        return "It is high enough that no opponent can win this trick with a Pedro."
    if count.partner_winning:
        return f"{beats}, and makes the trick harder for them to take."
    return f"{beats}, so it may win the trick."


def drawback(study: Study[PedroView], option: Option) -> str:
    view, move, best = study.view, option.move, study.best.move
    if isinstance(move, Play) and isinstance(best, Play) and (said := _misplay(view, move, best)):
        return said
    if score.is_for_the_game(option):
        return f"{score.standing(view)}. This wins the game less often."
    made = option.behind["made"].mean
    if odds.has_bid(view) and made > 0.01:
        return "It makes the bid less often."
    if not odds.has_bid(view) and made < -0.01:
        return "It sets them less often."
    return "It brings your team fewer points." if option.behind["points"].mean > 0 else ""


def _misplay(view: PedroView, move: Play, best: Play) -> str:
    count, card = Count(view), move.card
    fate, better = _fate(count, card), _fate(count, best.card)
    if is_pedro(view, move) and fate != "won" and not is_pedro(view, best):
        return caution(view, move)
    if is_pedro(view, best) and better == "won" and not is_pedro(view, move):
        return "It misses a safe chance to bring your Pedro home."
    if count.at_stake and fate == "lost" and better != "lost":
        return f"It lets them have this trick, and {_points(count.at_stake)}."
    if count.points(1 << card.index) > count.points(1 << best.card.index) and fate != "won":
        return "It gives them a point." if fate == "lost" else "It puts a point at risk."
    if not view.trick and better == "won" and fate != "won":
        return "It passes up a sure trick."
    if view.is_trump(card) and not view.is_trump(best.card):
        return "It spends a trump."
    return ""
