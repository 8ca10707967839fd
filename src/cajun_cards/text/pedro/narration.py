"""Pedro's events as sentences."""

from typing import ClassVar

from cajun_cards.engine.events import GameOver, HandEnded, Passed, TrumpNamed
from cajun_cards.games.pedro.events import (
    BidMade,
    Buried,
    Kept,
    MadeSix,
    PointsTaken,
    Scored,
)
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.games.pedro.sheet import ending
from cajun_cards.text.narration import Narration, Narrator, Sentences, sentence


def _bid(n: Narrator, event: BidMade) -> str:
    return f"{n.who(event.seat)} {'had to bid, and ' if event.forced else ''}bid {event.bid.label}."


def _took_points(n: Narrator, event: PointsTaken) -> str:
    return f"{n.team(event.team)} scored {event.points} for the {event.card.symbol}."


def _scored(n: Narrator, event: Scored) -> str:
    team = team_of(event.bidder)
    outcome = "made it" if event.made else "went set"
    said = f"{n.team(team)} bid {event.bid.label}, took {event.points[team]}, and {outcome}."
    assert isinstance(n.rules, PedroRules)
    if max(event.scores) >= n.rules.target and ending(n.rules, event) is None:
        said += f" Reaching {n.rules.target:,} is not enough: a team goes out on its own bid."
    return said


class PedroNarration(Narration):
    """Pedro's narration, which adds the bidding, making six and the points."""

    sentences: ClassVar[Sentences] = {
        **Narration.sentences,
        **sentence(BidMade, _bid),
        **sentence(Kept, lambda n, e: f"{n.who(e.seat)} kept the {e.card.symbol}."),
        **sentence(MadeSix, lambda n, e: f"{n.who(e.seat)} made six."),
        **sentence(Buried, lambda n, e: f"{n.who(e.seat)} buried the {e.card.symbol}."),
        **sentence(PointsTaken, _took_points),
        **sentence(Scored, _scored),
    }
    said_aloud = (Passed, BidMade, TrumpNamed, Buried)
    face_up = (Buried,)

    def why_over(self, narrator: Narrator, over: GameOver, last: HandEnded | None) -> str:
        rules, usual = narrator.rules, super().why_over(narrator, over, last)
        assert isinstance(rules, PedroRules)
        if last is None or max(last.scores) < rules.target:
            return usual
        if rules.going_out == "own_bid":
            if over.reason == "target":
                return "The bidders made their bid, and went out."
            return f"{usual} Nobody went out on their own bid, so it goes by the score."
        if min(last.scores) < rules.target:
            return usual
        if rules.going_out == "bidders":
            return "Both teams went out, so the bidders win."
        if min(last.scores) == max(last.scores):
            return "Both teams went out on the same score, so the bidders win."
        return "Both teams went out, so the higher score wins."
