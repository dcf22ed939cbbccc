"""A small network with random weights, and one ragged batch for it."""

from typing import Any, NamedTuple

import numpy as np

from segmenter.formats.vectors import Vectors
from segmenter.models.config import read_config, settings_of
from segmenter.models.corpus import read_corpus
from segmenter.models.neural.examples import Examples
from segmenter.models.neural.network import Network
from segmenter.models.neural.preparation import prepare
from segmenter.models.neural.settings import Settings
from segmenter.models.protocol import Training
from tests import samples

WORDS = [["猫", "看", "婴儿床"], ["书"], ["研究生", "在", "中央图书馆", "研究"], ["看", "书", "。"]]


class Case(NamedTuple):
    network: Network
    values: Any
    example: Any


def small_case(config, folder=None, **changes):
    """With a folder to write its corpus in, the network is one for entities."""
    source, units, segments = WORDS, list("猫看书研究"), ["研究", "研究生", "看", "婴儿"]
    if folder:
        source, units, segments = folder / "tiny.conll", ["saw", "oslo", "."], ["ada_quill", "oslo", "left"]
        source.write_text(samples.as_conll(samples.entity_sentences(2)))
    whole = read_config(config, samples.SMALL_NETWORK | changes, entities=bool(folder))
    settings, generator = settings_of(Settings, whole), np.random.default_rng(0)

    def vectors(words):
        return Vectors(words, generator.normal(size=(len(words), 5)).astype(np.float32))

    training = Training(read_corpus(source), 1, vectors=vectors(units))
    training.segment_vectors = vectors(segments) if settings.output == "segments" else None
    inputs, rows, tables = prepare(settings, training)
    sizes = {name: table.shape[1] for name, table in tables.items()}
    network = Network(settings, inputs, len(training.corpus.entity_types), sizes)
    values = generator.normal(0, 0.3, network.layout.ends["fixed"]).astype(np.float32)
    example, _ = next(Examples(network, training.corpus, rows).epoch(generator))
    return Case(network, values, example)
