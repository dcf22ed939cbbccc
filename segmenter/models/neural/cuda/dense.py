"""Lookups, biases, ReLU and dropout. Neighbouring threads take neighbouring columns."""

from numba import cuda, float32

from segmenter.models.neural.cuda.launch import over_items
from segmenter.native.arrays import Floats, Ints

# A thread sums so many rows before it adds to a bias's gradient, so that few threads contend for it.
_ROWS = 16


@over_items(lambda table, rows, *_: len(rows) * table.shape[1])
def gather(table: Floats, rows: Ints, output: Floats, column: int) -> None:
    width = table.shape[1]
    for item in range(cuda.grid(1), len(rows) * width, cuda.gridsize(1)):
        i, d = item // width, item % width
        output[i, column + d] = table[rows[i], d]


@over_items(lambda table, rows, *_: len(rows) * table.shape[1])
def scatter(table: Floats, rows: Ints, gradient: Floats, column: int) -> None:
    width = table.shape[1]
    for item in range(cuda.grid(1), len(rows) * width, cuda.gridsize(1)):
        i, d = item // width, item % width
        cuda.atomic.add(table, (rows[i], d), gradient[i, column + d])


@over_items(lambda y, *_: y.size)
def add_bias(y: Floats, bias: Floats, relu: bool) -> None:
    for item in range(cuda.grid(1), y.size, cuda.gridsize(1)):
        i, d = item // len(bias), item % len(bias)
        value = y[i, d] + bias[d]
        y[i, d] = float32(0) if relu and value < 0 else value


@over_items(lambda y, *_: y.size // _ROWS)
def add_bias_backward(y: Floats, gradient: Floats, bias_gradient: Floats, relu: bool) -> None:
    width = len(bias_gradient)
    for item in range(cuda.grid(1), (len(y) + _ROWS - 1) // _ROWS * width, cuda.gridsize(1)):
        first, d, summed = item // width * _ROWS, item % width, float32(0)
        for i in range(first, min(first + _ROWS, len(y))):
            if relu and y[i, d] <= 0:
                gradient[i, d] = 0
            summed += gradient[i, d]
        cuda.atomic.add(bias_gradient, d, summed)


@over_items(lambda x, *_: len(x))
def drop(x: Floats, seed: int, threshold: int, scale: float) -> None:
    for i in range(cuda.grid(1), len(x), cuda.gridsize(1)):
        mixed = (i + seed) * 0x9E3779B1 & 0xFFFFFFFF
        mixed = (mixed ^ mixed >> 15) * 0x85EBCA6B & 0xFFFFFFFF
        x[i] *= float32(scale) if mixed >= threshold else float32(0)
