"""The LSTM's recurrence. A block of threads takes one sequence through all its steps, in one launch."""

import math

from numba import cuda, float32

from segmenter.models.neural.cuda.launch import launch
from segmenter.models.neural.layers.lstm import States, Walk
from segmenter.native.arrays import Floats, Longs


def lstm(
    walk: Walk,
    sequences: int,
    projected: Floats,
    recurrent: Floats,
    bias: Floats,
    states: States,
    y: Floats,
    column: int,
) -> None:
    launch(_forward, sequences, len(bias), *walk, projected, recurrent, bias, *states, y, column)


def lstm_backward(
    walk: Walk,
    transposed: Floats,
    states: States,
    dy: Floats,
    column: int,
    dh: Floats,
    dc: Floats,
    dx: Floats,
) -> None:
    launch(
        _backward, len(dh), dh.shape[1], *walk, transposed, states.gates, states.cells, dy, column, dh, dc, dx
    )


@cuda.jit
def _forward(
    steps: Longs, sources: Longs, targets: Longs, projected: Floats, recurrent: Floats, bias: Floats,
    gates: Floats, cells: Floats, previous: Floats, y: Floats, column: int,
) -> None:  # fmt: skip
    size, half = cells.shape[1], float32(0.5)
    for b in range(cuda.blockIdx.x, steps[1], cuda.gridDim.x):
        t = 0
        while steps[t] + b < steps[t + 1]:
            row, following = steps[t] + b, steps[t + 1] + b
            for j in range(cuda.threadIdx.x, 4 * size, cuda.blockDim.x):
                summed = projected[sources[row], j] + bias[j]
                for d in range(size if t else 0):
                    summed += previous[row, d] * recurrent[d, j]
                gates[row, j] = (
                    math.tanh(summed) if j // size == 2 else half + half * math.tanh(half * summed)
                )
            cuda.syncthreads()
            for d in range(cuda.threadIdx.x, size, cuda.blockDim.x):
                before = cells[steps[t - 1] + b, d] if t else float32(0)
                cell = gates[row, d] * gates[row, d + 2 * size] + gates[row, d + size] * before
                hidden = gates[row, d + 3 * size] * math.tanh(cell)
                cells[row, d], y[targets[row], column + d] = cell, hidden
                if following < steps[t + 2]:
                    previous[following, d] = hidden
            cuda.syncthreads()
            t += 1


@cuda.jit
def _backward(
    steps: Longs, sources: Longs, targets: Longs, transposed: Floats, gates: Floats, cells: Floats,
    dy: Floats, column: int, dh: Floats, dc: Floats, dx: Floats,
) -> None:  # fmt: skip
    size, one = cells.shape[1], float32(1)
    for b in range(cuda.blockIdx.x, steps[1], cuda.gridDim.x):
        for t in range(len(steps) - 3, -1, -1):
            row = steps[t] + b
            if row >= steps[t + 1]:
                continue
            for d in range(cuda.threadIdx.x, size, cuda.blockDim.x):
                i, f, g, o = (
                    gates[row, d],
                    gates[row, d + size],
                    gates[row, d + 2 * size],
                    gates[row, d + 3 * size],
                )
                before, squashed = cells[steps[t - 1] + b, d] if t else float32(0), math.tanh(cells[row, d])
                hidden = dy[targets[row], column + d] + dh[b, d]
                cell = dc[b, d] + hidden * o * (one - squashed * squashed)
                dc[b, d] = cell * f
                gates[row, d] = cell * g * i * (one - i)
                gates[row, d + size] = cell * before * f * (one - f)
                gates[row, d + 2 * size] = cell * i * (one - g * g)
                gates[row, d + 3 * size] = hidden * squashed * o * (one - o)
                for j in range(d, 4 * size, size):
                    cuda.atomic.add(dx, (sources[row], j), gates[row, j])
            cuda.syncthreads()
            for d in range(cuda.threadIdx.x, size if t else 0, cuda.blockDim.x):
                summed = float32(0)
                for j in range(4 * size):
                    summed += gates[row, j] * transposed[j, d]
                dh[b, d] = summed
