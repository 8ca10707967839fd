"""Pedro in the arena, where a bot is measured by the share of games that its team wins."""

from typing import TypedDict

from cajun_cards.arena.figures import BotFigures, Estimate, Headline, PlayFigures
from cajun_cards.arena.intervals import Pair
from cajun_cards.arena.measures import Lineup, Measures
from cajun_cards.arena.tally import Key, Tally
from cajun_cards.engine.game import Game
from cajun_cards.games.pedro.bids import all_bids
from cajun_cards.games.pedro.events import Scored
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.games.pedro.sheet import ending


class PedroBotFigures(BotFigures):
    """How often a bot won the bid, and how often it then made it."""

    bid_rate: float | None
    made_rate: float | None


class BidFigures(TypedDict):
    """How many hands one bid won, and in how many of those it was made."""

    hands: int
    made: int


class PedroPlayFigures(PlayFigures):
    """How Pedro plays. docs/arena.md describes each figure."""

    reached_target_rate: float | None
    made_rate: float | None
    fourteen_28_rate: float | None
    bids: dict[str, BidFigures]


class PedroMeasures(Measures[PedroBotFigures, PedroPlayFigures]):
    """Games won, margins and bids."""

    default_hands = 200  # only a backstop: bots that overbid never reach the target
    rules: PedroRules

    def observe(self, game: Game, lineup: Lineup, tally: Tally) -> dict[Key, Pair]:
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

    def headline(self, tally: Tally) -> Headline:
        margin = tally.ratios["margin"].amount()
        return {"measure": "win_share", **self.score(tally, 0), "margin": margin}

    def bot_figures(self, tally: Tally, bot: int, name: str) -> PedroBotFigures:
        return {
            "name": name,
            **self.score(tally, bot),
            "bid_rate": tally.rate(("bidder", bot), ("dealt", bot)),
            "made_rate": tally.rate(("bidder_made", bot), ("bidder", bot)),
        }

    def play_figures(self, tally: Tally) -> PedroPlayFigures:
        counts = tally.counts
        return {
            "hands_per_game": tally.rate("hands", "games"),
            "reached_target_rate": tally.rate("reached_target", "games"),
            "tie_rate": tally.rate("tied", "games"),
            "made_rate": tally.rate("made", "hands"),
            "fourteen_28_rate": tally.rate("doubles", "hands"),
            "bids": {
                bid.label: {"hands": hands, "made": counts["made", bid.points]}
                for bid in all_bids(self.rules)
                if (hands := counts["bid", bid.points])
            },
            "dealer_edge": tally.ratios["dealer_edge"].amount(),
        }


def _lead(points: tuple[int, ...], seat: int) -> int:
    return points[team_of(seat)] - points[1 - team_of(seat)]
