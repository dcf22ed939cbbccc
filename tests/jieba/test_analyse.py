"""Parts of speech and keywords. jieba itself, given our words, is the judge of the weights."""

import pytest

import segmenter.jieba as jieba
from segmenter import SegmenterError
from segmenter.jieba import analyse, posseg

TEXT = (
    "图书馆今年扩建了阅览室，读者可以在阅览室里查阅地图和报纸。 The 图书馆还计划购买新的地图，\n"
    "并邀请北京的专家讲解地图的历史；读者说，喵喵咖啡和 Python 讲座让图书馆更受欢迎。"
)


def theirs(kind):
    extractor = getattr(pytest.importorskip("jieba.analyse"), kind)()
    extractor.tokenizer, extractor.postokenizer = posseg.dt if kind == "TextRank" else jieba.dt, posseg.dt
    return extractor


@pytest.mark.parametrize(("kind", "call"), [("TFIDF", analyse.extract_tags), ("TextRank", analyse.textrank)])
def test_given_the_same_words_the_weights_are_jiebas(kind, call):
    judge = theirs(kind).extract_tags
    for options in (
        {},
        {"topK": None},
        {"allowPOS": ("n", "ns")},
        {"allowPOS": ["n", "v"], "withFlag": True, "topK": 5},
    ):
        expected = judge(TEXT, withWeight=True, **options)
        assert len(expected) > 4 and call(TEXT, **options) == [key for key, _ in expected]
        assert call(TEXT.encode(), withWeight=True, **options) == [
            (key, pytest.approx(weight)) for key, weight in expected
        ]
    assert call("") == call("的") == []


def test_stop_words_and_an_idf_table_come_from_files_as_people_save_them(write):
    extractor = analyse.TFIDF(write("idf", "\ufeff地图 1\r\n\r\n读者\t9\n报纸 3\n"))
    extractor.set_stop_words(write("stops", "\ufeff图书馆\r\n"))
    assert extractor.extract_tags("图书馆，地图，读者，咖啡", withWeight=True) == [
        ("读者", 3),
        ("咖啡", 1),
        ("地图", 1 / 3),
    ]
    assert "图书馆" in analyse.extract_tags("图书馆")
    for line in ("地图", "地图 x", "地图 inf"):
        with pytest.raises(SegmenterError, match="idf, line 1"):
            extractor.set_idf_path(write("idf", line))


def test_pairs_behave_as_jiebas_and_a_users_tag_wins():
    tagger = posseg.POSTokenizer()
    tagger.load_userdict(["喵喵咖啡 3 nz"])
    first, space, last = tagger.lcut("喵喵咖啡 好")
    assert (tuple(first), str(space), repr(last)) == (("喵喵咖啡", "nz"), " /x", "pair('好', 'a')")
    assert (
        first == posseg.pair("喵喵咖啡", "nz") != posseg.pair("喵喵咖啡", "n")
        and space < first
        and len({first, last}) == 2
    )
    assert list(posseg.cut(TEXT)) == posseg.lcut(TEXT.encode()) and last.encode("gbk") == "好/a".encode("gbk")


def test_whoosh_finds_a_query_inside_a_word_and_across_words(tmp_path):
    from whoosh import fields, index, qparser

    schema = fields.Schema(body=fields.TEXT(stored=True, analyzer=analyse.ChineseAnalyzer()))
    with index.create_in(tmp_path, schema).writer() as writer:
        for body in ("她在图书馆研究人工智能", "Cats 喜欢睡觉"):
            writer.add_document(body=body)
    with index.open_dir(tmp_path).searcher() as searcher:
        for query, marked in {"图书": "图书", "人工智能": "人工智能", "cat": "Cats"}.items():
            (hit,) = searcher.search(qparser.QueryParser("body", schema).parse(query))
            assert f">{marked}</b>" in hit.highlights("body")
