"""One training run of the sparse CRF: from a corpus to features, and from floats to stored weights."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.models import lexicon
from segmenter.models.chain import Scheme
from segmenter.models.columns import Tokens, by_name
from segmenter.models.crf.features import Ngrams, key_count
from segmenter.models.crf.learning import Learner, new_scratch, train_sentences
from segmenter.models.crf.preparation import Prepared
from segmenter.models.crf.settings import Settings, Template
from segmenter.models.crf.weights import Weights
from segmenter.models.protocol import Training
from segmenter.native.arrays import Array, Floats, Longs, running_total
from segmenter.native.hashing import Index
from segmenter.native.limits import require_memory
from segmenter.native.random import new_state

if TYPE_CHECKING:
    from segmenter.models.crf.model import Crf

# AdaGrad's sums of squares start here, so that a first, tiny gradient does not take a full step.
_FIRST_SQUARE = 1.0
# What a base model has learnt starts stiffer, and the more so the fewer n-grams its template has: each of
# those speaks for much of any text, and to move it is to forget.
_STIFFNESS = 1e7


class Fitting:
    def __init__(
        self, settings: Settings, training: Training, prepared: Prepared, scheme: Scheme, base: "Crf | None"
    ) -> None:
        self.settings, self.corpus = settings, training.corpus
        self.generator = np.random.default_rng(training.seed)
        self.templates, self.columns, values, self.gold = prepared
        batch = self.corpus.batch
        inherited = {each.template: self._renumbered(each, base) for each in base.weights} if base else {}
        if not inherited.keys() <= set(self.templates):
            raise SegmenterError(
                "the corpus or the configuration lacks a template of the model to start from"
            )

        ngrams = Ngrams(by_name(self.columns, values), self.columns.ranges, batch.starts)
        features = running_total([len(template.shifts) for template in self.templates])
        require_memory(4 * len(batch.units) * int(features[-1]), "the number of 'templates'")
        self.rows = np.empty((len(batch.units), features[-1]), np.int32)
        self.keys, self.first_rows = [], [0]
        for template, first in zip(self.templates, features, strict=False):
            key_count(template, self.columns.ranges)
            keys, shifts = ngrams.keys(template), len(template.shifts)
            self.keys.append(ngrams.seen(template, keys, also=inherited.get(template)))
            for shift, numbers in enumerate(ngrams.rows(template, keys, Index(self.keys[-1]))):
                self.rows[:, first + shift] = self.first_rows[-1] + (numbers - 1) * shifts + shift
            self.first_rows.append(self.first_rows[-1] + len(self.keys[-1]) * shifts)

        require_memory(4 * 4 * self.first_rows[-1] * len(scheme.labels), "the number of 'templates'")
        weights = np.zeros((self.first_rows[-1], len(scheme.labels) + 1), np.float32)
        transitions = np.zeros((2, len(scheme.pairs)), np.float32)
        weights[:, -1] = transitions[1] = _FIRST_SQUARE
        plain = sum(len(each.shifts) for each in self.templates if not each.reads(lexicon.COLUMNS))
        noise = (settings.margin, settings.dropout, settings.lexicon_dropout)
        self.learner = Learner(scheme, weights, transitions, plain, *noise, new_state(self.generator))
        self.scratch = new_scratch(scheme, int(batch.lengths.max()), features[-1])
        if base:
            self._start_from(base, inherited)

    def steps(self, epoch: int) -> Iterator[tuple[float, float]]:
        rate = self.settings.learning_rate * (1 - epoch / self.settings.epochs)
        for order, done in self.corpus.shuffled_parts(self.generator):
            starts = self.corpus.batch.starts
            yield train_sentences(self.learner, self.rows, self.gold, starts, order, rate, self.scratch), done

    def rounded(self) -> tuple[list[Weights], Array, float]:
        """The weights and the transitions as whole numbers, and their step: 1/127 of the largest."""
        values, transitions = self.learner.weights[:, :-1], self.learner.transitions[0]
        step = float(max(np.abs(values).max(), np.abs(transitions).max(), 1e-6)) / 127
        weights = [
            Weights.rounded(template, keys, rows[..., :-1], self.settings.prune, step)
            for template, (keys, rows) in self._by_template().items()
        ]
        return weights, np.rint(transitions / step).astype(np.int8), step

    def _by_template(self) -> dict[Template, tuple[Longs, Floats]]:
        """Each template's keys, and a view (n, shifts, Y + 1) of their rows."""
        return {
            template: (keys, self.learner.weights[first:end].reshape(len(keys), len(template.shifts), -1))
            for template, keys, (first, end) in zip(
                self.templates, self.keys, pairwise(self.first_rows), strict=True
            )
        }

    def _renumbered(self, weights: Weights, base: "Crf") -> Longs:
        """A base model's keys, in the numbers of vocabularies that have since grown."""
        if not isinstance(base.columns, Tokens) or not isinstance(self.columns, Tokens):
            return weights.keys
        old, new = base.columns.vocabularies, self.columns.vocabularies
        names = [name for name, _ in weights.template.parts]
        if not set(names) <= new.keys():
            return weights.keys
        digits = np.unravel_index(weights.keys, [len(old[name]) for name in names])
        moved = [new[name].renumbering(old[name])[each] for name, each in zip(names, digits, strict=True)]
        return np.ravel_multi_index(moved, [len(new[name]) for name in names])

    def _start_from(self, base: "Crf", inherited: dict[Template, Longs]) -> None:
        tables = self._by_template()
        for weights in base.weights:
            keys, rows = tables[weights.template]
            known = np.searchsorted(keys, inherited[weights.template])
            rows[known, :, :-1] = weights.values * base.step
            rows[known, :, -1] += _STIFFNESS / max(len(known), 1)
        self.learner.transitions[0] = base.transitions * base.step
        self.learner.transitions[1] += _STIFFNESS
