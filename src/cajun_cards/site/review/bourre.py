"""What a review of Bourré writes on the table."""

from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.site.review.captions import Captions
from cajun_cards.text.bourre.results import why_absent
from cajun_cards.text.narration import Narrator


class BourreCaptions(Captions[BourreView]):
    """The pot, and who is in for it."""

    def stakes(self, view: BourreView, narrator: Narrator) -> str:
        return "" if view.turn is None else f"Pot {view.pot:,} · Bourré costs {view.penalty:,}"

    def lines(self, rules: BourreRules) -> dict[str, int]:
        return {"Broke": 0, "Even": rules.chips}

    def status(self, view: BourreView, seat: int) -> str:
        if seat not in view.dealt_in:
            return why_absent(view, seat)
        if seat in view.stayed:
            return f"won {view.tricks_won[seat]}" if view.tricks else "stayed"
        return "passed" if seat in view.passed else ""
