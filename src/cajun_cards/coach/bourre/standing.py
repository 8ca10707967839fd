"""When winning a game of Bourré, and not its chips, is the reason for a move."""

from cajun_cards.bots.exact.reasons import Reason
from cajun_cards.coach.game_coach import Explanation
from cajun_cards.coach.study import Option
from cajun_cards.engine.moves import PASS, Move
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.text.narration import counted

BEST_CHANCE = "It's your best chance to win"


def is_for_the_game(other: Option) -> bool:
    """Whether the coach's move beats another by the game, where the chips do not bear it out."""
    if other.flaw in (Reason.RISKS_GAME, Reason.LOSES_GAME):
        return True
    return (
        other.behind["gain"].mean < 0 < min(other.behind[name].mean for name in ("game", "value"))
    )


def why_declare(view: BourreView, move: Move) -> Explanation:
    aim = BEST_CHANCE
    if view.chips_ahead > 0:
        aim = "Protect your lead" if move == PASS else "Passing could let someone catch you"
    elif move != PASS and view.chips_ahead < 0 and view.hands_left == 1:
        aim = "You need this pot"
    more = "It costs chips on average, but it wins the game more often."
    return Explanation(f"{in_words(view)}. {aim}.", more)


def in_words(view: BourreView) -> str:
    """How near the end is and where this seat stands, to begin a sentence."""
    when = "It is the last hand" if view.hands_left == 1 else "The game may end soon"
    if not (lead := view.chips_ahead):
        return f"{when}, and you share the lead"
    return f"{when}, and you are {counted(abs(lead), 'chip')} {'ahead' if lead > 0 else 'behind'}"
