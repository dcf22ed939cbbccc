"""Looking up rows of tables, side by side."""

from collections.abc import Sequence

import numpy as np

from segmenter.models.neural.tape import Node, Tape
from segmenter.native.arrays import Ints


def embed(tape: Tape, lookups: Sequence[tuple[str, Ints]]) -> Node:
    """Each lookup is a table's name and one row number, on the host, for each row of the result."""
    columns = np.cumsum([0, *(tape.values[name].shape[1] for name, _ in lookups)]).tolist()
    result = Node(tape.empty(len(lookups[0][1]), columns[-1]))
    numbers = tape.xp.asarray(np.array([rows for _, rows in lookups], np.int32))
    for (name, _), rows, column in zip(lookups, numbers, columns, strict=False):
        tape.device.gather(tape.values[name], rows, result.value, column)

    def backward() -> None:
        for (name, on_host), rows, column in zip(lookups, numbers, columns, strict=False):
            if tape.layout.shapes[name].kind != "fixed":
                tape.device.scatter(tape.gradients[name], rows, result.gradient, column)
                tape.touched.setdefault(name, []).append(on_host)

    tape.on_backward(backward)
    return result
