import numpy as np
import pytest

import segmenter
from segmenter.models.chain import tag_scheme
from segmenter.models.crf.learning import Learner, new_scratch, train_sentences
from segmenter.models.crf.weights import Weights
from segmenter.models.neural.cpu.tags import chain_crf_loss
from segmenter.native.random import new_state
from tests import samples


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


def test_dropout_leaves_a_units_expected_score_as_it_was():
    """Each of many features gives the wrong tag 1/1000, so the loss is that of a score of about 4."""
    scheme, gold, starts = tag_scheme(0), np.zeros(2, np.uint8), np.array([0, 2])
    rows, losses = np.arange(8000, dtype=np.int32).reshape(2, -1), []
    for dropout in (0.0, 0.5):
        weights = np.tile(np.float32([0, 0.001, 0, 0.001, 1]), (8000, 1))
        state = new_state(np.random.default_rng(0))
        learner = Learner(scheme, weights, np.ones((2, 8), np.float32), 4000, 0.0, dropout, 0.0, state)
        losses.append(
            train_sentences(learner, rows, gold, starts, np.array([0]), 0.0, new_scratch(scheme, 2, 4000))
        )
    assert losses == pytest.approx([8, 8], rel=0.05)


def test_the_rate_falls_by_an_equal_step_after_each_epoch(monkeypatch):
    rates = []
    monkeypatch.setattr(
        "segmenter.models.crf.fitting.train_sentences", lambda *given: rates.append(given[5]) or 0.0
    )
    segmenter.train(samples.sentences(5), settings={"epochs": 4, "learning_rate": 0.8})
    assert list(dict.fromkeys(rates)) == pytest.approx([0.8, 0.6, 0.4, 0.2])


def test_stored_weights_are_the_nearest_steps_and_weak_ngrams_are_pruned():
    values = np.float32([[[0.26, -0.58]], [[0.2, -0.29]], [[0.04, 0.31]]])
    stored = Weights.rounded(None, np.array([5, 6, 7]), values, prune=0.3, step=0.1)
    assert (stored.keys.tolist(), stored.values.tolist()) == ([5, 7], [[[3, -6]], [[0, 3]]])
