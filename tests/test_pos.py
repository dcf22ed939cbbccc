import json
import pickle
import random

import pytest

import segmenter
from segmenter import SegmenterError
from segmenter.models.chain import best_labels
from segmenter.native.arrays import pack, running_total
from segmenter.text.batch import Spelled

# 研究 is a noun after 的, and otherwise a verb.
PATTERNS = ["我们/r 研究/v {}/n", "{}/n 的/u 研究/n", "他/r 看/v 3/m 张/q {}/n"]
NOUNS = ["地图", "天气", "照片", "音乐"]


def tagged_lines(count):
    choose = random.Random(0)
    return "".join(choose.choice(PATTERNS).format(choose.choice(NOUNS)) + "\n" for _ in range(count))


@pytest.fixture(scope="module")
def tagger():
    return segmenter.train(
        [[item.split("/") for item in line.split()] for line in tagged_lines(60).splitlines()], "pos"
    )


def test_a_words_neighbours_decide_its_tag(tagger, tmp_path):
    tagger.save(tmp_path / "model")
    for each in (tagger, segmenter.load_pos(tmp_path / "model"), pickle.loads(pickle.dumps(tagger))):
        assert each.tag(["我们", "研究", "天气"]) == ["r", "v", "n"]
        assert each.tag(iter(["音乐", "的", "研究"])) == ["n", "u", "n"]
    assert tagger.tag([]) == [] and len(tagger.tag(["", "𩸽" * 999])) == 2


def test_the_one_call_tagger_gives_the_plain_viterbis_tags():
    bundled, choose = segmenter.load_pos(), random.Random(1)
    model, words = (
        bundled._trained.model,
        choose.choices([*NOUNS, *"的了在研究，a7", "看看", "高高兴兴"], k=300),
    )
    batch = Spelled.of(*pack(words), running_total([len(words)]))
    labels = best_labels(
        model.scheme, model.scores(batch), model.transitions.astype("f"), batch.gaps * 0, batch.starts
    )
    assert bundled.tag(words) == [bundled.info["tags"][label - 2] for label in labels]


def test_a_lexicons_tag_speaks_for_a_word_never_seen(write):
    words = [chr(0x4E00 + i) + chr(0x5E00 + i) for i in range(200)]
    listed = write("list", "".join(f"{word} 3 {'nv'[i % 2]}\n" for i, word in enumerate(words)))
    corpus = [[(word, "NV"[i % 2])] for i, word in enumerate(words[:-10])]
    model = segmenter.train(corpus, "pos", lexicon=listed)
    assert [model.tag([word])[0] for word in words[-10:]] == list("NV" * 5)


def test_the_commands_train_tag_and_score(run, write, tmp_path):
    gold, model = write("gold", tagged_lines(60)), tmp_path / "model"
    assert "words with 6 tags" in run("train", gold, "--config", "pos", "--dev", gold, "-o", model).err
    text = write("text", "我们研究天气\n\n")
    assert run("cut", text, "--pos", model).out == "我们/r 研究/v 天气/n\n\n"
    assert json.loads(run("cut", text, "--pos", model, "--format", "jsonl").out.split("\n")[0])["tags"] == [
        "r",
        "v",
        "n",
    ]
    treebank = write("a.conllu", run("cut", text, "--pos", model, "--format", "conllu").out)
    guess = write("guess", "我们/r 研究/n 天/n 气/n\n")
    assert json.loads(run("score", treebank, guess, "--json").out)["accuracy"] == 1 / 3
    assert "accuracy 1.0000" in run("score", gold, gold).out
    assert run("train", treebank, "--init", model, "-o", tmp_path / "further").status == 0


def test_the_bundled_tagger_gives_jiebas_tags():
    words = "李明 在 上海 买 了 两 本 很 漂亮 的 Python 书 。".split()
    assert segmenter.load_pos().tag(words) == "nr p ns v ul m q d a uj eng n x".split()


def test_the_bundled_tagger_knows_the_closed_classes():
    words = "大家 正在 会场 之中 悄悄 讨论 如此 重要 的 问题 吗".split()
    found = dict(zip(words, segmenter.load_pos().tag(words), strict=True))
    assert [found[word] for word in "大家 正在 之中 悄悄 如此 吗".split()] == list("rdfdry")


def test_a_wrong_model_or_corpus_gets_the_cure(tagger, run, write, tmp_path):
    with pytest.raises(SegmenterError, match="load_pos"):
        segmenter.load("pos")
    with pytest.raises(SegmenterError, match="cuts words"):
        segmenter.load_pos("pku")
    with pytest.raises(SegmenterError, match="no 'lexicon_dropout'"):
        segmenter.train(write("tagged", tagged_lines(9)), "pos", settings={"lexicon_dropout": 0.1})
    for wrong, message in (("猫看书", "list of words"), (["猫", None], "not NoneType")):
        with pytest.raises(TypeError, match=message):
            tagger.tag(wrong)
    assert run("train", write("plain", "猫 看 书\n"), "--config", "pos", "-o", tmp_path / "m").refused(
        "line 1", "word/TAG"
    )
    assert run("cut", write("text", "猫"), "--pos", "--search").refused("--search")
