import pytest

import segmenter
from segmenter import SegmenterError
from segmenter.models.config import named_configs
from tests import samples


def f_of(model, gold):
    return segmenter.score(gold, model.cut_many("".join(words) for words in gold)).f


def test_every_named_configuration_is_tested():
    assert sorted([*samples.SETTINGS, "pos"]) == named_configs()


@pytest.mark.parametrize("config", samples.SETTINGS)
def test_each_configuration_learns_from_nothing_but_a_corpus_and_survives_saving(config, trained, tmp_path):
    gold = samples.sentences(60, seed=1)
    trained(config).save(tmp_path / "model")
    loaded = segmenter.load(tmp_path / "model")
    assert f_of(loaded, gold) == f_of(trained(config), gold) > 0.95


@pytest.mark.parametrize("config", ["matching", "matching-viterbi", "lexicon-crf", "nn-crf", "sconcate"])
def test_the_same_seed_gives_the_same_bytes_and_another_does_not(config, tmp_path):
    def saved(seed):
        settings = samples.SETTINGS[config] | {"epochs": 1}
        segmenter.train(samples.sentences(30), config, seed=seed, settings=settings).save(tmp_path / "m")
        return (tmp_path / "m").read_bytes()

    assert saved(5) == saved(5) != saved(6)


def test_every_format_of_one_corpus_gives_one_model(write):
    gold = samples.sentences(20)
    conllu = "".join(
        "# a comment\n" + "".join(f"{i}\t{word}" + "\t_" * 8 + "\n" for i, word in enumerate(words, 1)) + "\n"
        for words in gold
    )
    messy = "\ufeff" + samples.as_lines(gold, "\u3000\t").replace("\n", "  \r\n\r\n")
    models = [
        segmenter.train(gold),
        segmenter.train(write("messy.txt", messy)),
        segmenter.train(write("gbk.txt", samples.as_lines(gold).encode("gbk")), encoding="gbk"),
        segmenter.train(
            write("tagged.txt", samples.as_lines(gold).replace(" ", "/n ").replace("\n", "/w\n")),
            format="tagged",
        ),
        segmenter.train(write("treebank.txt", conllu)),
    ]
    assert len({model.info["data"]["sha256"] for model in models}) == 1


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("\n \n", "is empty"),
        (samples.as_lines(samples.sentences(9), ""), "is not segmented"),
        ("猫/n 看/v 书/n\n", "add --format tagged"),
        ("猫 看 书\n".encode("gbk"), "line 1: not utf-8 text.*--encoding gb18030"),
    ],
)
def test_a_bad_corpus_is_refused_by_name(content, message, write):
    with pytest.raises(SegmenterError, match=f"corpus.txt.*{message}"):
        segmenter.train(write("corpus.txt", content))


@pytest.mark.parametrize(
    ("config", "settings", "message"),
    [
        ("matchin", {}, "no configuration 'matchin'"),
        ("matching", {"epoch": 2}, "unknown configuration key 'epoch'; did you mean 'epochs'"),
        ("matching", {"epochs": 0}, "must be a whole number from 1"),
        ("matching", {"epochs": 1.5}, "must be a whole number"),
        ("matching", {"decoder": "beam"}, "one of greedy, viterbi"),
        ("matching", {"unigrams": [], "bigrams": [], "actions": []}, "no features"),
        ("matching", {"learning_rate": 1000}, "diverged in epoch 1.*lower 'learning_rate'"),
        ("sparse-crf", {"templates": {"colour[0]": [0]}}, "names the column 'colour'"),
        ("srnn", {"optimiser": "sgd", "learning_rate": 1e30, "clip": 0}, "diverged"),
    ],
)
def test_a_bad_configuration_is_explained(config, settings, message):
    with pytest.raises(SegmenterError, match=message):
        segmenter.train(samples.sentences(40), config, settings=settings)


def test_a_configuration_file_changes_its_base(write):
    model = segmenter.train(samples.sentences(9), write("mine.yaml", "base: matching\nepochs: 2\nl2: 1e-4\n"))
    assert [model.info["config"][key] for key in ("epochs", "l2", "dimensions")] == [2, 0.0001, 50]


def test_an_input_that_the_model_cannot_use_is_not_ignored():
    for config in ("matching", "sparse-crf", "nn-crf"):
        with pytest.raises(SegmenterError, match=r"lexicons|word list"):
            segmenter.train(samples.sentences(9), config, lexicon=["地图"])


def test_init_corrects_the_bundled_model_and_keeps_the_rest():
    gold = [
        ["他", "在", "图书", "馆", "看", "书"],
        ["图书", "馆", "很", "大"],
        ["我们", "去", "图书", "馆"],
    ] * 10
    corrected, other = segmenter.train(gold, init="pku"), "国务院总理今天会见了来访的外国客人。"
    assert "图书馆" in segmenter.cut("学校的图书馆关门了")
    assert corrected.cut("学校的图书馆关门了")[2:4] == ["图书", "馆"]
    assert corrected.cut(other) == segmenter.cut(other)
    assert corrected.info["notice"] == segmenter.load().info["notice"]


@pytest.mark.parametrize("config", ["sconcate", "accurate"])
def test_init_goes_on_from_a_neural_model(config, trained, tmp_path):
    trained(config).save(tmp_path / "base")
    continued = segmenter.train(samples.sentences(2, seed=4), init=tmp_path / "base")
    assert f_of(continued, samples.sentences(60, seed=1)) > 0.95
