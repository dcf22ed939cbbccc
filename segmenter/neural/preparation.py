"""Making a network's inputs from a corpus and pre-trained vectors."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from segmenter.arrays import Array, Floats, Longs, running_total
from segmenter.crf import lexicon
from segmenter.crf.columns import CHARACTER_COLUMNS, Characters, Tokens, learn_characters
from segmenter.errors import SegmenterError
from segmenter.formats.vectors import Vectors
from segmenter.model import Training
from segmenter.neural.inputs import SEGMENT_VECTORS, UNIT_VECTORS, Inputs, Rows, bigram_keys
from segmenter.neural.phrases import Phrases, phrase_keys
from segmenter.neural.settings import Settings
from segmenter.text import tokens
from segmenter.text.alphabet import RESERVED
from segmenter.text.batch import pack, segment_bounds
from segmenter.text.vocabulary import Vocabulary

_VECTOR_SCALE = 0.5


class Prepared(NamedTuple):
    inputs: Inputs
    rows: Rows  # of the training corpus
    vectors: dict[str, Floats]  # each table of phrases, as it starts


def prepare(settings: Settings, training: Training) -> Prepared:
    batch, entities = training.corpus.batch, bool(training.corpus.entity_types)
    possible = tokens.COLUMNS if entities else ("bigram", *CHARACTER_COLUMNS)
    for column in settings.inputs.keys() - set(possible):
        raise SegmenterError(f"'inputs' names the column '{column}', but this corpus has {', '.join(possible)}")
    absent = set(tokens.COLUMNS) - batch.columns.keys() if entities else () if training.lexicon else lexicon.COLUMNS[3:]
    tables = {column: size for column, size in sorted(settings.inputs.items()) if size and column not in absent}
    if not tables:
        raise SegmenterError("the configuration has no input that this corpus can fill")
    if training.lexicon and not tables.keys() & set(lexicon.COLUMNS[3:]):
        raise SegmenterError("this configuration has no input for a word list; use 'accurate' or 'lexicon-crf'")
    if training.segment_vectors and settings.output != "segments":
        raise SegmenterError("segment vectors need a semi-CRF: 'srnn', 'sconcate' or 'scnn'")

    columns: Characters | Tokens
    bigrams, held_out = None, {}
    if entities:
        columns, codes = Tokens({name: Vocabulary.learn(batch.columns[name]) for name in tables}), batch.columns["lower"]
    else:
        singles = [word for word in training.vectors.words if len(word) == 1] if training.vectors else []
        columns, held_out = learn_characters(training, settings.fold, bool(tables.keys() & set(lexicon.COLUMNS)), singles)
        codes = columns.alphabet.table[batch.units]
        bigrams = Vocabulary.learn(np.concatenate(bigram_keys(codes, batch))) if "bigram" in tables else None

    given = {UNIT_VECTORS: training.vectors, SEGMENT_VECTORS: training.segment_vectors}
    found = {name: _table(vectors, columns) for name, vectors in given.items() if vectors}
    if settings.random_segments and settings.output == "segments" and SEGMENT_VECTORS not in found:
        keys = np.unique(phrase_keys(codes, segment_bounds(training.corpus.labels)))
        shape = (len(keys) + 1, settings.random_segments)
        found[SEGMENT_VECTORS] = keys, np.random.default_rng(training.seed).uniform(-0.1, 0.1, shape).astype(np.float32)
    inputs = Inputs(settings, tables, columns, bigrams, {name: Phrases(keys) for name, (keys, _) in found.items()})
    return Prepared(inputs, inputs.rows(batch, held_out), {name: values for name, (_, values) in found.items()})


def _table(vectors: Vectors, columns: Characters | Tokens) -> tuple[Longs, Floats]:
    """Sorted keys, and their vectors after a row of zeros. Of entries that fold together, the first is kept."""
    codes, bounds = _spelled(vectors.words, columns)
    usable = np.arange(len(vectors.words))
    if isinstance(columns, Characters):
        usable = usable[np.minimum.reduceat(codes, bounds[:-1]) >= RESERVED]
    if not len(usable):
        raise SegmenterError("the vectors share no character with the corpus")
    keys, first = np.unique(phrase_keys(codes, bounds)[usable], return_index=True)
    values = vectors.values[usable[first]].astype(np.float64)
    # A vector's length grows with its word's frequency. Keep that signal, but tame it, whatever tool made them.
    values /= np.sqrt(np.linalg.norm(values, axis=1, keepdims=True)) + 1e-12
    values *= _VECTOR_SCALE / (np.sqrt(np.mean(values**2)) + 1e-12)
    return keys, np.concatenate([np.zeros_like(values[:1]), values]).astype(np.float32)


def _spelled(words: Sequence[str], columns: Characters | Tokens) -> tuple[Array, Longs]:
    if isinstance(columns, Characters):
        units, bounds = pack(words)
        return columns.alphabet.table[units], bounds
    parts = [tokens.normalised(word).split(tokens.JOINER) for word in words]
    return tokens.token_codes(chain.from_iterable(parts)), running_total([len(each) for each in parts])
