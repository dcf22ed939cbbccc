"""Updates of some rows of a matrix. Each clears the gradient that it has used.

`squares` (1,) is the whole gradient's squared norm. The gradient is multiplied by `scale`, and then
clipped to the norm `clip`.
"""

import math

import numpy as np

from segmenter.native.arrays import Doubles, Floats, Ints
from segmenter.native.kernel import inline, kernel
from segmenter.native.simd import LANES, load_some, total, zeros_like

FIRST_DECAY, SECOND_DECAY, EPSILON = 0.9, 0.99, 1e-8


@kernel
def add_squares(gradient: Floats, rows: Ints, squares: Doubles) -> None:
    for row in rows:
        summed = zeros_like(gradient)
        for d in range(0, gradient.shape[1], LANES):
            slope = load_some(gradient, (row, d), gradient.shape[1] - d)
            summed += slope * slope
        squares[0] += total(summed)


@inline
def _factor(squares: Doubles, scale: float, clip: float) -> np.float32:
    return np.float32(min(scale, clip / math.sqrt(squares[0] + 1e-30)))


@kernel
def sgd(
    values: Floats, gradient: Floats, rows: Ints, squares: Doubles, scale: float, clip: float, rate: float
) -> None:
    step = np.float32(rate) * _factor(squares, scale, clip)
    for row in rows:
        value, slopes = values[row], gradient[row]
        for d in range(len(value)):
            value[d] -= step * slopes[d]
            slopes[d] = 0


@kernel
def adam(
    values: Floats, gradient: Floats, means: Floats, spreads: Floats, rows: Ints,
    squares: Doubles, scale: float, clip: float, rate: float,
) -> None:  # fmt: skip
    factor, step = _factor(squares, scale, clip), np.float32(rate)
    for row in rows:
        value, slopes, mean, spread = values[row], gradient[row], means[row], spreads[row]
        for d in range(len(value)):
            # The tiny terms keep the moments of a dead unit from decaying into subnormal numbers.
            slope = slopes[d] * factor + np.float32(1e-18)
            mean[d] += np.float32(1 - FIRST_DECAY) * (slope - mean[d])
            spread[d] += np.float32(1 - SECOND_DECAY) * (slope * slope - spread[d])
            value[d] -= step * mean[d] / (np.sqrt(spread[d]) + np.float32(EPSILON))
            slopes[d] = 0
