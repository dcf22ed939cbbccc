"""What lies between the matrix products: lookups, biases, ReLU and dropout."""

import numpy as np

from segmenter.native.arrays import Floats, Ints
from segmenter.native.kernel import kernel
from segmenter.native.simd import LANES, add_some, load_some, maximum, store_some, where_positive


@kernel
def gather(table: Floats, rows: Ints, output: Floats, column: int) -> None:
    width = table.shape[1]
    for i, row in enumerate(rows):
        for d in range(0, width, LANES):
            store_some(output, (i, column + d), width - d, load_some(table, (row, d), width - d))


@kernel
def scatter(table: Floats, rows: Ints, gradient: Floats, column: int) -> None:
    width = table.shape[1]
    for i, row in enumerate(rows):
        for d in range(0, width, LANES):
            add_some(table, (row, d), width - d, load_some(gradient, (i, column + d), width - d))


@kernel
def add_bias(y: Floats, bias: Floats, relu: bool) -> None:
    for i in range(len(y)):
        for d in range(0, len(bias), LANES):
            n = len(bias) - d
            value = load_some(y, (i, d), n) + load_some(bias, d, n)
            store_some(y, (i, d), n, maximum(value, 0) if relu else value)


@kernel
def add_bias_backward(y: Floats, gradient: Floats, bias_gradient: Floats, relu: bool) -> None:
    for i in range(len(y)):
        for d in range(0, len(bias_gradient), LANES):
            n = len(bias_gradient) - d
            slope = load_some(gradient, (i, d), n)
            if relu:
                slope = where_positive(load_some(y, (i, d), n), slope)
                store_some(gradient, (i, d), n, slope)
            add_some(bias_gradient, d, n, slope)


@kernel
def drop(x: Floats, seed: int, threshold: int, scale: float) -> None:
    """Zero the items whose place hashes to under `threshold`, of 2 ** 32, and scale the others."""
    for i in range(len(x)):
        mixed = np.uint32(np.uint32(i + seed) * np.uint32(0x9E3779B1))
        mixed = np.uint32(np.uint32(mixed ^ mixed >> np.uint32(15)) * np.uint32(0x85EBCA6B))
        x[i] *= np.float32(scale) if mixed >= np.uint32(threshold) else np.float32(0)
