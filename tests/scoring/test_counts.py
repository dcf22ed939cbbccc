"""Sentences of one word, each right or wrong, make F a binomial share, whose spread is known."""

import math

import numpy as np
import pytest

from segmenter.scoring.counts import Score


def score_of(right):
    return Score(np.array([[1, 1, each, 0, 0] for each in right]))


def test_the_bootstrap_interval_is_1_96_standard_errors_each_way():
    low, high = score_of([0, 1] * 1250).bootstrap()
    assert (high - low) / 2 == pytest.approx(1.96 * math.sqrt(0.25 / 2500), rel=0.07)


def test_a_difference_of_one_standard_error_has_a_p_of_a_third():
    ours, theirs = score_of([1] * 1275 + [0] * 1225), score_of([0] * 1275 + [1] * 1225)
    assert ours.against(theirs)["p"] == pytest.approx(math.erfc(1 / math.sqrt(2)), abs=0.05)
