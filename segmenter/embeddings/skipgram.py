"""The structured skip-gram (Ling et al. 2015): skip-gram with one output table for each relative position."""

import math
from typing import NamedTuple

import numpy as np

from segmenter.native.arrays import Array, Floats, Ints, Longs
from segmenter.native.kernel import inline, kernel
from segmenter.native.memory import on_stack, prefetch
from segmenter.native.random import uniform
from segmenter.native.simd import LANES, load, store, total, zeros_like

MOST_DIMENSIONS, MOST_NEGATIVES = 1024, 31
_MOST_TARGETS = MOST_NEGATIVES + 1


class SkipGram(NamedTuple):
    """V items, a window of W on each side, and D dimensions, padded to whole vectors."""

    inputs: Floats  # (V, D)
    outputs: Floats  # (2 W, V, D)
    noise: Ints  # each item, as often as it should be drawn as a negative
    negatives: int


@inline
def _learn_pair(model: SkipGram, item: int, position: int, targets: Ints, rate: float) -> None:
    """One step towards `targets[0]` being at that position, and the other targets not."""
    inputs, outputs, width = model.inputs, model.outputs, model.inputs.shape[1]
    steps = on_stack(_MOST_TARGETS, np.float32)
    for k, target in enumerate(targets):
        product = zeros_like(inputs)
        for d in range(0, width, LANES):
            product += load(inputs, (item, d)) * load(outputs, (position, target, d))
        chance = 1 / (1 + math.exp(-total(product)))
        steps[k] = rate * (1 - chance if k == 0 else -chance * (target != targets[0]))
    for d in range(0, width, LANES):
        before = after = load(inputs, (item, d))
        for k, target in enumerate(targets):
            output = load(outputs, (position, target, d))
            after += output * steps[k]
            store(outputs, (position, target, d), output + before * steps[k])
        store(inputs, (item, d), after)


@kernel
def train_block(
    model: SkipGram, items: Ints, starts: Longs, rate: float, random: Array, targets: Ints
) -> None:
    """Train on the lines `items[starts[i]:starts[i + 1]]`. Threads may share the model, without locks.

    targets  (2 W, 1 + negatives)  scratch: one item's are all drawn and fetched before any is used
    """
    window = len(model.outputs) // 2
    for line in range(len(starts) - 1):
        for i in range(starts[line], starts[line + 1]):
            low, high = max(starts[line] - i + window, 0), min(starts[line + 1] - i + window - 1, 2 * window)
            for position in range(low, high):
                targets[position, 0] = items[i + position - window + (position >= window)]
                for k in range(model.negatives):
                    targets[position, k + 1] = model.noise[int(uniform(random) * len(model.noise))]
                for target in targets[position]:
                    for d in range(0, model.inputs.shape[1], LANES):
                        prefetch(model.outputs, (position, target, d))
            for position in range(low, high):
                _learn_pair(model, items[i], position, targets[position], rate)
