"""The last layer of the semi-CRF, fused so that no vector is stored for each label.

own (L N, S), vectors (V, S), which (L N,), kinds (L Y, S), weights (1, S), scores (L N, Y)
"""

from segmenter.native.arrays import Floats, Ints
from segmenter.native.kernel import kernel
from segmenter.native.simd import (
    LANES,
    add_some,
    load_some,
    maximum,
    store_some,
    total,
    where_positive,
    zeros_like,
)


@kernel
def score_segments(
    own: Floats, vectors: Floats, which: Ints, kinds: Floats, weights: Floats, scores: Floats
) -> None:
    labels, size = scores.shape[1], own.shape[1]
    units = len(own) * labels // len(kinds)
    for row in range(len(own)):
        first = row // units * labels
        for label in range(labels):
            score = zeros_like(own)
            for d in range(0, size, LANES):
                n = size - d
                hidden = load_some(own, (row, d), n) + load_some(vectors, (which[row], d), n)
                hidden += load_some(kinds, (first + label, d), n)
                score += maximum(hidden, 0) * load_some(weights, (0, d), n)
            scores[row, label] = total(score)


@kernel
def score_segments_backward(
    own: Floats, vectors: Floats, which: Ints, kinds: Floats, weights: Floats, slopes: Floats,
    d_own: Floats, d_vectors: Floats, d_kinds: Floats, d_weights: Floats,
) -> None:  # fmt: skip
    labels, size = slopes.shape[1], own.shape[1]
    units = len(own) * labels // len(kinds)
    for row in range(len(own)):
        first = row // units * labels
        for d in range(0, size, LANES):
            n, summed, seen = size - d, zeros_like(own), zeros_like(own)
            shared = load_some(own, (row, d), n) + load_some(vectors, (which[row], d), n)
            for label in range(labels):
                if slopes[row, label] != 0:
                    hidden = shared + load_some(kinds, (first + label, d), n)
                    slope = where_positive(hidden, load_some(weights, (0, d), n) * slopes[row, label])
                    add_some(d_kinds, (first + label, d), n, slope)
                    summed += slope
                    seen += maximum(hidden, 0) * slopes[row, label]
            store_some(d_own, (row, d), n, summed)
            add_some(d_vectors, (which[row], d), n, summed)
            add_some(d_weights, (0, d), n, seen)
