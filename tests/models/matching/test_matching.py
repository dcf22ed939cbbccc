from itertools import product

import numpy as np
import pytest

import segmenter
from segmenter.models.config import read_config, settings_of
from segmenter.models.corpus import read_corpus
from segmenter.models.matching import viterbi
from segmenter.models.matching.embeddings import Embeddings
from segmenter.models.matching.features import COMBINE, SEPARATE, UNSEEN_ROWS, Features
from segmenter.models.matching.greedy import train_characters
from segmenter.models.matching.model import Matching, _padded
from segmenter.models.matching.settings import Settings
from segmenter.native.arrays import pack
from segmenter.text.batch import Batch
from tests import samples
from tests.models.matching import plain

GOLD = [SEPARATE, COMBINE, SEPARATE, SEPARATE, COMBINE, COMBINE]


def random_model(**changes):
    settings = settings_of(Settings, read_config("matching", {"dimensions": 5} | changes))
    features, generator = (
        Features.learn(settings, read_corpus(samples.sentences(30)).batch),
        np.random.default_rng(0),
    )
    count, size = len(features.alphabet), settings.dimensions
    inputs = _padded(generator.normal(0, 0.5, (features.size, size)))
    inputs[:UNSEEN_ROWS] = 0
    outputs = _padded(generator.normal(0, 0.5, (count, 2, len(settings.slots), size)))
    own = generator.choice(np.array([0.5, 1], np.float32), count)
    return Matching(settings, features, Embeddings(inputs, outputs, own, features.lags))


def masked(text, generator):
    batch = Batch.unmasked(*pack([text]))
    batch.gaps[:] = samples.random_mask(generator, len(text))
    return batch


def test_the_published_model_has_eleven_features():
    assert len(random_model().settings.slots) == 11


@pytest.mark.parametrize(
    "changes",
    [{}, {"action_bigram": True}, {"dimensions": 30}, {"unigrams": [], "actions": [-2]}, {"bigrams": []}],
)
def test_the_folded_predictor_agrees_with_the_plain_formula(changes):
    model, generator = random_model(**changes), np.random.default_rng(1)
    known = samples.as_lines(samples.sentences(20), "").replace("\n", "")
    for text in ("猫", "看书", known, "".join(generator.choice(list(known + "鹤x9☃"), 300))):
        batch = masked(text, generator)
        expected = plain.greedy_actions(model.embeddings, *model.features.rows(batch), batch.gaps)
        assert (1 - model.decode(batch)).tolist() == expected


@pytest.mark.parametrize("objective", ["character", "sentence"])
def test_viterbi_finds_the_best_path_that_the_mask_allows(objective):
    model, generator = random_model(decoder="viterbi", objective=objective), np.random.default_rng(2)
    for words in samples.sentences(25, seed=5):
        batch = masked("".join(words)[: generator.integers(1, 9)], generator)
        example = (model.embeddings, *model.features.rows(batch))
        best = max(
            samples.allowed_labels(batch.gaps),
            key=lambda labels: plain.path_score(*example, 1 - labels, objective == "character"),
        )
        assert model.decode(batch).tolist() == best.tolist()


def crf_loss(model, symbols, rows):
    paths = [[SEPARATE, *rest] for rest in product((SEPARATE, COMBINE), repeat=len(GOLD) - 1)]
    total = np.logaddexp.reduce([plain.path_score(model, symbols, rows, path) for path in paths])
    return total - plain.path_score(model, symbols, rows, GOLD)


def greedy_loss(model, symbols, rows):
    return -plain.path_score(model, symbols, rows, GOLD, normalise=True)


def trained_once(objective, model, symbols, rows, rate, l2=0.0):
    """The loss, and the model after one pass over the sentence."""
    after = Embeddings(_padded(model.inputs), _padded(model.outputs), model.own, model.lags)
    sentence = (symbols, rows, np.array(GOLD, np.uint8), np.array([0, len(GOLD)]), np.array([0]))
    if objective is greedy_loss:
        return train_characters(after, *sentence, np.array([rate]), l2, True, False), after
    scratch = (viterbi.new_parts(6), np.empty((6, 4)), viterbi.new_parts(6))
    return viterbi.train_sentences(after, *sentence, np.array([rate]), l2, scratch), after


@pytest.mark.parametrize("objective", [greedy_loss, crf_loss])
def test_the_loss_matches_brute_force_and_a_step_matches_finite_differences(objective):
    matching, rate, step = random_model(), 1e-3, 1e-5
    model, example = matching.embeddings, matching.features.rows(Batch.unmasked(*pack(["老师在图书馆"])))
    assert trained_once(objective, model, *example, 0.0)[0] == pytest.approx(objective(model, *example), 1e-5)
    _, after = trained_once(objective, model, *example, rate)
    for name in ("inputs", "outputs"):
        before = getattr(model, name).astype(float)
        direction = np.random.default_rng(3).normal(size=before.shape)
        up, down = (
            objective(model._replace(**{name: before + h * direction}), *example) for h in (step, -step)
        )
        moved = np.sum((before - getattr(after, name)) * direction) / rate
        assert moved == pytest.approx((up - down) / (2 * step), rel=0.03), name


def test_l2_shrinks_the_embeddings_that_a_step_reads_and_no_others():
    matching = random_model()
    model, example = matching.embeddings, matching.features.rows(Batch.unmasked(*pack(["老师在图书馆"])))
    without, decayed = (trained_once(greedy_loss, model, *example, 1e-3, l2)[1].inputs for l2 in (0.0, 10.0))
    read = (without != model.inputs).any(axis=1)
    assert (np.linalg.norm(decayed[read], axis=1) < np.linalg.norm(without[read], axis=1)).all()
    assert (decayed[~read] == model.inputs[~read]).all()


def test_the_commonest_share_of_the_characters_have_outputs_of_their_own():
    corpus = [["甲"] * 9 + ["乙"] * 7 + ["丙"] * 5 + ["丁"] * 3] * 2
    settings = {"dimensions": 4, "epochs": 1, "own_share": 0.75}
    model = segmenter.train(corpus, "matching", settings=settings)._trained.model
    symbols = model.features.alphabet.table[list(map(ord, "甲乙丙丁"))]
    assert model.embeddings.own[symbols].tolist() == [1, 1, 1, 0.5]


@pytest.mark.parametrize(
    ("decay", "expected"), [("epoch", [8, 6, 4, 2, 8, 6, 4, 2]), ("run", [8, 7, 6, 5, 4, 3, 2, 1])]
)
def test_the_rate_falls_in_a_line_over_each_epoch_or_over_the_run(decay, expected, monkeypatch):
    rates = []
    monkeypatch.setattr(
        "segmenter.models.matching.model.train_characters", lambda *given: rates.extend(given[6]) or 0.0
    )
    settings = {"dimensions": 4, "epochs": 2, "learning_rate": 0.08, "decay": decay}
    segmenter.train([["猫", "地图"]] * 4, "matching", settings=settings)
    assert rates == pytest.approx([rate / 100 for rate in expected])
