"""Looking up rows of tables, side by side."""

from collections.abc import Sequence

import numpy as np

from segmenter.models.neural.tape import Node, Tape
from segmenter.native.arrays import Ints


def embed(tape: Tape, lookups: Sequence[tuple[str | Node, Ints]]) -> Node:
    """Each lookup is a table's name or a layer's output, and on the host the rows to take from it."""
    tables = [tape.values[source] if isinstance(source, str) else source.value for source, _ in lookups]
    columns = np.cumsum([0, *(table.shape[1] for table in tables)]).tolist()
    result = Node(tape.empty(len(lookups[0][1]), columns[-1]))
    numbers = tape.xp.asarray(np.array([rows for _, rows in lookups], np.int32))
    for table, rows, column in zip(tables, numbers, columns, strict=False):
        tape.device.gather(table, rows, result.value, column)

    def backward() -> None:
        for (source, on_host), rows, column in zip(lookups, numbers, columns, strict=False):
            if isinstance(source, Node):
                source.receive(tape.zeros(*source.value.shape))
                tape.device.scatter(source.gradient, rows, result.gradient, column)
            elif tape.layout.shapes[source].kind != "fixed":
                tape.device.scatter(tape.gradients[source], rows, result.gradient, column)
                tape.touched.setdefault(source, []).append(on_host)

    tape.on_backward(backward)
    return result
