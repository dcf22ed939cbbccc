"""The semi-CRF's dynamic programmes, over each sentence of a batch."""

import numpy as np

from segmenter.models.neural.semi_markov import best_path, sentence_loss
from segmenter.native.arrays import Array, Bytes, Doubles, Floats, Longs
from segmenter.native.kernel import kernel


@kernel
def _losses(
    scores: Floats, gaps: Bytes, gold: Bytes, starts: Longs, scratch: Doubles, slopes: Floats
) -> float:
    loss = 0.0
    for s in range(len(starts) - 1):
        loss += sentence_loss(scores, gaps, gold, starts[s], starts[s + 1], scratch[0], scratch[1], slopes)
    return loss


def semi_crf_loss(scores: Floats, gaps: Bytes, gold: Bytes, starts: Longs, slopes: Floats) -> float:
    return _losses(scores, gaps, gold, starts, np.empty((2, len(gaps))), slopes)


@kernel
def _paths(scores: Floats, gaps: Bytes, starts: Longs, best: Doubles, back: Array, labels: Bytes) -> None:
    for s in range(len(starts) - 1):
        best_path(scores, gaps, starts[s], starts[s + 1], best, back, labels)


def best_segments(scores: Floats, gaps: Bytes, starts: Longs) -> Bytes:
    labels = np.empty(len(gaps), np.uint8)
    _paths(scores, gaps, starts, np.empty(len(gaps)), np.empty(len(gaps), np.int64), labels)
    return labels
