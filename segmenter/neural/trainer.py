"""The training loop: epochs, early stopping and checkpoints."""

import dataclasses
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from segmenter.arrays import Floats
from segmenter.errors import SegmenterError
from segmenter.formats.model_file import digest_of, read_model_file, write_model_file
from segmenter.model import Model, Training
from segmenter.neural.examples import Example, Examples
from segmenter.neural.network import Network
from segmenter.neural.optimiser import Optimiser
from segmenter.neural.tape import Tape

# The loss is read only so often, since reading it makes the host wait for a GPU.
_STEPS_BETWEEN_REPORTS = 16


def backpropagate(
    network: Network, tape: Tape, example: Example, generator: np.random.Generator | None
) -> Any:
    """Leave the gradient of one batch's loss on the tape, and return that loss."""
    tape.start(generator)
    scores = network.scores(tape, example.rows, example.starts, example.segment_rows)
    loss = network.loss(tape, scores, example.gaps, example.gold, example.starts)
    tape.backward()
    return loss


class Trainer:
    def __init__(self, examples: Examples, training: Training, device: Any, initial: Floats) -> None:
        self.examples, self.network, self.training = examples, examples.network, training
        self.settings, self.best = self.network.settings, initial
        self.tape = Tape(device, self.network.layout, device.xp.array(initial), training=True)
        self.optimiser = Optimiser(self.settings, self.tape)
        corpora = {name: corpus.digest() for name, corpus in {"": training.corpus, **training.judges}.items()}
        facts = {"settings": dataclasses.asdict(self.settings), "seed": training.seed, "corpora": corpora}
        self.identity = digest_of(facts, {"initial": initial, **self.network.inputs.to_arrays()})

    def run(self, build: Callable[[Floats], Model]) -> Floats:
        """The parameters after the epoch with the best development F, or with no `dev` after the last."""
        self._resume()
        curve = self.training.curve
        while len(curve) < self.settings.epochs and len(curve) - self._best_epoch() < self.settings.patience:
            with np.errstate(all="ignore"):  # A diverging run is reported once, by its loss.
                self.training.epoch(
                    self._steps(len(curve)), self.settings.epochs, lambda: build(self._values())
                )
            if self._best_epoch() == len(curve):
                self.best = self._values()
            self._save()
        return self.best

    def _values(self) -> Floats:
        return np.array(self.tape.device.to_host(self.tape.buffer))

    def _best_epoch(self) -> int:
        return max(
            ((point.get("dev", 0), int(point["epoch"])) for point in self.training.curve), default=(0, 0)
        )[1]

    def _steps(self, epoch: int) -> Iterator[tuple[float, float]]:
        # Each epoch has a generator of its own, so a checkpoint needs no random state.
        generator, loss, begun = np.random.default_rng([self.training.seed, epoch]), 0.0, 0.0
        for number, (example, done) in enumerate(self.examples.epoch(generator), 1):
            loss += backpropagate(self.network, self.tape, example, generator)
            self.optimiser.step(len(example.starts) - 1, epoch + begun)
            begun = done
            if done == 1 and not np.isfinite(self._values()).all():
                loss = np.nan
            if number % _STEPS_BETWEEN_REPORTS == 0 or done == 1:
                yield float(loss), done
                loss = 0.0

    def _save(self) -> None:
        if self.training.checkpoint:
            header = {
                "checkpoint": self.identity,
                "curve": self.training.curve,
                "steps": self.optimiser.steps,
            }
            moments = self.tape.device.to_host(self.optimiser.moments)
            write_model_file(
                self.training.checkpoint,
                header,
                {"values": self._values(), "best": self.best, "moments": moments},
            )

    def _resume(self) -> None:
        path = self.training.checkpoint
        if path is None or not path.exists():
            return
        header, arrays = read_model_file(path)
        if header.get("checkpoint") != self.identity:
            raise SegmenterError(
                f"{path}: is from a run with other data or settings; delete it to start afresh"
            )
        for name, buffer in (("values", self.tape.buffer), ("moments", self.optimiser.moments)):
            buffer[...] = self.tape.xp.asarray(arrays.take(name, np.float32, buffer.shape))
        self.best, self.optimiser.steps = arrays.take("best", np.float32, self.best.shape), header["steps"]
        self.training.curve[:] = header["curve"]
