"""What every kind of model provides, and what it is given to learn from."""

import math
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Protocol, Self, runtime_checkable

from segmenter.errors import SegmenterError
from segmenter.formats.model_file import Arrays
from segmenter.formats.vectors import Vectors
from segmenter.models.corpus import Corpus
from segmenter.native.arrays import Array, Bytes, Codes, Longs
from segmenter.text.batch import Batch

DEVICES = ("cpu", "cuda")


@dataclass
class Training:
    """All that a run has besides its settings, and the learning curve that it leaves.

    `begin()` is called once all is ready, and `advance(share)` with the share of the run that is done.
    `judges` score the model after each epoch, each under its own name in the curve.
    """

    corpus: Corpus
    seed: int
    lists: Sequence[Sequence[str]] = ()
    listed_tags: Mapping[str, str] = field(default_factory=dict)
    vectors: Vectors | None = None
    segment_vectors: Vectors | None = None
    init: "Model | None" = None
    device: str = "cpu"
    checkpoint: Path | None = None
    begin: Callable[[], object] = str
    advance: Callable[[float], None] = lambda share: None
    judges: Mapping[str, Corpus] = field(default_factory=dict)
    curve: list[dict[str, float]] = field(default_factory=list)

    def epoch(self, steps: Iterable[tuple[float, float]], epochs: int, build: Callable[[], "Model"]) -> None:
        """Run one epoch, whose steps each yield their summed loss and the share of the epoch then done."""
        self.begin()
        self.begin = str
        started, loss = time.process_time(), 0.0
        for step_loss, done in steps:
            loss += step_loss
            if not math.isfinite(loss):
                raise SegmenterError(
                    f"training diverged in epoch {len(self.curve) + 1} (the loss is {loss}); lower "
                    "'learning_rate'"
                )
            self.advance((len(self.curve) + done) / epochs)
        point = {
            "epoch": len(self.curve) + 1,
            "loss": float(loss) / len(self.corpus.labels),
            "seconds": time.process_time() - started,
        }
        if self.judges:
            model = build()
            point |= {name: corpus.f_of(model.decode(corpus.batch)) for name, corpus in self.judges.items()}
        self.curve.append(point)


class Decoder(Protocol):
    def decode(self, batch: Batch) -> Bytes:
        """The best labels that the batch's mask allows."""


class Model(Decoder, Protocol):
    settings_type: ClassVar[type]
    # Which of `entities`, `lexicons`, `vectors`, `segment vectors` and `a model` it can learn from.
    learns_from: ClassVar[tuple[str, ...]]

    @classmethod
    def fit(cls, settings: Any, training: Training) -> Self: ...

    def to_arrays(self) -> dict[str, Array]: ...

    @classmethod
    def from_arrays(cls, settings: Any, entity_types: int, arrays: Arrays) -> Self: ...


@runtime_checkable
class Inlined(Protocol):
    """A model whose decoder may be a step of another kernel."""

    def sentence_decoder(self) -> tuple[Any, Any] | None:
        """That step, `decode(tables, units, gaps, labels)`, and its tables."""


@runtime_checkable
class InlinedFinder(Protocol):
    """The same, for a model of entities that reads characters."""

    def entity_decoder(self) -> tuple[Any, Any, int]:
        """`decode(tables, units, gaps, labels, scratch)`, its tables, and the scratch bytes for each unit."""


class Lexical(Protocol):
    """A model that may hold a lexicon."""

    @property
    def has_lexicon(self) -> bool: ...

    def with_hints(self, words: Sequence[str]) -> Model: ...

    def known_words(self, units: Codes, bounds: Longs) -> Longs:
        """The start and end of each lexicon word that lies inside any `units[bounds[i]:bounds[i + 1]]`."""


@runtime_checkable
class Movable(Protocol):
    """A model that can run on a GPU."""

    def on_device(self, device: str) -> Model: ...


def check_device(kind: type[Model], device: str, name: str) -> None:
    if device not in DEVICES:
        raise SegmenterError(f"unknown device '{device}'; choose from {', '.join(DEVICES)}")
    if device != "cpu" and not issubclass(kind, Movable):
        raise SegmenterError(f"'{name}' has no GPU path; only the neural models do, so leave out the device")
