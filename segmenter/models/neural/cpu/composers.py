"""SCONCATE's running sum and SCNN's running maximum.

parts     (N, K, C)  each unit's K projections
segments  (L, N, C)  the segment of length l + 1 from unit i; past the last unit, it grows no more
"""

from segmenter.models.neural.settings import MOST_LENGTHS
from segmenter.native.arrays import Floats
from segmenter.native.kernel import kernel
from segmenter.native.memory import on_stack
from segmenter.native.simd import (
    LANES,
    add_some,
    load,
    load_some,
    maximum,
    store,
    store_some,
    where_positive,
    zeros_like,
)

_MOST_ITEMS = MOST_LENGTHS * LANES


@kernel
def running_sum(parts: Floats, segments: Floats) -> None:
    longest, count, size = segments.shape
    for i in range(count):
        for d in range(0, size, LANES):
            total = zeros_like(parts)
            for length in range(longest):
                if i + length < count:
                    total += load_some(parts, (i + length, length, d), size - d)
                store_some(segments, (length, i, d), size - d, total)


@kernel
def running_sum_backward(parts: Floats, gradient: Floats, parts_gradient: Floats) -> None:
    longest, count, size = gradient.shape
    for i in range(count):
        for d in range(0, size, LANES):
            total = zeros_like(parts)
            for length in range(longest - 1, -1, -1):
                total += load_some(gradient, (length, i, d), size - d)
                if i + length < count:
                    store_some(parts_gradient, (i + length, length, d), size - d, total)


@kernel
def running_max(parts: Floats, segments: Floats) -> None:
    """The filter at unit j is `parts[j, 0] + parts[j + 1, 1]`, or at a segment's last unit `parts[j, 0]`."""
    longest, count, size = segments.shape
    for i in range(count):
        for d in range(0, size, LANES):
            n = size - d
            last, inner = load_some(parts, (i, 0, d), n), zeros_like(parts) - 1e30
            for length in range(longest):
                if length and i + length < count:
                    inner = maximum(last + load_some(parts, (i + length, 1, d), n), inner)
                    last = load_some(parts, (i + length, 0, d), n)
                store_some(segments, (length, i, d), n, maximum(last, inner))


@kernel
def running_max_backward(parts: Floats, gradient: Floats, parts_gradient: Floats) -> None:
    """From the longest segment down, each inner filter takes what waits, where it beat all before it."""
    longest, count, size = gradient.shape
    inner = on_stack(_MOST_ITEMS, parts.dtype)
    for i in range(count):
        lengths = min(longest, count - i)
        for d in range(0, size, LANES):
            n = size - d
            store(inner, 0, zeros_like(parts) - 1e30)
            for length in range(1, lengths):
                pair = load_some(parts, (i + length - 1, 0, d), n) + load_some(parts, (i + length, 1, d), n)
                store(inner, length * LANES, maximum(pair, load(inner, (length - 1) * LANES)))
            waiting = zeros_like(parts)
            for length in range(lengths - 1, -1, -1):
                j, best = i + length, load(inner, length * LANES)
                slope = load_some(gradient, (length, i, d), n)
                to_last = where_positive(load_some(parts, (j, 0, d), n) - best, slope)
                add_some(parts_gradient, (j, 0, d), n, to_last)
                waiting += slope - to_last
                if length:
                    to_pair = where_positive(best - load(inner, (length - 1) * LANES), waiting)
                    add_some(parts_gradient, (j - 1, 0, d), n, to_pair)
                    add_some(parts_gradient, (j, 1, d), n, to_pair)
                    waiting -= to_pair
