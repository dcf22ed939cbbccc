"""The trained weights as they are stored: pruned, and rounded to whole numbers of one small step."""

from dataclasses import dataclass

import numpy as np

from segmenter.models.crf.settings import Template
from segmenter.native.arrays import Array, Floats, Longs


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
