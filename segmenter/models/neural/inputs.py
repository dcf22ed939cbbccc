"""From a batch to the rows of a network's tables."""

from collections.abc import Mapping
from typing import NamedTuple, Self

import numpy as np

from segmenter.formats.model_file import Arrays
from segmenter.models.columns import Characters, Columns, by_name, stored_columns
from segmenter.models.neural.settings import Settings
from segmenter.native.arrays import Array, Ints
from segmenter.text.alphabet import END, START
from segmenter.text.batch import Batch
from segmenter.text.phrases import Phrases
from segmenter.text.tokens import LETTERS
from segmenter.text.vocabulary import Vocabulary
from segmenter.text.windows import Margins

UNIT_VECTORS, SEGMENT_VECTORS = "unit_vectors", "segment_vectors"


class Rows(NamedTuple):
    """Each unit's row in each table that the first layer reads; and the codes that make up phrases."""

    lookups: list[tuple[str, Ints]]
    codes: Array
    letters: Array | None = None

    def at(self, units: Array) -> "Rows":
        letters = None if self.letters is None else self.letters[units]
        return Rows([(table, rows[units]) for table, rows in self.lookups], self.codes[units], letters)


class Inputs:
    """`tables` has each tuned embedding's size, by column. A `bigram` is read on both sides of a unit."""

    def __init__(
        self, settings: Settings, tables: Mapping[str, int], columns: Columns,
        bigrams: Vocabulary | None, phrases: Mapping[str, Phrases],
    ) -> None:  # fmt: skip
        self.tables, self.columns, self.bigrams, self.phrases = tables, columns, bigrams, dict(phrases)
        self.reads_pairs = settings.bigram_vectors and isinstance(columns, Characters)
        self.cased = settings.cased_vectors and not isinstance(columns, Characters)
        self.spelling_size = 0 if isinstance(columns, Characters) else settings.spelling_size

    def table_size(self, column: str) -> int:
        return len(self.bigrams) if column == "bigram" and self.bigrams else self.columns.ranges[column].size

    def width(self, vector_size: int) -> int:
        return (
            sum(self.tables.values())
            + self.tables.get("bigram", 0)
            + 4 * self.spelling_size
            + vector_size * (3 if self.reads_pairs else 1)
        )

    def rows(self, batch: Batch, given: Ints | None = None) -> Rows:
        """`given` has the columns' values, if they are not to be read from the batch."""
        values = by_name(self.columns, self.columns.read(batch) if given is None else given)
        codes = values["char"] if isinstance(self.columns, Characters) else batch.columns["lower"]
        lookups = [(f"input.{column}", values[column]) for column in self.tables if column != "bigram"]
        if self.bigrams:
            lookups += [("input.bigram", self.bigrams.numbers(keys)) for keys in bigram_keys(codes, batch)]
        if UNIT_VECTORS in self.phrases:
            single, pair = self.phrases[UNIT_VECTORS].rows(codes, batch.starts, 2)
            if self.cased:
                (as_written,) = self.phrases[UNIT_VECTORS].rows(batch.units, batch.starts, 1)
                single = np.where(as_written > 0, as_written, single)
            # A sentence's last unit starts no pair, so the roll hands row 0 to the next sentence's first.
            lookups += [
                (UNIT_VECTORS, rows)
                for rows in ((single, pair, np.roll(pair, 1)) if self.reads_pairs else (single,))
            ]
        letters = batch.columns[LETTERS] if self.spelling_size else None
        return Rows([(table, rows.astype(np.int32)) for table, rows in lookups], codes, letters)

    def to_arrays(self) -> dict[str, Array]:
        keys = {f"keys.{name}": phrases.keys for name, phrases in self.phrases.items()}
        return self.columns.to_arrays() | keys | ({"keys.bigram": self.bigrams.keys} if self.bigrams else {})

    @classmethod
    def from_arrays(cls, settings: Settings, entity_types: int, arrays: Arrays) -> Self:
        # An input is absent if the training corpus lacked its column.
        tables = {
            column: size for column, size in sorted(settings.inputs.items()) if f"input.{column}" in arrays
        }
        columns = stored_columns(arrays, tables, bool(entity_types))
        arrays.require(tables and tables.keys() <= {"bigram", *columns.ranges}, "inputs")
        arrays.require(isinstance(columns, Characters) or "bigram" not in tables, "inputs")
        bigrams = Vocabulary(arrays.take_keys("keys.bigram")) if "bigram" in tables else None
        held = [name for name in (UNIT_VECTORS, SEGMENT_VECTORS) if name in arrays]
        return cls(
            settings,
            tables,
            columns,
            bigrams,
            {name: Phrases(arrays.take_keys(f"keys.{name}")) for name in held},
        )


def bigram_keys(symbols: Array, batch: Batch) -> tuple[Array, Array]:
    """Each unit's bigram with the unit before it, and with the one after it."""
    margins = Margins(batch.starts, 1)
    spread = margins.spread(symbols, START, END)
    pairs = spread[:-1] << 16 | spread[1:]
    return pairs[margins.places - 1], pairs[margins.places]
