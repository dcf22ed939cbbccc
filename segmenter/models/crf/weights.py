"""The trained weights as they are stored: pruned, and rounded to whole numbers of one small step."""

import functools
from dataclasses import dataclass

import numpy as np

from segmenter.models.crf.settings import Template
from segmenter.native.arrays import Array, Floats, Ints, Longs
from segmenter.native.hashing import Index
from segmenter.native.kernel import kernel


@dataclass(frozen=True)
class Weights:
    """One template's n-grams."""

    template: Template
    keys: Longs  # (n,)
    values: Array  # (n, shifts, Y), 8-bit

    @classmethod
    def rounded(cls, template: Template, keys: Longs, values: Floats, prune: float, step: float) -> "Weights":
        kept = np.abs(values).reshape(len(keys), -1).max(axis=1) > max(prune, step / 2)
        return cls(template, keys[kept], np.rint(values[kept] / step).astype(np.int8))

    @functools.cached_property
    def index(self) -> Index:
        return Index(self.keys)


@kernel
def add_weights(values: Array, shift: int, numbers: Ints, scores: Floats) -> None:
    """Add one shift's weights to `scores` (N, Y), for n-grams numbered from 1."""
    for i, number in enumerate(numbers):
        for y in range(scores.shape[1] if number else 0):
            scores[i, y] += values[number - 1, shift, y]
