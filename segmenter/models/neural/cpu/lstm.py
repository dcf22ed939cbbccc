"""The LSTM's recurrence: a product and the gates for each step, all in one kernel."""

from typing import Any

from segmenter.models.neural.cpu import product
from segmenter.models.neural.cpu.product import multiply
from segmenter.models.neural.layers.lstm import States, Walk
from segmenter.native.activations import sigmoid, tanh
from segmenter.native.arrays import Floats, Longs
from segmenter.native.kernel import inline, kernel
from segmenter.native.simd import LANES, add_some, load_some, store_some, zeros_like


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
    states.gates[:sequences] = 0
    _steps(product.TILES, walk, projected, recurrent, bias, states, y, column)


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
    """`dh` and `dc` (sequences, H) start at zero, and carry the states' gradients from step to step."""
    _steps_backward(product.TILES, walk, transposed, states, dy, column, dh, dc, dx)


@kernel
def _steps(
    tiles: Any, walk: Walk, projected: Floats, recurrent: Floats, bias: Floats,
    states: States, y: Floats, column: int,
) -> None:  # fmt: skip
    (steps, sources, targets), (gates, cells, previous) = walk, states
    for t in range(len(steps) - 2):
        if t:
            multiply(tiles, previous[steps[t] :], recurrent, gates[steps[t] : steps[t + 1]])
        _step(t, steps, sources, targets, projected, bias, gates, cells, previous, y, column)


@kernel
def _steps_backward(
    tiles: Any, walk: Walk, transposed: Floats, states: States,
    dy: Floats, column: int, dh: Floats, dc: Floats, dx: Floats,
) -> None:  # fmt: skip
    steps, sources, targets = walk
    for t in range(len(steps) - 3, -1, -1):
        _step_backward(t, steps, sources, targets, states.gates, states.cells, dy, column, dh, dc, dx)
        if t:
            multiply(tiles, states.gates[steps[t] :], transposed, dh[: steps[t + 1] - steps[t]])


@inline
def _step(
    t: int, steps: Longs, sources: Longs, targets: Longs, projected: Floats, bias: Floats,
    gates: Floats, cells: Floats, previous: Floats, y: Floats, column: int,
) -> None:  # fmt: skip
    size = cells.shape[1]
    for b in range(steps[t + 1] - steps[t]):
        row = steps[t] + b
        source, target, following = sources[row], targets[row], steps[t + 1] + b
        for d in range(0, size, LANES):
            n = size - d
            i = sigmoid(_summed(gates, row, projected, source, bias, d, n))
            f = sigmoid(_summed(gates, row, projected, source, bias, d + size, n))
            g = tanh(_summed(gates, row, projected, source, bias, d + 2 * size, n))
            o = sigmoid(_summed(gates, row, projected, source, bias, d + 3 * size, n))
            cell = i * g + f * (load_some(cells, (steps[t - 1] + b, d), n) if t else zeros_like(cells))
            hidden = o * tanh(cell)
            for k, gate in enumerate((i, f, g, o)):
                store_some(gates, (row, d + k * size), n, gate)
            store_some(cells, (row, d), n, cell)
            store_some(y, (target, column + d), n, hidden)
            if following < steps[t + 2]:
                store_some(previous, (following, d), n, hidden)


@inline
def _summed(gates: Floats, row: int, projected: Floats, source: int, bias: Floats, d: int, n: int) -> Floats:
    return load_some(gates, (row, d), n) + load_some(projected, (source, d), n) + load_some(bias, d, n)


@inline
def _step_backward(
    t: int, steps: Longs, sources: Longs, targets: Longs, gates: Floats, cells: Floats,
    dy: Floats, column: int, dh: Floats, dc: Floats, dx: Floats,
) -> None:  # fmt: skip
    size = cells.shape[1]
    for b in range(steps[t + 1] - steps[t]):
        row = steps[t] + b
        source, target = sources[row], targets[row]
        for d in range(0, size, LANES):
            n = size - d
            i, f = load_some(gates, (row, d), n), load_some(gates, (row, d + size), n)
            g, o = load_some(gates, (row, d + 2 * size), n), load_some(gates, (row, d + 3 * size), n)
            before = load_some(cells, (steps[t - 1] + b, d), n) if t else zeros_like(cells)
            squashed = tanh(load_some(cells, (row, d), n))
            hidden = load_some(dy, (target, column + d), n) + load_some(dh, (b, d), n)
            cell = load_some(dc, (b, d), n) + hidden * o * (1 - squashed * squashed)
            store_some(dc, (b, d), n, cell * f)
            slopes = (
                cell * g * i * (1 - i),
                cell * before * f * (1 - f),
                cell * i * (1 - g * g),
                hidden * squashed * o * (1 - o),
            )
            for k, slope in enumerate(slopes):
                store_some(gates, (row, d + k * size), n, slope)
                add_some(dx, (source, d + k * size), n, slope)
