"""Compiling a trained CRF into the predictor's tables.

Templates that read the same thing are merged: all that is known of a character lies in one row, and
all that is known of a bigram, in the lexicon too, in half a cache line.
"""

from collections.abc import Sequence

import numpy as np

from segmenter.models.chain import tag_scheme
from segmenter.models.columns import Characters
from segmenter.models.crf.predictor import (
    BIGRAM_WEIGHTS,
    CHARACTER_ROW,
    LENGTH_TRIPLES,
    SHARED,
    TYPE,
    WITH_LENGTH,
    Tables,
    bigram_key,
    child_bit,
    third_edge,
)
from segmenter.models.crf.weights import Weights
from segmenter.models.lexicon import COLUMNS, LENGTHS
from segmenter.native.arrays import Array, Longs, aligned_zeros
from segmenter.native.hashing import KEY, VALUE, edge, find, new_table
from segmenter.native.kernel import kernel
from segmenter.native.perfect_hash import find_pilots, perfect_slot

_UNIGRAM, _BIGRAM = "char[0]", "char[0] char[1]"
_WITH_LENGTH = {f"char[0] {column}[0]": WITH_LENGTH + i * LENGTHS for i, column in enumerate(COLUMNS[:6])}
_TRIPLES = {
    "type[-1] type[0] type[1]": 0,
    "own.start[0] own.end[0] own.cover[0]": LENGTH_TRIPLES,
    "outside.start[0] outside.end[0] outside.cover[0]": LENGTH_TRIPLES + LENGTHS**3,
}
_SHIFTS = {
    _UNIGRAM: range(-2, 3),
    _BIGRAM: range(-2, 2),
    **dict.fromkeys([*_WITH_LENGTH, *_TRIPLES], range(1)),
}


def can_lay_out(weights: Sequence[Weights]) -> bool:
    return all(set(each.template.shifts) <= set(_SHIFTS.get(each.template.name, ())) for each in weights)


def lay_out(columns: Characters, weights: Sequence[Weights], transitions: Array) -> Tables:
    alphabet, lexicon = columns.alphabet, columns.lexicon
    characters = aligned_zeros((len(alphabet), CHARACTER_ROW, 4), np.int8)
    characters[:, TYPE, 0] = alphabet.types
    shared = aligned_zeros((SHARED + 2, 4), np.int8)
    shared[SHARED:] = transitions[np.lexsort(tag_scheme(0).pairs.T)].reshape(4, 2).T
    keys, values = np.zeros(0, np.int64), np.zeros((0, 4, 4), np.int8)
    for each in weights:
        name, places = each.template.name, np.array(each.template.shifts) + 2
        if name == _UNIGRAM:
            characters[each.keys[:, None], places] = each.values
        elif name == _BIGRAM and places.tolist() == [0, 1, 2, 3]:
            keys, values = each.keys, each.values
        elif name == _BIGRAM:
            keys, values = each.keys, np.zeros((len(each.keys), 4, 4), np.int8)
            values.view(np.int32)[:, places] = each.values.view(np.int32)
        elif name in _TRIPLES:
            shared[_TRIPLES[name] + each.keys] = each.values[:, 0]
        else:
            characters[each.keys // LENGTHS, _WITH_LENGTH[name] + each.keys % LENGTHS] = each.values[:, 0]

    heads = lexicon.starts[:-1]
    beginnings = lexicon.symbols[heads].astype(np.int64) << 16 | lexicon.symbols[heads + 1]
    keys = (keys // len(alphabet) << 16 | keys % len(alphabet)) + 1
    ordered = np.sort(np.append(keys, beginnings + 1))
    pilots, slots = find_pilots(ordered[np.diff(ordered, prepend=0) > 0])
    trie = new_table(len(lexicon.symbols) - 2 * len(heads))
    tables = Tables(alphabet.table, characters, shared, pilots, aligned_zeros((slots, 4), np.int64), trie)
    packed = values.reshape(-1, BIGRAM_WEIGHTS).view(np.int64)
    _fill(tables, keys, packed, lexicon.symbols, lexicon.starts, lexicon.sources.astype(np.uint8))
    return tables


@kernel
def _fill(tables: Tables, keys: Longs, weights: Longs, symbols: Array, starts: Longs, sources: Array) -> None:
    bigrams, trie = tables.bigrams, tables.trie
    for row in range(len(keys)):
        key, slot = keys[row], perfect_slot(tables.pilots, len(bigrams), keys[row])
        bigrams[slot, KEY], bigrams[slot, 2], bigrams[slot, 3] = key, weights[row, 0], weights[row, 1]
    for word in range(len(sources)):
        first = starts[word]
        key = bigram_key(symbols[first], symbols[first + 1])
        table, node = bigrams, perfect_slot(tables.pilots, len(bigrams), key)
        table[node, KEY] = key
        for i in range(first + 2, starts[word + 1]):
            table[node, VALUE] |= child_bit(symbols[i])
            key = third_edge(trie, node, symbols[i]) if i == first + 2 else edge(node, symbols[i])
            table, node = trie, find(trie, key)
            table[node, KEY] = key
        table[node, VALUE] |= sources[word]
