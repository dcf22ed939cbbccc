"""The neural models: training, decoding and their arrays."""

import functools
import threading
from typing import Any, Self

import numpy as np

from segmenter.arrays import Array, Bytes, Floats, ranges, running_total
from segmenter.errors import SegmenterError
from segmenter.formats.model_file import Arrays
from segmenter.model import Training
from segmenter.neural.batching import similar_lengths, windows
from segmenter.neural.devices import open_device
from segmenter.neural.examples import Examples
from segmenter.neural.inputs import SEGMENT_VECTORS, Inputs
from segmenter.neural.network import Network
from segmenter.neural.preparation import prepare
from segmenter.neural.settings import Settings
from segmenter.neural.tape import Tape
from segmenter.neural.trainer import Trainer
from segmenter.text.batch import Batch


class Neural:
    Settings = Settings
    learns_from = ("entities", "lexicons", "vectors", "segment vectors", "a model")

    def __init__(self, network: Network, values: Floats, device: str = "cpu") -> None:
        self.network, self.values, self.device = network, values, open_device(device)
        self._on_device, self._threads = self.device.xp.asarray(values), threading.local()

    @classmethod
    def fit(cls, settings: Settings, training: Training) -> Self:
        inputs, rows, vectors = prepare(settings, training)
        sizes = {name: values.shape[1] for name, values in vectors.items()}
        network = Network(settings, inputs, len(training.corpus.entity_types), sizes)
        initial = network.layout.initial(np.random.default_rng(training.seed))
        views = network.layout.views(initial)
        for name, values in vectors.items():
            views[name][:] = values
        if training.init is not None:
            _start_from(training.init, network, views)
        trainer = Trainer(Examples(network, training.corpus, rows), training, open_device(training.device), initial)
        build = functools.partial(cls, network, device=training.device)
        return build(trainer.run(build))

    def decode(self, batch: Batch) -> Bytes:
        if not hasattr(self._threads, "tape"):
            self._threads.tape = Tape(self.device, self.network.layout, self._on_device)
        labels = np.empty(len(batch.units), np.uint8)
        firsts, lengths, kept_firsts, kept_lengths = windows(batch.starts)
        for group in similar_lengths(lengths, self.device.DECODING_UNITS):
            part = batch.pieces(firsts[group], lengths[group])
            found = self.network.decode(self._threads.tape, self.network.inputs.rows(part), part.gaps, part.starts)
            kept = ranges(part.starts[:-1] + (kept_firsts - firsts)[group], kept_lengths[group])
            labels[ranges(kept_firsts[group], kept_lengths[group])] = found[kept]
        return labels

    def to_arrays(self) -> dict[str, Array]:
        return self.network.inputs.to_arrays() | self.network.layout.views(self.values)

    @classmethod
    def from_arrays(cls, settings: Settings, entity_types: int, arrays: Arrays) -> Self:
        inputs = Inputs.from_arrays(settings, entity_types, arrays)
        arrays.require(settings.output == "segments" or SEGMENT_VECTORS not in inputs.phrases, SEGMENT_VECTORS)
        sizes = {name: arrays.take(name, np.float32, (None, None)).shape[1] for name in inputs.phrases}
        arrays.require(all(sizes.values()), "vectors")
        network = Network(settings, inputs, entity_types, sizes)
        stored = {name: arrays.take(name, np.float32, shape.size) for name, shape in network.layout.shapes.items()}
        values = np.zeros(network.layout.ends["fixed"], np.float32)
        for name, view in network.layout.views(values).items():
            view[:] = stored[name]
        return cls(network, values)


def _start_from(base: Any, network: Network, views: dict[str, Any]) -> None:
    """Take over every weight of a model that read the same inputs. Segment vectors may be new."""
    theirs = base.to_arrays() if isinstance(base, Neural) else {}
    shared = {name: array for name, array in network.inputs.to_arrays().items() if SEGMENT_VECTORS not in name}
    weights = {name: view for name, view in views.items() if name not in (SEGMENT_VECTORS, "segment.vector")}
    if not all(np.array_equal(array, theirs.get(name, ())) for name, array in shared.items()) or not all(
        name in theirs and theirs[name].shape == view.shape for name, view in weights.items()
    ):
        raise SegmenterError("a neural model can start only from one of the same shape, corpus and vectors")
    for name, view in weights.items():
        view[:] = theirs[name]
    if "segment.vector" in views:
        views["segment.vector"] *= 0.1  # The new input starts quietly, so that it does not undo what was learnt.
