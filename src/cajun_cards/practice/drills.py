"""Fresh positions that have one right move each. Importing this loads Numba."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random

from cajun_cards.book.hands import StoredHand
from cajun_cards.bots import bot
from cajun_cards.coach.grades import has_one_answer
from cajun_cards.coach.replay import positions
from cajun_cards.engine.moves import PASS
from cajun_cards.games.presets import start
from cajun_cards.practice.kinds import kind_of
from cajun_cards.text.bot_names import BOT_NAMES
from cajun_cards.text.named_games import NamedGame

_MOST_DEALT, _MOST_SEARCHED = 200, 80
"""Only about one lead in seven has one right answer in Pedro."""


def position(game: NamedGame, kind: str, seed: int) -> StoredHand | None:
    """A seed's position, if it has one of this kind. It ends with the strong player's move."""
    names = BOT_NAMES[: game.rules.players]
    played, player = start(game.rules, seed=seed, names=names), bot("strong")
    played.deal()
    while played.turn is not None:
        played.play(player.choose(played.view(played.turn)))
    assert played.latest is not None
    fitting = [
        at
        for at, (hand, _) in enumerate(positions(game.rules, played.latest), 1)
        if hand.legal[1:] and not hand.decided and kind_of(hand.view(hand.turn)) == kind
    ]
    if not fitting:
        return None
    whole = StoredHand.of(game, names, played.latest)
    return whole.but(moves=whole.moves[: Random(seed).choice(fitting)])


def clear_seed(game: NamedGame, kind: str, first: int) -> int | None:
    """A seed from `first` on in which every move but one is a slip or worse.

    Clear passes are much the commonest, so two drills in three look for something else.
    """
    wants_pass = first % 3 == 0
    found = list[tuple[int, StoredHand]]()

    def likeliest_first() -> Iterator[tuple[int, StoredHand]]:
        for seed in islice(count(first), _MOST_DEALT):
            if hand := position(game, kind, seed):
                if wants_pass or hand.moves[-1] != str(PASS):
                    yield seed, hand
                else:
                    found.append((seed, hand))

    for candidates in (likeliest_first(), found):
        for seed, hand in islice(candidates, _MOST_SEARCHED):
            if has_one_answer(hand.last_view(), effort=1.0):
                return seed
    return None
