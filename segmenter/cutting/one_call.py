"""The whole way from a `str` to its list of words, in one kernel call."""

from collections.abc import Callable
from typing import Any

import numpy as np

from segmenter.cutting.rules.punctuation import settle_dots
from segmenter.cutting.rules.user_words import mark_user_words
from segmenter.cutting.scan import Rules, place_words, scan_sentence
from segmenter.native.arrays import Bytes, Codes, Ints, Longs
from segmenter.native.cpython import (
    allocate,
    copy_codes,
    free,
    leave_gil,
    length_of,
    no_memory,
    take_gil,
    word_list,
)
from segmenter.native.kernel import Kernel, inline
from segmenter.native.memory import array_at
from segmenter.text.properties import LINK

Step = Callable[..., None]

# Other threads may run while a text longer than this is decoded.
LONG = 2048


@inline
def no_words(words: Any, codes: Codes, units: Codes, offsets: Ints, gaps: Bytes, labels: Bytes) -> None:
    """A step that costs nothing, even to compile."""


@inline
def forcing(words: Any, codes: Codes, units: Codes, offsets: Ints, gaps: Bytes, labels: Bytes) -> None:
    mark_user_words(words, codes, offsets, gaps[: len(units)])


def _cut(
    decode: Step, tables: Any, rules: Rules, before: Step, after: Step, words: Any, singles: Longs, text: int
) -> int:
    """A new list of the words, or 0 after an error. `before` and `after` the model, a step applies the user's."""
    size = length_of(text)
    if size < 0:
        return 0
    block = allocate(22 * size + 8) if size < 2**31 else 0
    if block == 0:
        return no_memory()
    codes, flags = array_at(block, size, np.uint32), array_at(block + 8 * size, size, np.uint32)
    offsets, gaps = (
        array_at(block + 12 * size, size, np.int32),
        array_at(block + 20 * size + 4, size, np.uint8),
    )
    copy_codes(text, block, size, 0)
    thread = leave_gil() if size > LONG else 0
    count, seen = scan_sentence(
        rules, codes, 0, size, array_at(block + 4 * size, size, np.uint32), flags, offsets, gaps
    )
    units, labels = (
        array_at(block + 4 * size, count, np.uint32),
        array_at(block + 21 * size + 4, count, np.uint8),
    )
    before(words, codes, units, offsets, gaps, labels)
    decode(tables, units, gaps, labels)
    if seen & LINK:
        settle_dots(units, gaps, labels)
    after(words, codes, units, offsets, gaps, labels)
    starts, ends = array_at(block + 16 * size, size + 1, np.int32), array_at(block + 8 * size, size, np.int32)
    count = place_words(rules, seen, codes, size, offsets, labels, starts, ends)
    if thread:
        take_gil(thread)
    found = word_list(text, codes, starts, ends, count, singles)
    free(block)
    return found


cut_text = Kernel(_cut, on_objects=True)
