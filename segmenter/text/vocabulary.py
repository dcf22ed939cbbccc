"""Numbering the values of a column of tokens, as `alphabet` numbers characters."""

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.native.arrays import Array, Codes, Longs
from segmenter.native.hashing import Index
from segmenter.text.alphabet import END, UNKNOWN
from segmenter.text.batch import Batch


class Vocabulary:
    """Numbers known values from END + 1. Every other is UNKNOWN."""

    def __init__(self, keys: Longs) -> None:
        self.keys, self._index = keys, Index(keys)

    @classmethod
    def learn(cls, values: Array) -> "Vocabulary":
        return cls(np.unique(values).astype(np.int64))

    def __len__(self) -> int:
        return len(self.keys) + END + 1

    def numbers(self, values: Array) -> Array:
        rows = self._index.rows(values)
        return np.where(rows > 0, rows + END, UNKNOWN)

    def renumbering(self, older: "Vocabulary") -> Array:
        """What each of an older vocabulary's numbers is in this one."""
        return np.append(np.arange(END + 1), self.numbers(older.keys))


def token_column(batch: Batch, name: str) -> Codes:
    if name not in batch.columns:
        what = "chunks" if name == "chunk" else "parts of speech"
        raise SegmenterError(
            f"this model was trained with {what}, so it needs them beside the tokens; for raw text or plain "
            "tokens, train without that column"
        )
    return batch.columns[name]
