import pytest
from hypothesis import given
from hypothesis import strategies as st

import segmenter
from segmenter import SegmenterError
from tests import samples


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("买入*ST青松的人", "*ST青松"),
        ("他住在Los Altos附近", "Los Altos"),
        ("我学C++两年", "C++"),
        ("读安娜·卡列的书", "安娜·卡列"),
        ("这家𩸽鱼馆很好", "𩸽鱼馆"),
        ("长江大桥通车", "江大桥"),
        ("我们在图书馆", "书"),
    ],
)
def test_a_user_word_wins_whatever_it_holds(text, word):
    assert word in segmenter.load(words=[word]).cut(text)


@given(st.text("甲乙丙", max_size=14), st.sets(st.text("甲乙丙", min_size=1, max_size=4), max_size=5))
def test_words_are_taken_leftmost_and_then_longest(text, words):
    expected, start = set(), 0
    while start < len(text):
        length = max((len(word) for word in words if text.startswith(word, start)), default=0)
        expected |= {(start, start + length)} if length else set()
        start += max(length, 1)
    assert expected <= {token[1:] for token in segmenter.load(words=words).tokenize(text)}


@pytest.mark.parametrize(
    ("text", "word", "whole"),
    [
        ("他的TRAIN晚点", "AI", "TRAIN"),
        ("共有3.14米", "14米", "3.14"),
        ("见http://a.cn/app下载", "app下载", "http://a.cn/app"),
        ("一杯cafe\u0301", "杯cafe", "cafe\u0301"),
    ],
)
def test_a_user_word_never_starts_or_ends_inside_what_a_rule_joined(text, word, whole):
    assert any(whole in found for found in segmenter.load(words=[word]).cut(text))


def test_a_user_word_with_a_space_does_not_cross_a_line_break():
    assert segmenter.load(words=["Los Altos"]).cut("Los\nAltos") == ["Los", "Altos"]


def test_an_entry_can_force_a_split(write):
    assert "图书馆" in segmenter.cut("我在图书馆")
    for words in ([("图书", "馆")], write("words.txt", "图书 | 馆\n"), write("jieba.txt", "图书馆 0\n")):
        assert segmenter.load(words=words).cut("我在图书馆") == ["我", "在", "图书", "馆"]


@pytest.mark.parametrize("config", samples.SETTINGS)
def test_rules_and_user_words_hold_for_every_kind_of_model(config, trained, tmp_path):
    trained(config).save(tmp_path / "model")
    long = "图书馆研究生命的起源和服务问题"
    words = segmenter.load(tmp_path / "model", words=[long, ("老", "师")]).cut(
        f"老师在{long}看http://a.cn/b。"
    )
    assert words[:2] == ["老", "师"]
    assert {long, "http://a.cn/b"} <= set(words)


def test_a_hint_helps_without_forcing():
    plain, hinted = segmenter.load(), segmenter.load(hints=["和服", "云杉坪"])
    assert hinted.cut("我们提供产品和服务") == ["我们", "提供", "产品", "和", "服务"]
    assert "和服" in segmenter.load(words=["和服"]).cut("我们提供产品和服务")
    text, word = "他们练习追风腿的时候", "追风腿"
    assert word not in plain.cut(text)
    assert word in segmenter.load(hints=[word]).cut(text)


def test_search_yields_the_known_words_inside_long_ones():
    text = "去 人民大会堂"
    tokens = segmenter.load(words=["人民大会堂"]).tokenize(text, search=True)
    assert all(text[start:end] == word for word, start, end in tokens)
    assert {("人民", 2, 4), ("大会堂", 4, 7), ("会堂", 5, 7)} < set(tokens)
    assert tokens[0].text == "去" and tokens[-1].text == "人民大会堂"


@pytest.mark.parametrize("config", ["matching", "sparse-crf", "sconcate"])
def test_hints_search_and_adapting_are_refused_without_a_lexicon(config, trained, tmp_path):
    trained(config).save(tmp_path / "model")
    calls = [
        lambda: segmenter.load(tmp_path / "model", hints=["地图"]),
        lambda: trained(config).tokenize("地图", search=True),
        lambda: trained(config).adapt(["地图"]),
    ]
    for call in calls:
        with pytest.raises(SegmenterError, match="a model with a lexicon"):
            call()
