"""The whole way from a text to its words, in one kernel call."""

from collections.abc import Callable
from typing import Any, NamedTuple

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
from segmenter.native.memory import array_at, on_stack
from segmenter.text.properties import LINK

Step = Callable[..., None]

# Other threads may run while a text longer than this is decoded.
LONG = 2048
# The bytes of scratch memory that each character needs, and so many more.
SCRATCH, SPARE = 18, 8
# A text up to this long has its memory on the stack, since `malloc` takes a twentieth of the time.
_SHORT = 512
_STACKED = (4 + SCRATCH) * _SHORT + SPARE


class Way(NamedTuple):
    """What decides a text's words. `before` and `after` the model, a step applies the user's `words`."""

    tables: Any
    rules: Rules
    words: Any
    decode: Step
    before: Step
    after: Step


@inline
def no_words(words: Any, codes: Codes, units: Codes, offsets: Ints, gaps: Bytes, labels: Bytes) -> None:
    """A step that costs nothing, even to compile."""


@inline
def forcing(words: Any, codes: Codes, units: Codes, offsets: Ints, gaps: Bytes, labels: Bytes) -> None:
    mark_user_words(words, codes, offsets, gaps[: len(units)])


@inline
def find_words(way: Way, codes: Codes, scratch: int) -> tuple[Ints, Ints]:
    """Where each word of one sentence starts and ends. Both arrays lie in the memory at `scratch`."""
    size = len(codes)
    flags, offsets = (
        array_at(scratch + 4 * size, size, np.uint32),
        array_at(scratch + 8 * size, size, np.int32),
    )
    gaps = array_at(scratch + 16 * size + 4, size, np.uint8)
    count, seen = scan_sentence(
        way.rules, codes, 0, size, array_at(scratch, size, np.uint32), flags, offsets, gaps
    )
    units, labels = array_at(scratch, count, np.uint32), array_at(scratch + 17 * size + 4, count, np.uint8)
    way.before(way.words, codes, units, offsets, gaps, labels)
    way.decode(way.tables, units, gaps, labels)
    if seen & LINK:
        settle_dots(units, gaps, labels)
    way.after(way.words, codes, units, offsets, gaps, labels)
    starts, ends = (
        array_at(scratch + 12 * size, size + 1, np.int32),
        array_at(scratch + 4 * size, size, np.int32),
    )
    return starts, array_at(
        scratch + 4 * size, place_words(way.rules, seen, codes, size, offsets, labels, starts, ends), np.int32
    )


def _cut(way: Way, strings: Longs, text: int) -> int:
    """A new list of the words, or 0 after an error."""
    size = length_of(text)
    if size < 0:
        return 0
    block: Any = np.int64(on_stack(_STACKED, np.uint8).ctypes.data)
    if size > _SHORT:
        block = allocate((4 + SCRATCH) * size + SPARE) if size < 2**31 else 0
        if block == 0:
            return no_memory()
    codes = array_at(block, size, np.uint32)
    copy_codes(text, block, size, 0)
    thread = leave_gil() if size > LONG else 0
    starts, ends = find_words(way, codes, block + 4 * size)
    if thread:
        take_gil(thread)
    found = word_list(text, array_at(block, size + 2, np.uint32), starts, ends, strings)
    if size > _SHORT:
        free(block)
    return found


cut_text = Kernel(_cut, on_objects=True)
