"""The whole way from a short `str` to its list of words in one kernel call, on the stack."""

from collections.abc import Callable
from typing import Any

import numpy as np

from segmenter.cutting.scan import Rules, scan_sentence
from segmenter.native.arrays import Longs
from segmenter.native.cpython import bind, read_codes, word_list
from segmenter.native.kernel import specialised
from segmenter.native.memory import on_stack

SHORT = 2048
decode: Any


def one_call(model_decode: Any, tables: Any, rules: Rules) -> Callable[[str], list[str]]:
    return bind(specialised(_cut_short, decode=model_decode), tables, rules)


def _cut_short(tables: Any, rules: Rules, singles: Longs, text: int) -> int:
    """The words of a text of at most SHORT characters, by a model's `decode(tables, units, gaps, labels)`."""
    codes, units, flags = on_stack(SHORT, np.uint32), on_stack(SHORT, np.uint32), on_stack(SHORT, np.uint32)
    offsets, gaps, labels = on_stack(SHORT, np.int32), on_stack(SHORT, np.uint8), on_stack(SHORT, np.uint8)
    length = read_codes(text, codes)
    if length < 0:
        return 0
    count = scan_sentence(rules, codes, np.int64(0), length, units, flags, offsets, gaps)
    decode(tables, units[:count], gaps, labels)  # noqa: F821
    return word_list(text, units, offsets, labels[:count], codes, singles)
