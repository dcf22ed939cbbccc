"""The user's words, in a trie. None starts or ends inside what a rule joined.

A word's value is its kind, in two bits, and above those:
  FORCED   beats the model: leftmost first, then longest. Bit k asks for a cut before its unit k.
  BANNED   is cut so wherever the model's answer has it as a word.
  WEIGHED  has its frequency, by which it competes with the model's words; or 0, for the least that
           makes it likelier than its characters.
"""

import math
from typing import NamedTuple

import numpy as np

from segmenter.native.arrays import Array, Bytes, Codes, Ints, Longs
from segmenter.native.hashing import KEY, ROOT, VALUE, edge, find, get, home_slot
from segmenter.native.kernel import inline
from segmenter.native.memory import on_stack, prefetch
from segmenter.text.batch import INSIDE, JOIN, PLAIN, SPLIT
from segmenter.text.forms import NARROW, form_of
from segmenter.text.phrases import extended
from segmenter.text.properties import SPACE

FORCED, BANNED, WEIGHED = 1, 2, 3
KIND_BITS, LONGEST_SPLIT = 2, 60
PAIRS = 1 << 18
_BLANK = ord(" ")
# The model's words are looked at this far to each side of a weighed word, and candidates so many at a time.
_REACH, _CHUNK = 16, 256


class Words(NamedTuple):
    trie: Longs
    # Two rows of bits: for the `pair_of` each word's first two units, and of that and its third unit, or 0.
    pairs: Bytes
    counts: Longs  # a hash table from a known word's phrase key, plus 1, to its frequency
    log_total: float
    properties: Array
    forms: Longs
    unusual: int  # the flag of a character that matches in another form, or 0 to match exactly


@inline
def key_of(words: Words, code: int) -> int:
    return form_of(words.forms, code, NARROW) if words.properties[code] & words.unusual else code


@inline
def pair_of(first: int, second: int) -> int:
    return np.uint64((first * 40503 + second) * 0x9E3779B1 >> 12 & PAIRS - 1)  # type: ignore[return-value]


@inline
def _has(words: Words, row: int, pair: int) -> int:
    return np.uint64(words.pairs[row, pair >> np.uint64(3)] >> (pair & np.uint64(7)) & 1)  # type: ignore[return-value]


@inline
def _step(trie: Longs, node: int, symbol: int) -> int:
    """The node's child, or ROOT if it has none."""
    child = find(trie, edge(node, symbol))
    return child if trie[np.uint64(child), KEY] != 0 else ROOT


@inline
def _next(words: Words, node: int, codes: Codes, offsets: Ints, i: int) -> int:
    """The node after unit i. One white-space character before it, if not a line break, matches a blank."""
    code = codes[offsets[i] - 1]
    if node != ROOT and words.properties[code] & SPACE:
        node = _step(words.trie, node, _BLANK)
        broken = 10 <= code <= 13 or 0x1C <= code <= 0x1E or code == 0x85 or 0x2028 <= code <= 0x2029
        if node == ROOT or broken or offsets[i] - offsets[i - 1] > 2:
            return ROOT
    return _step(words.trie, node, key_of(words, codes[offsets[i]]))


@inline
def _is_cut(value: int, k: int) -> bool:
    return k <= LONGEST_SPLIT and value >> (KIND_BITS + k) & 1 != 0


@inline
def mark_user_words(words: Words, codes: Codes, offsets: Ints, gaps: Bytes) -> None:
    first = 0
    while first < len(gaps):
        node, end, value = ROOT, first, 0
        for i in range(first, len(gaps) if gaps[first] != JOIN else 0):
            node = _next(words, node, codes, offsets, i)
            if node == ROOT:
                break
            if words.trie[node, VALUE] & 3 == FORCED and (i + 1 == len(gaps) or gaps[i + 1] != JOIN):
                end, value = i + 1, words.trie[node, VALUE]
        if end > first:
            gaps[first] = SPLIT
            for i in range(first + 1, end):
                gaps[i] = SPLIT if _is_cut(value, i - first) and gaps[i] != JOIN else JOIN
            if end < len(gaps):
                gaps[end] = SPLIT
        first = max(end, first + 1)


@inline
def amend(words: Words, codes: Codes, units: Codes, offsets: Ints, gaps: Bytes, labels: Bytes) -> None:
    """After the model: split its banned words, and let the weighed ones compete."""
    hopeful, pairs = on_stack(_CHUNK, np.int64), on_stack(_CHUNK, np.int64)
    for chunk in range(0, len(labels) - 1, _CHUNK):
        count = kept = np.uint64(0)
        key = key_of(words, codes[offsets[chunk]])
        for i in range(chunk, min(chunk + _CHUNK, len(labels) - 1)):
            before, key = key, key_of(words, codes[np.uint32(offsets[np.uint64(i + 1)])])
            hopeful[count], pairs[count] = i, pair_of(before, key)
            count += _has(words, 0, pair_of(before, key))
        for k in range(count):
            third = key_of(words, codes[offsets[min(hopeful[k] + 2, len(labels) - 1)]])
            hopeful[kept] = hopeful[k]
            kept += _has(words, 1, pair_of(pairs[k], 0)) | _has(words, 1, pair_of(pairs[k], third))
        for first in hopeful[:kept]:  # Most edges lie where their search starts.
            node = ROOT
            for i in range(first, first + 3):
                node = home_slot(edge(node, codes[offsets[min(i, len(labels) - 1)]]), len(words.trie))
                prefetch(words.trie, node)
        for first in hopeful[:kept]:
            if gaps[first] != JOIN:
                _amend_at(words, codes, units, offsets, gaps, labels, first)


@inline
def _amend_at(
    words: Words, codes: Codes, units: Codes, offsets: Ints, gaps: Bytes, labels: Bytes, first: int
) -> None:
    node, chosen, whole = ROOT, first, labels[first] != INSIDE
    for end in range(first + 1, len(labels) + 1):
        node = _next(words, node, codes, offsets, end - 1)
        if node == ROOT:
            break
        value, ends = words.trie[node, VALUE], end == len(labels) or labels[end] != INSIDE
        if value & 3 == BANNED and whole and ends:
            for i in range(first + 1, end):
                labels[i] = PLAIN if _is_cut(value, i - first) and gaps[i] != JOIN else INSIDE
        elif value & 3 == WEIGHED and end > first + 1 and (ends or gaps[end] != JOIN):
            aligned = ends and labels[first] != INSIDE
            competes = not aligned and _is_news(words, units, first, end, value)
            chosen = end if aligned or (competes and _gain(words, units, labels, first, end) > 0) else chosen
        whole &= not ends
    for i in range(first, chosen):
        labels[i] = PLAIN if i == first else INSIDE
    if first < chosen < len(labels):
        labels[chosen] = PLAIN


@inline
def _is_news(words: Words, units: Codes, first: int, end: int, value: int) -> bool:
    """Whether a word is given as commoner than the dictionary has it. The model has weighed that already."""
    key = 0
    for i in range(first, end):
        key = extended(key, key_of(words, units[i]))
    return not 0 < value >> KIND_BITS <= get(words.counts, key + 1)


@inline
def _gain(words: Words, units: Codes, labels: Bytes, first: int, end: int) -> float:
    """How much likelier a word, and the pieces that it leaves, are than the words that it would break."""
    low, high = first, end
    while labels[low] == INSIDE and first - low < _REACH:
        low -= 1
    while high < len(labels) and labels[high] == INSIDE and high - end < _REACH:
        high += 1
    gain = _log_chance(words, units, first, end) + _log_chance(words, units, low, first)
    gain += _log_chance(words, units, end, high)
    for i in range(low + 1, high + 1):
        if i == high or labels[i] != INSIDE:
            gain, low = gain - _log_chance(words, units, low, i), i
    return gain


@inline
def _log_chance(words: Words, units: Codes, first: int, end: int) -> float:
    """A word's, by the user's frequency or else the dictionary's. An unknown one's is its characters'."""
    node, key = ROOT, 0
    for i in range(first, end):
        code = key_of(words, units[i])
        node, key = _step(words.trie, node, code) if i == first or node != ROOT else ROOT, extended(key, code)
    value = words.trie[node, VALUE] if node != ROOT else 0
    known = get(words.counts, key + 1)
    count = value >> KIND_BITS if value & 3 == WEIGHED else 0 if value else known
    if count and end > first:
        return math.log(count) - words.log_total
    apart = 0.0
    for unit in units[first:end]:
        apart += math.log(max(get(words.counts, extended(0, key_of(words, unit)) + 1), 1)) - words.log_total
    return max(math.log(known + 1) - words.log_total, apart) if value == WEIGHED else apart
