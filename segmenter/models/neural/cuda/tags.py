"""The losses and the search over tags. For the chain, a block takes a sentence, and a thread a tag.

The chain's transitions are spread into a matrix (Y, Y), in which a pair that cannot occur is very low.
"""

import math
from typing import Any

import numpy as np
from numba import cuda

from segmenter.models.chain import Scheme
from segmenter.models.neural.cuda.launch import launch, over_items, xp
from segmenter.native.arrays import Bytes, Doubles, Floats, Longs
from segmenter.text.batch import INSIDE, JOIN, SPLIT

_NEVER = -1e30


@over_items(lambda scores, *_: len(scores))
def _softmax(scores: Floats, gold: Bytes, loss: Doubles) -> None:
    for i in range(cuda.grid(1), len(scores), cuda.gridsize(1)):
        total = _NEVER
        for y in range(scores.shape[1]):
            total = _log_add(total, scores[i, y])
        cuda.atomic.add(loss, 0, total - scores[i, gold[i]])
        for y in range(scores.shape[1]):
            scores[i, y] = math.exp(scores[i, y] - total) - (y == gold[i])


def softmax_loss(scores: Floats, gold: Bytes) -> Any:
    loss = xp.zeros(1)
    _softmax(scores, gold, loss)
    return loss[0]


@cuda.jit(device=True)
def _log_add(a: float, b: float) -> float:
    return max(float(a), float(b)) + math.log1p(math.exp(-abs(float(a) - float(b))))


def _on_device(scheme: Scheme, transitions: Floats) -> tuple[Any, tuple[Any, Any, Any]]:
    """Each pair's place in the matrix; the matrix, the tags' labels, and which of them close a segment."""
    pairs, matrix = (
        tuple(xp.asarray(scheme.pairs.T.astype(np.int64))),
        xp.full((len(scheme.labels),) * 2, _NEVER),
    )
    matrix[pairs] = transitions
    return pairs, (matrix, xp.asarray(scheme.labels), xp.asarray(scheme.closes))


@cuda.jit
def _forward_backward(
    matrix: Doubles, opens: Bytes, closes: Bytes, scores: Floats, gold: Bytes, starts: Longs,
    alpha: Doubles, beta: Doubles, slopes: Doubles, loss: Doubles,
) -> None:  # fmt: skip
    tags = len(matrix)
    for s in range(cuda.blockIdx.x, len(starts) - 1, cuda.gridDim.x):
        first, last = starts[s], starts[s + 1] - 1
        for k in range(last - first + 1):
            for y in range(cuda.threadIdx.x, tags, cuda.blockDim.x):
                before = 0.0 if k == 0 and opens[y] != INSIDE else _NEVER
                after = 0.0 if k == 0 and closes[y] else _NEVER
                for other in range(tags if k else 0):
                    before = _log_add(before, alpha[first + k - 1, other] + matrix[other, y])
                    after = _log_add(
                        after, matrix[y, other] + scores[last - k + 1, other] + beta[last - k + 1, other]
                    )
                alpha[first + k, y], beta[last - k, y] = before + scores[first + k, y], after
            cuda.syncthreads()
        total = _NEVER
        for y in range(tags):
            total = _log_add(total, alpha[last, y] + beta[last, y])
        for item in range(cuda.threadIdx.x, (last - first + 1) * tags, cuda.blockDim.x):
            t, y = first + item // tags, item % tags
            for other in range(tags if t > first else 0):
                if matrix[other, y] > _NEVER:
                    share = math.exp(
                        alpha[t - 1, other] + matrix[other, y] + scores[t, y] + beta[t, y] - total
                    )
                    cuda.atomic.add(slopes, (other, y), share - (other == gold[t - 1] and y == gold[t]))
            if y == gold[t]:
                cuda.atomic.add(loss, 0, (-matrix[gold[t - 1], y] if t > first else total) - scores[t, y])
            scores[t, y] = math.exp(alpha[t, y] + beta[t, y] - total) - (y == gold[t])


def chain_crf_loss(
    scheme: Scheme, scores: Floats, transitions: Floats, gold: Bytes, starts: Longs, slopes: Floats
) -> Any:
    pairs, chain = _on_device(scheme, transitions)
    scratch, spread, loss = xp.empty((2, *scores.shape)), xp.zeros_like(chain[0]), xp.zeros(1)
    launch(_forward_backward, len(starts) - 1, 64, *chain, scores, gold, starts, *scratch, spread, loss)
    slopes += spread[pairs].astype(slopes.dtype)
    return loss[0]


@cuda.jit
def _viterbi(
    matrix: Doubles, opens: Bytes, closes: Bytes, scores: Floats, gaps: Bytes, starts: Longs,
    best: Doubles, back: Bytes, labels: Bytes,
) -> None:  # fmt: skip
    tags = len(matrix)
    for s in range(cuda.blockIdx.x, len(starts) - 1, cuda.gridDim.x):
        first, last = starts[s], starts[s + 1] - 1
        for t in range(first, last + 1):
            for y in range(cuda.threadIdx.x, tags, cuda.blockDim.x):
                top, back[t, y] = _NEVER if t > first else 0.0, 0
                for other in range(tags if t > first else 0):
                    if best[t - 1, other] + matrix[other, y] > top:
                        top, back[t, y] = best[t - 1, other] + matrix[other, y], other
                barred = gaps[t] == (SPLIT if opens[y] == INSIDE else JOIN)
                best[t, y] = _NEVER if barred else top + scores[t, y]
            cuda.syncthreads()
        if cuda.threadIdx.x == 0:
            tag = 0
            for y in range(tags):
                tag = y if closes[y] and best[last, y] > best[last, tag] else tag
            for t in range(last, first - 1, -1):
                labels[t], tag = opens[tag], back[t, tag]


def best_tags(scheme: Scheme, scores: Floats, transitions: Floats, gaps: Bytes, starts: Longs) -> Bytes:
    scratch, labels = (
        (xp.empty(scores.shape), xp.empty(scores.shape, np.uint8)),
        xp.empty(len(gaps), np.uint8),
    )
    launch(
        _viterbi,
        len(starts) - 1,
        32,
        *_on_device(scheme, transitions)[1],
        scores,
        gaps,
        starts,
        *scratch,
        labels,
    )
    return labels
