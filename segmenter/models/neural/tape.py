"""One pass through a network: its memory, and the backward steps that its layers leave behind."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from segmenter.models.neural.parameters import Layout
from segmenter.native.arrays import Array


@dataclass
class Node:
    """A matrix on the device, and once the backward pass reaches it, the loss's gradient there."""

    value: Any
    gradient: Any = None

    def receive(self, gradient: Any) -> None:
        if self.gradient is None:
            self.gradient = gradient
        else:
            self.gradient += gradient


class Tape:
    """`device` is the module `cpu` or `cuda`. Only a tape for `training` has gradients."""

    def __init__(self, device: Any, layout: Layout, values: Any, training: bool = False) -> None:
        self.device, self.xp, self.layout, self.training = device, device.xp, layout, training
        self.buffer, self.values = values, layout.views(values)
        self.gradient_buffer = device.zeros((layout.ends["table"] if training else 0,), values.dtype)
        self.gradients = layout.views(self.gradient_buffer)
        self._arena, self._used = self.xp.empty(0, values.dtype), 0
        self.start()

    def start(self, generator: np.random.Generator | None = None) -> None:
        """Begin a pass, and reuse the last one's memory. Dropout needs a generator."""
        if self._used > len(self._arena):
            self._arena = self.device.zeros((self._used + self._used // 4,), self.buffer.dtype)
        self._used, self.generator = 0, generator
        self._backward: list[Callable[[], None]] = []
        self.touched: dict[str, list[Array]] = {}

    def empty(self, *shape: int) -> Any:
        """Memory that lasts until the next `start`. Fresh pages would cost a tenth of the time."""
        size, first = math.prod(shape), self._used
        self._used += -(-size // 16) * 16
        if self._used > len(self._arena):
            return self.xp.empty(shape, self.buffer.dtype)
        return self._arena[first : first + size].reshape(shape)

    def zeros(self, *shape: int) -> Any:
        array = self.empty(*shape)
        array.fill(0)
        return array

    def product(self, left: Any, right: Any) -> Any:
        return self.device.matmul(left, right, self.empty(len(left), right.shape[1]))

    def transposed(self, matrix: Any) -> Any:
        copy = self.empty(*matrix.shape[::-1])
        copy[...] = matrix.T
        return copy

    def on_backward(self, step: Callable[[], None]) -> None:
        if self.training:
            self._backward.append(step)

    def backward(self) -> None:
        while self._backward:
            self._backward.pop()()
