"""The embedding matching model: training, decoding and its arrays."""

import functools
from collections.abc import Iterator
from typing import Any, ClassVar, Self

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.formats.model_file import Arrays
from segmenter.formats.vectors import Vectors
from segmenter.models.matching import predictor, viterbi
from segmenter.models.matching.embeddings import Embeddings
from segmenter.models.matching.features import COMBINE, SEPARATE, SYMBOL_BITS, UNSEEN_ROWS, Features
from segmenter.models.matching.greedy import train_characters
from segmenter.models.matching.settings import Settings
from segmenter.models.protocol import Training
from segmenter.native.arrays import Array, Bytes, Floats, aligned_zeros
from segmenter.native.limits import require_memory
from segmenter.native.simd import padded
from segmenter.text.alphabet import END, RESERVED, START, Alphabet
from segmenter.text.batch import INSIDE, Batch


class Matching:
    settings_type: ClassVar[type] = Settings
    learns_from: ClassVar[tuple[str, ...]] = ("vectors",)

    def __init__(self, settings: Settings, features: Features, embeddings: Embeddings) -> None:
        self.settings, self.features, self.embeddings = settings, features, embeddings

    @classmethod
    def fit(cls, settings: Settings, training: Training) -> Self:
        corpus, generator = training.corpus, np.random.default_rng(training.seed)
        features = Features.learn(settings, corpus.batch)
        rows = features.size + 2 * len(features.alphabet) * len(features.slots)
        require_memory(3 * 4 * rows * padded(settings.dimensions), "'dimensions'")
        model = _initial(settings, features, generator)
        if training.vectors:
            _start_from(training.vectors, settings, features, model)
        actions = np.where(corpus.labels == INSIDE, COMBINE, SEPARATE).astype(np.uint8)
        examples = (model, *features.rows(corpus.batch), actions, corpus.batch.starts)
        longest = int(corpus.batch.lengths.max())
        scratch = (viterbi.new_parts(longest), np.empty((longest, 4)), viterbi.new_parts(longest))

        def steps(epoch: int) -> Iterator[tuple[float, float]]:
            begun = 0.0
            for order, done in corpus.shuffled_parts(generator):
                shares = np.linspace(begun, done, len(order), endpoint=False)
                elapsed = shares if settings.decay == "epoch" else (epoch + shares) / settings.epochs
                step = (*examples, order, settings.learning_rate * (1 - elapsed), settings.l2)
                if settings.objective == "sentence":
                    yield viterbi.train_sentences(*step, scratch), done
                else:
                    yield (
                        train_characters(*step, settings.history == "gold", settings.generic == "apart"),
                        done,
                    )
                begun = done

        for epoch in range(settings.epochs):
            training.epoch(steps(epoch), settings.epochs, lambda: cls(settings, features, model))
        return cls(settings, features, model)

    @functools.cached_property
    def _tables(self) -> predictor.Tables:
        return predictor.fold(self.features, self.embeddings, self.settings.dimensions)

    def decode(self, batch: Batch) -> Bytes:
        labels = np.empty(len(batch.units), np.uint8)
        if self.settings.decoder == "greedy":
            predictor.decode_batch(self._tables, batch.units, batch.gaps, batch.starts, labels)
        else:
            symbols, rows = self.features.rows(batch)
            parts, normalise = (
                viterbi.new_parts(batch.lengths.max(initial=0)),
                self.settings.objective == "character",
            )
            viterbi.decode_sentences(
                self.embeddings, symbols, rows, batch.gaps, batch.starts, normalise, parts, labels
            )
        return labels

    def sentence_decoder(self) -> tuple[Any, Any] | None:
        return (predictor.decode_sentence, self._tables) if self.settings.decoder == "greedy" else None

    def to_arrays(self) -> dict[str, Array]:
        return {
            **self.features.alphabet.to_arrays(),
            "bigrams": self.features.bigrams,
            "inputs": self.embeddings.inputs[..., : self.settings.dimensions],
            "outputs": self.embeddings.outputs[..., : self.settings.dimensions],
            "own": self.embeddings.own,
        }

    @classmethod
    def from_arrays(cls, settings: Settings, entity_types: int, arrays: Arrays) -> Self:
        alphabet = Alphabet.from_arrays(arrays)
        bigrams = arrays.take_keys("bigrams", below=len(alphabet) << SYMBOL_BITS)
        arrays.require((bigrams % (1 << SYMBOL_BITS) < len(alphabet)).all(), "bigrams")
        features = Features(settings, alphabet, bigrams)
        inputs = arrays.take("inputs", np.float32, (features.size, settings.dimensions))
        outputs = arrays.take(
            "outputs", np.float32, (len(alphabet), 2, len(features.slots), settings.dimensions)
        )
        own = arrays.take("own", np.float32, (len(alphabet),), below=2)
        return cls(settings, features, Embeddings(_padded(inputs), _padded(outputs), own, features.lags))


def _padded(values: Floats) -> Floats:
    wide = aligned_zeros((*values.shape[:-1], padded(values.shape[-1])), np.float32)
    wide[..., : values.shape[-1]] = values
    return wide


def _initial(settings: Settings, features: Features, generator: np.random.Generator) -> Embeddings:
    count = len(features.alphabet)
    inputs = generator.random((features.size, settings.dimensions), np.float32)
    inputs -= 0.5
    inputs *= 2 * settings.initial_range
    # Training never meets an unseen feature, so it must add nothing.
    inputs[:UNSEEN_ROWS] = 0
    unseen = np.setdiff1d(np.arange(RESERVED), [START, END])
    inputs[features.ranges["unigram"]][unseen] = 0
    inputs[features.ranges["action"]].reshape(count, 2, -1)[unseen] = 0

    own = np.full(count, 0.5, np.float32)
    own[: RESERVED + round(settings.own_share * (count - RESERVED))] = 1
    own[:RESERVED] = 0
    outputs = aligned_zeros((count, 2, len(features.slots), padded(settings.dimensions)), np.float32)
    return Embeddings(_padded(inputs), outputs, own, features.lags)


def _start_from(vectors: Vectors, settings: Settings, features: Features, model: Embeddings) -> None:
    """Pre-training (the paper's section 4.5): start the unigrams from characters' vectors, at unit length."""
    size = vectors.values.shape[1]
    if size != settings.dimensions:
        raise SegmenterError(
            f"the vectors have {size} dimensions and the model {settings.dimensions}; set dimensions={size}"
        )
    unigrams = model.inputs[features.ranges["unigram"]]
    for word, vector in zip(vectors.words[::-1], vectors.values[::-1], strict=True):
        if len(word) == 1 and (symbol := features.alphabet.table[ord(word)]) >= RESERVED:
            unigrams[symbol, :size] = vector / max(float(np.linalg.norm(vector)), 1e-9)
