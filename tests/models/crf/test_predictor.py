"""The tuned predictor against plain Viterbi over the templates, and those against slicing strings."""

import numpy as np
import pytest

import segmenter
from segmenter.models.chain import best_labels, gold_tags
from segmenter.models.corpus import read_corpus
from segmenter.models.lexicon import OUTSIDE, OWN, Lexicon, learn_lexicon
from segmenter.native.arrays import code_points, pack
from segmenter.text.alphabet import END, START, Alphabet
from segmenter.text.batch import Batch
from tests import samples

TEXT = samples.as_lines(samples.sentences(60, seed=8), "").replace("\n", "中华人民共和国全国人民代表大会")


def path_score(model, batch, labels):
    tags, transitions = gold_tags(labels, 0), np.zeros((4, 4))
    transitions[tuple(model.scheme.pairs.T)] = model.transitions
    return model.scores(batch)[range(len(tags)), tags].sum() + transitions[tags[:-1], tags[1:]].sum()


@pytest.mark.parametrize("name", ["pku", "hinted", "toy"])
def test_the_tuned_predictor_finds_a_best_path(name, trained):
    hints = [TEXT[i : i + 2 + i % 11] for i in range(0, 900, 7)] if name == "hinted" else None
    model = (trained("lexicon-crf") if name == "toy" else segmenter.load(hints=hints))._engine.model
    assert model._tables is not None
    generator = np.random.default_rng(0)
    noise = "".join(generator.choice(list(TEXT + "鹤x9☃𩸽"), 500))
    for text in [TEXT, noise, *(TEXT[size : 2 * size] for size in (1, 2, 3, 13, 383, 384, 385, 396))]:
        for with_mask in (False, True):
            batch = Batch.unmasked(*pack([text]))
            if with_mask:
                batch.gaps[:] = samples.random_mask(generator, len(text))
            tuned, transitions = model.decode(batch), model.transitions.astype(np.float32)
            plain = best_labels(model.scheme, model.scores(batch), transitions, batch.gaps, batch.starts)
            # Whole-number weights tie, so the paths themselves may differ.
            assert path_score(model, batch, tuned) == path_score(model, batch, plain)
            assert (tuned == plain)[batch.gaps != 0].all()


def test_a_tags_score_is_the_sum_of_its_templates_weights():
    templates = {"char[0]": [-1, 0], "char[0] char[2]": [-1]}
    model = segmenter.train(
        samples.sentences(50), "sparse-crf", settings={"templates": templates}
    )._engine.model
    text, size = "老师在鹤公园", len(model.columns.alphabet)
    symbols = [START, *model.columns.alphabet.table[code_points(text)].tolist(), END]
    unigrams, pairs = (
        dict(zip(each.keys.tolist(), each.values.astype(int), strict=True)) for each in model.weights
    )
    unseen = np.zeros((2, 4))
    expected = [
        unigrams.get(left, unseen)[0]
        + unigrams.get(own, unseen)[1]
        + pairs.get(left * size + right, unseen)[0]
        for left, own, right in zip(symbols, symbols[1:], symbols[2:], strict=False)
    ]
    assert np.array_equal(model.scores(Batch.unmasked(*pack([text]))), expected)


def test_the_lexicons_columns_hold_the_longest_word_that_starts_ends_and_covers():
    units, starts = pack(["研究生命"])
    alphabet = Alphabet.learn(units, [])
    lexicon = Lexicon.of_words(["研究", "研究生"], alphabet, OWN) + Lexicon.of_words(
        ["生命"], alphabet, OUTSIDE
    )
    columns = {
        name: column.tolist() for name, column in lexicon.columns(alphabet.table[units], starts).items()
    }
    assert columns == {
        **{"own.start": [2, 0, 0, 0], "own.end": [0, 1, 2, 0], "own.cover": [0, 2, 0, 0]},
        **{"outside.start": [0, 0, 1, 0], "outside.end": [0, 0, 0, 1], "outside.cover": [0, 0, 0, 0]},
    }


def test_in_training_a_tenth_of_the_corpus_sees_only_the_words_of_the_others():
    corpus = read_corpus([["地图", "猫"]] * 9 + [["地图", "公园"]])
    alphabet = Alphabet.learn(corpus.batch.units, [])
    lexicon, held_out = learn_lexicon(corpus, alphabet, Lexicon.of_words([], alphabet, 0), 1)
    assert held_out["own.start"][-4:].tolist() == [1, 0, 0, 0]
    full = lexicon.columns(alphabet.table[corpus.batch.units], corpus.batch.starts)
    assert full["own.start"][-4:].tolist() == [1, 0, 1, 0]
