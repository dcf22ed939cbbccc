"""Adam, or the paper's SGD, over a tape's parameters."""

import math

import numpy as np

from segmenter.models.neural.cpu.optimiser import FIRST_DECAY, SECOND_DECAY
from segmenter.models.neural.settings import Settings
from segmenter.models.neural.tape import Tape

_WARM_UP = 0.02


class Optimiser:
    def __init__(self, settings: Settings, tape: Tape) -> None:
        self.settings, self.tape, self.steps = settings, tape, 0
        moments = 2 if settings.optimiser == "adam" else 0
        self.moments = tape.xp.zeros((moments, len(tape.gradient_buffer)), tape.buffer.dtype)
        buffers = (tape.buffer, tape.gradient_buffer, *self.moments)
        self._views = [tape.layout.views(buffer) for buffer in buffers]
        dense = [tape.layout.dense(buffer) for buffer in buffers]
        self._dense = (*dense, tape.xp.arange(len(dense[0]), dtype=np.int32))

    def step(self, sentences: int, epochs: float) -> None:
        """Descend the gradient of the mean loss of so many sentences, after so many epochs of training."""
        tape, self.steps = self.tape, self.steps + 1
        parts = [self._dense]
        for name, rows in tape.touched.items():
            if tape.layout.shapes[name].kind == "table":
                distinct = tape.xp.asarray(np.unique(np.concatenate(rows)).astype(np.int32))
                parts.append((*(views[name] for views in self._views), distinct))
        squares = tape.xp.zeros(1)
        for part in parts:
            tape.device.add_squares(part[1], part[-1], squares)
        update = tape.device.adam if self.settings.optimiser == "adam" else tape.device.sgd
        for part in parts:
            update(*part, squares, 1 / sentences, self.settings.clip or math.inf, self._rate(epochs))

    def _rate(self, epochs: float) -> float:
        if self.settings.optimiser == "sgd":
            return self.settings.learning_rate / (1 + 0.1 * int(epochs))
        done = epochs / self.settings.epochs
        unbiased = math.sqrt(1 - SECOND_DECAY**self.steps) / (1 - FIRST_DECAY**self.steps)
        return self.settings.learning_rate * min(0.1 + done / _WARM_UP, 1 - done) * unbiased
