"""The search's compiled network is the strong player's."""

import random

import numpy as np
import pytest
from support import random_steps

import cajun_cards as cc
from cajun_cards.bots.expert.policy import Policy, forward, load_weights
from cajun_cards.bots.jit import new_record
from cajun_cards.bots.jit.kernels import kernel
from cajun_cards.bots.strong.network import load_network, logits, weights_file
from cajun_cards.bots.strong.reader import READERS

compiled_forward = kernel(forward)


@pytest.mark.parametrize("preset", ["bourre-family", "pedro"])
def test_it_gives_the_probabilities_that_numpy_does(preset):
    game, policy, gaps = cc.new_game(preset, seed=4, hands=4), new_record(Policy), []
    name = game.rules.game
    for _ in random_steps(game, random.Random(4)):
        view = game.view(game.turn)
        if len(view.legal_moves) < 2 or (inputs := READERS[name].read(view)) is None:
            continue
        for field in ("features", "options"):
            policy.inputs[field] = getattr(inputs, field)
        for field in ("row", "action"):
            policy.inputs[field][:] = getattr(inputs, field)
        compiled_forward(policy, load_weights(name), 0.5)
        odds = np.exp(0.5 * logits(load_network(weights_file(name)), inputs).astype(float))
        gaps.append(np.abs(policy.probs[: inputs.options] - odds / odds.sum()).max())
    assert len(gaps) > 10
    assert max(gaps) < 0.03
