"""The training loop: epochs, early stopping and checkpoints."""

import dataclasses
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.formats.model_file import digest_of, read_model_file, write_model_file
from segmenter.models.neural.examples import Example, Examples
from segmenter.models.neural.network import Network
from segmenter.models.neural.optimiser import Optimiser
from segmenter.models.neural.tape import Tape
from segmenter.models.protocol import Model, Training
from segmenter.native.arrays import Floats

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
    """Each member, a row of `initial`, learns alone. They are judged together."""

    def __init__(self, examples: Examples, training: Training, device: Any, initial: Floats) -> None:
        self.examples, self.network, self.training = examples, examples.network, training
        self.settings, self.device, self.values = self.network.settings, device, device.xp.asarray(initial)
        # Fixed vectors may be most of a model, so they are neither copied nor saved after each epoch.
        self.trained = self.values[:, : self.network.layout.ends["table"]]
        self.best = self._copy()
        self.optimisers = [
            Optimiser(self.settings, Tape(device, self.network.layout, row, training=True))
            for row in self.values
        ]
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
                    self._steps(len(curve)),
                    self.settings.epochs,
                    lambda: build(self.device.to_host(self.values)),
                )
            if self._best_epoch() == len(curve):
                self.best = self._copy()
            self._save()
        self.trained[...] = self.device.xp.asarray(self.best)
        return self.device.to_host(self.values)

    def _copy(self) -> Floats:
        return np.array(self.device.to_host(self.trained))

    def _best_epoch(self) -> int:
        return max(
            ((point.get("dev", 0), int(point["epoch"])) for point in self.training.curve), default=(0, 0)
        )[1]

    def _steps(self, epoch: int) -> Iterator[tuple[float, float]]:
        # Each epoch has a generator of its own, so a checkpoint needs no random state.
        generator, members = np.random.default_rng([self.training.seed, epoch]), len(self.optimisers)
        for member, optimiser in enumerate(self.optimisers):
            for loss, done in self._pass(optimiser, epoch, generator):
                yield loss / members, (member + done) / members

    def _pass(
        self, optimiser: Optimiser, epoch: int, generator: np.random.Generator
    ) -> Iterator[tuple[float, float]]:
        loss, begun = 0.0, 0.0
        for number, (example, done) in enumerate(self.examples.epoch(generator), 1):
            loss += backpropagate(self.network, optimiser.tape, example, generator)
            optimiser.step(len(example.starts) - 1, epoch + begun)
            begun = done
            if (
                done == 1
                and not np.isfinite(self.device.to_host(optimiser.tape.buffer[: self.trained.shape[1]])).all()
            ):
                loss = np.nan
            if number % _STEPS_BETWEEN_REPORTS == 0 or done == 1:
                yield float(loss), done
                loss = 0.0

    def _save(self) -> None:
        if self.training.checkpoint:
            header = {
                "checkpoint": self.identity,
                "curve": self.training.curve,
                "steps": [optimiser.steps for optimiser in self.optimisers],
            }
            moments = np.stack([self.device.to_host(optimiser.moments) for optimiser in self.optimisers])
            write_model_file(
                self.training.checkpoint,
                header,
                {"values": self._copy(), "best": self.best, "moments": moments},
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
        self.best, put = arrays.take("best", np.float32, self.best.shape), self.device.xp.asarray
        self.trained[...] = put(arrays.take("values", np.float32, self.best.shape))
        moments = arrays.take("moments", np.float32, (len(self.best), *self.optimisers[0].moments.shape))
        for optimiser, own, steps in zip(self.optimisers, moments, header["steps"], strict=True):
            optimiser.moments[...], optimiser.steps = put(own), steps
        self.training.curve[:] = header["curve"]
