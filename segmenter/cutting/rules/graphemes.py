"""A grapheme cluster (UAX #29) is never cut, and an emoji is a word of its own."""

from segmenter.native.arrays import Array, Bytes
from segmenter.native.kernel import inline
from segmenter.text.batch import FREE, JOIN, SPLIT
from segmenter.text.properties import (
    CONJUNCT_EXTEND,
    CONSONANT,
    CONTROL,
    EMOJI,
    EXTEND,
    FLAG_HALF,
    INVISIBLE,
    JAMO_L,
    JAMO_T,
    JAMO_V,
    JOINER,
    LINKER,
    PICTOGRAPH,
    PREPEND,
    SPACING_MARK,
    SYLLABLE_LV,
    SYLLABLE_LVT,
)


@inline
def _before_run(flags: Array, first: int, i: int, kinds: int) -> tuple[int, int]:
    """Going back from unit i over units of some kinds: the flags passed, and those of the unit reached."""
    passed = 0
    while i > first and flags[i] & kinds:
        passed |= flags[i]
        i -= 1
    return passed, flags[i]


@inline
def _continues(flags: Array, first: int, i: int) -> bool:
    """Whether unit i belongs to the cluster that starts at unit `first`."""
    left, right = flags[i - 1], flags[i]
    if (left | right) & CONTROL:
        return False
    if right & (EXTEND | JOINER | SPACING_MARK) or left & PREPEND:
        return True
    if right & CONSONANT:
        passed, reached = _before_run(flags, first, i - 1, LINKER | CONJUNCT_EXTEND)
        return passed & LINKER != 0 and reached & CONSONANT != 0
    if right & PICTOGRAPH and left & JOINER and i - 2 >= first:
        return _before_run(flags, first, i - 2, EXTEND)[1] & PICTOGRAPH != 0
    if left & right & FLAG_HALF:
        return i - 1 == first or flags[i - 2] & FLAG_HALF == 0
    if left & JAMO_L:
        return right & (JAMO_L | JAMO_V | SYLLABLE_LV | SYLLABLE_LVT) != 0
    if left & (JAMO_V | SYLLABLE_LV):
        return right & (JAMO_V | JAMO_T) != 0
    return left & (JAMO_T | SYLLABLE_LVT) != 0 and right & JAMO_T != 0


@inline
def mark_graphemes(flags: Array, gaps: Bytes) -> None:
    first = 0
    while first < len(flags):
        end, held = first + 1, flags[first]
        while end < len(flags) and gaps[end] == FREE and _continues(flags, first, end):
            gaps[end] = JOIN
            held |= flags[end]
            end += 1
        hidden = flags[first] & INVISIBLE != 0 and gaps[first] != SPLIT
        if held & (PICTOGRAPH | FLAG_HALF | EMOJI | CONTROL) and not hidden:
            gaps[first] = SPLIT
            if end < len(flags):
                gaps[end] = SPLIT
        first = end
