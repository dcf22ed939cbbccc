"""The zero-order semi-CRF over one sentence, in plain loops that compile for the CPU and for CUDA alike.

scores  (L, N, Y)  the segment of length l + 1 from unit i, with label y
gaps    (N,)       the mask. A joined run of more than L units is one segment, with no score
The sentence is the units from `first` up to `end`. With more than one label, the first is O, whose
segments are one unit long.
"""

import math

from numba.extending import register_jitable

from segmenter.native.arrays import Array, Bytes, Doubles
from segmenter.text.batch import INSIDE, JOIN, PLAIN, SPLIT

# A chance under this is taken as zero. Left alone, it would reach BLAS as slow, subnormal numbers.
_NEGLIGIBLE = 1e-12
_step = register_jitable(_nrt=False)


@_step
def _earliest(gaps: Bytes, first: int, last: int, longest: int) -> int:
    """The earliest unit at which a segment that ends with unit `last` may start."""
    start = last
    while start > first and gaps[start] != SPLIT and last - start + 1 < longest:
        start -= 1
    return start


@_step
def _run_start(gaps: Bytes, last: int) -> int:
    while gaps[last] == JOIN:
        last -= 1
    return last


@_step
def _first_label(scores: Array, length: int) -> int:
    return 1 if scores.shape[2] > 1 and length > 0 else 0


@_step
def sentence_loss(
    scores: Array,
    gaps: Bytes,
    gold: Bytes,
    first: int,
    end: int,
    alpha: Doubles,
    chance: Doubles,
    slopes: Array,
) -> float:
    """The gold segments' negative log-likelihood.

    alpha   (N,)       scratch: log-sum over the segmentations that end with each unit
    chance  (N,)       scratch: the probability that a segment ends with each unit
    slopes  (L, N, Y)  zero; out: each segment's marginal probability, less 1 if it is gold
    """
    longest, labels = scores.shape[0], scores.shape[2]
    for last in range(first, end):
        chance[last], alpha[last] = 0.0, -math.inf
        if last + 1 < end and gaps[last + 1] == JOIN:
            continue
        run = _run_start(gaps, last)
        top, mass = -1e30, 0.0
        if last - run >= longest:
            top, mass = (alpha[run - 1] if run > first else 0.0), 1.0
        for start in range(_earliest(gaps, first, last, longest), run + 1):
            for label in range(_first_label(scores, last - start), labels if gaps[start] != JOIN else 0):
                score = (alpha[start - 1] if start > first else 0.0) + scores[last - start, start, label]
                if score > top:
                    top, mass = score, mass * math.exp(top - score) + 1
                else:
                    mass += math.exp(score - top)
        alpha[last] = top + math.log(mass)

    # Each ending's probability is handed back to the segments that lead to it.
    chance[end - 1] = 1.0
    for last in range(end - 1, first - 1, -1):
        if chance[last] < _NEGLIGIBLE:
            continue
        run = _run_start(gaps, last)
        if last - run >= longest and run > first:
            chance[run - 1] += chance[last]
        for start in range(_earliest(gaps, first, last, longest), run + 1):
            for label in range(_first_label(scores, last - start), labels if gaps[start] != JOIN else 0):
                score = (alpha[start - 1] if start > first else 0.0) + scores[last - start, start, label]
                share = chance[last] * math.exp(score - alpha[last])
                slopes[last - start, start, label] = share if share >= _NEGLIGIBLE else 0.0
                if start > first:
                    chance[start - 1] += share

    loss, last = alpha[end - 1], end - 1
    for start in range(end - 1, first - 1, -1):
        if gold[start] != INSIDE:
            if last - start < longest:
                loss -= scores[last - start, start, gold[start] - PLAIN]
                slopes[last - start, start, gold[start] - PLAIN] -= 1
            last = start - 1
    return loss


@_step
def best_path(
    scores: Array, gaps: Bytes, first: int, end: int, best: Doubles, back: Array, labels: Bytes
) -> None:
    """Viterbi. `best` and `back` (N,) are scratch: the top score, and its last segment's start and label."""
    longest, kinds = scores.shape[0], scores.shape[2]
    for last in range(first, end):
        labels[last] = INSIDE
        if last + 1 < end and gaps[last + 1] == JOIN:
            continue
        run = _run_start(gaps, last)
        top, back[last] = -math.inf, run * kinds
        if last - run >= longest:
            top = best[run - 1] if run > first else 0.0
        for start in range(_earliest(gaps, first, last, longest), run + 1):
            for label in range(_first_label(scores, last - start), kinds if gaps[start] != JOIN else 0):
                score = (best[start - 1] if start > first else 0.0) + scores[last - start, start, label]
                if score > top:
                    top, back[last] = score, start * kinds + label
        best[last] = top
    last = end - 1
    while last >= first:
        labels[back[last] // kinds] = PLAIN + back[last] % kinds
        last = back[last] // kinds - 1
