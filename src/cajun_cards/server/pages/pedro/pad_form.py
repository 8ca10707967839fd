"""Writing down a hand of Pedro: the bidder, the bid and the points taken."""

from collections.abc import Mapping
from dataclasses import dataclass

from cajun_cards.games.pedro.bids import allowed_bids
from cajun_cards.games.pedro.deal import ALL_POINTS
from cajun_cards.pad.pedro import PedroLedger, PedroResult
from cajun_cards.pad.state import Pad
from cajun_cards.server.pages.forms import Form
from cajun_cards.server.pages.pad_form import Deal, HandForm, read_number, read_seat


@dataclass(frozen=True)
class PedroDeal(Deal):
    """The options for each field: labels, by the value that the form sends."""

    bidders: dict[int, str]
    bids: dict[int, str]
    points: dict[int, str]


class PedroForm(HandForm[PedroLedger, PedroResult]):
    """The fields `bidder`, `bid` and `taken`."""

    def deal(self, ledger: PedroLedger, form: Form) -> PedroDeal:
        return PedroDeal(
            dealer=ledger.opening.dealer,
            bidders={bidder: ledger.narrator.who(bidder) for bidder in ledger.bidders},
            bids={bid.points: bid.label for bid in allowed_bids(ledger.rules)},
            points={points: str(points) for points in range(ALL_POINTS + 1)},
        )

    def read(self, pad: Pad, form: Form) -> PedroResult:
        bidders = len(pad.players or pad.teams)
        return PedroResult(
            bidder=read_seat(form.get("bidder", ""), bidders, "who won the bid"),
            bid=read_number(form.get("bid", ""), "the bid"),
            taken=read_number(form.get("taken", ""), "the points that the bidders took"),
        )

    def fields(self, result: PedroResult) -> Mapping[str, object]:
        return {"bidder": result.bidder, "bid": result.bid, "taken": result.taken}


HAND_FORM = PedroForm()
