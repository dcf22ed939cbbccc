import itertools
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

import segmenter
from segmenter.bundled.catalogue import locate
from segmenter.cutting.one_call import _SHORT, LONG
from tests import samples

AWKWARD = st.text(
    st.one_of(
        st.characters(), st.sampled_from("研究生命起源 \n\t\u3000\x00\ud800\udfff1.,%:/@aé\u0301\u200d👩🇨")
    ),
    max_size=60,
)


def test_the_default_model_needs_no_setup():
    assert segmenter.cut("研究生命起源的研究生") == ["研究", "生命", "起源", "的", "研究生"]


@pytest.mark.parametrize("name", ["pku", "msr", "gsd"])
def test_a_bundled_model_is_small_and_carries_its_terms(name):
    model = segmenter.load(name)
    assert model.cut("他们在北京学习历史。") == ["他们", "在", "北京", "学习", "历史", "。"]
    assert ("NON-COMMERCIAL" in model.info["notice"]) == (name != "gsd")
    assert locate(name).stat().st_size <= 12e6


@pytest.mark.parametrize("config", ["pku", "matching", "matching-viterbi", "sparse-crf", "nn-crf", "srnn"])
@given(text=AWKWARD)
def test_nothing_is_lost_and_each_offset_slices_its_word(config, trained, text):
    model = segmenter.load() if config == "pku" else trained(config)
    words, tokens = model.cut(text), model.tokenize(text)
    assert "".join(words) == "".join(text.split())
    assert all(words)
    assert words == [token.text for token in tokens] == [text[start:end] for _, start, end in tokens]


@pytest.mark.parametrize("size", [_SHORT, _SHORT + 1, LONG - 1, LONG, LONG + 1, 5 * LONG])
def test_short_and_long_texts_take_different_paths_to_the_same_words(size):
    text = samples.as_lines(samples.sentences(900), "").replace("\n", "")[:size]
    assert segmenter.cut(text) == [token.text for token in segmenter.load().tokenize(text)]


@pytest.mark.parametrize("pattern", ["的", "1.", "a@", "http://", "\u0301", "👩\u200d", "🇨", " 猫", "1-"])
def test_a_long_repeated_pattern_comes_back_whole(pattern):
    assert "".join(segmenter.cut(pattern * 200_000)) == pattern.strip() * 200_000


@pytest.mark.parametrize("jobs", [1, 3])
def test_cut_many_is_lazy_and_keeps_the_order(jobs):
    texts = ["".join(words) for words in samples.sentences(7)] + ["", " "]
    found = segmenter.load().cut_many(itertools.cycle(texts), jobs=jobs)
    assert list(itertools.islice(found, 9000)) == [segmenter.cut(text) for text in texts] * 1000


def test_a_wrong_type_is_named():
    model = segmenter.load()
    for call in (lambda: model.cut_many("猫"), lambda: model.cut(b"cat"), lambda: model.tokenize(None)):
        with pytest.raises(TypeError):
            call()


@pytest.mark.parametrize("config", ["lexicon-crf", "matching", "sconcate"])
def test_threads_may_share_a_segmenter(config, trained):
    model, texts = trained(config), ["".join(words) * 9 for words in samples.sentences(200, seed=3)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(model, texts)) == [model.cut(text) for text in texts]


def test_importing_the_package_and_its_command_loads_no_numerical_library():
    script = "import sys, segmenter.cli, segmenter.jieba; print({'numpy', 'numba'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_the_library_prints_nothing(capfd):
    segmenter.train(samples.sentences(20)).cut("猫看书")
    assert capfd.readouterr() == ("", "")
