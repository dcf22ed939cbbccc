"""The model's parameters, the matching score, and its gradient step.

R rows of features, C characters, K features a character, and D dimensions, padded to whole vectors.
"""

from typing import Any, NamedTuple

import numpy as np

from segmenter.models.matching.features import COMBINE, SEPARATE
from segmenter.native.arrays import Floats, Longs
from segmenter.native.kernel import inline
from segmenter.native.simd import LANES, load, store, zeros_like
from segmenter.text.alphabet import UNKNOWN

# The actions ALL-s and ALL-c are those of the unknown character.
GENERIC = UNKNOWN


class Embeddings(NamedTuple):
    inputs: Floats  # (R, D)
    outputs: Floats  # (C, 2, K, D): each character's two actions
    own: Floats  # (C,): the weight of a character's own actions in their average with the generic ones
    lags: Longs  # (K,)


@inline
def heads(model: Embeddings, symbol: int) -> Any:
    """Hybrid matching: the two characters whose actions are averaged, each with its weight."""
    own = np.float64(model.own[symbol])
    return (np.int64(symbol), own), (np.int64(GENERIC), 1 - own)


@inline
def match(model: Embeddings, row: int, slot: int, head: int) -> tuple[Any, Any]:
    """One feature's part in the scores of the two actions, as vectors still to be summed."""
    separate = combine = zeros_like(model.inputs)
    for d in range(0, model.inputs.shape[1], LANES):
        feature = load(model.inputs, (row, d))
        separate += feature * load(model.outputs, (head, SEPARATE, slot, d))
        combine += feature * load(model.outputs, (head, COMBINE, slot, d))
    return separate, combine


@inline
def descend(
    model: Embeddings, row: int, slot: int, head: int, separate: float, combine: float, l2: float
) -> None:
    """One SGD step for one feature. The two scores' gradients, and `l2`, are times the learning rate."""
    keep = 1 - l2
    for d in range(0, model.inputs.shape[1], LANES):
        feature = load(model.inputs, (row, d))
        first = load(model.outputs, (head, SEPARATE, slot, d))
        second = load(model.outputs, (head, COMBINE, slot, d))
        store(model.outputs, (head, SEPARATE, slot, d), first * keep - feature * separate)
        store(model.outputs, (head, COMBINE, slot, d), second * keep - feature * combine)
        store(model.inputs, (row, d), feature * keep - first * separate - second * combine)
