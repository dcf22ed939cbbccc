"""The user's words beat the model: leftmost first, then longest, and never inside what a rule joined.

The words live in a trie. A word's value has the bit `FORCED` or `BANNED`, and for an entry that
forces a split, bit `FIRST_CUT + k` for a cut before its unit k.
"""

import numpy as np

from segmenter.native.arrays import Array, Bytes, Codes, Ints, Longs
from segmenter.native.hashing import KEY, ROOT, VALUE, edge, find
from segmenter.native.kernel import inline, kernel
from segmenter.text.batch import INSIDE, JOIN, PLAIN, SPLIT

FORCED, BANNED = 1, 2
FIRST_CUT = 2
LONGEST_SPLIT = 60
_BLANK = ord(" ")


@inline
def _is_line_break(code: int) -> bool:
    return 10 <= code <= 13 or 0x1C <= code <= 0x1E or code == 0x85 or 0x2028 <= code <= 0x2029


@inline
def _step(trie: Longs, node: int, symbol: int) -> int:
    """The node's child, or ROOT if it has none."""
    child = find(trie, edge(node, symbol))
    return child if trie[np.uint64(child), KEY] != 0 else ROOT


@inline
def _is_cut(value: int, k: int) -> bool:
    return k <= LONGEST_SPLIT and value >> (FIRST_CUT + k) & 1 != 0


@inline
def _longest(trie: Longs, codes: Codes, offsets: Ints, gaps: Bytes, first: int) -> tuple[int, int]:
    """The end and value of the longest forced word that starts at a unit; `first` and 0 if none does."""
    node, end, value = ROOT, first, 0
    for i in range(first, len(gaps)):
        spaces = offsets[i] - offsets[i - 1] - 1 if i > first else 0
        if spaces > 0:
            if spaces > 1 or _is_line_break(codes[offsets[i] - 1]):
                break
            node = _step(trie, node, _BLANK)
            if node == ROOT:
                break
        node = _step(trie, node, codes[offsets[i]])
        if node == ROOT:
            break
        if trie[node, VALUE] & FORCED and (i + 1 == len(gaps) or gaps[i + 1] != JOIN):
            end, value = i + 1, trie[node, VALUE]
    return end, value


@inline
def mark_user_words(trie: Longs, codes: Codes, offsets: Ints, gaps: Bytes) -> None:
    first = 0
    while first < len(gaps):
        end, value = _longest(trie, codes, offsets, gaps, first) if gaps[first] != JOIN else (first, 0)
        if end > first:
            gaps[first] = SPLIT
            for i in range(first + 1, end):
                gaps[i] = SPLIT if _is_cut(value, i - first) and gaps[i] != JOIN else JOIN
            if end < len(gaps):
                gaps[end] = SPLIT
        first = max(end, first + 1)


@kernel
def split_banned(trie: Longs, units: Codes, gaps: Bytes, labels: Array) -> None:
    """Cut each word of the model's answer that the user has banned, where its entry says."""
    first = 0
    while first < len(units):
        node, end = _step(trie, ROOT, units[first]), first + 1
        while end < len(units) and labels[end] == INSIDE:
            node = _step(trie, node, units[end]) if node != ROOT else ROOT
            end += 1
        if node != ROOT and trie[node, VALUE] & BANNED:
            for i in range(first + 1, end):
                if _is_cut(trie[node, VALUE], i - first) and gaps[i] != JOIN:
                    labels[i] = PLAIN
        first = end
