"""An analyser for the Whoosh search engine."""

from collections.abc import Collection, Iterator
from typing import Any

from whoosh import analysis
from whoosh.lang.porter import stem

import segmenter.jieba as jieba

STOP_WORDS = analysis.STOP_WORDS | {"的", "了", "和"}


class ChineseTokenizer(analysis.Tokenizer):
    """The words of search mode, but for single characters other than hanzi.

    A word's position is its offset.
    """

    def __call__(self, text: str, **options: Any) -> Iterator[Any]:
        for word, start, end in jieba.tokenize(text, mode="search"):
            if len(word.strip()) > 1 or "\u3400" <= word <= "\u9fff" or "\U00020000" <= word < "\U00040000":
                yield analysis.Token(text=word, original=word, pos=start, startchar=start, endchar=end)


def ChineseAnalyzer(
    stoplist: Collection[str] = STOP_WORDS, minsize: int = 1, stemfn: Any = stem, cachesize: int = 50000
) -> Any:
    stops, stems = analysis.StopFilter(stoplist, minsize), analysis.StemFilter(stemfn, cachesize=cachesize)
    return ChineseTokenizer() | analysis.LowercaseFilter() | stops | stems
