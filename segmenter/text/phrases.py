"""Finding stretches of units in a table of vectors, by a hash that grows one unit at a time."""

import numpy as np

from segmenter.native.arrays import Array, Ints, Longs
from segmenter.native.hashing import Index, get
from segmenter.native.kernel import inline, kernel


@inline
def extended(key: int, code: int) -> int:
    """The hash of a phrase with one more unit. It is fixed by the model file's version."""
    mixed = (np.uint64(key) ^ np.uint64(code + 1)) * np.uint64(0x9E3779B97F4A7C15)
    return np.int64((mixed ^ mixed >> np.uint64(29)) >> np.uint64(2))  # type: ignore[return-value]


@kernel
def _hash_phrases(codes: Longs, bounds: Longs, keys: Longs) -> None:
    for phrase in range(len(keys)):
        keys[phrase] = 0
        for i in range(bounds[phrase], bounds[phrase + 1]):
            keys[phrase] = extended(keys[phrase], codes[i])


@kernel
def _find_phrases(table: Longs, codes: Longs, starts: Longs, rows: Ints) -> None:
    for sentence in range(len(starts) - 1):
        for i in range(starts[sentence], starts[sentence + 1]):
            key = 0
            for length in range(min(len(rows), starts[sentence + 1] - i)):
                key = extended(key, codes[i + length])
                rows[length, i] = get(table, key + 1)


def phrase_keys(codes: Array, bounds: Longs) -> Longs:
    keys = np.empty(len(bounds) - 1, np.int64)
    _hash_phrases(codes.astype(np.int64), bounds, keys)
    return keys


class Phrases:
    """Row i + 1 of a table belongs to the phrase with `keys[i]`. Every other phrase has row 0."""

    def __init__(self, keys: Longs) -> None:
        self.keys, self.index = keys, Index(keys)

    def __len__(self) -> int:
        return len(self.keys) + 1

    def rows(self, codes: Array, starts: Longs, longest: int) -> Ints:
        """(L, N): the row of the phrase of length l + 1 from unit i."""
        rows = np.zeros((longest, len(codes)), np.int32)
        _find_phrases(self.index.table, codes.astype(np.int64), starts, rows)
        return rows
