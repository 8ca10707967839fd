"""A worker's task: one group of games, on the same decks."""

from dataclasses import dataclass, field
from time import perf_counter_ns

from cajun_cards.arena.errors import BOT_FAILURES, Fault, bot_traceback, summary
from cajun_cards.arena.per_game import measures_for
from cajun_cards.arena.plan import Plan
from cajun_cards.arena.randomness import Randomness
from cajun_cards.arena.tally import Tally
from cajun_cards.bots import Bot
from cajun_cards.engine.errors import CardsError, quoted
from cajun_cards.engine.game import LONGEST_NAME, Game
from cajun_cards.engine.moves import Move
from cajun_cards.games.presets import start
from cajun_cards.records import dumps


@dataclass
class Outcome:
    """What a worker sends back from one group."""

    tally: Tally = field(default_factory=Tally)
    records: list[str] = field(default_factory=list)
    """Sent back as text, since a worker may be on another machine."""
    fault: Fault | None = None


def play_group(plan: Plan, group: int, keep_records: bool) -> Outcome:
    outcome, measures = Outcome(), measures_for(plan.rules)
    scores = []
    for number, lineup in enumerate(plan.lineups):
        runner = _GameRunner(plan, Randomness(plan.seed, group), number, outcome.tally)
        if fault := runner.play():
            return Outcome(fault=fault)
        scores.append(measures.observe(runner.game, lineup, outcome.tally))
        if keep_records:
            outcome.records.append(dumps(runner.game))
    outcome.tally.add_group(scores)
    return outcome


class _GameRunner:
    """Plays one game of a group, and times its bots."""

    def __init__(self, plan: Plan, randomness: Randomness, number: int, tally: Tally) -> None:
        lineup = plan.lineups[number]
        self._randomness, self._number = randomness, number
        self._entrants = [plan.entrants[bot] for bot in lineup]
        self._clocks = [tally.times[bot] for bot in lineup]
        self.game: Game = start(
            plan.rules,
            dealer=randomness.first_dealer(len(lineup)),
            names=[_seat_name(seat, bot.name) for seat, bot in enumerate(self._entrants)],
        )
        self.game.notes.update(preset=plan.preset, first_bot_seat=str(lineup.index(0)))

    def play(self) -> Fault | None:
        game, bots = self.game, []
        self._deal()  # before the bots are made, so that any fault has a position to show
        for seat, entrant in enumerate(self._entrants):
            try:
                bots.append(entrant.make(self._randomness.bot_seed(self._number, seat)))
            except BOT_FAILURES as error:
                return self._fault(
                    seat, f"could not be made: {summary(error)}", bot_traceback(error)
                )
        while not game.over:
            if game.turn is None:
                self._deal()
            elif fault := self._move(game.turn, bots[game.turn]):
                return fault
        return None

    def _deal(self) -> None:
        game, hand = self.game, self.game.hand_number + 1
        reshuffle = self._randomness.reshuffle(hand) if game.variant.reshuffles else None
        game.deal(self._randomness.deck(hand), reshuffle)

    def _move(self, seat: int, bot: Bot) -> Fault | None:
        view = self.game.view(seat)
        began = perf_counter_ns()
        try:
            move = bot.choose(view)
        except BOT_FAILURES as error:
            return self._fault(seat, f"raised {summary(error)}", bot_traceback(error))
        self._clocks[seat].add(perf_counter_ns() - began)
        try:
            self.game.play(move)
        except CardsError as error:
            chosen = quoted(str(move) if isinstance(move, Move) else move)
            return self._fault(seat, f"chose the illegal move {chosen}: {error}")
        return None

    def _fault(self, seat: int, what: str, trace: str = "") -> Fault:
        self.game.notes["bot_seed"] = str(self._randomness.bot_seed(self._number, seat))
        return Fault(self._entrants[seat].name, seat, what, trace, dumps(self.game))


def _seat_name(seat: int, bot: str) -> str:
    tag = f" ({seat})"
    return "".join(filter(str.isprintable, bot))[: LONGEST_NAME - len(tag)] + tag
