import numpy as np
import pytest

from segmenter.formats.vectors import Vectors
from segmenter.models.config import read_config, settings_of
from segmenter.models.corpus import read_corpus
from segmenter.models.neural.examples import Examples
from segmenter.models.neural.network import Network
from segmenter.models.neural.preparation import prepare
from segmenter.models.neural.settings import Settings
from segmenter.models.protocol import Training
from segmenter.text.alphabet import UNKNOWN
from tests import samples

# Each sentence is a block. 公园 is in the fourth alone, and only 鹤 occurs once.
CORPUS = [["地图", "猫"]] * 3 + [["地图", "公园", "公园", "鹤"]] + [["地图", "猫"]] * 6


def shown(config, sentence=3, **changes):
    """One sentence as the network gets it."""
    settings = settings_of(Settings, read_config(config, samples.SMALL_NETWORK | changes))
    training = Training(read_corpus(CORPUS), 1)
    if config == "sconcate":
        training.segment_vectors = Vectors(["地图", "公园"], np.eye(2, dtype=np.float32))
    inputs, rows, tables = prepare(settings, training)
    network = Network(settings, inputs, 0, {name: table.shape[1] for name, table in tables.items()})
    examples = Examples(network, training.corpus, rows)
    starts = examples.starts[sentence : sentence + 2]
    return examples._example(starts[:1], np.diff(starts), np.random.default_rng(0))


def column(example, name):
    return next(numbers for table, numbers in example.rows.lookups if table == f"input.{name}")


@pytest.mark.parametrize(("share", "found"), [(0, 3), (0.999, 1)])
def test_a_segment_is_hidden_from_the_one_block_that_has_it(share, found):
    assert np.count_nonzero(shown("sconcate", hide_segments=share).segment_rows) == found


@pytest.mark.parametrize(("share", "found"), [(0, 1), (0.999, 0)])
def test_lexicon_dropout_hides_a_sentences_known_words(share, found):
    assert np.count_nonzero(column(shown("accurate", lexicon_dropout=share), "own.start")) == found


def test_only_a_character_that_occurs_once_is_shown_as_unknown():
    unknown = column(shown("nn-crf", rare_dropout=0.999), "char") == UNKNOWN
    assert unknown.tolist() == [False] * 6 + [True]
