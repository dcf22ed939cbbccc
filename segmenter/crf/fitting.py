"""One training run of the sparse CRF: from a corpus to features, and from floats to stored weights."""

from collections.abc import Collection, Iterator
from itertools import pairwise

import numpy as np

from segmenter.arrays import Array
from segmenter.crf import lexicon
from segmenter.crf.chain import gold_tags, tag_scheme
from segmenter.crf.columns import CHARACTER_COLUMNS, Characters, Tokens, learn_characters
from segmenter.crf.features import Ngrams, key_count
from segmenter.crf.learning import Learner, new_scratch, train_sentences
from segmenter.crf.settings import Settings, Template
from segmenter.crf.weights import Weights
from segmenter.errors import SegmenterError
from segmenter.model import Training
from segmenter.native.hashing import Index
from segmenter.native.random import new_state
from segmenter.text import tokens
from segmenter.text.alphabet import Alphabet
from segmenter.text.batch import code_points
from segmenter.text.vocabulary import Vocabulary

# AdaGrad's sums of squares start here, so that a first, tiny gradient does not take a full step.
_FIRST_SQUARE = 1.0


class Fitting:
    def __init__(self, settings: Settings, training: Training) -> None:
        self.settings, self.corpus = settings, training.corpus
        self.generator = np.random.default_rng(training.seed)
        batch, entity_types = self.corpus.batch, len(self.corpus.entity_types)
        prepare = _token_columns if entity_types else _character_columns
        self.templates, self.columns, values = prepare(settings, training)

        ngrams = Ngrams(values, self.columns.ranges, batch.starts)
        self.rows = np.empty(
            (len(batch.units), sum(len(template.shifts) for template in self.templates)), np.int32
        )
        self.keys, self.first_rows, feature = [], [0], 0
        for template in self.templates:
            key_count(template, self.columns.ranges)
            keys = ngrams.keys(template)
            self.keys.append(ngrams.seen(template, keys))
            for shift, numbers in enumerate(ngrams.rows(template, keys, Index(self.keys[-1]))):
                self.rows[:, feature] = self.first_rows[-1] + (numbers - 1) * len(template.shifts) + shift
                feature += 1
            self.first_rows.append(self.first_rows[-1] + len(self.keys[-1]) * len(template.shifts))

        scheme = tag_scheme(entity_types)
        weights = np.zeros((self.first_rows[-1], len(scheme.labels) + 1), np.float32)
        transitions = np.zeros((2, len(scheme.pairs)), np.float32)
        weights[:, -1] = transitions[1] = _FIRST_SQUARE
        plain = sum(
            len(template.shifts) for template in self.templates if not _uses(template, lexicon.COLUMNS)
        )
        noise = (settings.margin, settings.dropout, settings.lexicon_dropout)
        self.learner = Learner(scheme, weights, transitions, plain, *noise, new_state(self.generator))
        self.gold = gold_tags(self.corpus.labels, entity_types)
        self.scratch = new_scratch(scheme, int(batch.lengths.max()), feature)

    def steps(self, epoch: int) -> Iterator[tuple[float, float]]:
        rate = self.settings.learning_rate * (1 - epoch / self.settings.epochs)
        for order, done in self.corpus.shuffled_parts(self.generator):
            starts = self.corpus.batch.starts
            yield train_sentences(self.learner, self.rows, self.gold, starts, order, rate, self.scratch), done

    def rounded(self) -> tuple[list[Weights], Array]:
        """The weights and the transitions, in steps of 1/127 of the largest."""
        values, transitions = self.learner.weights[:, :-1], self.learner.transitions[0]
        step = float(max(np.abs(values).max(), np.abs(transitions).max(), 1e-6)) / 127
        weights = [
            Weights.rounded(
                template,
                keys,
                values[first:end].reshape(len(keys), len(template.shifts), -1),
                self.settings.prune,
                step,
            )
            for template, keys, (first, end) in zip(
                self.templates, self.keys, pairwise(self.first_rows), strict=True
            )
        ]
        return weights, np.rint(transitions / step).astype(np.int8)


def _uses(template: Template, columns: Collection[str]) -> bool:
    return any(column in columns for column, _ in template.parts)


def _usable(settings: Settings, possible: Collection[str], absent: Collection[str]) -> list[Template]:
    """The templates whose columns the corpus has, with those of the lexicon last."""
    templates = settings.parsed_templates()
    for column in {column for template in templates for column, _ in template.parts}.difference(possible):
        raise SegmenterError(
            f"a template names the column '{column}', but this corpus has {', '.join(possible)}"
        )
    usable = [template for template in templates if not _uses(template, absent)]
    if not usable:
        raise SegmenterError("the configuration has no template that this corpus can fill")
    return sorted(usable, key=lambda template: _uses(template, lexicon.COLUMNS))


def _character_columns(
    settings: Settings, training: Training
) -> tuple[list[Template], Characters | Tokens, dict[str, Array]]:
    batch, outside = training.corpus.batch, lexicon.COLUMNS[3:]
    templates = _usable(settings, CHARACTER_COLUMNS, absent=() if training.lexicon else outside)
    if training.lexicon and not any(_uses(template, outside) for template in templates):
        raise SegmenterError("this configuration has no template for a word list; use 'lexicon-crf'")
    with_lexicon = any(_uses(template, lexicon.COLUMNS) for template in templates)
    columns, held_out = learn_characters(training, settings.fold, with_lexicon)
    return templates, columns, columns.read(batch) | held_out


def _token_columns(
    settings: Settings, training: Training
) -> tuple[list[Template], Characters | Tokens, dict[str, Array]]:
    batch = training.corpus.batch
    if training.lexicon:
        raise SegmenterError("a word list helps to cut words, and cannot be used for entities")
    templates = _usable(settings, tokens.COLUMNS, absent=set(tokens.COLUMNS) - batch.columns.keys())
    used = [name for name in batch.columns if any(_uses(template, [name]) for template in templates)]
    columns = Tokens({name: Vocabulary.learn(batch.columns[name]) for name in used})
    return templates, columns, columns.read(batch)
