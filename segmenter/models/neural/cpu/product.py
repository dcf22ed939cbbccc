"""Matrix products at a network's sizes, where BLAS spends a third of its time packing its operands.

A tile of sums stays in registers: six rows of four vectors with AVX-512, and of one vector without.
Each call of a tile has a constant, and so becomes a loop of its own.
"""

from typing import Any

import numpy as np
from llvmlite.binding import get_host_cpu_features

from segmenter.native.arrays import Floats
from segmenter.native.kernel import inline, kernel
from segmenter.native.memory import on_stack
from segmenter.native.simd import (
    LANES,
    load,
    load_masked,
    load_some,
    store,
    store_masked,
    store_some,
    zeros_like,
)

_ROWS, _VECTORS = 6, 4
_HEIGHT, _DEPTH = 40 * _ROWS, 160


def matmul(left: Floats, right: Floats, out: Floats) -> Floats:
    """`right` must have its rows in one piece. Narrow tiles beat BLAS only on the few rows of a step."""
    if TILES is narrow_tiles:
        return np.matmul(left, right, out=out)
    _multiply(TILES, left, right, out)
    return out


@kernel
def _multiply(tiles: Any, left: Floats, right: Floats, out: Floats) -> None:
    multiply(tiles, left, right, out)


@inline
def multiply(tiles: Any, left: Floats, right: Floats, out: Floats) -> None:
    """In blocks whose part of `right` stays in the first-level cache, and of the others in the second."""
    depth = -(-len(right) // (len(right) // _DEPTH + 1))
    for top in range(0, len(out), _HEIGHT):
        for first in range(0, max(len(right), 1), max(depth, 1)):
            inner = np.uint64(first), np.uint64(min(first + depth, len(right)))
            tiles(left, right, out, top, min(top + _HEIGHT, len(out)), inner)


@inline
def wide_tiles(left: Floats, right: Floats, out: Floats, top: int, bottom: int, inner: Any) -> None:
    for j in range(0, out.shape[1], _VECTORS * LANES):
        vectors = (out.shape[1] - j + LANES - 1) // LANES
        for i in range(top, bottom, _ROWS):
            if vectors >= _VECTORS:
                _wide_tile(left, right, out, i, j, inner, 4)
            elif vectors == 3:
                _wide_tile(left, right, out, i, j, inner, 3)
            else:
                _wide_tile(left, right, out, i, j, inner, 2)


@inline
def narrow_tiles(left: Floats, right: Floats, out: Floats, top: int, bottom: int, inner: Any) -> None:
    """With no registers to spare for a mask, each strip of `right` is first copied and padded."""
    strip = on_stack((_DEPTH, LANES), out.dtype)
    for j in range(0, out.shape[1], LANES):
        for k in range(*inner):
            store(strip, k - inner[0], load_some(right, (k, j), out.shape[1] - j))
        for i in range(top, bottom, _ROWS):
            if bottom - i > 2:
                _narrow_tile(left, strip, out, i, j, inner, 6)
            else:
                _narrow_tile(left, strip, out, i, j, inner, 2)


TILES = wide_tiles if get_host_cpu_features().get("avx512f") else narrow_tiles


@inline
def _narrow_tile(left: Floats, strip: Floats, out: Floats, i: int, j: int, inner: Any, height: int) -> None:
    """Rows past the last repeat it, and rows past `height` are never stored, so never computed."""
    rows, sums = on_stack(_ROWS, np.uint64), on_stack((_ROWS, LANES), out.dtype)
    for r in range(_ROWS):
        rows[r] = min(i + r, len(out) - 1)
        store(sums, r, load_some(out, (rows[r], j), out.shape[1] - j) if inner[0] else zeros_like(out))
    s0, s1, s2 = load(sums, 0), load(sums, 1), load(sums, 2)
    s3, s4, s5 = load(sums, 3), load(sums, 4), load(sums, 5)
    for k in range(*inner):
        w = load(strip, k - inner[0])
        s0, s1, s2 = s0 + w * left[rows[0], k], s1 + w * left[rows[1], k], s2 + w * left[rows[2], k]
        s3, s4, s5 = s3 + w * left[rows[3], k], s4 + w * left[rows[4], k], s5 + w * left[rows[5], k]
    for r in range(height):
        store_some(out, (rows[r], j), out.shape[1] - j, (s0, s1, s2, s3, s4, s5)[r])


@inline
def _wide_tile(left: Floats, right: Floats, out: Floats, i: int, j: int, inner: Any, vectors: int) -> None:
    """Rows past the last repeat it, and vectors past `vectors` are never stored, so never computed."""
    rows, columns = on_stack(_ROWS, np.uint64), out.shape[1] - j
    for r in range(_ROWS):
        rows[r] = min(i + r, len(out) - 1)
    held = columns if inner[0] else 0
    s0, s1, s2 = _row(out, rows[0], j, held), _row(out, rows[1], j, held), _row(out, rows[2], j, held)
    s3, s4, s5 = _row(out, rows[3], j, held), _row(out, rows[4], j, held), _row(out, rows[5], j, held)
    for k in range(*inner):
        w = _row(right, k, j, columns)
        s0, s1, s2 = (
            _add(s0, w, left[rows[0], k]),
            _add(s1, w, left[rows[1], k]),
            _add(s2, w, left[rows[2], k]),
        )
        s3, s4, s5 = (
            _add(s3, w, left[rows[3], k]),
            _add(s4, w, left[rows[4], k]),
            _add(s5, w, left[rows[5], k]),
        )
    _put(out, rows[0], j, vectors, s0)
    _put(out, rows[1], j, vectors, s1)
    _put(out, rows[2], j, vectors, s2)
    _put(out, rows[3], j, vectors, s3)
    _put(out, rows[4], j, vectors, s4)
    _put(out, rows[5], j, vectors, s5)


@inline
def _row(matrix: Floats, i: int, j: int, count: int) -> Any:
    """Four vectors, with zeros after `count` items."""
    return (
        load_masked(matrix, (i, j), count),
        load_masked(matrix, (i, j + LANES), count - LANES),
        load_masked(matrix, (i, j + 2 * LANES), count - 2 * LANES),
        load_masked(matrix, (i, j + 3 * LANES), count - 3 * LANES),
    )


@inline
def _add(sums: Any, w: Any, x: float) -> Any:
    return sums[0] + w[0] * x, sums[1] + w[1] * x, sums[2] + w[2] * x, sums[3] + w[3] * x


@inline
def _put(out: Floats, i: int, j: int, vectors: int, sums: Any) -> None:
    for v in range(vectors):
        store_masked(out, (i, j + v * LANES), out.shape[1] - j - v * LANES, sums[v])
