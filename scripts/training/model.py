"""The network in PyTorch. Its sparse first layer is in Numba, which is several times quicker."""

from typing import Any

import numba
import numpy as np
import torch
from torch import Tensor, nn

from cajun_cards.bots.jit import NdArray
from cajun_cards.bots.strong.inputs import FIRST, MOST_FEATURES, SECOND
from cajun_cards.bots.strong.network import Network
from training.simd import make_gather, make_scatter

ONES = np.ones(MOST_FEATURES, np.float32)
gather_first, _scatter = make_gather(FIRST), make_scatter(FIRST)


@numba.njit
def _add_rows(weights: NdArray, rows: NdArray, counts: NdArray) -> NdArray:
    sums = np.zeros((len(counts), FIRST), np.float32)
    for at in range(len(counts)):
        gather_first(sums[at], weights, rows[at], ONES, counts[at])
    return sums


@numba.njit
def _spread(gradient: NdArray, rows: NdArray, counts: NdArray, into: NdArray) -> None:
    for at in range(len(counts)):
        _scatter(gradient[at], into, rows[at], counts[at])


class _SparseLayer(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, weights: Tensor, rows: NdArray, counts: NdArray) -> Tensor:
        context.shape, context.rows, context.counts = weights.shape, rows, counts
        return torch.from_numpy(_add_rows(weights.detach().numpy(), rows, counts))

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        into = torch.zeros(context.shape)
        _spread(gradient.contiguous().numpy(), context.rows, context.counts, into.numpy())
        return into, None, None


class Model(nn.Module):
    """A policy or a critic. Its weights have the names and shapes of a `Network`'s."""

    def __init__(self, rows: int, outputs: int) -> None:
        super().__init__()
        self.first = nn.Parameter(0.04 * torch.randn(rows, FIRST))
        self.first_bias = nn.Parameter(torch.zeros(FIRST))
        self.second = nn.Parameter(torch.randn(FIRST, SECOND) * (2 / FIRST) ** 0.5)
        self.second_bias = nn.Parameter(torch.zeros(SECOND))
        self.last = nn.Parameter(0.01 * torch.randn(SECOND, outputs))
        self.last_bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, rows: NdArray, counts: NdArray) -> Tensor:
        hidden = (_SparseLayer.apply(self.first, rows, counts) + self.first_bias).relu_()
        hidden = torch.addmm(self.second_bias, hidden, self.second).relu_()
        return torch.addmm(self.last_bias, hidden, self.last)

    def network(self) -> Network:
        """The weights as arrays, which go on changing as the model learns."""
        return Network(*(getattr(self, name).detach().numpy() for name in Network._fields))
