"""The semi-CRF's dynamic programmes. A thread takes one sentence, with the loops that the CPU runs."""

from typing import Any

import numpy as np
from numba import cuda

from segmenter.models.neural.cuda.launch import over_items, xp
from segmenter.models.neural.semi_markov import best_path, sentence_loss
from segmenter.native.arrays import Array, Bytes, Doubles, Floats, Longs

# Sentences branch differently, so each gets a block of its own.
_each_sentence = over_items(lambda starts, *_: len(starts) - 1, threads=1)


@_each_sentence
def _losses(
    starts: Longs, scores: Floats, gaps: Bytes, gold: Bytes, scratch: Doubles, slopes: Floats, loss: Doubles
) -> None:
    for s in range(cuda.grid(1), len(starts) - 1, cuda.gridsize(1)):
        own = sentence_loss(scores, gaps, gold, starts[s], starts[s + 1], scratch[0], scratch[1], slopes)
        cuda.atomic.add(loss, 0, own)


def semi_crf_loss(scores: Floats, gaps: Bytes, gold: Bytes, starts: Longs, slopes: Floats) -> Any:
    loss = xp.zeros(1)
    _losses(starts, scores, gaps, gold, xp.empty((2, len(gaps))), slopes, loss)
    return loss[0]


@_each_sentence
def _paths(starts: Longs, scores: Floats, gaps: Bytes, best: Doubles, back: Array, labels: Bytes) -> None:
    for s in range(cuda.grid(1), len(starts) - 1, cuda.gridsize(1)):
        best_path(scores, gaps, starts[s], starts[s + 1], best, back, labels)


def best_segments(scores: Floats, gaps: Bytes, starts: Longs) -> Bytes:
    labels = xp.empty(len(gaps), np.uint8)
    _paths(starts, scores, gaps, xp.empty(len(gaps)), xp.empty(len(gaps), np.int64), labels)
    return labels
