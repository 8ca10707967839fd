"""The search's compiled network plays as the strong player does, or by table wisdom."""

import random

import numpy as np
import pytest
from support import random_steps

import cajun_cards as cc
from cajun_cards.bots.expert.policy import STRONG, WISE, Policy, decide, load_weights, take_in
from cajun_cards.bots.jit import new_record
from cajun_cards.bots.jit.kernels import kernel
from cajun_cards.bots.strong.network import load_network, logits, weights_file
from cajun_cards.bots.strong.per_game import READERS

compiled_take_in, compiled_decide = kernel(take_in), kernel(decide)


def decisions(preset, style):
    """Each view with a choice, its inputs, and the probabilities that the search gives."""
    game, policy = cc.new_game(preset, seed=4, hands=6), new_record(Policy)
    name = game.rules.game
    for _ in random_steps(game, random.Random(4)):
        view = game.view(game.turn)
        if len(view.legal_moves) < 2 or (inputs := READERS[name].read(view)) is None:
            continue
        for field in ("features", "options", "row", "action"):
            policy.inputs[field] = getattr(inputs, field)
        compiled_take_in(policy, load_weights(name))
        compiled_decide(policy, load_weights(name), style, 0.5)
        yield view, inputs, policy.probs[: inputs.options]


@pytest.mark.parametrize("preset", ["bourre-family", "pedro"])
def test_the_strong_style_has_the_probabilities_that_numpy_gives(preset):
    gaps = []
    for view, inputs, probs in decisions(preset, STRONG):
        network = load_network(weights_file(view.rules.game))
        odds = np.exp(0.5 * logits(network, inputs).astype(float))
        gaps.append(np.abs(probs - odds / odds.sum()).max())
    assert len(gaps) > 10
    assert max(gaps) < 0.03


@pytest.mark.parametrize("preset", ["bourre-family", "pedro"])
def test_the_wise_style_is_nearer_to_regular(preset):
    def agreement(style):
        agreed = [
            inputs.move[probs.argmax()]
            == READERS[view.rules.game].number(view, cc.bot("regular").choose(view))
            for view, inputs, probs in decisions(preset, style)
        ]
        return sum(agreed) / len(agreed)

    assert agreement(WISE) > max(agreement(STRONG), 0.8)
