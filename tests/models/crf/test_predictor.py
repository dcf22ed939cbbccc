"""The tuned predictor against plain Viterbi over the templates, and those against slicing strings."""

import numpy as np
import pytest

import segmenter
from segmenter.models.chain import best_labels, gold_tags, tag_scheme
from segmenter.models.columns import Characters, Range, by_name
from segmenter.models.corpus import read_corpus
from segmenter.models.crf import general
from segmenter.models.crf.settings import Template
from segmenter.models.crf.weights import Weights
from segmenter.models.lexicon import OUTSIDE, OWN, Lexicon, learn_lexicon
from segmenter.native.arrays import code_points, pack
from segmenter.text.alphabet import END, START, Alphabet
from segmenter.text.batch import SPLIT, Batch
from tests import samples

TEXT = samples.as_lines(samples.sentences(60, seed=8), "").replace("\n", "中华人民共和国全国人民代表大会")


def path_score(model, batch, labels):
    tags, transitions = gold_tags(labels, 0), np.zeros((4, 4))
    transitions[tuple(model.scheme.pairs.T)] = model.transitions
    return model.scores(batch)[range(len(tags)), tags].sum() + transitions[tags[:-1], tags[1:]].sum()


@pytest.mark.parametrize("name", ["pku", "hinted", "toy"])
def test_the_tuned_predictor_finds_a_best_path(name, trained):
    hints = [TEXT[i : i + 2 + i % 11] for i in range(0, 900, 7)] if name == "hinted" else None
    model = (trained("lexicon-crf") if name == "toy" else segmenter.load(hints=hints))._engine.lexical("")
    assert model.predictor is not None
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
    )._trained.model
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


def lexicon_columns(columns, batch):
    return {
        name: values.tolist() for name, values in by_name(columns, columns.read(batch)).items() if "." in name
    }


def test_the_lexicons_columns_hold_the_longest_word_that_starts_ends_and_covers():
    units, starts = pack(["研究生命"])
    alphabet = Alphabet.learn(units, [])
    lexicon = Lexicon.of_words(["研究", "研究生"], alphabet, OWN) + Lexicon.of_words(
        ["生命"], alphabet, OUTSIDE
    )
    columns = lexicon_columns(Characters(alphabet, lexicon), Batch.unmasked(units, starts))
    assert columns == {
        **{"own.start": [2, 0, 0, 0], "own.end": [0, 1, 2, 0], "own.cover": [0, 2, 0, 0]},
        **{"outside.start": [0, 0, 1, 0], "outside.end": [0, 0, 0, 1], "outside.cover": [0, 0, 0, 0]},
    }


def test_in_training_a_tenth_of_the_corpus_sees_only_the_words_of_the_others():
    corpus = read_corpus([["地图", "猫"]] * 9 + [["地图", "公园"]])
    alphabet = Alphabet.learn(corpus.batch.units, [])
    lexicon, held_out = learn_lexicon(corpus, alphabet, Lexicon.of_words([], alphabet, 0), 1)
    assert held_out[-4:, 0].tolist() == [1, 0, 0, 0]
    assert lexicon_columns(Characters(alphabet, lexicon), corpus.batch)["own.start"][-4:] == [1, 0, 1, 0]


def test_the_lexicon_takes_the_words_that_occur_often_enough():
    corpus = read_corpus([["地图", "公园", "地图"], ["车站", "公园", "地图"]])
    alphabet = Alphabet.learn(corpus.batch.units, [])
    lexicon, _ = learn_lexicon(corpus, alphabet, Lexicon.of_words([], alphabet, 0), 2)
    units, bounds = pack(["地图", "公园", "车站"])
    assert lexicon.holds(alphabet.table[units], bounds).tolist() == [True, True, False]


def test_the_longest_word_counts_wherever_it_lies_across_the_predictors_chunks():
    word = "鹤汀凫渚穷岛屿萦回桂殿兰"
    model = segmenter.load(hints=[word])._engine.lexical("")
    for last in ("兰花", "兰州", "兰色的", "兰德"):
        for before in range(370, 386):
            batch = Batch.unmasked(*pack(["。" * before + word[:-1] + last]))
            transitions = model.transitions.astype(np.float32)
            plain = best_labels(model.scheme, model.scores(batch), transitions, batch.gaps, batch.starts)
            assert path_score(model, batch, model.decode(batch)) == path_score(model, batch, plain)


def test_for_entities_each_list_has_its_own_columns_and_may_hold_one_character():
    batch = Batch.unmasked(*pack(["林川去兰州"]))
    alphabet = Alphabet.learn(batch.units, [])
    surnames, places = (
        Lexicon.of_words(*given) for given in ((["林"], alphabet, 2, 1), (["兰州"], alphabet, 4, 1))
    )
    columns = lexicon_columns(Characters(alphabet, surnames + places), batch)
    assert {name: values for name, values in columns.items() if any(values)} == {
        "outside.cover": [1, 0, 0, 0, 0],
        "outside2.start": [0, 0, 0, 1, 0],
        "outside2.end": [0, 0, 0, 0, 1],
    }


@pytest.mark.parametrize("types", [0, 1, 3, 9])
def test_the_general_viterbi_gives_the_plain_ones_path_ties_and_all(types):
    generator, scheme = np.random.default_rng(types), tag_scheme(types)
    template, tags = Template("char[0]", (("char", 0),), (0,)), len(scheme.labels)
    for spread in (2, 40, 128):
        values = generator.integers(-spread, spread, (50, 1, tags)).astype(np.int8)
        transitions = generator.integers(-spread, spread, len(scheme.pairs)).astype(np.int8)
        scorer = general.new_scorer([Weights(template, np.arange(50), values)], {"char": Range(50, 0, 0)})
        units, starts = generator.integers(50, size=(400, 1), dtype=np.int32), np.array([0, 1, 1, 3, 400])
        gaps, found = samples.random_mask(generator, 400), np.empty(400, np.uint8)
        gaps[starts[:-1]] = SPLIT
        scratch = np.empty((400, scorer.weights.shape[1]), np.int32)
        general.decode_batch(
            scorer, general.new_chain(scheme, transitions), units, gaps, starts, scratch, found
        )
        scores = values[units[:, 0], 0].astype(np.float32)
        assert (
            found.tolist()
            == best_labels(scheme, scores, transitions.astype(np.float32), gaps, starts).tolist()
        )
