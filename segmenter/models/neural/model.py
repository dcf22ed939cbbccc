"""The neural models: training, decoding and their arrays."""

import functools
import threading
from collections.abc import Collection
from typing import ClassVar, Self

import numpy as np
from threadpoolctl import threadpool_limits

from segmenter.errors import SegmenterError
from segmenter.formats.model_file import Arrays
from segmenter.models.neural.batching import similar_lengths, windows
from segmenter.models.neural.devices import memory_guard, open_device
from segmenter.models.neural.examples import Examples
from segmenter.models.neural.inputs import SEGMENT_VECTORS, Inputs
from segmenter.models.neural.network import Network
from segmenter.models.neural.parameters import Layout
from segmenter.models.neural.preparation import prepare
from segmenter.models.neural.settings import Settings
from segmenter.models.neural.tape import Tape
from segmenter.models.neural.trainer import Trainer
from segmenter.models.protocol import Training
from segmenter.native.arrays import Array, Bytes, Floats, aligned_zeros, ranges
from segmenter.native.limits import require_memory
from segmenter.text.batch import Batch


class Neural:
    """`values` has a row of parameters for each member."""

    settings_type: ClassVar[type] = Settings
    learns_from: ClassVar[tuple[str, ...]] = ("entities", "lexicons", "vectors", "segment vectors", "a model")

    def __init__(self, network: Network, values: Floats, device: str = "cpu") -> None:
        self.network, self.values, self.device = network, values, open_device(device)
        with memory_guard(self.device, "free some, or use the CPU"):
            self._on_device, self._threads = self.device.xp.asarray(values), threading.local()

    @classmethod
    def fit(cls, settings: Settings, training: Training) -> Self:
        device, base = (
            open_device(training.device),
            training.init if isinstance(training.init, Neural) else None,
        )
        inputs, rows, vectors = prepare(settings, training, base._prepared() if base else None)
        sizes = {name: values.shape[1] for name, values in vectors.items()}
        network = Network(settings, inputs, len(training.corpus.entity_types), sizes)
        if base and len(base.values) != settings.members:
            raise SegmenterError(f"'members' must be {len(base.values)}, as in the model to start from")
        units = min(settings.batch_units, len(training.corpus.labels)) if training.device == "cpu" else 0
        require_memory(network.training_bytes(units), "the sizes, 'layers', 'members' or 'batch_units'")
        generator = np.random.default_rng(training.seed)
        initial = aligned_zeros((settings.members, network.layout.ends["fixed"]), np.float32)
        np.stack([network.layout.initial(generator) for _ in range(settings.members)], out=initial)
        for member, views in enumerate(map(network.layout.views, initial)):
            for name, values in vectors.items():
                views[name][:] = values
            if base:
                _start_from(base.network.layout.views(base.values[member]), views, vectors)
        build = functools.partial(cls, network, device=training.device)
        # At these sizes more threads gain little, and on a busy machine they are far slower and round
        # otherwise.
        with memory_guard(device, "lower 'batch_units'"), threadpool_limits(1, "blas"):
            return build(
                Trainer(Examples(network, training.corpus, rows), training, device, initial).run(build)
            )

    def on_device(self, device: str) -> "Neural":
        return Neural(self.network, self.values, device)

    def _prepared(self) -> tuple[Inputs, dict[str, Floats]]:
        views = self.network.layout.views(self.values[0])
        return self.network.inputs, {name: views[name] for name in self.network.inputs.phrases}

    def decode(self, batch: Batch) -> Bytes:
        if not hasattr(self._threads, "tapes"):
            self._threads.tapes = [Tape(self.device, self.network.layout, row) for row in self._on_device]
        labels = np.empty(len(batch.units), np.uint8)
        firsts, lengths, kept_firsts, kept_lengths = windows(batch.starts)
        for group in similar_lengths(lengths, self.device.DECODING_UNITS):
            part = batch.pieces(firsts[group], lengths[group])
            with memory_guard(self.device, "free some, or use the CPU"):
                found = self.network.decode(
                    self._threads.tapes, self.network.inputs.rows(part), part.gaps, part.starts
                )
            kept = ranges(part.starts[:-1] + (kept_firsts - firsts)[group], kept_lengths[group])
            labels[ranges(kept_firsts[group], kept_lengths[group])] = found[kept]
        return labels

    def to_arrays(self) -> dict[str, Array]:
        return self.network.inputs.to_arrays() | _by_key(self.network.layout, self.values)

    @classmethod
    def from_arrays(cls, settings: Settings, entity_types: int, arrays: Arrays) -> Self:
        inputs = Inputs.from_arrays(settings, entity_types, arrays)
        arrays.require(
            settings.output == "segments" or SEGMENT_VECTORS not in inputs.phrases, SEGMENT_VECTORS
        )
        sizes = {name: arrays.take(name, np.float32, (None, None)).shape[1] for name in inputs.phrases}
        arrays.require(all(sizes.values()), "vectors")
        network = Network(settings, inputs, entity_types, sizes)
        stored = {
            key: arrays.take(key, np.float32, shape.size)
            for name, shape in network.layout.shapes.items()
            for key in (_key(name, member) for member in range(settings.members))
        }
        values = aligned_zeros((settings.members, network.layout.ends["fixed"]), np.float32)
        for key, view in _by_key(network.layout, values).items():
            view[:] = stored[key]
        return cls(network, values)


def _key(name: str, member: int) -> str:
    """What a model file calls a member's parameter."""
    return f"member{member + 1}.{name}" if member else name


def _by_key(layout: Layout, values: Floats) -> dict[str, Array]:
    return {
        _key(name, member): view
        for member, row in enumerate(values)
        for name, view in layout.views(row).items()
    }


def _start_from(theirs: dict[str, Floats], ours: dict[str, Floats], vectors: Collection[str]) -> None:
    """Take over a base model's weights. Only segment vectors may be new."""
    for name in theirs.keys() | ours.keys():
        if name == "segment.vector" and name not in theirs:
            ours[name] *= 0.1  # A new input starts quietly, so that it does not undo what was learnt.
        elif name in ours and name in theirs and ours[name].shape == theirs[name].shape:
            ours[name][:] = theirs[name]
        elif name not in vectors or name in theirs:
            raise SegmenterError(f"the configuration changes the shape of the model to start from ('{name}')")
