"""Counts for each sentence, and the figures that follow from their sums."""

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.native.arrays import Array, Doubles, Longs

GOLD, OUTPUT, CORRECT, OOV, OOV_CORRECT = range(5)
RESAMPLES = 1000


def _ratio(part: float, whole: float) -> float:
    return float(part / whole) if whole else 0.0


@dataclass(frozen=True, eq=False, repr=False)
class Score:
    """How an output compares with a gold standard. Rates are fractions, and None where undefined.

    counts    (sentences, 5) gold, output and correct segments; gold and correct ones out of vocabulary
    types     for entities, a score for each type
    warnings  harmless differences between the two texts
    accuracy  if both sides have parts of speech, the share of gold words with the right span and tag
    """

    counts: Longs
    has_vocabulary: bool = False
    types: dict[str, "Score"] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    accuracy: float | None = None

    def _sum(self, column: int) -> int:
        return int(self.counts[:, column].sum())

    @property
    def gold_words(self) -> int:
        return self._sum(GOLD)

    @property
    def output_words(self) -> int:
        return self._sum(OUTPUT)

    @property
    def correct(self) -> int:
        return self._sum(CORRECT)

    @property
    def precision(self) -> float:
        return _ratio(self.correct, self.output_words)

    @property
    def recall(self) -> float:
        return _ratio(self.correct, self.gold_words)

    @property
    def f(self) -> float:
        return _ratio(2 * self.correct, self.gold_words + self.output_words)

    @property
    def ci(self) -> float:
        """The half-width of Emerson's 95% interval for F."""
        return 2 * math.sqrt(_ratio(self.f * (1 - self.f), self.gold_words))

    @property
    def oov_rate(self) -> float | None:
        return _ratio(self._sum(OOV), self.gold_words) if self.has_vocabulary else None

    @property
    def oov_recall(self) -> float | None:
        return self._sum(OOV_CORRECT) / self._sum(OOV) if self._sum(OOV) else None

    @property
    def iv_recall(self) -> float | None:
        known = self.gold_words - self._sum(OOV)
        return (self.correct - self._sum(OOV_CORRECT)) / known if self.has_vocabulary and known else None

    def bootstrap(self) -> tuple[float, float]:
        """A 95% interval for F, from resampling the sentences."""
        return _middle(_resampled_f(self.counts)[0])

    def against(self, other: "Score") -> dict[str, Any]:
        """A paired bootstrap against another output for this gold: the difference in F, its interval, p."""
        if not np.array_equal(self.counts[:, GOLD], other.counts[:, GOLD]):
            raise SegmenterError("a paired test needs two scores against the same gold standard")
        ours, theirs = _resampled_f(self.counts, other.counts)
        differences, observed = ours - theirs, self.f - other.f
        as_far = np.count_nonzero(np.abs(differences - observed) >= abs(observed))
        return {
            "difference": observed,
            "interval": _middle(differences),
            "p": (int(as_far) + 1) / (RESAMPLES + 1),
        }

    def as_dict(self) -> dict[str, Any]:
        """What `segmenter score --json` writes."""
        names = "precision recall f ci oov_rate oov_recall iv_recall gold_words output_words correct"
        figures = {name: getattr(self, name) for name in names.split()} | {"bootstrap": self.bootstrap()}
        figures |= {} if self.accuracy is None else {"accuracy": self.accuracy}
        return figures | (
            {"types": {name: each.as_dict() for name, each in self.types.items()}} if self.types else {}
        )

    def __repr__(self) -> str:
        return f"Score(precision={self.precision:.4f}, recall={self.recall:.4f}, f={self.f:.4f})"


def _resampled_f(*systems: Array) -> Doubles:
    """Each system's F on the same resamples. The seed is fixed, so that a report can be repeated."""
    columns = np.array(
        [[counts[:, CORRECT], counts[:, GOLD] + counts[:, OUTPUT]] for counts in systems], float
    )
    generator, size = np.random.default_rng(0), columns.shape[-1]
    sums = np.array(
        [columns @ np.bincount(generator.integers(0, size, size), minlength=size) for _ in range(RESAMPLES)]
    )
    return (2 * sums[..., 0] / np.maximum(sums[..., 1], 1)).T


def _middle(values: Doubles) -> tuple[float, float]:
    ordered, tail = np.sort(values), len(values) // 40
    return float(ordered[tail]), float(ordered[-tail - 1])
