import numpy as np
import pytest

from segmenter.formats.conll import entities_of
from segmenter.models.chain import best_labels, gold_tags, tag_scheme, unit_labels
from segmenter.models.crf.marginals import start_chances
from segmenter.models.neural.cpu.tags import chain_crf_loss
from segmenter.text.batch import FREE, INSIDE, JOIN, SPLIT
from tests import samples

OPEN = [SPLIT, FREE, FREE, FREE, FREE]
STARTS = np.array([0, len(OPEN)])


def random_chain(types, generator):
    scheme = tag_scheme(types)
    sizes = ((len(OPEN), len(scheme.labels)), len(scheme.pairs))
    return scheme, *(generator.normal(size=size).astype(np.float32) for size in sizes)


def path_score(scheme, scores, transitions, labels, types):
    tags, pairs = gold_tags(labels, types).tolist(), scheme.pairs.tolist()
    steps = [pairs.index(tags[i : i + 2]) for i in range(len(tags) - 1)]
    return scores[range(len(tags)), tags].sum(dtype=float) + transitions[steps].sum(dtype=float)


def test_tags_follow_bies_and_bieso():
    assert gold_tags(np.array([1, 1, 0, 0], np.uint8), 0).tolist() == [0, 1, 2, 3]
    assert gold_tags(np.array([1, 2, 3, 0], np.uint8), 2).tolist() == [0, 1, 6, 8]


@pytest.mark.parametrize("types", [0, 2])
def test_viterbi_finds_the_best_path_that_the_mask_allows(types):
    generator = np.random.default_rng(0)
    for _ in range(30):
        chain, gaps = random_chain(types, generator), samples.random_mask(generator, len(OPEN))
        paths = list(samples.allowed_labels(gaps, types))
        best = paths[np.argmax([path_score(*chain, labels, types) for labels in paths])]
        assert best_labels(*chain, gaps, STARTS).tolist() == best.tolist()


@pytest.mark.parametrize("types", [0, 2])
def test_the_loss_matches_brute_force_and_its_gradient_finite_differences(types):
    generator, paths = np.random.default_rng(1), list(samples.allowed_labels(OPEN, types))
    scheme, scores, transitions = random_chain(types, generator)
    gold = paths[len(paths) // 3]

    def brute(scores, transitions):
        each = [path_score(scheme, scores, transitions, labels, types) for labels in [gold, *paths]]
        return np.logaddexp.reduce(each[1:]) - each[0]

    gradient, slopes = scores.copy(), np.zeros_like(transitions)
    loss = chain_crf_loss(scheme, gradient, transitions, gold_tags(gold, types), STARTS, slopes)
    assert loss == pytest.approx(brute(scores, transitions), rel=1e-5)
    across, along = (1e-5 * generator.normal(size=each.shape) for each in (scores, transitions))
    rise = brute(scores + across, transitions + along) - brute(scores - across, transitions - along)
    assert np.sum(gradient * across) + np.sum(slopes * along) == pytest.approx(rise / 2, rel=1e-3)


def test_the_chance_of_a_boundary_is_the_share_of_the_paths_that_have_it():
    chain, paths = random_chain(0, np.random.default_rng(2)), np.array(list(samples.allowed_labels(OPEN)))
    weights = np.exp([path_score(*chain, labels, 0) for labels in paths])
    assert start_chances(*chain, STARTS) == pytest.approx(
        weights @ (paths != INSIDE) / weights.sum(), abs=1e-5
    )


def test_tagging_each_unit_alone_reads_its_tags_as_conlleval_does():
    names = ["O", *(f"{place}-{kind}" for kind in "23" for place in "SBIE")]
    generator = np.random.default_rng(3)
    scores, gaps = generator.normal(size=(300, 9)), np.zeros(300, np.uint8)
    scores[0, 0] = 99
    expected = np.ones(300, int)
    for start, end, kind in entities_of([names[tag] for tag in scores.argmax(axis=1)]):
        expected[start:end] = [int(kind)] + [INSIDE] * (end - start - 1)
    assert unit_labels(tag_scheme(2), scores, gaps).tolist() == expected.tolist()
    masked = np.array([SPLIT, JOIN, SPLIT], np.uint8)
    assert unit_labels(tag_scheme(0), np.eye(4)[[0, 0, 3]], masked).tolist() == [1, 0, 1]
