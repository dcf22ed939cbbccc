"""All of a network's parameters, as named views into one flat buffer."""

import math
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

import numpy as np

from segmenter.native.arrays import Array, aligned_zeros

# The dense parameters are updated as rows of this width, so that one kernel serves them and the tables.
DENSE_WIDTH = 256


class Shape(NamedTuple):
    """A table is updated only in the rows that a batch has read, and a fixed one never."""

    size: tuple[int, ...]
    kind: Literal["dense", "table", "fixed"] = "dense"


class Layout:
    """The dense parameters come first, then the tables, and last those that are fixed."""

    def __init__(self, shapes: Mapping[str, Shape]) -> None:
        self.shapes, self.places, self.ends = dict(shapes), {}, {}
        end = 0
        for kind in ("dense", "table", "fixed"):
            for name, shape in shapes.items():
                if shape.kind == kind:
                    self.places[name] = slice(end, end + math.prod(shape.size))
                    end += -(-math.prod(shape.size) // 16) * 16
            self.ends[kind] = end = -(-end // DENSE_WIDTH) * DENSE_WIDTH

    def views(self, buffer: Any) -> dict[str, Any]:
        """The parameters in a buffer of values, or those that are trained in one of gradients."""
        held = {name: place for name, place in self.places.items() if place.stop <= len(buffer)}
        return {name: buffer[place].reshape(self.shapes[name].size) for name, place in held.items()}

    def dense(self, buffer: Any) -> Any:
        return buffer[: self.ends["dense"]].reshape(-1, DENSE_WIDTH)

    def initial(self, generator: np.random.Generator) -> Array:
        """Glorot's initialisation for matrices, small numbers for tables, and zero for biases."""
        buffer = aligned_zeros((self.ends["fixed"],), np.float32)
        for name, values in self.views(buffer).items():
            if values.ndim == 2 and self.shapes[name].kind != "fixed":
                bound = math.sqrt(6 / sum(values.shape)) if self.shapes[name].kind == "dense" else 0.1
                values[:] = generator.uniform(-bound, bound, values.shape)
        return buffer
