"""Bourré in the arena, where a bot is measured by the antes that it wins in a hand."""

from cajun_cards.arena.figures import BotFigures, Estimate, Headline, PlayFigures, Spread
from cajun_cards.arena.intervals import Pair
from cajun_cards.arena.measures import Lineup, Measures
from cajun_cards.arena.tally import Key, Tally
from cajun_cards.engine.game import Game
from cajun_cards.engine.moves import WIDOW
from cajun_cards.games.bourre.events import Settled
from cajun_cards.games.bourre.rules import BourreRules

_EVEN_SPLIT = 840  # divides among any number of seats, so the dealer's edge stays an integer


class BourreBotFigures(BotFigures):
    """How often a bot stayed, and how often it then went bourré."""

    stay_rate: float | None
    bourre_rate: float | None


class BourrePlayFigures(PlayFigures):
    """How Bourré plays. docs/arena.md describes each figure."""

    ended_early_rate: float | None
    stay_rate: float | None
    bourre_rate: float | None
    unopposed_rate: float | None
    passed_out_rate: float | None
    widow_rate: float | None
    pot: Spread


class BourreMeasures(Measures[BourreBotFigures, BourrePlayFigures]):
    """Chips won, stays, bourrés and pots."""

    default_hands = 20
    rules: BourreRules

    def observe(self, game: Game, lineup: Lineup, tally: Tally) -> dict[Key, Pair]:
        hands, edge = game.hand_number, 0
        history = list(game.history())
        for hand in history:
            line = hand.result
            assert isinstance(line, Settled)
            _count(line, lineup, tally)
            tally.counts["widows"] += hand.moves.count(WIDOW)
            changes = line.changes
            average = sum(changes) * _EVEN_SPLIT // len(line.dealt_in)
            edge += changes[hand.opening.dealer] * _EVEN_SPLIT - average
        tally.counts["ended_early"] += hands != self.rules.hands
        pairs: dict[Key, Pair] = {"dealer_edge": (edge, hands * _EVEN_SPLIT)}
        start, end = history[0].opening.scores, game.balances
        for bot in set(lineup):
            won = [end[seat] - start[seat] for seat, its in enumerate(lineup) if its == bot]
            pairs["score", bot] = sum(won), len(won) * hands
        return pairs

    def score(self, tally: Tally, bot: int) -> Estimate:
        return tally.ratios["score", bot].amount(self.rules.ante)

    def headline(self, tally: Tally) -> Headline:
        won = self.score(tally, 0)
        return Headline(
            measure="antes_per_hand", mean=won["mean"], low=won["low"], high=won["high"]
        )

    def bot_figures(self, tally: Tally, bot: int, name: str) -> BourreBotFigures:
        return {
            "name": name,
            **self.score(tally, bot),
            "stay_rate": tally.rate(("stayed", bot), ("dealt", bot)),
            "bourre_rate": tally.rate(("bourre", bot), ("stayed", bot)),
        }

    def play_figures(self, tally: Tally) -> BourrePlayFigures:
        return {
            "hands_per_game": tally.rate("hands", "games"),
            "ended_early_rate": tally.rate("ended_early", "games"),
            "stay_rate": tally.rate("stayed", "dealt"),
            "bourre_rate": tally.rate("bourre", "stayed"),
            "tie_rate": tally.rate("tied", "hands"),
            "unopposed_rate": tally.rate("unopposed", "hands"),
            "passed_out_rate": tally.rate("passed_out", "hands"),
            "widow_rate": tally.rate("widows", "hands"),
            "pot": tally.pots.summary(self.rules.ante),
            "dealer_edge": tally.ratios["dealer_edge"].amount(self.rules.ante),
        }


def _count(line: Settled, lineup: Lineup, tally: Tally) -> None:
    counts = tally.counts
    stayed = [seat for seat in line.dealt_in if line.tricks[seat] is not None]
    for name, seats in (("dealt", line.dealt_in), ("stayed", stayed), ("bourre", line.bourre)):
        counts[name] += len(seats)
        counts.update((name, lineup[seat]) for seat in seats)
    counts["hands"] += 1
    counts["tied"] += len(stayed) > 1 and line.winner is None
    counts["unopposed"] += len(stayed) == 1
    counts["passed_out"] += not stayed
    tally.pots.add(line.pot)
