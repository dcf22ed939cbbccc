"""An invisible character is hidden from the other rules and the model, so it does not split a word."""

from segmenter.native.arrays import Array, Bytes, Codes, Ints
from segmenter.native.kernel import inline
from segmenter.text.batch import FREE, JOIN, SPLIT
from segmenter.text.properties import CONTROL, INVISIBLE, SPACE


@inline
def hide_invisibles(size: int, units: Codes, flags: Array, offsets: Ints, gaps: Bytes) -> int:
    """Drop each that directly follows another unit, and return how many units are left."""
    count, parted = 0, False
    for i in range(size):
        if flags[i] & INVISIBLE and gaps[i] != SPLIT:
            parted |= gaps[i] == FREE
            continue
        units[count], flags[count], offsets[count] = units[i], flags[i], offsets[i]
        gaps[count] = FREE if parted and gaps[i] == JOIN else gaps[i]
        count, parted = count + 1, False
    return count


@inline
def restore_invisibles(
    properties: Array, codes: Codes, end: int, count: int, starts: Ints, ends: Ints
) -> int:
    """Give back those hidden after each of `count` words, and return the new count.

    One that extends a grapheme cluster joins the word before it, and any other is a word of its own.
    """
    total = count
    for word in range(count):
        for i in range(ends[word], starts[word + 1] if word + 1 < count else end):
            if properties[codes[i]] & SPACE:
                break
            total += (properties[codes[i]] | properties[codes[i - 1]]) & CONTROL != 0
    place = total
    for word in range(count - 1, -1, -1):
        first, stop = starts[word], ends[word]
        seen = stop
        while stop < end and properties[codes[stop]] & SPACE == 0:
            stop += 1
        for i in range(stop - 1, seen - 1, -1):
            if (properties[codes[i]] | properties[codes[i - 1]]) & CONTROL:
                place -= 1
                starts[place], ends[place], stop = i, stop, i
        place -= 1
        starts[place], ends[place], end = first, stop, first
    return total
