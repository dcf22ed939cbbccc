import numpy as np
import pytest

import segmenter
from segmenter import SegmenterError
from segmenter.models.corpus import read_corpus
from segmenter.models.neural.model import Neural
from tests import samples


@pytest.fixture(scope="module", params=["nn-crf", "sconcate"])
def pair(request):
    settings = samples.SMALL_NETWORK | {"members": 2}
    return segmenter.train(samples.sentences(300), request.param, settings=settings)._trained.model


def f_with(network, *members):
    unseen = read_corpus(samples.sentences(60, 1))
    return unseen.f_of(Neural(network, np.stack(members)).decode(unseen.batch))


def test_each_member_learns_the_task_in_its_own_way(pair):
    assert not np.allclose(*pair.values, atol=0.1)
    assert min(f_with(pair.network, member) for member in pair.values) > 0.95


def test_a_member_with_an_opinion_is_heard_in_either_place(pair):
    silent = np.zeros_like(pair.values[0])
    assert f_with(pair.network, silent) < 0.7
    assert f_with(pair.network, silent, pair.values[0]) > 0.95
    assert f_with(pair.network, pair.values[0], silent) > 0.95


def test_a_file_keeps_every_member(trained, tmp_path):
    trained("accurate").save(tmp_path / "model")
    made, loaded = (
        model._trained.model for model in (trained("accurate"), segmenter.load(tmp_path / "model"))
    )
    assert len(loaded.values) == 3
    for ours, theirs in zip(made.values, loaded.values, strict=True):
        np.testing.assert_equal(made.network.layout.views(ours), loaded.network.layout.views(theirs))


def test_init_refuses_to_change_the_number_of_members(trained, tmp_path):
    trained("accurate").save(tmp_path / "base")
    with pytest.raises(SegmenterError, match="'members' must be 3"):
        segmenter.train(samples.sentences(2), init=tmp_path / "base", settings={"members": 2})
