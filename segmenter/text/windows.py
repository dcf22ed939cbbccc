"""Looking at each unit's neighbours, without crossing into the next sentence."""

import numpy as np

from segmenter.native.arrays import Array, Longs


class Margins:
    """Lays sentences end to end with `reach` blank places on each side of each."""

    def __init__(self, starts: Longs, reach: int) -> None:
        lengths = np.diff(starts)
        before = np.arange(len(lengths)) * 2 * reach + reach
        self.places = np.arange(starts[-1]) + np.repeat(before, lengths)
        self._size = int(starts[-1]) + 2 * reach * len(lengths)
        self._left = ((starts[:-1] + before)[:, None] - np.arange(1, reach + 1)).ravel()

    def spread(self, values: Array, start: int, end: int) -> Longs:
        """The units' values at `places`, with `start` in each left margin and `end` in each right one."""
        spread = np.full(self._size, end, np.int64)
        spread[self._left] = start
        spread[self.places] = values
        return spread
