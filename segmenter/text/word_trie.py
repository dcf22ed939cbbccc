"""Finding every word of a trie inside stretches of text."""

import numpy as np

from segmenter.native.arrays import Array, Longs
from segmenter.native.hashing import KEY, ROOT, VALUE, edge, find
from segmenter.native.kernel import kernel


@kernel
def _find_words(trie: Longs, wanted: int, symbols: Array, bounds: Longs, found: Longs) -> int:
    """Write as many (start, end) pairs as fit, and return how many there are."""
    count = 0
    for stretch in range(len(bounds) - 1):
        for start in range(bounds[stretch], bounds[stretch + 1]):
            node = ROOT
            for i in range(start, bounds[stretch + 1]):
                node = find(trie, edge(node, symbols[i]))
                if trie[node, KEY] == 0:
                    break
                if trie[node, VALUE] & wanted and i > start:
                    if count < len(found):
                        found[count, 0], found[count, 1] = start, i + 1
                    count += 1
    return count


def words_within(trie: Longs, wanted: int, symbols: Array, bounds: Longs) -> Longs:
    """The start and end of each word of two or more symbols, with a `wanted` bit, inside each stretch."""
    count = len(symbols)
    while True:
        found = np.empty((count, 2), np.int64)
        count = _find_words(trie, wanted, symbols.astype(np.uint32), bounds, found)
        if count <= len(found):
            return found[:count]
