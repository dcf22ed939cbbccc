"""Training the sparse CRF: AdaGrad on the likelihood, with a margin and dropout."""

import math
from typing import NamedTuple

import numpy as np

from segmenter.models.chain import Scheme, chain_loss
from segmenter.native.arrays import Array, Bytes, Doubles, Floats, Ints, Longs
from segmenter.native.kernel import kernel
from segmenter.native.memory import prefetch
from segmenter.native.random import uniform

# Most units are soon tagged rightly and firmly. Skipping their steps saves half the time.
_NEGLIGIBLE = 1e-5
_AHEAD = 2


class Learner(NamedTuple):
    """Each weight's row ends with its sum of squared gradients, which the row's tags share."""

    scheme: Scheme
    weights: Floats  # (R, Y + 1)
    transitions: Floats  # (2, P): the weights, and their sums of squares
    plain: int  # how many of a unit's features need no lexicon; they come first
    margin: float
    dropout: float
    lexicon_dropout: float
    random: Array


class Scratch(NamedTuple):
    scores: Floats  # (T, Y)
    alpha: Doubles  # (T, Y)
    shown: Ints  # (T, F + 1): each unit's features that were not hidden, and last their count
    slopes: Floats  # (P,)


def new_scratch(scheme: Scheme, longest: int, features: int) -> Scratch:
    shape = (longest, len(scheme.labels))
    shown = np.empty((longest, features + 1), np.int32)
    return Scratch(
        np.empty(shape, np.float32), np.empty(shape), shown, np.empty(len(scheme.pairs), np.float32)
    )


@kernel
def train_sentences(
    learner: Learner, rows: Ints, gold: Bytes, starts: Longs, order: Longs, rate: float, scratch: Scratch
) -> float:
    """One step for each sentence in `order`. Returns their summed loss. `rows` is (N, F)."""
    weights, tags = learner.weights, len(learner.scheme.labels)
    scores, alpha, shown, slopes = scratch
    boost, loss = np.float32(1 / (1 - learner.dropout)), 0.0
    for sentence in order:
        first, size = starts[sentence], starts[sentence + 1] - starts[sentence]
        features = learner.plain if uniform(learner.random) < learner.lexicon_dropout else rows.shape[1]
        for t in range(size):
            count = 0
            for k in range(features):
                prefetch(weights, rows[min(first + t + _AHEAD, len(rows) - 1), k])
                shown[t, count] = rows[first + t, k]
                count += uniform(learner.random) >= learner.dropout
            shown[t, -1] = count
            for y in range(tags):
                score = np.float32(0)
                for k in range(count):
                    score += weights[np.uint32(shown[t, k]), y]
                scores[t, y] = score * boost + learner.margin * (y != gold[first + t])

        slopes[:] = 0
        loss += chain_loss(
            learner.scheme, scores, learner.transitions[0], gold[first : first + size], alpha, slopes
        )

        for t in range(size):
            square = np.float32(0)
            for y in range(tags):
                square += scores[t, y] ** 2
            for k in range(shown[t, -1] if square > _NEGLIGIBLE else 0):
                row = np.uint32(shown[t, k])
                weights[row, tags] += square
                step = np.float32(rate) / np.sqrt(weights[row, tags])
                for y in range(tags):
                    weights[row, y] -= step * scores[t, y]
        for p in range(len(slopes)):
            learner.transitions[1, p] += slopes[p] ** 2
            learner.transitions[0, p] -= rate * slopes[p] / math.sqrt(learner.transitions[1, p])
    return loss
