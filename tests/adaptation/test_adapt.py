import random

import numpy as np
import pytest

import segmenter
from segmenter.adaptation import census
from segmenter.native.arrays import pack
from segmenter.text.batch import Batch

TERM = "追风腿"
_BEFORE = ["他们练习", "师父传授", "这就是", "大家都说", "我看过", "她已经学会", "不要小看", "关于", "。"]
_AFTER = ["的时候很认真", "是一种功夫", "非常难学", "，然后休息", "和别的本领", "并不容易", "以后就走了", ""]
TEXTS = [f"{before}{TERM}{after}。" for before in _BEFORE for after in _AFTER]


def test_adapting_learns_a_recurring_term_and_leaves_the_original_alone(tmp_path):
    model = segmenter.load()
    adapted = model.adapt(iter(TEXTS))
    adapted.save(tmp_path / "model")
    assert adapted.info["new_words"][0] == TERM
    assert TERM in segmenter.load(tmp_path / "model").cut(TEXTS[0])
    assert TERM not in model.cut(TEXTS[0])


@pytest.mark.parametrize("name", ["pku", "general"])
@pytest.mark.parametrize("phrase", ["存储引擎", "闪电大峡谷", "内存分配策略"])
def test_a_phrase_of_known_words_is_no_word_however_often_it_recurs(name, phrase):
    assert segmenter.load(name).adapt([text.replace(TERM, phrase) for text in TEXTS]).info["new_words"] == []


@pytest.mark.parametrize(("term", "alone"), [("闪电腿", "腿"), ("黑凤凰", "黑")])
def test_a_known_word_and_a_character_are_a_phrase_if_that_mostly_stands_alone(term, alone):
    model, texts = segmenter.load("general"), [text.replace(TERM, term) for text in TEXTS]
    assert model.adapt(texts).info["new_words"] == [term]
    assert model.adapt(texts + [f"{alone}，很好。"] * 200).info["new_words"] == []


def test_a_string_with_one_neighbour_is_no_word():
    assert segmenter.load().adapt([TEXTS[0]] * 50).info["new_words"] == []


def test_the_command_writes_a_model_and_a_list_that_serves_as_hints(run, write, tmp_path):
    text, model, words = write("raw.txt", "\n".join(TEXTS)), tmp_path / "model", tmp_path / "new.txt"
    assert run("adapt", text, "-o", model, "--new-words", words).status == 0
    assert words.read_text().split()[0] == TERM
    assert run("cut", text, "-m", model).out == run("cut", text, "--hints", words).out != run("cut", text).out
    assert run("adapt", text, "-o", text).refused("is also an input")
    assert run("adapt", write("empty.txt", "\n"), "-o", model).refused("no text")


def counted(texts):
    counts = census.Census()
    for text in texts:
        counts.add(
            Batch.unmasked(*pack([text])), np.ones(len(text), np.uint8), np.full(len(text), 0.5, np.float32)
        )
    spellings = ("".join(map(chr, row)).rstrip("\0") for row in counts.strings.spellings)
    return dict(zip(spellings, counts.strings.sums[:, 0].tolist(), strict=True))


def test_the_census_counts_as_slicing_does():
    text = "".join(random.Random(0).choices("甲乙丙", k=80))
    pieces = [text[i : i + n] for n in range(1, census.LONGEST + 1) for i in range(len(text) - n + 1)]
    assert counted([text]) == pytest.approx(
        {piece: pieces.count(piece) for piece in pieces if pieces.count(piece) > 1}
    )


def test_a_full_census_keeps_its_commonest_strings(monkeypatch):
    monkeypatch.setattr(census, "_MOST_STRINGS", 100)
    choose = random.Random(0)
    found = counted("".join(choose.choices("甲乙丙丁戊己庚辛", k=500)) for _ in range(9))
    assert len(found) <= 100 and set("甲乙丙丁戊己庚辛") <= found.keys()
