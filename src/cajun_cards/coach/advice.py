"""A hint: the move and one reason, and behind that the chances and what else could be done."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cajun_cards.bots import check_effort
from cajun_cards.bots.exact.reasons import Reason
from cajun_cards.coach.game_coach import Explanation
from cajun_cards.coach.per_game import COACHES
from cajun_cards.coach.rounding import amount, so_many
from cajun_cards.coach.search import study
from cajun_cards.coach.study import MISTAKE_IN_GAMES, SLIP, Option, Study
from cajun_cards.engine.errors import RulesError, quoted
from cajun_cards.engine.moves import PASS, Move
from cajun_cards.engine.view import View
from cajun_cards.games.registry import variant_of
from cajun_cards.text.move_text import doing, to_do
from cajun_cards.text.narration import sentences

_MOST_WORDS = 20


@dataclass(frozen=True)
class Alternative:
    """A move that the coach weighed, and did not choose. `str` gives all that it says of it."""

    moves: tuple[Move, ...]
    equal: bool
    """Whether it is about as good as the coach's."""
    verdict: str
    """What it costs, and why."""
    numbers: str
    """Its chances, in round words. It is empty if they would mislead."""
    chances: Mapping[str, float]
    worse: bool
    """Whether it is clearly behind the coach's. A move may be neither this nor `equal`."""

    def __str__(self) -> str:
        return sentences(f"{to_do(self.moves)}.", self.verdict, self.numbers)


@dataclass(frozen=True)
class Advice:
    """What the coach would do. `str(advice)` is the hint, in 20 words at most."""

    moves: tuple[Move, ...]
    """One move or, in making six, every card to keep."""
    chances: Mapping[str, float]
    numbers: str
    """The figure that ends the hint, if its reason rests on one."""
    reason: str
    details: str = ""
    """The rest of why, and then the chances or the arithmetic, with a line for each paragraph."""
    others: tuple[Alternative, ...] = ()
    """The runner-up first, but bids above the coach's keep their own order."""
    outlook: str = field(default="", kw_only=True)
    """All of the move's chances in round words, as each of `others` has them in `numbers`."""

    @property
    def move(self) -> Move:
        return self.moves[0]

    def __str__(self) -> str:
        return sentences(f"{to_do(self.moves)}.", self.reason, self.numbers)


def advise(view: View, *, effort: float = 1.0) -> Advice:
    """A hint for the seat whose turn it is, from its view alone."""
    if not isinstance(view, View):
        raise RulesError(f"Advice needs a view, such as game.view(game.turn), not {quoted(view)}.")
    return advice_from(study(view, check_effort(effort)))


def advice_from(found: Study[Any]) -> Advice:
    view, best = found.view, found.best
    coach = COACHES[view.rules.game]
    reason, more, figure, sums = _for_the_game(found) or coach.explain(found)
    figure *= _fits(found, reason, figure)
    outlook = coach.numbers(view, best)
    details = "\n".join(filter(None, [more, sums or outlook * (outlook != figure)]))
    others = tuple(_alternative(found, one) for one in found.others if not view.decided)
    chances = coach.chances(view, best)
    return Advice(best.step, chances, figure, reason, details, others, outlook=outlook)


def _for_the_game(found: Study[Any]) -> Explanation | None:
    """The reason, where the rules alone show that the game hangs on the move."""
    view, move, flaws = found.view, found.best.move, {one.flaw for one in found.others}
    coach = COACHES[view.rules.game]
    if Reason.RISKS_TEAMS_GAME in flaws:
        reason = (
            f"This is a sure way to win the game, if your partner passes{' too' * (move == PASS)}."
        )
    elif Reason.RISKS_GAME in flaws:
        reason = "This is a sure way to win the game."
    elif flaws == {Reason.LOSES_GAME} and 1 < len(found.others) == len(view.legal_moves) - 1:
        reason = f"Anything else loses the game{coach.proviso(view)}."
    elif found.rival and found.rival.flaw is Reason.LOSES_GAME:
        reason = f"{doing([found.rival.step])} would lose the game{coach.proviso(view)}."
    else:
        return None
    standing, caution = f"{coach.standing(view)}.", coach.caution(view, move)
    if _fits(found, standing, reason):
        return Explanation(sentences(standing, reason), caution)
    return Explanation(reason, sentences(standing, caution))


def _fits(found: Study[Any], *said: str) -> bool:
    return len(sentences(to_do(found.best.step), *said).split()) <= _MOST_WORDS


def cost_of(view: View, option: Option) -> str:
    """What a move loses beside the coach's: "about 2 points"."""
    mistake = COACHES[view.rules.game].mistake_size(view)
    in_units, in_games = option.loss / mistake, option.games_lost / MISTAKE_IN_GAMES
    costs = []
    if in_units >= SLIP or in_units >= in_games:
        costs.append(amount(option.loss, variant_of(view.rules).unit))
    if in_games > in_units and (in_games > 2 * in_units or not costs):
        costs.append(so_many(option.games_lost, "game"))
    return ", and ".join(costs)


def fault_of(found: Study[Any], option: Option) -> str:
    """What is wrong with a move, and then what it costs."""
    if flaw := _flaw(found.view, option):
        return flaw
    drawback = COACHES[found.view.rules.game].drawback(found, option)
    return sentences(drawback, f"On average it costs {cost_of(found.view, option)}.")


def _flaw(view: View, option: Option) -> str:
    match option.flaw:
        case Reason.RISKS_GAME:
            return "It passes up a sure way to win the game."
        case Reason.RISKS_TEAMS_GAME:
            return "It passes up a win that is sure if your partner passes."
        case Reason.LOSES_GAME:
            return f"It loses the game{COACHES[view.rules.game].proviso(view)}."
    return ""


def numbers_of(found: Study[Any], option: Option) -> str:
    """A move's chances, unless they would make it look better than the coach's in every way.

    That is rounding or noise, or else the chances leave out what decides, which its verdict says.
    """
    view, coach = found.view, COACHES[found.view.rules.game]
    own, best = coach.merits(view, option), coach.merits(view, found.best)
    if own.keys() == best.keys() and own != best and all(own[name] >= best[name] for name in own):
        return ""
    return coach.numbers(view, option)


def _alternative(found: Study[Any], option: Option) -> Alternative:
    view, coach = found.view, COACHES[found.view.rules.game]
    if worse := not option.equal and found.is_behind(option):
        verdict = fault_of(found, option)
    else:
        verdict = sentences(_worth(found, option), coach.caution(view, option.move))
    numbers, chances = numbers_of(found, option), coach.chances(view, option)
    return Alternative(option.step, option.equal, verdict, numbers, chances, worse)


def _worth(found: Study[Any], option: Option) -> str:
    """Of a move that is not shown to be worse."""
    if option.equal:
        return "It is about as good."
    if option.flaw:
        return _flaw(found.view, option) or "There is nothing to gain by it."
    return "It is probably no better."
