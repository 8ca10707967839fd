"""Imitating `regular`, and then improving by PPO."""

import numba
import numpy as np
import torch
from torch import Tensor

from cajun_cards.bots.jit import NdArray
from training.examples import Examples
from training.model import Model
from training.self_play import Batch

_LAMBDA, _CLIP, _MINIBATCHES = 0.65, 0.2, 4
_EPOCHS, _EXAMPLES_A_STEP = 5, 256


def _log_probs(policy: Model, rows: NdArray, counts: NdArray, legal: NdArray) -> Tensor:
    return policy(rows, counts).masked_fill(torch.from_numpy(~legal), -60.0).log_softmax(1)


def imitate(policy: Model, examples: Examples, rng: np.random.Generator) -> Model:
    optimizer = torch.optim.Adam(policy.parameters(), fused=True)
    size = len(examples.actions)
    order = np.concatenate([rng.permutation(size) for _ in range(_EPOCHS)])
    for at in range(0, len(order), _EXAMPLES_A_STEP):
        optimizer.param_groups[0]["lr"] = 2e-3 * (1 - at / len(order))
        rows, counts, legal, actions = (one[order[at : at + _EXAMPLES_A_STEP]] for one in examples)
        log_probs = _log_probs(policy, rows, counts, legal)
        optimizer.zero_grad()
        torch.nn.functional.nll_loss(log_probs, torch.from_numpy(actions)).backward()
        optimizer.step()
    return policy


def agreement(policy: Model, examples: Examples) -> float:
    """The share of the examples in which the policy's likeliest action is the one taken."""
    likeliest = _log_probs(policy, examples.rows, examples.counts, examples.legal).argmax(1)
    return float((likeliest.numpy() == examples.actions).mean())


@numba.njit
def _advantages(batch: Batch, values: NdArray) -> NdArray:
    """Generalized advantage estimation, along each side's decisions."""
    advantages = np.zeros_like(values)
    for at in range(len(values) - 1, -1, -1):
        after = batch.following[at]
        later = batch.rewards[at] if after < 0 else values[after] + _LAMBDA * advantages[after]
        advantages[at] = later - values[at]
    return advantages


def improve(
    policy: Model, critic: Model, optimizer: torch.optim.Optimizer, batch: Batch, exploring: float
) -> dict[str, float]:
    """One pass over a batch. Gives figures that show how training is going."""
    size, figures = len(batch.actions), np.zeros(4)
    for part in range(_MINIBATCHES):
        # Whole hands, so that one pass of the critic serves both its advantages and its own loss.
        first, last = (_start_of_hand(batch, size * at // _MINIBATCHES) for at in (part, part + 1))
        some = Batch(*(column[first:last] for column in batch))
        some = some._replace(following=np.maximum(some.following - first, -1))
        values = critic(some.rows, some.all_counts)[:, 0]
        advantages = torch.from_numpy(_advantages(some, values.detach().numpy()))
        log_probs = _log_probs(policy, some.rows, some.counts, some.legal)
        probs, taken = log_probs.exp(), log_probs.gather(1, torch.from_numpy(some.actions)[:, None])
        ratio = (taken[:, 0] - torch.from_numpy(some.log_probs)).exp()
        gain = torch.minimum(ratio * advantages, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantages)
        entropy, cost = -(probs * log_probs).sum(1), _cost(log_probs, torch.from_numpy(some.costs))
        bonus = exploring * torch.from_numpy(some.exploration) * entropy
        error = (values - (values.detach() + advantages)).square()
        optimizer.zero_grad()
        (error + cost - gain - bonus).mean().backward()
        optimizer.step()
        figures += [one.detach().mean() for one in (error, entropy, cost, (ratio - 1).abs())]
    names = ("critic's error", "entropy", "cost", "step")
    return dict(zip(names, figures / _MINIBATCHES, strict=True))


def _cost(log_probs: Tensor, costs: Tensor) -> Tensor:
    """About the expected cost. As a log, it still pulls toward a move that has been given up on."""
    wise = log_probs.masked_fill(costs > 0, -60.0).logsumexp(1)
    return -costs.amax(1) * wise


def _start_of_hand(batch: Batch, at: int) -> int:
    """The first decision, from this one on, that no earlier one leads to or past."""
    while (furthest := batch.following[:at].max(initial=-1)) >= at:
        at = furthest + 1
    return at
