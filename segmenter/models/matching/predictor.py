"""Greedy decoding, from tables folded out of the trained embeddings.

Only the difference between a character's two actions matters, and the hybrid average is taken once.
The terms that involve only the target and one neighbour are constants for a known bigram, and wait
at the end of its embedding. That leaves five dot products of eleven.
"""

from typing import Any, NamedTuple

import numpy as np

from segmenter.models.matching.embeddings import GENERIC, Embeddings
from segmenter.models.matching.features import COMBINE, SEPARATE, SYMBOL_BITS, Features
from segmenter.native.arrays import Array, Bytes, Codes, Floats, Longs, aligned_zeros
from segmenter.native.hashing import get, home_slot
from segmenter.native.kernel import inline, kernel
from segmenter.native.memory import from_index, on_stack, prefetch
from segmenter.native.simd import LANES, load, padded, total, zeros_like
from segmenter.text.alphabet import END, START
from segmenter.text.batch import FREE, INSIDE, PLAIN, SPLIT

# Every feature that a configuration can have. An absent one has zero weights.
_SLOTS = [
    *[("unigram", -2), ("action", -2), ("bigram", -2), ("bigram", 1), ("unigram", 2)],
    *[("unigram", -1), ("action", -1), ("unigram", 1)],
    *[("unigram", 0), ("bigram", -1), ("bigram", 0), ("action_bigram", -1)],
]
_FAR_LEFT, _FAR_ACTION, _LEFT_PAIR, _RIGHT_PAIR, _FAR_RIGHT, _LEFT, _ACTION, _RIGHT = range(8)
_TARGET, _PAIR_BEFORE, _PAIR_AFTER, _ACTION_PAIR = range(8, 12)
# A bigram's constants, counted from its row's end: for its second character after each action, and its first.
_CONSTANTS = 3
_CHUNK = 128
_WINDOW = _CHUNK + 4


class Tables(NamedTuple):
    symbols: Array  # (code points,)
    rows: Longs  # bigram -> its row; 0 if unseen
    bigrams: Floats  # (B + 1, D)
    characters: Floats  # (C, 3, D): as a unigram, and with each action
    heads: Floats  # (C, 12, D): separating less combining
    bias: Floats  # (C,)


@inline
def _dot(table: Floats, index: Any, heads: Floats, target: int, slot: int) -> Any:
    product = zeros_like(heads)
    for d in range(0, heads.shape[2], LANES):
        product += load(table, (*index, d)) * load(heads, (target, slot, d))
    return product


@inline
def _from_left(tables: Tables, left: int, action: int, target: int) -> Any:
    unigram = _dot(tables.characters, (left, 0), tables.heads, target, _LEFT)
    return unigram + _dot(tables.characters, (left, 1 + action), tables.heads, target, _ACTION)


@kernel
def _fold_constants(tables: Tables, keys: Longs, action_bigrams: Floats) -> None:
    for number, key in enumerate(keys):
        row, first, second = number + 1, key >> SYMBOL_BITS, key & (1 << SYMBOL_BITS) - 1
        for action in (SEPARATE, COMBINE):
            score = _from_left(tables, first, action, second)
            score += _dot(tables.bigrams, (row,), tables.heads, second, _PAIR_BEFORE)
            if len(action_bigrams):
                score += _dot(action_bigrams, (2 * number + action,), tables.heads, second, _ACTION_PAIR)
            tables.bigrams[row, action - _CONSTANTS] = total(score)
        score = _dot(tables.characters, (second, 0), tables.heads, first, _RIGHT)
        tables.bigrams[row, -1] = total(
            score + _dot(tables.bigrams, (row,), tables.heads, first, _PAIR_AFTER)
        )


def fold(features: Features, model: Embeddings, dimensions: int) -> Tables:
    count, width = len(features.alphabet), padded(dimensions + _CONSTANTS)

    def widened(group: str, blank_rows: int = 0) -> Floats:
        rows = model.inputs[features.ranges[group], :dimensions]
        wide = aligned_zeros((blank_rows + len(rows), width), np.float32)
        wide[blank_rows:, :dimensions] = rows
        return wide

    characters = aligned_zeros((count, 3, width), np.float32)
    characters[:, 0], characters[:, 1:] = widened("unigram"), widened("action").reshape(count, 2, width)
    difference = (model.outputs[:, SEPARATE] - model.outputs[:, COMBINE])[..., :dimensions]
    own = model.own[:, None, None]
    heads = aligned_zeros((count, len(_SLOTS), width), np.float32)
    slots = [_SLOTS.index(slot) for slot in features.slots]
    heads[:, slots, :dimensions] = own * difference + (1 - own) * difference[GENERIC]
    bias = (characters[:, 0] * heads[:, _TARGET]).sum(axis=1)
    tables = Tables(
        features.alphabet.table, features.index.table, widened("bigram", 1), characters, heads, bias
    )
    _fold_constants(tables, features.bigrams, widened("action_bigram"))
    return tables


@inline
def _preference(tables: Tables, symbols: Array, pairs: Array, earlier: Any, previous: Any) -> float:
    """The score of separating `symbols[2]`, less that of combining. `pairs[j]` starts at `symbols[j]`."""
    target, heads, constants = symbols[2], tables.heads, tables.heads.shape[2] - _CONSTANTS
    score = _dot(tables.characters, (symbols[0], 0), heads, target, _FAR_LEFT)
    score += _dot(tables.characters, (symbols[4], 0), heads, target, _FAR_RIGHT)
    score += _dot(tables.bigrams, (pairs[0],), heads, target, _LEFT_PAIR)
    score += _dot(tables.bigrams, (pairs[3],), heads, target, _RIGHT_PAIR)
    score += _dot(tables.characters, (symbols[0], 1 + earlier), heads, target, _FAR_ACTION)
    if pairs[1] == 0:
        score += _from_left(tables, symbols[1], previous, target)
    if pairs[2] == 0:
        score += _dot(tables.characters, (symbols[3], 0), heads, target, _RIGHT)
    folded = tables.bigrams[pairs[1], constants + previous] + tables.bigrams[pairs[2], constants + 2]
    return total(score) + tables.bias[target] + folded


@inline
def _key(symbols: Array, j: int) -> int:
    return (np.int64(symbols[j]) << SYMBOL_BITS | np.int64(symbols[j + 1])) + 1  # type: ignore[return-value]


@inline
def decode_sentence(tables: Tables, units: Codes, gaps: Bytes, labels: Bytes) -> None:
    """One sentence, in chunks whose bigrams are all fetched before any is needed."""
    symbols, pairs = on_stack(_WINDOW, np.uint16), on_stack(_WINDOW, np.uint32)
    earlier = previous = np.int64(SEPARATE)
    for first in range(0, len(units), _CHUNK):
        size = min(_CHUNK, len(units) - first)
        for j in range(size + 4):
            i = first + j - 2
            symbols[j] = START if i < 0 else END if i >= len(units) else tables.symbols[units[i]]
        for j in range(size + 3):
            prefetch(tables.rows, home_slot(_key(symbols, j), len(tables.rows)))
        for j in range(size + 3):
            pairs[j] = get(tables.rows, _key(symbols, j))
            for d in range(0, tables.bigrams.shape[1], LANES):
                prefetch(tables.bigrams, (pairs[j], d))
        for j in range(size):
            gap = gaps[first + j]
            preference = _preference(tables, from_index(symbols, j), from_index(pairs, j), earlier, previous)
            separate = (gap == SPLIT) | ((gap == FREE) & (preference > 0))
            labels[first + j] = PLAIN if separate else INSIDE
            earlier, previous = previous, np.int64(not separate)


@kernel
def decode_batch(tables: Tables, units: Codes, gaps: Bytes, starts: Longs, labels: Bytes) -> None:
    for sentence in range(len(starts) - 1):
        first = starts[sentence]
        decode_sentence(tables, units[first : starts[sentence + 1]], gaps[first:], labels[first:])
