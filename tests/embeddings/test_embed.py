import gzip

import numpy as np
import pytest

import segmenter
from segmenter.embeddings.skipgram import SkipGram, train_block
from segmenter.formats.vectors import read_vectors
from segmenter.native.arrays import aligned_zeros
from segmenter.native.random import new_state
from tests import samples

TEXT = samples.as_lines(samples.sentences(1500))


def test_the_kernel_matches_a_plain_structured_skip_gram():
    generator, items, noise, rate = np.random.default_rng(0), [0, 1, 2, 1], 3, 0.1
    inputs, outputs = aligned_zeros((4, 32), np.float32), aligned_zeros((4, 4, 32), np.float32)
    inputs[:], outputs[:] = generator.normal(0, 0.3, inputs.shape), generator.normal(0, 0.3, outputs.shape)
    plain_inputs, plain_outputs = inputs.astype(float), outputs.astype(float)
    for i, item in enumerate(items):
        for table, offset in zip(plain_outputs, (-2, -1, 1, 2), strict=True):
            if 0 <= i + offset < len(items):
                targets, vector = [items[i + offset], noise], plain_inputs[item].copy()
                errors = rate * ([1, 0] - 1 / (1 + np.exp(-table[targets] @ vector)))
                plain_inputs[item] += errors @ table[targets]
                table[targets] += np.outer(errors, vector)

    model, scratch = SkipGram(inputs, outputs, np.array([noise], np.int32), 1), np.empty((4, 2), np.int32)
    train_block(model, np.array(items, np.int32), np.array([0, 4]), rate, new_state(generator), scratch)
    assert inputs == pytest.approx(plain_inputs, abs=1e-5)
    assert outputs == pytest.approx(plain_outputs, abs=1e-5)


@pytest.mark.parametrize("jobs", [1, 2])
def test_words_that_fill_the_same_place_get_near_vectors(jobs, write, tmp_path):
    segmenter.embed(write("text", TEXT), tmp_path / "out", unit="words", dimensions=20, epochs=20, jobs=jobs)
    words, values = read_vectors(tmp_path / "out")
    values /= np.linalg.norm(values, axis=1, keepdims=True)
    nearest = np.argsort(-values @ values[words.index("公园")])[:6]
    assert {words[i] for i in nearest} == {"图书馆", "北京", "车站", "大学", "公园", "博物馆"}


@pytest.mark.parametrize(
    ("unit", "items"), [("characters", "猫 看 书"), ("bigrams", "猫看 看书"), ("words", "猫 看书")]
)
def test_each_unit_has_its_items_from_plain_or_compressed_text(unit, items, run, write, tmp_path):
    texts = [
        write("text", "猫 看书\n" * 5),
        write("text.gz", gzip.compress("\ufeff猫\u3000看书\r\n".encode() + "猫 看书\n".encode() * 4)),
    ]
    for number, text in enumerate(texts):
        assert run("embed", text, "-o", tmp_path / f"{number}", "--unit", unit, "--dimensions", 3).status == 0
    assert (tmp_path / "0").read_bytes() == (tmp_path / "1").read_bytes()
    assert read_vectors(tmp_path / "0").words == items.split()


def test_too_little_text_is_refused(run, write, tmp_path):
    assert run("embed", write("text", "猫\n"), "-o", tmp_path / "out").refused("--min-count")


@pytest.mark.parametrize("config", ["matching", "nn-crf"])
def test_a_model_trains_from_vectors(config, write, tmp_path):
    segmenter.embed(write("text", TEXT), tmp_path / "vectors", dimensions=8)
    with_them, without = (
        segmenter.train(samples.sentences(200), config, settings=samples.SETTINGS[config], vectors=vectors)
        for vectors in (tmp_path / "vectors", None)
    )
    assert with_them.info["curve"][0]["loss"] != without.info["curve"][0]["loss"]
    assert with_them.cut("老师在公园看了新的地图。") == [
        "老师",
        "在",
        "公园",
        "看",
        "了",
        "新",
        "的",
        "地图",
        "。",
    ]
