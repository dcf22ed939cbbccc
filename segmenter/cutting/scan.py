"""From code points to a batch: drop the white space, and let the rules mark the gaps."""

from typing import Any, NamedTuple

import numpy as np

from segmenter.cutting.rules.addresses import mark_addresses
from segmenter.cutting.rules.graphemes import mark_graphemes
from segmenter.cutting.rules.letters import mark_letters
from segmenter.cutting.rules.numbers import mark_numbers
from segmenter.cutting.rules.user_words import mark_user_words
from segmenter.native.arrays import Array, Bytes, Codes, Ints, Longs
from segmenter.native.hashing import new_table
from segmenter.native.kernel import inline, kernel
from segmenter.text.batch import FREE, SPLIT, Batch
from segmenter.text.properties import ADDRESS_MARK, CLUSTERING, DIGIT, LETTER, SPACE, property_table


class Rules(NamedTuple):
    properties: Array
    built_in: bool
    has_words: bool
    words: Longs


def new_rules(built_in: bool, words: Longs | None = None) -> Rules:
    return Rules(property_table(), built_in, words is not None, new_table(0) if words is None else words)


@inline
def scan_sentence(
    rules: Rules, codes: Codes, begin: Any, end: int, units: Codes, flags: Array, offsets: Ints, gaps: Bytes
) -> int:
    """Fill the four arrays from `codes[begin:end]`, and return the number of units."""
    count, gap, seen = np.uint64(0), SPLIT, 0
    for i in range(begin, end):
        code = codes[np.uint64(i)]
        flag = rules.properties[code]
        if flag & SPACE:
            gap = SPLIT
            continue
        units[count], flags[count], offsets[count], gaps[count] = code, flag, i, gap
        count, gap, seen = count + np.uint64(1), FREE, seen | flag
    size = np.int64(count)
    if rules.built_in:
        if seen & CLUSTERING:
            mark_graphemes(flags[:size], gaps)
        if seen & LETTER:
            mark_letters(units[:size], flags, gaps)
        if seen & DIGIT:
            mark_numbers(units[:size], flags[:size], gaps)
        if seen & ADDRESS_MARK:
            mark_addresses(units[:size], gaps)
    if rules.has_words:
        mark_user_words(rules.words, codes, offsets, gaps[:size])
    return size  # type: ignore[return-value]


@kernel
def _scan_all(
    rules: Rules,
    codes: Codes,
    bounds: Longs,
    units: Codes,
    flags: Array,
    offsets: Ints,
    gaps: Bytes,
    starts: Longs,
) -> None:
    at = starts[0] = 0
    for line in range(len(bounds) - 1):
        at += scan_sentence(
            rules, codes, bounds[line], bounds[line + 1], units[at:], flags, offsets[at:], gaps[at:]
        )
        starts[line + 1] = at


def scan(rules: Rules, codes: Codes, bounds: Longs) -> Batch:
    """The batch whose sentence i is `codes[bounds[i]:bounds[i + 1]]`."""
    units, offsets, gaps = (
        np.empty_like(codes),
        np.empty(len(codes), np.int32),
        np.empty(len(codes), np.uint8),
    )
    flags = np.empty_like(codes)  # Only the longest sentence's worth is touched.
    starts = np.empty(len(bounds), np.int64)
    _scan_all(rules, codes, bounds, units, flags, offsets, gaps, starts)
    size = starts[-1]
    return Batch(units[:size], starts, offsets[:size], gaps[:size])
