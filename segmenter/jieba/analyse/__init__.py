"""`jieba.analyse`: keywords by TF-IDF and by TextRank, and an analyser for Whoosh."""

from typing import Any

from segmenter.formats.lines import FilePath
from segmenter.jieba.analyse.textrank import TextRank
from segmenter.jieba.analyse.tfidf import TFIDF

default_tfidf, default_textrank = TFIDF(), TextRank()
extract_tags = tfidf = default_tfidf.extract_tags
set_idf_path, textrank = default_tfidf.set_idf_path, default_textrank.textrank


def set_stop_words(stop_words_path: FilePath) -> None:
    for extractor in (default_tfidf, default_textrank):
        extractor.set_stop_words(stop_words_path)


def __getattr__(name: str) -> Any:
    if name != "ChineseAnalyzer":
        raise AttributeError(f"module 'segmenter.jieba.analyse' has no attribute '{name}'")
    try:
        from segmenter.jieba.analyse.analyzer import ChineseAnalyzer
    except ImportError as error:
        raise AttributeError("ChineseAnalyzer needs Whoosh: pip install whoosh") from error
    return ChineseAnalyzer
