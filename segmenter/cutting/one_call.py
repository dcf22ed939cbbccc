"""The whole way from a `str` to its list of words, in one kernel call."""

from collections.abc import Callable
from typing import Any

import numpy as np

from segmenter.cutting.scan import Rules, scan_sentence
from segmenter.native.arrays import Longs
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
from segmenter.native.kernel import Kernel
from segmenter.native.memory import array_at

# Other threads may run while a text longer than this is decoded.
LONG = 2048


def _cut(decode: Callable[..., None], tables: Any, rules: Rules, singles: Longs, text: int) -> int:
    """A new list of the words, by a model's `decode(tables, units, gaps, labels)`; or 0 after an error."""
    size = length_of(text)
    if size < 0:
        return 0
    block = allocate(18 * size + 1) if size < 2**31 else 0
    if block == 0:
        return no_memory()
    codes, units = array_at(block, size, np.uint32), array_at(block + 4 * size, size, np.uint32)
    flags, offsets = array_at(block + 8 * size, size, np.uint32), array_at(block + 12 * size, size, np.int32)
    gaps = array_at(block + 16 * size, size, np.uint8)
    copy_codes(text, block, size, 0)
    thread = leave_gil() if size > LONG else 0
    count = scan_sentence(rules, codes, 0, size, units, flags, offsets, gaps)
    labels = array_at(block + 17 * size, count, np.uint8)
    decode(tables, array_at(block + 4 * size, count, np.uint32), gaps, labels)
    if thread:
        take_gil(thread)
    words = word_list(text, units, offsets, labels, flags, singles)
    free(block)
    return words


cut_text = Kernel(_cut, on_objects=True)
