"""Keywords by their frequency in a text, times their rarity elsewhere."""

import functools
import math
from collections import Counter
from collections.abc import Collection
from operator import itemgetter
from pathlib import Path
from typing import Any

import segmenter.jieba as jieba
from segmenter.errors import SegmenterError
from segmenter.formats.lines import FilePath, read_lines
from segmenter.jieba import posseg
from segmenter.jieba.dictionary import IDF

_COMMON = (
    "all an and are as at be by can for from has have if in is it not of on one or that the then this to"
)


class KeywordExtractor:
    STOP_WORDS = set(f"{_COMMON} we which with you".split())  # noqa: RUF012 (jieba's programs add to it)

    def __init__(self) -> None:
        self.tokenizer: Any = jieba.dt
        self.postokenizer: Any = posseg.dt
        self.stop_words = set(self.STOP_WORDS)

    def set_stop_words(self, stop_words_path: FilePath) -> None:
        """Add a file's lines to the stop words."""
        self.stop_words.update(map(str.strip, read_lines(stop_words_path)))

    def _allows(self, word: str) -> bool:
        return len(word.strip()) > 1 and word.lower() not in self.stop_words


def best(weights: dict[Any, float], count: int | None, with_weights: bool) -> list[Any]:
    if with_weights:
        return sorted(weights.items(), key=itemgetter(1), reverse=True)[: count or None]
    return sorted(weights, key=weights.__getitem__, reverse=True)[: count or None]


class TFIDF(KeywordExtractor):
    def __init__(self, idf_path: FilePath | None = None) -> None:
        super().__init__()
        if idf_path:
            self.set_idf_path(idf_path)

    def set_idf_path(self, idf_path: FilePath) -> None:
        self.idf_freq = _read_idf(idf_path)
        vars(self).pop("median_idf", None)

    @functools.cached_property
    def idf_freq(self) -> dict[str, float]:
        return _bundled_idf()

    @functools.cached_property
    def median_idf(self) -> float:
        """It stands in for a word that the table lacks."""
        return sorted(self.idf_freq.values())[len(self.idf_freq) // 2]

    def extract_tags(
        self,
        sentence: str | bytes,
        topK: int | None = 20,
        withWeight: bool = False,
        allowPOS: Collection[str] = (),
        withFlag: bool = False,
    ) -> list[Any]:
        idf, median, stops = self.idf_freq.get, self.median_idf, self.stop_words
        if allowPOS:
            allowed = frozenset(allowPOS)
            pairs = [
                each
                for each in self.postokenizer.cut(sentence)
                if each.flag in allowed and self._allows(each.word)
            ]
            counts = Counter(each if withFlag else each.word for each in pairs)
            weights = {
                key: count * (idf(getattr(key, "word", key), median) / len(pairs))
                for key, count in counts.items()
            }
            return best(weights, topK, withWeight)
        # A program may have put in a tokenizer of its own, and then all that it promises is `cut`.
        is_ours = type(self.tokenizer) is jieba.Tokenizer and "cut" not in vars(self.tokenizer)
        words = (
            self.tokenizer.words(jieba.strdecode(sentence))
            if is_ours
            else map(str.strip, self.tokenizer.cut(sentence))
        )
        words = [word for word in words if len(word) > 1 and word.lower() not in stops]
        total = len(words)
        return best(
            {word: count * (idf(word, median) / total) for word, count in Counter(words).items()},
            topK,
            withWeight,
        )


def _read_idf(path: FilePath) -> dict[str, float]:
    table = {}
    for number, line in enumerate(read_lines(Path(path)), 1):
        try:
            if line.strip():
                word, weight = line.strip().rsplit(None, 1)
                table[word] = float(weight) if math.isfinite(float(weight)) else int(weight)
        except ValueError:
            raise SegmenterError(
                f"{path}, line {number}: expected a word and its IDF, such as '猫 9.5'"
            ) from None
    if not table:
        raise SegmenterError(f"{path}: is empty; each line should be a word and its IDF")
    return table


_bundled_idf = functools.cache(functools.partial(_read_idf, IDF))
