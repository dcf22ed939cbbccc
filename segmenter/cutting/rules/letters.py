"""A word of an alphabet is never cut, nor is an apostrophe inside one."""

from segmenter.native.arrays import Array, Bytes, Codes
from segmenter.native.kernel import inline
from segmenter.text.batch import FREE, JOIN
from segmenter.text.properties import LETTER

_APOSTROPHES = (ord("'"), ord("’"))


@inline
def mark_letters(units: Codes, flags: Array, gaps: Bytes) -> None:
    after_letter = False
    for i in range(len(units)):
        if gaps[i] == JOIN:
            continue  # A combining mark: the cluster's first unit speaks for it.
        letter = flags[i] & LETTER != 0
        if after_letter and gaps[i] == FREE:
            if letter:
                gaps[i] = JOIN
            elif units[i] == _APOSTROPHES[0] or units[i] == _APOSTROPHES[1]:
                letter = i + 1 < len(units) and gaps[i + 1] == FREE and flags[i + 1] & LETTER != 0
                if letter:
                    gaps[i] = JOIN
        after_letter = letter
