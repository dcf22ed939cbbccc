"""SCONCATE's running sum and SCNN's running maximum. A thread takes one column of one unit's segments."""

from numba import cuda, float32

from segmenter.models.neural.cuda.launch import over_items
from segmenter.native.arrays import Floats

_each_column = over_items(lambda parts, *_: len(parts) * parts.shape[2])


@_each_column
def running_sum(parts: Floats, segments: Floats) -> None:
    longest, count, size = segments.shape
    for item in range(cuda.grid(1), count * size, cuda.gridsize(1)):
        i, d, total = item // size, item % size, float32(0)
        for length in range(longest):
            if i + length < count:
                total += parts[i + length, length, d]
            segments[length, i, d] = total


@_each_column
def running_sum_backward(parts: Floats, gradient: Floats, parts_gradient: Floats) -> None:
    longest, count, size = gradient.shape
    for item in range(cuda.grid(1), count * size, cuda.gridsize(1)):
        i, d, total = item // size, item % size, float32(0)
        for length in range(longest - 1, -1, -1):
            total += gradient[length, i, d]
            if i + length < count:
                parts_gradient[i + length, length, d] = total


@_each_column
def running_max(parts: Floats, segments: Floats) -> None:
    longest, count, size = segments.shape
    for item in range(cuda.grid(1), count * size, cuda.gridsize(1)):
        i, d = item // size, item % size
        last, inner = parts[i, 0, d], float32(-1e30)
        for length in range(longest):
            if length and i + length < count:
                inner = max(last + parts[i + length, 1, d], inner)
                last = parts[i + length, 0, d]
            segments[length, i, d] = max(last, inner)


@_each_column
def running_max_backward(parts: Floats, gradient: Floats, parts_gradient: Floats) -> None:
    longest, count, size = gradient.shape
    for item in range(cuda.grid(1), count * size, cuda.gridsize(1)):
        i, d = item // size, item % size
        inner, winner = float32(-1e30), i
        for j in range(i, min(i + longest, count)):
            if j > i and parts[j - 1, 0, d] + parts[j, 1, d] > inner:
                inner, winner = parts[j - 1, 0, d] + parts[j, 1, d], j
            slope = gradient[j - i, i, d]
            if parts[j, 0, d] > inner:
                cuda.atomic.add(parts_gradient, (j, 0, d), slope)
            else:
                cuda.atomic.add(parts_gradient, (winner - 1, 0, d), slope)
                cuda.atomic.add(parts_gradient, (winner, 1, d), slope)
