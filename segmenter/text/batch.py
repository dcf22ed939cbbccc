"""Sentences as flat arrays: what every model reads, and the labels that it answers with.

A model's answer is one byte for each unit: `INSIDE` if the unit continues a segment, and otherwise
the label of the segment that it starts. A Chinese word, and a token outside any entity, is `PLAIN`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from segmenter.native.arrays import Bytes, Codes, Ints, Longs, ranges, running_total

FREE, SPLIT, JOIN = 0, 1, 2
INSIDE, PLAIN = 0, 1


@dataclass(frozen=True)
class Batch:
    """N units in S sentences. White space is not a unit.

    units    (N,)      code points, or for NER a hash of each token
    starts   (S + 1,)  each sentence's first unit, and then N
    offsets  (N,)      where each unit lies in the text
    gaps     (N,)      the mask: FREE, SPLIT or JOIN before each unit; SPLIT where a sentence starts
    columns  (N,) each for NER, hashes of the tokens' other attributes
    """

    units: Codes
    starts: Longs
    offsets: Ints
    gaps: Bytes
    columns: Mapping[str, Codes] = field(default_factory=dict)

    @classmethod
    def unmasked(cls, units: Codes, starts: Longs, columns: Mapping[str, Codes] | None = None) -> "Batch":
        """Sentences in which the model decides every gap."""
        gaps = np.zeros(len(units), np.uint8)
        gaps[starts[starts < len(units)]] = SPLIT
        return cls(units, starts, np.arange(len(units), dtype=np.int32), gaps, columns or {})

    @property
    def lengths(self) -> Longs:
        return np.diff(self.starts)

    @property
    def longest(self) -> int:
        """A bound on the sentences' lengths, which for a small batch is not worth finding exactly."""
        return len(self.units) if len(self.units) < 4096 else int(self.lengths.max())

    def pieces(self, starts: Longs, lengths: Longs) -> "Batch":
        """Stretches of this batch, each as a sentence of its own."""
        chosen = ranges(starts, lengths)
        totals = running_total(lengths)
        gaps = self.gaps[chosen]
        gaps[totals[:-1][lengths > 0]] = SPLIT
        columns = {name: column[chosen] for name, column in self.columns.items()}
        return Batch(self.units[chosen], totals, self.offsets[chosen], gaps, columns)


@dataclass(frozen=True, kw_only=True)
class Spelled(Batch):
    """Each unit is a word: unit i is spelled `codes[bounds[i]:bounds[i + 1]]`."""

    codes: Codes
    bounds: Longs

    @classmethod
    def of(cls, codes: Codes, bounds: Longs, starts: Longs) -> "Spelled":
        return cls(
            **vars(Batch.unmasked(np.diff(bounds).astype(np.uint32), starts)), codes=codes, bounds=bounds
        )


def segment_bounds(labels: Bytes) -> Longs:
    """Each segment's first unit, and then the number of units."""
    return np.flatnonzero(np.append(labels != INSIDE, True))
