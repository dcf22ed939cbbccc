"""The two losses over tags. Each replaces the scores (N, Y) by the loss's gradient with respect to them."""

import math

import numpy as np

from segmenter.models.chain import Scheme, chain_loss
from segmenter.native.arrays import Bytes, Doubles, Floats, Longs
from segmenter.native.kernel import kernel


@kernel
def softmax_loss(scores: Floats, gold: Bytes) -> float:
    loss = 0.0
    for i, row in enumerate(scores):
        top, mass = row[0], 0.0
        for score in row:
            top = max(top, score)
        for score in row:
            mass += math.exp(score - top)
        loss += math.log(mass) + top - row[gold[i]]
        for y in range(len(row)):
            row[y] = math.exp(max(row[y] - top, -30)) / mass - (y == gold[i])
    return loss


@kernel
def _chain_losses(
    scheme: Scheme,
    scores: Floats,
    transitions: Floats,
    gold: Bytes,
    starts: Longs,
    alpha: Doubles,
    slopes: Floats,
) -> float:
    loss = 0.0
    for s in range(len(starts) - 1):
        loss += chain_loss(
            scheme, scores[starts[s] :], transitions, gold[starts[s] : starts[s + 1]], alpha, slopes
        )
    return loss


def chain_crf_loss(
    scheme: Scheme, scores: Floats, transitions: Floats, gold: Bytes, starts: Longs, slopes: Floats
) -> float:
    return _chain_losses(scheme, scores, transitions, gold, starts, np.empty(scores.shape), slopes)
