"""Writing down a hand of Pedro: the bidder, the bid and the points taken."""

from collections.abc import Mapping
from dataclasses import dataclass

from cajun_cards.games.pedro.bids import allowed_bids
from cajun_cards.games.pedro.deal import ALL_POINTS
from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.pad.pedro import PedroResult, PedroStanding
from cajun_cards.pad.standing import Names
from cajun_cards.site.common.forms import Form
from cajun_cards.site.pad.fields import (
    Deal,
    HandForm,
    change_fields,
    foul_fields,
    place_of,
    read_change,
    read_foul,
    read_number,
    read_player,
)


@dataclass(frozen=True)
class PedroDeal(Deal):
    """The options for each field: labels, by the value that the form sends."""

    bidders: dict[int, str]
    bids: dict[int, str]
    points: dict[int, str]


class PedroForm(HandForm[PedroStanding, PedroResult]):
    """Pedro's form for a hand: `bidder`, `bid`, `taken`, and each team's change for a foul."""

    def deal(self, now: PedroStanding, names: Names, form: Form) -> PedroDeal:
        bidders = {seat: now.who(one, names) for seat, one in enumerate(dict.fromkeys(now.players))}
        return PedroDeal(
            dealer=now.due,
            dealt_in=tuple(bidders),
            scores=tuple(now.scores[team_of(now.due + step)] for step in (1, 2)),
            pot=None,
            bidders=bidders,
            bids={bid.points: bid.label for bid in allowed_bids(now.rules)},
            points={points: str(points) for points in range(ALL_POINTS + 1)},
        )

    def read(self, now: PedroStanding, players: tuple[int, ...], form: Form) -> PedroResult:
        players = tuple(dict.fromkeys(players))
        agreed = {team: n for team in now.scores if (n := read_change(form, team)) is not None}
        foul = read_foul(form, players, begun=bool(agreed))
        foul = foul and foul.but(instead=agreed or None)
        bidder, bid, taken = (form.get(field, "") for field in ("bidder", "bid", "taken"))
        if foul and foul.kind == "misdeal" and not (bidder or bid):
            return PedroResult(bidder=None, bid=0, taken=None, foul=foul)
        counted = taken or not foul
        return PedroResult(
            bidder=read_player(bidder, players, "who won the bid"),
            bid=read_number(bid, "the bid"),
            taken=read_number(taken, "the points that the bidders took") if counted else None,
            foul=foul,
        )

    def fields(self, result: PedroResult, players: tuple[int, ...]) -> Mapping[str, object]:
        return {
            "bidder": place_of(result.bidder, players),
            "bid": result.bid or None,
            "taken": result.taken,
            **foul_fields(result.foul, players),
            **change_fields((result.foul and result.foul.instead) or {}),
        }
