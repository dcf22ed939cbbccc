"""What templates are made of: columns of small numbers, one number for each unit."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from segmenter.formats.model_file import Arrays
from segmenter.models import lexicon as known
from segmenter.models.lexicon import Lexicon, match_words
from segmenter.models.protocol import Training
from segmenter.native.arrays import Array, Bytes, Codes, Ints, Longs, code_points
from segmenter.native.kernel import inline, kernel
from segmenter.text import tokens
from segmenter.text.alphabet import EDGE, END, PUNCTUATION, START, TYPES, Alphabet, Fold
from segmenter.text.batch import Batch
from segmenter.text.vocabulary import Vocabulary, token_column

_PLAIN_COLUMNS = ("char", "type", "punctuation")
CHARACTER_COLUMNS = (*_PLAIN_COLUMNS, *known.COLUMNS)


class Range(NamedTuple):
    """How many values a column has, and which of them stand before and after a sentence."""

    size: int
    start: int
    end: int


class Characters:
    def __init__(self, alphabet: Alphabet, lexicon: Lexicon) -> None:
        self.alphabet, self.lexicon = alphabet, lexicon
        self.ranges = {
            "char": Range(len(alphabet), START, END),
            "type": Range(TYPES, EDGE, EDGE),
            "punctuation": Range(2, 0, 0),
            **dict.fromkeys(known.COLUMNS[: 3 * lexicon.source_count], Range(known.LENGTHS, 0, 0)),
        }

    @property
    def tables(self) -> tuple[Array, Bytes, Longs]:
        return self.alphabet.table, self.alphabet.types, self.lexicon.trie

    def read(self, batch: Batch) -> Ints:
        """(N, C), in the order of `ranges`."""
        values = np.zeros((len(batch.units), len(self.ranges)), np.int32)
        _read(*self.tables, batch.units, batch.starts, values)
        return values

    def to_arrays(self) -> dict[str, Array]:
        return self.alphabet.to_arrays() | self.lexicon.to_arrays()


@inline
def read_sentence(table: Array, types: Bytes, trie: Longs, units: Codes, values: Ints) -> None:
    """`values` starts at zero."""
    for i, unit in enumerate(units):
        symbol = table[unit]
        values[i, 0], values[i, 1], values[i, 2] = symbol, types[symbol], types[symbol] == PUNCTUATION
    match_words(trie, values[:, 0], 0, len(units), 0, values, len(_PLAIN_COLUMNS))


@kernel
def _read(table: Array, types: Bytes, trie: Longs, units: Codes, starts: Longs, values: Ints) -> None:
    for s in range(len(starts) - 1):
        read_sentence(table, types, trie, units[starts[s] : starts[s + 1]], values[starts[s] :])


def learn_characters(
    training: Training,
    folds: Sequence[Fold],
    with_lexicon: bool,
    also: Sequence[str] = (),
    base: Characters | None = None,
    fewest: int = 1,
) -> tuple[Characters, Ints]:
    """The columns of a corpus's characters and of `also`, and their values to train on.

    A base model's alphabet is kept as it is, and its lexicon grows.
    """
    corpus = training.corpus
    if base is None:
        # Characters seen once train the symbols of those never seen.
        others = code_points("".join(chain(*training.lists, also)))
        alphabet = Alphabet.learn(corpus.batch.units, folds, min_count=2, also=others)
        base = Characters(alphabet, Lexicon.of_words([], alphabet, 0))
    if not with_lexicon:
        return base, base.read(corpus.batch)
    given, shortest = base.lexicon, 1 if corpus.entity_types else 2
    for number, words in enumerate(training.lists):
        given += Lexicon.of_words(words, base.alphabet, known.OUTSIDE << number, shortest)
    lexicon, held_out = known.learn_lexicon(corpus, base.alphabet, given, fewest)
    columns = Characters(base.alphabet, lexicon)
    values = columns.read(corpus.batch)
    values[:, len(_PLAIN_COLUMNS) :][:, : held_out.shape[1]] = held_out
    return columns, values


def unfilled(training: Training, base: "Columns | None") -> set[str]:
    """The columns that a configuration may name, but that neither this run nor its base model can fill."""
    if training.corpus.batch.columns:
        return set(tokens.COLUMNS) - training.corpus.batch.columns.keys()
    held = int(np.bitwise_or.reduce(base.lexicon.sources)) if isinstance(base, Characters) else 0
    for number, words in enumerate(training.lists):
        held |= any(len(word) <= known.LONGEST for word in words) * known.OUTSIDE << number
    return {column for i, column in enumerate(known.OUTSIDE_COLUMNS) if not held & known.OUTSIDE << i // 3}


class Tokens:
    def __init__(self, vocabularies: Mapping[str, Vocabulary]) -> None:
        self.vocabularies = dict(vocabularies)
        self.ranges = {name: Range(len(vocabulary), START, END) for name, vocabulary in vocabularies.items()}

    def read(self, batch: Batch) -> Ints:
        """(N, C), in the order of `ranges`."""
        values = np.empty((len(batch.units), len(self.ranges)), np.int32)
        for column, (name, vocabulary) in zip(values.T, self.vocabularies.items(), strict=True):
            column[:] = vocabulary.numbers(token_column(batch, name))
        return values

    def to_arrays(self) -> dict[str, Array]:
        return {f"vocabulary.{name}": vocabulary.keys for name, vocabulary in self.vocabularies.items()}


Columns = Characters | Tokens


def listed(names: Collection[str]) -> str:
    """For a message. The columns of further lists go without saying."""
    return ", ".join(name for name in names if name not in known.OUTSIDE_COLUMNS[3:])


def by_name(columns: Any, values: Ints) -> dict[str, Array]:
    return dict(zip(columns.ranges, values.T, strict=True))


def stored_columns(arrays: Arrays, names: Collection[str], for_entities: bool) -> Columns:
    if for_entities and "alphabet.types" not in arrays:
        return Tokens({name: Vocabulary(arrays.take_keys(f"vocabulary.{name}")) for name in names})
    alphabet = Alphabet.from_arrays(arrays)
    return Characters(alphabet, Lexicon.from_arrays(arrays, alphabet, for_entities))
