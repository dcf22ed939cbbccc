"""Cutting long sentences into pieces, and grouping pieces of similar length."""

from bisect import bisect_right
from itertools import pairwise

import numpy as np

from segmenter.native.arrays import Array, Longs, ranges, running_total

# A sentence longer than a window is decoded in windows that overlap by two margins.
WINDOW, MARGIN = 256, 24
_TRAINING_PIECE = 80


def windows(starts: Longs) -> tuple[Longs, Longs, Longs, Longs]:
    """Each window's first unit and length, and those of the part of it whose answer is kept."""
    lengths = np.diff(starts)
    counts = np.where(lengths > WINDOW, -(-lengths // (WINDOW - 2 * MARGIN)), np.minimum(lengths, 1))
    first, size, count = (np.repeat(values, counts) for values in (starts[:-1], lengths, counts))
    number = ranges(np.zeros_like(counts), counts)
    low, high = size * number // count, size * (number + 1) // count
    wide_low, wide_high = np.maximum(low - MARGIN, 0), np.minimum(high + MARGIN, size)
    return first + wide_low, wide_high - wide_low, first + low, high - low


def training_pieces(starts: Longs, boundaries: Array, pauses: Array) -> Longs:
    """Sentence starts, with long sentences cut further: where there is a pause, or else a gold boundary.

    A batch of paragraphs would have too few rows for a product. Both masks speak of the gap before a unit.
    """
    choices = [np.flatnonzero(mask).tolist() for mask in (boundaries & pauses, boundaries)]
    cuts = []
    for first, end in pairwise(starts.tolist()):
        while first < end:
            cuts.append(first)
            limit = first + _TRAINING_PIECE
            latest = (
                places[bisect_right(places, limit) - 1] for places in choices if places and places[0] <= limit
            )
            first = end if end <= limit else next((place for place in latest if place > first), end)
    return np.array([*cuts, starts[-1]])


def similar_lengths(lengths: Longs, units: int, generator: np.random.Generator | None = None) -> list[Longs]:
    """The pieces' numbers, in groups of about so many units. A generator mixes near lengths, and shuffles."""
    order = np.argsort(
        lengths * (generator.uniform(0.8, 1.2, len(lengths)) if generator else 1), kind="stable"
    )
    groups = np.split(order, np.flatnonzero(np.diff(running_total(lengths[order])[:-1] // units)) + 1)
    return [
        groups[i]
        for i in (generator.permutation(len(groups)) if generator else range(len(groups)))
        if len(groups[i])
    ]
