"""What a review of Pedro writes on the table."""

from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.site.review.captions import Captions
from cajun_cards.text.narration import Narrator


class PedroCaptions(Captions[PedroView]):
    """The bids, and the points taken so far."""

    def stakes(self, view: PedroView, narrator: Narrator) -> str:
        if view.bid is None or view.bidder is None:
            return "Nobody has bid yet."
        team = team_of(view.bidder)
        taken = f" · took {view.points[team]} to {view.points[1 - team]}" if view.tricks else ""
        return f"{narrator.who(view.bidder)} bid {view.bid.label}{taken}"

    def status(self, view: PedroView, seat: int) -> str:
        said = {who: "passed" if bid is None else f"bid {bid.label}" for who, bid in view.bids}
        return said.get(seat, "")
