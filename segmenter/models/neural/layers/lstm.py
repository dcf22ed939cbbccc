"""LSTMs over many sequences at once: along sentences, and along every segment.

The sequences are packed step by step, longest first, so each step is one matrix product with no padding.
The input's projection is taken out of the loop, and shared by all the sequences that read a unit.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from segmenter.models.neural.layers.linear import linear_shapes, project
from segmenter.models.neural.parameters import Shape
from segmenter.models.neural.tape import Node, Tape
from segmenter.native.arrays import Longs, ranges, running_total

DIRECTIONS = ("forward", "backward")


class Walk(NamedTuple):
    """R packed rows. Step t has the rows from `steps[t]` up to `steps[t + 1]`; the last entry is repeated."""

    steps: Any  # (T + 2,)
    sources: Any  # (R,): the input that each row reads
    targets: Any  # (R,): the output that each row writes


class States(NamedTuple):
    """What the backward pass needs, by packed row. The gates are input, forget, candidate and output."""

    gates: Any  # (R, 4 H); the backward pass leaves their gradients here
    cells: Any  # (R, H)
    previous: Any  # (R, H): the hidden state before the step


def along_sentences(starts: Longs) -> list[Walk]:
    lengths = np.diff(starts)
    order = np.argsort(-lengths, kind="stable")
    going = np.cumsum(np.bincount(lengths)[::-1])[::-1][1:]
    step, sentence = np.repeat(np.arange(len(going)), going), order[ranges(np.zeros_like(going), going)]
    steps = running_total([*going, 0])
    return [Walk(steps, units, units) for units in (starts[sentence] + step, starts[sentence + 1] - 1 - step)]


def along_segments(units: int, longest: int) -> list[Walk]:
    """From each unit onwards, and from each backwards. Segments that leave their sentence are never used."""
    step, unit = np.divmod(np.arange(longest * units), units)
    steps, start = running_total([units] * longest + [0]), (unit - step) % units
    return [Walk(steps, (unit + step) % units, step * units + unit), Walk(steps, start, step * units + start)]


def bilstm_shapes(name: str, inputs: int, hidden: int) -> dict[str, Shape]:
    shapes: dict[str, Shape] = {}
    for direction in DIRECTIONS:
        shapes |= linear_shapes(f"{name}.{direction}", inputs, 4 * hidden)
        shapes[f"{name}.{direction}.recurrent"] = Shape((hidden, 4 * hidden))
    return shapes


def bilstm(tape: Tape, name: str, x: Node, walks: Sequence[Walk]) -> Node:
    """Both directions' hidden states, side by side."""
    hidden = len(tape.values[f"{name}.forward.recurrent"])
    y = Node(tape.empty(len(walks[0].targets), 2 * hidden))
    for side, (direction, walk) in enumerate(zip(DIRECTIONS, walks, strict=True)):
        _lstm(tape, f"{name}.{direction}", project(tape, f"{name}.{direction}", x), walk, y, side * hidden)
    return y


def _lstm(tape: Tape, name: str, projected: Node, walk: Walk, y: Node, column: int) -> None:
    recurrent, bias = tape.values[f"{name}.recurrent"], tape.values[f"{name}.bias"]
    rows, hidden, first = len(walk.sources), len(recurrent), int(walk.steps[1])
    states = States(tape.empty(rows, 4 * hidden), tape.empty(rows, hidden), tape.empty(rows, hidden))
    walk = Walk(*map(tape.xp.asarray, walk))
    tape.device.lstm(walk, first, projected.value, recurrent, bias, states, y.value, column)

    def backward() -> None:
        projected.gradient = tape.zeros(*projected.value.shape)
        transposed = tape.transposed(recurrent)
        carried = (tape.zeros(first, hidden), tape.zeros(first, hidden))
        tape.device.lstm_backward(walk, transposed, states, y.gradient, column, *carried, projected.gradient)
        tape.device.add_bias_backward(
            projected.value, projected.gradient, tape.gradients[f"{name}.bias"], False
        )
        tape.device.matmul(
            states.previous[first:].T, states.gates[first:], tape.gradients[f"{name}.recurrent"]
        )

    tape.on_backward(backward)
