"""The last layer of the semi-CRF."""

from numba import cuda, float32

from segmenter.models.neural.cuda.launch import over_items
from segmenter.native.arrays import Floats, Ints

# A thread sums so many segments before it adds to the gradients that all of them share.
_ROWS = 16


@over_items(lambda *arrays: arrays[-1].size)
def score_segments(
    own: Floats, vectors: Floats, which: Ints, kinds: Floats, weights: Floats, scores: Floats
) -> None:
    labels = scores.shape[1]
    units = len(own) * labels // len(kinds)
    for item in range(cuda.grid(1), scores.size, cuda.gridsize(1)):
        row, label, score = item // labels, item % labels, float32(0)
        kind, vector = row // units * labels + label, which[row]
        for d in range(own.shape[1]):
            score += max(own[row, d] + vectors[vector, d] + kinds[kind, d], float32(0)) * weights[0, d]
        scores[row, label] = score


@over_items(lambda own, *_: own.size // _ROWS)
def score_segments_backward(
    own: Floats, vectors: Floats, which: Ints, kinds: Floats, weights: Floats, slopes: Floats,
    d_own: Floats, d_vectors: Floats, d_kinds: Floats, d_weights: Floats,
) -> None:  # fmt: skip
    labels, size = slopes.shape[1], own.shape[1]
    units = len(own) * labels // len(kinds)
    for item in range(cuda.grid(1), (len(own) + _ROWS - 1) // _ROWS * size, cuda.gridsize(1)):
        first, d = item // size * _ROWS, item % size
        seen, unknown = float32(0), float32(0)
        for row in range(first, min(first + _ROWS, len(own))):
            summed = float32(0)
            for label in range(labels):
                kind = row // units * labels + label
                hidden = own[row, d] + vectors[which[row], d] + kinds[kind, d]
                if slopes[row, label] != 0 and hidden > 0:
                    cuda.atomic.add(d_kinds, (kind, d), weights[0, d] * slopes[row, label])
                    summed += weights[0, d] * slopes[row, label]
                    seen += hidden * slopes[row, label]
            d_own[row, d] = summed
            if which[row]:
                cuda.atomic.add(d_vectors, (which[row], d), summed)
            else:
                unknown += summed
        cuda.atomic.add(d_vectors, (0, d), unknown)
        cuda.atomic.add(d_weights, (0, d), seen)
