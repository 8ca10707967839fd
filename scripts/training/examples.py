"""Games between `regular` bots: moves to imitate, and scores and stakes to deal at."""

from random import Random
from typing import Any, NamedTuple

import numpy as np

from cajun_cards.bots.jit import NdArray, new_records
from cajun_cards.bots.regular import RegularBot
from cajun_cards.bots.strong.inputs import ACTIONS
from cajun_cards.bots.strong.per_game import READERS
from cajun_cards.games.presets import start
from training.setting import Setting

_LONGEST_GAME = 30


class Scenarios(NamedTuple):
    """Hands as they stood at the deal, without their cards."""

    states: NdArray
    memories: NdArray
    stakes: NdArray


class Examples(NamedTuple):
    """Decisions, each with the action that `regular` took."""

    rows: NdArray
    counts: NdArray
    legal: NdArray
    actions: NdArray


def collect(game: str, setting: Setting, hands: int, seed: int) -> tuple[Scenarios, Examples]:
    reader, rng, regular = READERS[game], Random(seed), RegularBot()
    states: Any = new_records(reader.state, hands)
    memories: Any = new_records(reader.memory, hands)
    stakes, seen, table = [], [], None
    for hand in range(hands):
        if table is None or table.over or table.hand_number == _LONGEST_GAME:
            table = start(setting.random_rules(rng), seed=rng.getrandbits(32))
        table.deal()
        view = table.view(table.turn)
        reader.set_up(states[hand], memories[hand], view)
        stakes.append(setting.stakes(view))
        while table.turn is not None:
            view = table.view(table.turn)
            table.play(move := regular.choose(view))
            inputs: Any = reader.read(view) if len(view.legal_moves) > 1 else None
            if inputs and (number := reader.number(view, move)) in inputs.move[: inputs.options]:
                action = inputs.action[inputs.move.index(number)]
                rows = np.array(inputs.row, np.int16)
                seen.append((rows, inputs.features, inputs.action[: inputs.options], action))
    rows, counts, options, actions = zip(*seen, strict=True)
    legal = np.zeros((len(seen), ACTIONS), np.bool_)
    for at, offered in enumerate(options):
        legal[at, offered] = True
    examples = Examples(np.array(rows), np.array(counts), legal, np.array(actions))
    return Scenarios(states, memories, np.array(stakes)), examples
