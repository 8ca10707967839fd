"""What each game counts, and the figures that it makes of the counts."""

from dataclasses import dataclass
from typing import Any, ClassVar

from cajun_cards.arena.intervals import Estimate, Pair
from cajun_cards.arena.plan import Lineup
from cajun_cards.arena.tally import Key, Tally
from cajun_cards.engine.game import Game
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.bourre.events import Settled
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.pedro.events import Scored
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.pedro.scoring import ALL_POINTS, team_of
from cajun_cards.games.pedro.sheet import bid_of, ending

_EVEN_SPLIT = 840  # divides among any number of seats, so the dealer's edge stays an integer


@dataclass(frozen=True)
class BourreMeasures:
    headline: ClassVar[str] = "antes_per_hand"
    rules: BourreRules

    def observe(self, game: Game, lineup: Lineup, tally: Tally) -> dict[Key, Pair]:
        """Count a finished game into `tally`, and give its part of each ratio."""
        hands, edge = game.hand_number, 0
        for hand in game.history():
            line = hand.result
            assert isinstance(line, Settled)
            self._count(line, lineup, tally)
            tally.counts["widows"] += sum(move.kind == "widow" for move in hand.moves)
            changes = line.changes
            average = sum(changes) * _EVEN_SPLIT // len(line.dealt_in)
            edge += changes[hand.opening.dealer] * _EVEN_SPLIT - average
        tally.counts["ended_early"] += hands != self.rules.hands
        pairs: dict[Key, Pair] = {"dealer_edge": (edge, hands * _EVEN_SPLIT)}
        for bot in set(lineup):
            stacks = [chips for chips, its in zip(game.scores, lineup, strict=True) if its == bot]
            pairs["score", bot] = sum(stacks) - len(stacks) * self.rules.chips, len(stacks) * hands
        return pairs

    def _count(self, line: Settled, lineup: Lineup, tally: Tally) -> None:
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

    def score(self, tally: Tally, bot: int) -> Estimate:
        return tally.ratios["score", bot].amount(self.rules.ante)

    def habits(self, tally: Tally, bot: int) -> dict[str, Any]:
        return {
            "stay_rate": tally.rate(("stayed", bot), ("dealt", bot)),
            "bourre_rate": tally.rate(("bourre", bot), ("stayed", bot)),
        }

    def beside_headline(self, tally: Tally) -> dict[str, Any]:
        return {}

    def play(self, tally: Tally) -> dict[str, Any]:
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
            "dealer_edge": tally.ratios["dealer_edge"].amount(self.rules.ante)._asdict(),
        }


@dataclass(frozen=True)
class PedroMeasures:
    headline: ClassVar[str] = "win_share"
    rules: PedroRules

    def observe(self, game: Game, lineup: Lineup, tally: Tally) -> dict[Key, Pair]:
        """Count a finished game into `tally`, and give its part of each ratio."""
        counts, hands, edge = tally.counts, game.hand_number, 0
        for hand in game.history():
            line = hand.result
            assert isinstance(line, Scored)
            bidder = lineup[line.bidder]
            counts.update(["hands", ("bid", line.bid.points), ("bidder", bidder)])
            counts.update(("dealt", bot) for bot in set(lineup))
            if line.made:
                counts.update(["made", ("made", line.bid.points), ("bidder_made", bidder)])
            counts["doubles"] += line.bid.double
            counts["reached_target"] += ending(self.rules, line) is not None
            edge += _lead(line.changes, hand.opening.dealer)
        tied = len(game.winners) == len(lineup)
        counts["tied"] += tied
        pairs: dict[Key, Pair] = {
            "dealer_edge": (edge, hands),
            "margin": (_lead(game.scores, lineup.index(0)), hands),
        }
        for bot in set(lineup):
            pairs["score", bot] = (1 if tied else 2 * (lineup.index(bot) in game.winners)), 2
        return pairs

    def score(self, tally: Tally, bot: int) -> Estimate:
        return tally.ratios["score", bot].share()

    def habits(self, tally: Tally, bot: int) -> dict[str, Any]:
        return {
            "bid_rate": tally.rate(("bidder", bot), ("dealt", bot)),
            "made_rate": tally.rate(("bidder_made", bot), ("bidder", bot)),
        }

    def beside_headline(self, tally: Tally) -> dict[str, Any]:
        return {"margin": tally.ratios["margin"].amount()._asdict()}

    def play(self, tally: Tally) -> dict[str, Any]:
        counts = tally.counts
        return {
            "hands_per_game": tally.rate("hands", "games"),
            "reached_target_rate": tally.rate("reached_target", "games"),
            "tie_rate": tally.rate("tied", "games"),
            "made_rate": tally.rate("made", "hands"),
            "fourteen_28_rate": tally.rate("doubles", "hands"),
            "bids": {
                bid_of(size, self.rules.double_fourteen).label: {
                    "hands": counts["bid", size],
                    "made": counts["made", size],
                }
                for size in range(1, ALL_POINTS + 1)
                if counts["bid", size]
            },
            "dealer_edge": tally.ratios["dealer_edge"].amount()._asdict(),
        }


def measures_for(rules: HouseRules) -> BourreMeasures | PedroMeasures:
    if isinstance(rules, BourreRules):
        return BourreMeasures(rules)
    assert isinstance(rules, PedroRules)
    return PedroMeasures(rules)


def _lead(points: tuple[int, ...], seat: int) -> int:
    return points[team_of(seat)] - points[1 - team_of(seat)]
