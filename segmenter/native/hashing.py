"""A hash table from positive 63-bit keys to 64-bit values, and a trie on top of it.

A table is an array (slots, 2) of keys and values, probed linearly. Key 0 marks an empty slot, whose
value is 0, so a missing key reads as 0 with no branch. Tables are rebuilt whenever a model is
loaded, and so are no part of the model file.
"""

import numpy as np

from segmenter.native.arrays import Array, Longs, aligned_zeros
from segmenter.native.kernel import inline, kernel

KEY, VALUE = 0, 1
ROOT = -1
GOLDEN = 0x9E3779B97F4A7C15
_SYMBOL_BITS = 21


def new_table(keys: int) -> Longs:
    """An empty table with room for so many keys."""
    return aligned_zeros((2 * keys + 8, 2), np.int64)


@inline
def home_slot(key: int, slots: int) -> int:
    """Where the search for a key starts: Fibonacci hashing, scaled to any number of slots."""
    mixed = np.uint64(key) * np.uint64(GOLDEN) >> np.uint64(32)
    return np.int64(mixed * np.uint64(slots) >> np.uint64(32))  # type: ignore[return-value]


@inline
def find(table: Array, key: int) -> int:
    """The slot that holds a key, or the empty slot where it would go."""
    slot = home_slot(key, len(table))
    while True:
        held = table[np.uint64(slot), KEY]
        if held == key or held == 0:
            return slot
        slot = slot + 1 if slot + 1 < len(table) else 0


@inline
def get(table: Longs, key: int) -> int:
    """A key's value, or 0."""
    return table[np.uint64(find(table, key)), VALUE]


@inline
def edge(node: int, symbol: int) -> int:
    """The key of a trie's edge. A node is named by the slot of the edge that leads to it."""
    return (node + 2) << _SYMBOL_BITS | np.int64(symbol)  # type: ignore[return-value]


@kernel
def _number_keys(table: Longs, keys: Longs) -> None:
    for row, key in enumerate(keys):
        slot = find(table, key + 1)
        table[slot, KEY] = key + 1
        table[slot, VALUE] = row + 1


@kernel
def _find_rows(table: Longs, keys: Longs, rows: Array) -> None:
    for i, key in enumerate(keys):
        rows[i] = get(table, key + 1)


class Index:
    """Numbers distinct keys, none negative, from 1. Every other key gets 0. More `room` shortens searches."""

    def __init__(self, keys: Longs, room: int = 1) -> None:
        self.table = new_table(room * len(keys))
        _number_keys(self.table, np.ascontiguousarray(keys, np.int64))

    def rows(self, keys: Array) -> Array:
        rows = np.empty(keys.shape, np.int32)
        _find_rows(self.table, np.ascontiguousarray(keys, np.int64).ravel(), rows.ravel())
        return rows


def table_of(keys: Longs, values: Longs) -> Longs:
    """A table from each key, plus 1, to its value."""
    table = Index(keys).table
    table[:, VALUE] = np.append(0, values)[table[:, VALUE]]
    return table


@kernel
def _insert_words(trie: Longs, symbols: Array, starts: Longs, values: Longs) -> None:
    for word in range(len(values)):
        node = ROOT
        for i in range(starts[word], starts[word + 1]):
            key = edge(node, symbols[i])
            node = find(trie, key)
            trie[node, KEY] = key
        if node != ROOT:
            trie[node, VALUE] |= values[word]


def build_trie(symbols: Array, starts: Longs, values: Longs) -> Longs:
    """A trie of the words `symbols[starts[i]:starts[i + 1]]`. A repeated word's values are or-ed."""
    trie = new_table(len(symbols))
    _insert_words(trie, symbols.astype(np.uint32), starts, values)
    return trie
