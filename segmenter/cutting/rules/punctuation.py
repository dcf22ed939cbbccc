"""Punctuation never sticks to a word, or to other punctuation. A run of one mark is the model's to cut."""

import numpy as np

from segmenter.cutting.rules.numbers import narrow
from segmenter.native.arrays import Array, Bytes, Codes, Ints
from segmenter.native.kernel import inline
from segmenter.text.batch import FREE, INSIDE, JOIN, PLAIN, SPLIT
from segmenter.text.properties import DIGIT, PUNCTUATION

_MIDDLE_DOT, _MINUS, _DOT = map(ord, "·-.")


@inline
def mark_punctuation(units: Codes, flags: Array, offsets: Ints, gaps: Bytes) -> None:
    for before in range(np.uint64(len(units) - 1)):
        i = before + np.uint64(1)
        beside = (flags[before] | flags[i]) & PUNCTUATION != 0
        gaps[i] |= SPLIT * (beside & (units[before] != units[i]) & (gaps[i] == FREE))
    # The dot of a list's number, as in "1.", is the model's.
    end = 0
    while end < min(len(units) - 1, 3) and flags[end] & DIGIT and (end == 0 or gaps[end] == JOIN):
        end += 1
    if end and narrow(units[end]) == _DOT and offsets[end] == offsets[end - 1] + 1 and gaps[end] == SPLIT:
        gaps[end] = FREE


@inline
def mark_signs(units: Codes, flags: Array, offsets: Ints, gaps: Bytes) -> None:
    """After `mark_punctuation`: a minus that opens a phrase belongs to the number after it.

    After a hanzi it is the model's, unless it ends a range, as in 3月-5月.
    """
    for i in range(len(units) - 1):
        is_sign = flags[i + 1] & DIGIT and narrow(units[i]) == _MINUS and offsets[i + 1] == offsets[i] + 1
        if is_sign and gaps[i] == SPLIT and gaps[i + 1] == SPLIT:
            wide = i > 0 and units[i - 1] >= 0x3000
            if i == 0 or offsets[i] > offsets[i - 1] + 1 or (wide and flags[i - 1] & PUNCTUATION):
                gaps[i + 1] = JOIN
            elif wide and units[i - 1] < 0xFF00 and not flags[max(i - 2, 0)] & DIGIT:
                gaps[i + 1] = FREE


@inline
def settle_dots(units: Codes, gaps: Bytes, labels: Bytes) -> None:
    """After the model: a middle dot is inside a name, or else a word of its own."""
    for i in range(len(units)):
        if units[i] == _MIDDLE_DOT:
            ends = i + 1 == len(units) or labels[i + 1] != INSIDE
            if ends and gaps[i] == FREE and units[i - 1] != _MIDDLE_DOT:
                labels[i] = PLAIN
            elif not ends and labels[i] != INSIDE and gaps[i + 1] == FREE and units[i + 1] != _MIDDLE_DOT:
                labels[i + 1] = PLAIN
