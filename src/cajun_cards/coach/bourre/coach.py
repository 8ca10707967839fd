"""The coach for Bourré."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from cajun_cards.coach.bourre import declaring, odds, playing, standing
from cajun_cards.coach.game_coach import Explanation, GameCoach, GoodCards
from cajun_cards.coach.study import Estimate, Option, Study
from cajun_cards.engine.cards import SUITS, Card
from cajun_cards.engine.moves import PASS, STAY, WIDOW, Draw, Move
from cajun_cards.games.bourre.int_rules import int_rules
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.text.narration import sentences

_MISTAKE_IN_POTS = 0.1
_MARGIN, _A_SLIP = 40, 50
"""In the search's tolerances: 2% and 2.5% of the pot."""
_HIGH_CARDS = (
    GoodCards("aces", 2, lambda card, trump: card.rank == 14),
    GoodCards("kings and queens", 1, lambda card, trump: card.rank in (12, 13)),
)


class BourreCoach(GameCoach[BourreView]):
    """Coaches for chips, and near its end for the game. It measures a loss against the pot."""

    good_cards = (
        GoodCards("trumps", 2, lambda card, trump: card.suit is trump),
        GoodCards("top trumps", 2, lambda card, trump: card.suit is trump and card.rank >= 12),
        GoodCards("plain aces", 1, lambda card, trump: card.suit is not trump and card.rank == 14),
    )
    renamings = tuple(permutations(range(len(SUITS))))

    def good_cards_under(self, rules: BourreRules) -> tuple[GoodCards, ...]:
        """A trump that is named is the dealer's choice, and no part of the luck of the deal."""
        return _HIGH_CARDS if int_rules(rules).trump_named else self.good_cards

    def rivals(self, view: BourreView, ranked: Sequence[Move]) -> Sequence[Move]:
        if view.phase == "declare":
            return sorted(ranked[1:], key=lambda move: move != PASS)
        if playing.dear_cards(view, ranked[0]):
            return [move for move in ranked if not playing.dear_cards(view, move)][:1]
        return super().rivals(view, ranked)

    def margin(self, view: BourreView, first: Move, other: Move) -> float:
        if view.phase == "declare":  # the hint shows the sum, so its sign decides
            return 0.0
        usual = playing.dear_cards(view, first) and not playing.dear_cards(view, other)
        return -_A_SLIP if usual else _MARGIN

    def bias(self, view: BourreView, move: Move, figures: Mapping[str, Estimate]) -> float:
        return declaring.bias(view, move, figures) if move in (STAY, WIDOW) else 0.0

    def chances(self, view: BourreView, option: Option) -> dict[str, float]:
        return {name: chance.mean for name, chance in odds.chances(option).items()}

    def numbers(self, view: BourreView, option: Option) -> str:
        return odds.numbers(view, option)

    def merits(self, view: BourreView, option: Option) -> Mapping[str, float]:
        return odds.merits(view, option)

    def standing(self, view: BourreView) -> str:
        return standing.in_words(view)

    def explain(self, study: Study[BourreView]) -> Explanation:
        view, best, rival = study.view, study.best, study.rival
        if rival is None or not standing.is_for_the_game(rival):
            return (declaring.explain if view.phase == "declare" else playing.explain)(study)
        if view.phase == "declare":
            return standing.why_declare(view, best.move)
        said = playing.fact(view, best.move)
        where, more = f"{standing.in_words(view)}.", sentences(said.reason, said.more)
        if isinstance(best.move, Draw):  # its cards take up the words
            return Explanation(f"{standing.BEST_CHANCE} the game.", sentences(where, more))
        return Explanation(f"{where} {standing.BEST_CHANCE}.", more)

    def drawback(self, study: Study[BourreView], option: Option) -> str:
        if standing.is_for_the_game(option):
            return f"{standing.in_words(study.view)}. This wins the game less often."
        words = declaring.drawback if study.view.phase == "declare" else playing.drawback
        return words(study, option)

    def mistake_size(self, view: BourreView) -> float:
        return _MISTAKE_IN_POTS * max(1, view.prize)

    def placed_cards(self, view: BourreView) -> tuple[Card, ...]:
        """The turned card, which is always a trump, and the dealer's or nobody's."""
        return (view.turned,) if view.turned else ()
