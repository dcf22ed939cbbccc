"""Counting the strings that may be words, in a table of bounded size."""

from typing import Any, NamedTuple

import numpy as np

from segmenter.native.arrays import Array, Bytes, Codes, Floats, Longs
from segmenter.native.hashing import Index, get
from segmenter.native.kernel import kernel
from segmenter.text.batch import SPLIT, Batch
from segmenter.text.phrases import extended

LONGEST = 7
# Neighbours are told apart by a hash into so many bins. Punctuation and a sentence's edge go in none.
BINS = 8
_MOST_STRINGS = 400_000
# A string enters the table if it is twice found between two likely boundaries.
_LIKELY = 0.2


class Strings(NamedTuple):
    """S strings, in the order of their keys."""

    keys: Longs
    spellings: Codes  # (S, LONGEST), padded with zeros
    sums: Floats  # (S, 3): occurrences, the chance of a boundary at both ends, and the log chance of a word
    neighbours: Floats  # (S, 2, BINS): before and after

    def only(self, chosen: Array) -> "Strings":
        return Strings._make(column[chosen] for column in self)


class Text(NamedTuple):
    units: Codes
    wordy: Bytes  # whether a unit may be part of a new word
    gaps: Bytes  # (N + 1,)
    chances: Floats  # (N + 1,): that a word starts at each unit


def new_strings(keys: Longs, spellings: Codes) -> Strings:
    return Strings(
        keys, spellings, np.zeros((len(keys), 3), np.float32), np.zeros((len(keys), 2, BINS), np.float32)
    )


class Census:
    def __init__(self) -> None:
        self.strings = new_strings(np.zeros(0, np.int64), np.zeros((0, LONGEST), np.uint32))
        self.units = 0

    def add(self, batch: Batch, wordy: Bytes, chances: Floats) -> None:
        text = Text(
            batch.units,
            wordy,
            np.append(batch.gaps, SPLIT).astype(np.uint8),
            np.append(chances, np.float32(1)),
        )
        self._admit(text)
        _count(text, Index(self.strings.keys).table, self.strings)
        self.units += len(batch.units)
        if len(self.strings.keys) > _MOST_STRINGS:
            self.strings = self.strings.only(
                np.sort(np.argsort(-self.strings.sums[:, 0])[: _MOST_STRINGS // 2])
            )

    def _admit(self, text: Text) -> None:
        keys = np.zeros((len(text.units), LONGEST), np.int64)
        _delimited(text, keys)
        places = np.flatnonzero(keys)
        distinct, first, times = np.unique(keys.ravel()[places], return_index=True, return_counts=True)
        starts, lasts = np.divmod(places[first], LONGEST)
        new = (times > 1) & (Index(self.strings.keys).rows(distinct) == 0)
        offsets = np.arange(LONGEST)
        spellings = text.units.take(starts[new, None] + offsets, mode="clip") * (offsets <= lasts[new, None])
        pairs: Any = zip(self.strings, new_strings(distinct[new], spellings), strict=True)
        joined = Strings._make(map(np.concatenate, pairs))
        self.strings = joined.only(np.argsort(joined.keys, kind="stable"))


@kernel
def _delimited(text: Text, keys: Longs) -> None:
    """Write into `keys` (N, LONGEST) the key of each string that has a likely boundary at both ends."""
    for start in range(len(text.units)):
        key = 0
        for i in range(start, min(start + LONGEST, len(text.units))):
            if not text.wordy[i] or (i > start and text.gaps[i] == SPLIT):
                break
            key = extended(key, text.units[i])
            if text.chances[start] * text.chances[i + 1] > _LIKELY:
                keys[start, i - start] = key


@kernel
def _count(text: Text, table: Longs, strings: Strings) -> None:
    """Add every occurrence of the table's strings. Gaps are taken to be independent of each other."""
    for start in range(len(text.units)):
        key, unbroken = 0, 1.0
        for i in range(start, min(start + LONGEST, len(text.units))):
            if not text.wordy[i] or (i > start and text.gaps[i] == SPLIT):
                break
            key = extended(key, text.units[i])
            unbroken *= 1 - text.chances[i] * (i > start)
            row = get(table, key + 1) - 1
            if row < 0:
                continue
            edges = text.chances[start] * text.chances[i + 1]
            strings.sums[row, 0] += 1
            strings.sums[row, 1] += edges
            strings.sums[row, 2] += np.log(edges * unbroken + 1e-9)
            for side, (gap, other) in enumerate(((start, start - 1), (i + 1, i + 1))):
                if text.gaps[gap] != SPLIT and text.wordy[other]:
                    strings.neighbours[row, side, (extended(0, text.units[other]) >> 20) % BINS] += 1
