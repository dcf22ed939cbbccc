import multiprocessing
import pickle

import pytest

import segmenter
from tests import samples

DOCUMENTS = ["老师在图书馆研究历史", "小朋友喜欢公园", "工程师讨论天气"]


def test_a_bundled_model_pickles_as_its_name_and_keeps_its_options():
    assert len(pickle.dumps(segmenter.load())) < 200
    assert pickle.loads(pickle.dumps(segmenter.load(words=["在图"]))).cut("在图书")[0] == "在图"


def test_a_pickle_of_another_releases_bundled_model_is_refused():
    model = segmenter.load()
    other = pickle.dumps(model).replace(model.info["digest"][:16].encode(), b"0" * 16)
    with pytest.raises(segmenter.SegmenterError, match="another release's 'pku'"):
        pickle.loads(other)


@pytest.mark.parametrize("config", ["matching", "lexicon-crf", "sconcate"])
def test_a_trained_model_pickles_whole(config, trained):
    texts = ["".join(words) for words in samples.sentences(9, seed=2)]
    assert list(map(pickle.loads(pickle.dumps(trained(config))), texts)) == list(map(trained(config), texts))


def test_scikit_learn_fits_clones_and_pickles():
    from sklearn.base import clone
    from sklearn.feature_extraction.text import TfidfVectorizer

    vectorizer = TfidfVectorizer(tokenizer=segmenter.load(), token_pattern=None, ngram_range=(1, 2))
    fitted = pickle.loads(pickle.dumps(clone(vectorizer).fit(DOCUMENTS)))
    assert {"图书馆", "喜欢 公园"} <= set(fitted.get_feature_names_out())
    assert fitted.transform(["公园"]).nnz == 1


def test_rank_bm25_finds_the_document():
    from rank_bm25 import BM25Okapi

    model = segmenter.load()
    assert BM25Okapi(DOCUMENTS, tokenizer=model).get_top_n(model("今天的天气"), DOCUMENTS, 1) == DOCUMENTS[2:]


def test_pandas_maps_a_column():
    import pandas as pd

    assert pd.Series(DOCUMENTS).map(segmenter.load())[1] == ["小朋友", "喜欢", "公园"]


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_multiprocessing_gives_the_same_words(method):
    model = segmenter.load(words=["在图"])
    expected = list(model.cut_many(DOCUMENTS, jobs=2))
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.map(model, DOCUMENTS) == expected
