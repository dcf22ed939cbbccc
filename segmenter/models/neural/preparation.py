"""Making a network's inputs from a corpus and pre-trained vectors."""

from collections.abc import Collection, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.formats.vectors import Vectors
from segmenter.models import lexicon
from segmenter.models.columns import (
    CHARACTER_COLUMNS,
    Characters,
    Columns,
    Tokens,
    learn_characters,
    listed,
    unfilled,
)
from segmenter.models.neural.inputs import SEGMENT_VECTORS, UNIT_VECTORS, Inputs, Rows, bigram_keys
from segmenter.models.neural.settings import Settings
from segmenter.models.protocol import Training
from segmenter.native.arrays import Array, Floats, Ints, Longs, pack, running_total
from segmenter.text import tokens
from segmenter.text.alphabet import RESERVED
from segmenter.text.batch import segment_bounds
from segmenter.text.phrases import Phrases, phrase_keys
from segmenter.text.vocabulary import Vocabulary

_VECTOR_SCALE = 0.5


class Prepared(NamedTuple):
    inputs: Inputs
    rows: Rows  # of the training corpus
    vectors: dict[str, Floats]  # each table of phrases, as it starts


def prepare(
    settings: Settings, training: Training, base: tuple[Inputs, dict[str, Floats]] | None = None
) -> Prepared:
    """`base` has the inputs and the vectors of the model that training starts from, if there is one."""
    if training.segment_vectors and settings.output != "segments":
        raise SegmenterError("segment vectors need a semi-CRF: 'srnn', 'sconcate' or 'scnn'")
    inputs, values = _inherited(settings, training, base[0]) if base else _learnt(settings, training)
    if training.lists and not inputs.tables.keys() & set(lexicon.OUTSIDE_COLUMNS):
        raise SegmenterError(
            "this configuration has no input for a word list; use 'accurate' or 'lexicon-crf'"
        )

    vectors = dict(base[1]) if base else {}
    for name, given in ((UNIT_VECTORS, training.vectors), (SEGMENT_VECTORS, training.segment_vectors)):
        if given and base and (name in vectors or name == UNIT_VECTORS):
            raise SegmenterError(f"the model to start from keeps its own {name.replace('_', ' ')}; give none")
        if given:
            keys, vectors[name] = _table(given, inputs.columns, inputs.cased and name == UNIT_VECTORS)
            inputs.phrases[name] = Phrases(keys)
    rows = inputs.rows(training.corpus.batch, values)
    if settings.random_segments and settings.output == "segments" and SEGMENT_VECTORS not in vectors:
        phrases = Phrases(np.unique(phrase_keys(rows.codes, segment_bounds(training.corpus.labels))))
        random = np.random.default_rng(training.seed).uniform(
            -0.1, 0.1, (len(phrases), settings.random_segments)
        )
        inputs.phrases[SEGMENT_VECTORS], vectors[SEGMENT_VECTORS] = phrases, random.astype(np.float32)
    return Prepared(inputs, rows, vectors)


def _learnt(settings: Settings, training: Training) -> tuple[Inputs, Ints | None]:
    """Inputs with no vectors yet, and the columns' values to train on, where they differ from those read."""
    batch, absent = training.corpus.batch, unfilled(training, None)
    possible = tokens.COLUMNS if batch.columns else ("bigram", *CHARACTER_COLUMNS)
    for column in settings.inputs.keys() - set(possible):
        raise SegmenterError(f"'inputs' names the column '{column}', but this corpus has {listed(possible)}")
    tables = {
        column: size for column, size in sorted(settings.inputs.items()) if size and column not in absent
    }
    if not tables:
        raise SegmenterError("the configuration has no input that this corpus can fill")
    if batch.columns:
        vocabularies = {name: Vocabulary.learn(batch.columns[name]) for name in tables}
        return Inputs(settings, tables, Tokens(vocabularies), None, {}), None
    singles = [word for word in training.vectors.words if len(word) == 1] if training.vectors else []
    columns, values = learn_characters(training, settings.fold, _reads_lexicon(tables), singles)
    keys = bigram_keys(columns.alphabet.table[batch.units], batch)
    bigrams = Vocabulary.learn(np.concatenate(keys)) if "bigram" in tables else None
    return Inputs(settings, tables, columns, bigrams, {}), values


def _inherited(settings: Settings, training: Training, base: Inputs) -> tuple[Inputs, Ints | None]:
    """A base model's tables keep their rows. Only its lexicon grows."""
    if any(settings.inputs.get(column) != size for column, size in base.tables.items()):
        raise SegmenterError("the configuration changes the 'inputs' of the model to start from")
    columns, values = base.columns, None
    if isinstance(columns, Characters):
        columns, values = learn_characters(training, (), _reads_lexicon(base.tables), base=columns)
    return Inputs(settings, base.tables, columns, base.bigrams, base.phrases), values


def _reads_lexicon(tables: Collection[str]) -> bool:
    return any(column in tables for column in lexicon.COLUMNS)


def _table(vectors: Vectors, columns: Columns, cased: bool) -> tuple[Longs, Floats]:
    """Sorted keys, and their vectors after a row of zeros. Of entries that fold alike, the first stays."""
    codes, bounds = _spelled(vectors.words, columns, cased)
    usable = np.arange(len(vectors.words))
    if isinstance(columns, Characters):
        usable = usable[np.minimum.reduceat(codes, bounds[:-1]) >= RESERVED]
    if not len(usable):
        raise SegmenterError("the vectors share no character with the corpus")
    keys, first = np.unique(phrase_keys(codes, bounds)[usable], return_index=True)
    values = vectors.values[usable[first]].astype(np.float64)
    # A vector's length grows with its word's frequency. Keep that signal but tame it, whoever made them.
    values /= np.sqrt(np.linalg.norm(values, axis=1, keepdims=True)) + 1e-12
    values *= _VECTOR_SCALE / (np.sqrt(np.mean(values**2)) + 1e-12)
    return keys, np.concatenate([np.zeros_like(values[:1]), values]).astype(np.float32)


def _spelled(words: Sequence[str], columns: Columns, cased: bool) -> tuple[Array, Longs]:
    if isinstance(columns, Characters):
        units, bounds = pack(words)
        return columns.alphabet.table[units], bounds
    parts = [[word] if cased else tokens.normalised(word).split(tokens.JOINER) for word in words]
    return tokens.token_codes(chain.from_iterable(parts)), running_total([len(each) for each in parts])
