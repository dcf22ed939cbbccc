import pytest

import segmenter
from segmenter import SegmenterError, Span
from tests import samples

TOKENS = ["Cleo", "van", "Dorn", "saw", "Lake", "Verin", "again", "."]
POS = ["NNP", "NNP", "NNP", "VBD", "NNP", "NNP", "RB", "."]
ENTITIES = [Span(0, 3, "PER"), Span(4, 6, "LOC")]


@pytest.fixture
def corpus(write):
    return lambda columns: write("train.conll", samples.as_conll(samples.entity_sentences(200), columns))


@pytest.mark.parametrize("config", ["sparse-crf", *samples.NEURAL])
def test_each_model_learns_to_tag_plain_tokens(config, corpus, tmp_path):
    settings = samples.SETTINGS[config] | {"epochs": 15}
    segmenter.train(corpus((0, 2)), config, settings=settings).save(tmp_path / "model")
    tagger = segmenter.load_tagger(tmp_path / "model")
    assert tagger.tag(TOKENS) == ENTITIES
    assert tagger.tag_many([[], TOKENS, []]) == [[], ENTITIES, []]


def test_a_model_trained_with_parts_of_speech_asks_for_them(corpus):
    tagger = segmenter.train(corpus((0, 1, 2)))
    assert tagger.tag(TOKENS, pos=POS) == ENTITIES
    with pytest.raises(SegmenterError, match="needs them beside the tokens"):
        tagger.tag(TOKENS)
    with pytest.raises(SegmenterError, match="one item for each token"):
        tagger.tag(TOKENS, pos=POS[1:])


def test_each_loader_sends_the_other_kind_of_model_to_the_other(corpus, tmp_path):
    segmenter.train(corpus((0, 2)), "sparse-crf").save(tmp_path / "model")
    with pytest.raises(SegmenterError, match="load_tagger"):
        segmenter.load(tmp_path / "model")
    with pytest.raises(SegmenterError, match="cuts words"):
        segmenter.load_tagger("pku")


def test_init_teaches_a_tagger_a_new_name_and_keeps_the_old(corpus, write, tmp_path):
    segmenter.train(corpus((0, 2)), "sparse-crf").save(tmp_path / "base")
    more = write("more.conll", "Bram B-PER\nleft O\nzyx B-LOC\n. O\n\n" * 20)
    tagger = segmenter.train(more, init=tmp_path / "base")
    assert tagger.tag(["Bram", "left", "zyx", "."]) == [Span(0, 1, "PER"), Span(2, 3, "LOC")]
    assert tagger.tag(TOKENS) == ENTITIES


def test_the_commands_train_tag_and_score(corpus, run, write, tmp_path):
    model, tagged = tmp_path / "model", tmp_path / "tagged.conll"
    gold = write("gold.conll", "-DOCSTART- -X- O\n\n" + samples.as_conll(samples.entity_sentences(9, seed=1)))
    assert run("train", corpus((0, 2)), "-o", model, "--config", "sparse-crf").status == 0
    assert run("tag", gold, "-m", model, "-o", tagged).status == 0
    assert "precision: 100.00%; recall: 100.00%; FB1: 100.00" in run("score", gold, tagged).out
    lines = write("lines.txt", "Bram saw New Harbour today .\n")
    assert run("tag", lines, "-m", model).refused("lines.txt, line 1", "--format text")
    assert run("tag", lines, "-m", model, "--format", "text").out == (
        "Bram B-PER\nsaw O\nNew B-LOC\nHarbour I-LOC\ntoday O\n. O\n\n"
    )
