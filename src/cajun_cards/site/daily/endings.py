"""What the ending of today's deal needs from the worker: worked out a hand at a time, and kept."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from typing import Generic, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from cajun_cards.engine.game import Game, HandLog
from cajun_cards.site.daily.tasks import ExpertsTry, Turning, experts_next, turning_in
from cajun_cards.site.host import Host

T = TypeVar("T")


class Ending(NamedTuple):
    """How the expert did with the same cards, and the player's decision that mattered most."""

    experts_scores: tuple[int, ...]
    turning: Turning | None


class _Answers(Generic[T]):
    """The worker's latest answers. Two who ask the same at once share one."""

    def __init__(self, host: Host, most: int) -> None:
        self._host, self._most = host, most
        self.found: dict[Hashable, T] = {}
        self._working = WeakValueDictionary[Hashable, asyncio.Lock]()

    async def get(self, key: Hashable, work: Callable[[], T]) -> T:
        async with self._working.setdefault(key, asyncio.Lock()):
            if key not in self.found:
                self.found[key] = await self._host.run("review", work)
                if len(self.found) > self._most:
                    del self.found[next(iter(self.found))]
            return self.found[key]


class Endings:
    """Everyone's. The expert plays a date's deal once for all of them."""

    def __init__(self, host: Host) -> None:
        self._experts = _Answers[ExpertsTry](host, most=100)
        self._turnings = _Answers[Turning | None](host, most=5000)

    def known(self, date: str, game: Game) -> Ending | None:
        """For the hands that are finished, unless some are still to be worked out."""
        tried, turnings = ExpertsTry(), []
        for hand in _finished(game):
            found = self._experts.found.get((date, game.rules.game, tried))
            if found is None or hand not in self._turnings.found:
                return None
            tried = found
            turnings.append(self._turnings.found[hand])
        most = max(filter(None, turnings), key=lambda one: one.weight, default=None)
        return Ending(tried.scores, most)

    async def advance(self, date: str, game: Game) -> None:
        """Work out one more hand, so that no review waits long behind it. The worker may refuse."""
        tried = ExpertsTry()
        for hand in _finished(game):
            asked = date, game.rules.game, tried
            is_new = asked not in self._experts.found or hand not in self._turnings.found
            tried = await self._experts.get(asked, partial(experts_next, *asked))
            await self._turnings.get(hand, partial(turning_in, game.rules, hand))
            if is_new:
                return


def _finished(game: Game) -> list[HandLog]:
    return [hand for hand in game.history() if hand.result is not None]
