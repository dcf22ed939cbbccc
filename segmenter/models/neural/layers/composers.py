"""The three ways to compose a segment from its units. Each turns (N, H) into (L N, C)."""

from typing import Any

from segmenter.models.neural.layers.linear import activate, linear, linear_shapes, project
from segmenter.models.neural.layers.lstm import along_segments, bilstm, bilstm_shapes
from segmenter.models.neural.parameters import Shape
from segmenter.models.neural.tape import Node, Tape


def composer_shapes(composer: str, inputs: int, size: int, longest: int) -> dict[str, Shape]:
    if composer == "srnn":
        return bilstm_shapes("composer.lstm", inputs, size) | linear_shapes("composer", 2 * size, size)
    projections = longest if composer == "sconcate" else 2
    return {"composer": Shape((inputs, projections * size)), "composer.bias": Shape((size,))}


def srnn(tape: Tape, units: Node, longest: int) -> Node:
    """A bi-LSTM over the segment. Segments that start or end together share their steps."""
    return linear(
        tape, "composer", bilstm(tape, "composer.lstm", units, along_segments(len(units.value), longest))
    )


def sconcate(tape: Tape, units: Node, longest: int) -> Node:
    """A linear map of the units, concatenated and padded: a running sum of one projection an offset."""
    return _combined(tape, units, longest, tape.device.running_sum, tape.device.running_sum_backward)


def scnn(tape: Tape, units: Node, longest: int) -> Node:
    """A filter of width 2, padded with zeros after the segment's last unit, and max-pooled."""
    return _combined(tape, units, longest, tape.device.running_max, tape.device.running_max_backward)


def _combined(tape: Tape, units: Node, longest: int, forward: Any, reverse: Any) -> Node:
    count, size = len(units.value), len(tape.values["composer.bias"])
    projected, segments = project(tape, "composer", units), Node(tape.empty(longest * count, size))
    parts = projected.value.reshape(count, -1, size)
    forward(parts, segments.value.reshape(longest, count, size))

    def backward() -> None:
        projected.gradient = tape.zeros(*projected.value.shape)
        reverse(
            parts, segments.gradient.reshape(longest, count, size), projected.gradient.reshape(parts.shape)
        )

    tape.on_backward(backward)
    return activate(tape, "composer", segments)


COMPOSERS = {"srnn": srnn, "sconcate": sconcate, "scnn": scnn}
