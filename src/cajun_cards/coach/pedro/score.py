"""When the score of a game of Pedro is the reason for a move, and how to say so."""

from cajun_cards.coach.study import Estimate, Option
from cajun_cards.games.pedro.deal import ALL_POINTS
from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.narration import counted


def scores(view: PedroView) -> tuple[int, int]:
    """This seat's team's, and the other's."""
    assert view.seat is not None
    team = team_of(view.seat)
    return view.scores[team], view.scores[1 - team]


def is_last_hand(view: PedroView) -> bool:
    return view.hand_number == view.rules.hands


def they_may_go_out(view: PedroView) -> bool:
    """Whether one ordinary hand could take the other team to the target."""
    return view.rules.target - scores(view)[1] <= ALL_POINTS


def may_lose_now(view: PedroView) -> bool:
    ours, theirs = scores(view)
    return they_may_go_out(view) or (is_last_hand(view) and ours < theirs)


def is_for_the_game(other: Option | None) -> bool:
    """Whether the coach's move gives up points beside another, for a better chance at the game."""
    if other is None or not other.behind["game"].exceeds(0):
        return False
    gain = other.behind["gain"]
    return Estimate(-gain.mean, gain.error).exceeds(0)


def standing(view: PedroView) -> str:
    """What matters about the score, to begin a sentence."""
    ours, theirs = scores(view)
    we_need, they_need = view.rules.target - ours, view.rules.target - theirs
    lead = f"{abs(ours - theirs):,} {'ahead' if ours > theirs else 'behind'}"
    lead = "you are tied" if ours == theirs else f"you are {lead}"
    if is_last_hand(view):
        return f"It is the last hand, and {lead}"
    if they_need <= ALL_POINTS:
        return f"They need only {_need(they_need)} to win"
    if we_need <= ALL_POINTS:
        return f"You need only {_need(we_need)} to win"
    return f"In a game to {view.rules.target:,}, {lead}"


def _need(points: int) -> str:
    return counted(points, "point") if points > 0 else "a made bid"
