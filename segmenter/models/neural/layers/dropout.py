"""Dropout, in place. The mask is a hash of each item's place, so the backward step makes it again."""

from segmenter.models.neural.tape import Node, Tape


def dropout(tape: Tape, x: Node, rate: float) -> Node:
    if tape.generator is not None and rate > 0:
        mask = (int(tape.generator.integers(1 << 31)), int(rate * 2**32), 1 / (1 - rate))
        tape.device.drop(x.value.reshape(-1), *mask)
        tape.on_backward(lambda: tape.device.drop(x.gradient.reshape(-1), *mask))
    return x
