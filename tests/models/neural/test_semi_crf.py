from itertools import pairwise

import numpy as np
import pytest

from segmenter.models.neural.cpu.semi_crf import best_segments, semi_crf_loss
from segmenter.text.batch import JOIN, PLAIN, segment_bounds
from tests import samples

LONGEST, SIZE = 3, 7
STARTS = np.array([0, SIZE])


def paths_and_segments(gaps, types):
    """Each allowed answer, and a mask of its scored segments. Only a joined run may exceed LONGEST."""
    for labels in samples.allowed_labels(gaps, types):
        used, possible = np.zeros((LONGEST, SIZE, types + 1)), True
        for start, end in pairwise(segment_bounds(labels)):
            if end - start <= LONGEST:
                used[end - start - 1, start, labels[start] - PLAIN] = 1
            else:
                possible &= (gaps[start + 1 : end] == JOIN).all()
        if possible:
            yield labels, used


@pytest.mark.parametrize("types", [0, 2])
def test_the_partition_marginals_and_best_path_match_brute_force(types):
    generator = np.random.default_rng(0)
    for turn in range(25 if types == 0 else 6):
        gaps = samples.random_mask(generator, SIZE)
        if types:
            gaps[gaps == JOIN] = 0  # Rules never join tokens.
        elif turn % 3 == 0:
            gaps[1 + turn % 4 :][:LONGEST] = JOIN
        scores = generator.normal(size=(LONGEST, SIZE, types + 1)).astype(np.float32)
        paths, used = map(np.array, zip(*paths_and_segments(gaps, types), strict=True))
        totals, gold = (used * scores).sum(axis=(1, 2, 3)), generator.integers(len(paths))
        partition, slopes = np.logaddexp.reduce(totals), np.zeros_like(scores)

        loss = semi_crf_loss(scores, gaps, paths[gold], STARTS, slopes)
        assert loss == pytest.approx(partition - totals[gold], abs=1e-5)
        assert slopes == pytest.approx(
            np.tensordot(np.exp(totals - partition), used, 1) - used[gold], abs=1e-5
        )
        assert best_segments(scores, gaps, STARTS).tolist() == paths[totals.argmax()].tolist()
