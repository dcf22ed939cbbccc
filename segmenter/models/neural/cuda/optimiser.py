"""Updates of some rows of a matrix."""

import math

from numba import cuda, float32

from segmenter.models.neural.cpu.optimiser import EPSILON, FIRST_DECAY, SECOND_DECAY
from segmenter.models.neural.cuda.launch import over_items
from segmenter.native.arrays import Doubles, Floats, Ints


@over_items(lambda gradient, rows, _: len(rows) * gradient.shape[1] // 64)
def add_squares(gradient: Floats, rows: Ints, squares: Doubles) -> None:
    width, summed = gradient.shape[1], 0.0
    for item in range(cuda.grid(1), len(rows) * width, cuda.gridsize(1)):
        slope = gradient[rows[item // width], item % width]
        summed += slope * slope
    cuda.atomic.add(squares, 0, summed)


@cuda.jit(device=True)
def _factor(squares: Doubles, scale: float, clip: float) -> float:
    return float32(min(scale, clip / math.sqrt(squares[0] + 1e-30)))


@over_items(lambda values, gradient, rows, *_: len(rows) * values.shape[1])
def sgd(
    values: Floats, gradient: Floats, rows: Ints, squares: Doubles, scale: float, clip: float, rate: float
) -> None:
    width, step = values.shape[1], float32(rate) * _factor(squares, scale, clip)
    for item in range(cuda.grid(1), len(rows) * width, cuda.gridsize(1)):
        at = rows[item // width], item % width
        values[at] -= step * gradient[at]
        gradient[at] = 0


@over_items(lambda values, gradient, means, spreads, rows, *_: len(rows) * values.shape[1])
def adam(
    values: Floats, gradient: Floats, means: Floats, spreads: Floats, rows: Ints,
    squares: Doubles, scale: float, clip: float, rate: float,
) -> None:  # fmt: skip
    width, factor = values.shape[1], _factor(squares, scale, clip)
    for item in range(cuda.grid(1), len(rows) * width, cuda.gridsize(1)):
        at = rows[item // width], item % width
        slope = gradient[at] * factor
        means[at] += float32(1 - FIRST_DECAY) * (slope - means[at])
        spreads[at] += float32(1 - SECOND_DECAY) * (slope * slope - spreads[at])
        values[at] -= float32(rate) * means[at] / (math.sqrt(spreads[at]) + float32(EPSILON))
        gradient[at] = 0
