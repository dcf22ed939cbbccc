import numpy as np
import pytest

from segmenter.models.chain import tag_scheme
from segmenter.models.crf.learning import Learner, new_scratch, train_sentences
from segmenter.models.neural.cpu.tags import chain_crf_loss
from segmenter.native.random import new_state


def test_a_step_is_adagrad_on_the_chains_gradient_with_a_margin():
    generator, scheme, gold = np.random.default_rng(0), tag_scheme(0), np.array([1, 3, 0], np.uint8)
    weights, transitions = np.ones((6, 5), np.float32), np.ones((2, 8), np.float32)
    weights[:, :4], transitions[0] = generator.normal(size=(6, 4)), generator.normal(size=8)
    rows, starts, margin, rate = np.arange(6, dtype=np.int32).reshape(3, 2), np.array([0, 3]), 2.0, 0.5

    gradient = (weights[rows, :4].sum(axis=1) + margin * (1 - np.eye(4)[gold])).astype(np.float32)
    slopes = np.zeros(8, np.float32)
    loss = chain_crf_loss(scheme, gradient, transitions[0], gold, starts, slopes)
    steps = rate * gradient / np.sqrt(1 + (gradient**2).sum(axis=1, keepdims=True))
    expected = (
        weights[:, :4] - np.repeat(steps, 2, axis=0),
        transitions[0] - rate * slopes / np.hypot(1, slopes),
    )

    learner = Learner(scheme, weights, transitions, 2, margin, 0.0, 0.0, new_state(generator))
    found = train_sentences(learner, rows, gold, starts, np.array([0]), rate, new_scratch(scheme, 3, 2))
    assert found == pytest.approx(loss, rel=1e-5)
    assert weights[:, :4] == pytest.approx(expected[0], abs=1e-5)
    assert transitions[0] == pytest.approx(expected[1], abs=1e-5)
