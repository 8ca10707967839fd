"""Pedro in the terminal."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from cajun_cards.cli.terminal.answers import named_cards, numbered, without
from cajun_cards.cli.terminal.game_ui import GameUI, dealer_fact, trump_fact
from cajun_cards.cli.terminal.layout import change, columns
from cajun_cards.cli.terminal.questions import (
    Question,
    card_question,
    play_question,
    trump_question,
)
from cajun_cards.engine.errors import IllegalMoveError
from cajun_cards.engine.moves import PASS, Bid, Bury, Keep, Move
from cajun_cards.games.pedro.deal import ALL_POINTS, SEATS
from cajun_cards.games.pedro.events import Scored
from cajun_cards.games.pedro.scoring import team_of
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.narration import Narrator, counted, figure, symbols
from cajun_cards.text.pedro.rulebook import goal, top_bids
from cajun_cards.text.per_game import sheet_line
from cajun_cards.text.results import SheetLine


class PedroUI(GameUI[PedroView, Scored]):
    """Pedro in the terminal: the bidding, making six and the teams' points."""

    def question(self, view: PedroView) -> Question:
        if isinstance(view.legal_moves[0], Bury):
            return _bury(view)
        phases = {"bid": _bid, "trump": _trump, "keep": _keep}
        return phases.get(view.phase, play_question)(view)

    def stakes(self, view: PedroView, narrator: Narrator) -> list[list[str]]:
        facts = [trump_fact(view), dealer_fact(view, narrator)]
        if view.bid and view.bidder is not None:
            facts.insert(1, f"{narrator.who(view.bidder)} bid {view.bid.label}")
        if view.buried:
            facts.append(f"Buried {symbols(view.buried)}")
        scores = [f"{narrator.team(team)}: {score}" for team, score in enumerate(view.scores)]
        return [facts, [*scores, goal(view.rules)]]

    def standing(self, view: PedroView, seat: int) -> str:
        if view.phase == "play" or view.tricks:
            return f"team took {view.points[team_of(seat)]}"
        return "your partner" if view.seat == (seat + 2) % SEATS else ""

    def said(self, view: PedroView, seat: int) -> Text:
        bids = dict(view.bids)
        if view.trump or seat not in bids:
            return Text()
        bid = bids[seat]
        return Text(f"bid {bid.label}") if bid else Text("passed", "dim")

    def sheet(self, lines: Sequence[Scored], end: SheetLine | None, narrator: Narrator) -> Table:
        rows = columns(("Hand", "Bid"), narrator.sides)
        for number, note, cells in (sheet_line(line, narrator) for line in lines):
            sums = (
                Text.assemble(change(cell.change), " = ", (figure(cell.score).rjust(3), "bold"))
                for cell in cells
            )
            rows.add_row(str(number), Text(note), *sums)
        return rows


def _bid(view: PedroView) -> Question:
    bids = [move for move in view.legal_moves if isinstance(move, Bid)]
    # A number that can be bid is always that bid. Otherwise 1 is the first choice, as elsewhere.
    key = "0" if Bid(1) in bids else "1"
    keys: dict[str, Move] = {"p": PASS, "0": PASS, "1": Bid(1)}
    menu = {}
    if PASS in view.legal_moves:
        keys[key], menu[key] = PASS, "pass"
    elif key == "1":
        keys[key], menu[key] = bids[0], f"the lowest bid, {bids[0].label}"
    lower = [bid.label for bid in bids if bid.points < ALL_POINTS]
    if lower:
        menu[f"{lower[0]} to {lower[-1]}" if len(lower) > 1 else lower[0]] = "bid that many"
    menu |= {str(bid.points): f"bid {bid.label}" for bid in bids[len(lower) :]}
    return Question(
        "Your bid?" if PASS in view.legal_moves else "The others passed, so you must bid.",
        "Bid the number of points that you and your partner will take, out of 14, if you name "
        "trump. Each Pedro is worth 5, and the ace, jack, ten and 2 of trumps 1 each. Fall short, "
        f"and the bid comes off your score. {top_bids(view.rules)}",
        menu,
        keys,
        verb=Bid.kind,
    )


def _trump(view: PedroView) -> Question:
    return trump_question(
        view,
        "You won the bid. Which suit is trump?",
        "Everyone keeps their trumps and throws in the rest. The other five of the same color "
        "is a trump too: the off Pedro.",
    )


def _keep(view: PedroView) -> Question:
    numbers = numbered(view.pick, view)

    def read(words: list[str]) -> list[Move]:
        cards = named_cards(without(Keep.kind, words), numbers)
        if len(cards) > view.to_keep:
            raise IllegalMoveError(f"That is too many: keep {view.to_keep} to make six.")
        return [Keep(card) for card in cards]

    return Question(
        f"Keep {counted(view.to_keep, 'more card')} to make six. Which?",
        "Everyone plays with six cards, so fill your hand from the plain cards on offer. They "
        "hold no points. Type their numbers or their names, one at a time or all together.",
        {number: card.symbol for card, number in numbers.items()},
        read_cards=read,
    )


def _bury(view: PedroView) -> Question:
    return card_question(
        view,
        "You have more than six trumps. Bury which?",
        "You may play with only six cards, so an extra trump is buried, face up, and wins "
        "nothing. It cannot be a point card. Type the number under it, or its name.",
    )
