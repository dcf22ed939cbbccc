"""The sparse CRF: training, decoding and its arrays."""

import functools
from collections.abc import Sequence
from typing import Any, ClassVar, Self

import numpy as np

from segmenter.formats.model_file import Arrays
from segmenter.models.chain import tag_scheme
from segmenter.models.columns import Characters, stored_columns
from segmenter.models.crf import general
from segmenter.models.crf.features import key_count
from segmenter.models.crf.fitting import Fitting
from segmenter.models.crf.layout import can_lay_out, lay_out
from segmenter.models.crf.marginals import start_chances
from segmenter.models.crf.predictor import Predictor
from segmenter.models.crf.preparation import prepare
from segmenter.models.crf.settings import Settings
from segmenter.models.crf.weights import Weights
from segmenter.models.lexicon import COLUMNS, OUTSIDE, OWN, Lexicon
from segmenter.models.protocol import Training
from segmenter.native.arrays import Array, Bytes, Codes, Floats, Longs
from segmenter.text.batch import Batch
from segmenter.text.word_trie import words_within


class Crf:
    settings_type: ClassVar[type] = Settings
    learns_from: ClassVar[tuple[str, ...]] = ("entities", "lexicons", "a model")
    scheme_for = staticmethod(tag_scheme)
    prepare = staticmethod(prepare)
    stored_columns = staticmethod(stored_columns)

    def __init__(
        self,
        columns: Any,
        entity_types: int,
        weights: Sequence[Weights],
        transitions: Array,
        step: float,
    ) -> None:
        self.columns, self.weights, self.transitions, self.step = columns, weights, transitions, step
        self.entity_types, self.scheme = entity_types, self.scheme_for(entity_types)

    @classmethod
    def fit(cls, settings: Settings, training: Training) -> Self:
        base, types = (
            training.init if isinstance(training.init, cls) else None,
            len(training.corpus.entity_types),
        )
        prepared = cls.prepare(settings, training, base.columns if base else None)
        fitting = Fitting(settings, training, prepared, cls.scheme_for(types), base)
        del prepared  # Its values are large, and the features now stand for them.

        def build() -> Any:
            return cls(fitting.columns, types, *fitting.rounded())

        for epoch in range(settings.epochs):
            training.epoch(fitting.steps(epoch), settings.epochs, build)
        return build()

    @functools.cached_property
    def predictor(self) -> Predictor | None:
        if isinstance(self.columns, Characters) and not self.entity_types and can_lay_out(self.weights):
            return Predictor(lay_out(self.columns, self.weights, self.transitions))
        return None

    @functools.cached_property
    def _general(self) -> tuple[general.Scorer, general.Chain]:
        return general.new_scorer(self.weights, self.columns.ranges), general.new_chain(
            self.scheme, self.transitions
        )

    def scores(self, batch: Batch) -> Floats:
        """Each unit's score for each tag."""
        scorer, _ = self._general
        scores = np.zeros((len(batch.units), scorer.weights.shape[1]), np.int32)
        general.add_scores(scorer, self.columns.read(batch), batch.starts, scores)
        return scores[:, : len(self.scheme.labels)].astype(np.float32)

    def decode(self, batch: Batch) -> Bytes:
        if self.predictor:
            return self.predictor.decode(batch)
        labels = np.empty(len(batch.units), np.uint8)
        scorer, chain = self._general
        scores = np.empty((batch.longest, scorer.weights.shape[1]), np.int32)
        general.decode_batch(
            scorer, chain, self.columns.read(batch), batch.gaps, batch.starts, scores, labels
        )
        return labels

    def sentence_decoder(self) -> tuple[Any, Any] | None:
        return self.predictor.sentence_decoder() if self.predictor else None

    def entity_decoder(self) -> tuple[Any, Any, int]:
        (scorer, chain), columns = self._general, len(self.columns.ranges)
        tables = self.columns.tables, columns, scorer, chain
        return general.decode_characters, tables, 4 * (scorer.weights.shape[1] + columns)

    @property
    def has_lexicon(self) -> bool:
        return any(weights.template.reads(COLUMNS) for weights in self.weights)

    def with_hints(self, words: Sequence[str]) -> "Crf":
        assert isinstance(self.columns, Characters)
        alphabet = self.columns.alphabet
        lexicon = self.columns.lexicon + Lexicon.of_words(words, alphabet, OWN | OUTSIDE)
        return Crf(Characters(alphabet, lexicon), 0, self.weights, self.transitions, self.step)

    def known_words(self, units: Codes, bounds: Longs) -> Longs:
        assert isinstance(self.columns, Characters)
        return words_within(
            self.columns.lexicon.trie, OWN | OUTSIDE, self.columns.alphabet.table[units], bounds
        )

    def start_chances(self, batch: Batch, temperature: float) -> Floats:
        """The probability that a word starts at each unit."""
        scale = np.float32(self.step / temperature)
        return start_chances(self.scheme, self.scores(batch) * scale, self.transitions * scale, batch.starts)

    def to_arrays(self) -> dict[str, Array]:
        arrays = {**self.columns.to_arrays(), "transitions": self.transitions, "step": np.array([self.step])}
        for weights in self.weights:
            arrays |= {
                f"keys.{weights.template.name}": weights.keys,
                f"weights.{weights.template.name}": weights.values,
            }
        return arrays

    @classmethod
    def from_arrays(cls, settings: Settings, entity_types: int, arrays: Arrays) -> Self:
        # A template is absent if the training corpus lacked one of its columns.
        templates = [
            template for template in settings.parsed_templates() if f"keys.{template.name}" in arrays
        ]
        names = {column for template in templates for column, _ in template.parts}
        columns = cls.stored_columns(arrays, names, bool(entity_types))
        arrays.require(templates and names <= columns.ranges.keys(), "templates")
        scheme, weights = cls.scheme_for(entity_types), []
        for template in templates:
            keys = arrays.take_keys(f"keys.{template.name}", below=key_count(template, columns.ranges))
            shape = (len(keys), len(template.shifts), len(scheme.labels))
            weights.append(Weights(template, keys, arrays.take(f"weights.{template.name}", np.int8, shape)))
        transitions, (step,) = (
            arrays.take("transitions", np.int8, (len(scheme.pairs),)),
            arrays.take("step", np.float64, (1,)),
        )
        return cls(columns, entity_types, weights, transitions, float(step))
