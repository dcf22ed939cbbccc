"""From columns to features. An n-gram's key is its columns' values as the digits of one number."""

import math
from collections.abc import Iterator, Mapping

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.models.columns import Range
from segmenter.models.crf.settings import REACH, Template
from segmenter.native.arrays import Array, Ints, Longs
from segmenter.native.hashing import Index
from segmenter.text.windows import Margins


def key_count(template: Template, ranges: Mapping[str, Range]) -> int:
    count = math.prod(ranges[column].size for column, _ in template.parts)
    if count >= 2**62:
        raise SegmenterError(f"the template '{template.name}' joins too many columns for a 62-bit key")
    return count


class Ngrams:
    """The n-grams of one batch."""

    def __init__(self, columns: Mapping[str, Array], ranges: Mapping[str, Range], starts: Longs) -> None:
        self._columns, self._ranges, self._margins = columns, ranges, Margins(starts, REACH)

    def keys(self, template: Template) -> Longs:
        """The template's key at each place, margins included."""
        keys = np.zeros(1, np.int64)
        for column, offset in template.parts:
            size, start, end = self._ranges[column]
            keys = keys * size + np.roll(self._margins.spread(self._columns[column], start, end), -offset)
        return keys

    def seen(self, template: Template, keys: Longs, also: Longs | None = None) -> Longs:
        """The distinct keys that some unit reads, and those of `also`."""
        read = np.zeros(len(keys), bool)
        for shift in template.shifts:
            read[self._margins.places + shift] = True
        ordered = np.sort(keys[read] if also is None else np.append(keys[read], also))
        return ordered[np.append(True, ordered[1:] != ordered[:-1])]

    def rows(self, template: Template, keys: Longs, index: Index) -> Iterator[Ints]:
        """For each shift, each unit's n-gram as its number in the index, or 0."""
        numbers = index.rows(keys)
        for shift in template.shifts:
            yield numbers[self._margins.places + shift]
