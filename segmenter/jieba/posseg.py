"""`jieba.posseg`: words with their parts of speech, by the bundled tagger."""

import functools
from collections.abc import Callable, Iterator
from typing import Any

import segmenter.jieba as jieba
from segmenter.jieba.spaces import with_spaces
from segmenter.jieba.tokenizer import Tokenizer, strdecode
from segmenter.pos import load_pos


class pair:
    __slots__ = ("__dict__", "flag", "word")

    def __init__(self, word: str, flag: str) -> None:
        self.word = word
        self.flag = flag

    def __iter__(self) -> Iterator[str]:
        return iter((self.word, self.flag))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, pair) and (self.word, self.flag) == (other.word, other.flag)

    def __lt__(self, other: "pair") -> bool:
        return self.word < other.word

    def __hash__(self) -> int:
        return hash(self.word)

    def __str__(self) -> str:
        return f"{self.word}/{self.flag}"

    def __repr__(self) -> str:
        return f"pair({self.word!r}, {self.flag!r})"

    def encode(self, arg: str) -> bytes:
        return str(self).encode(arg)


class POSTokenizer:
    """It passes what it lacks, such as `add_word`, on to its `tokenizer`."""

    def __init__(self, tokenizer: Tokenizer | None = None) -> None:
        self.tokenizer = tokenizer or Tokenizer()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name == "tokenizer":
            raise AttributeError(name)
        return getattr(self.tokenizer, name)

    def cut(self, sentence: str | bytes, HMM: bool = True, use_paddle: bool = False) -> Iterator[pair]:
        yield from self.lcut(sentence)

    def lcut(self, sentence: str | bytes, HMM: bool = True, use_paddle: bool = False) -> list[pair]:
        text, tokenizer = strdecode(sentence), self.tokenizer
        words = tokenizer.words(text)
        tags: Any = _tagger()(words)
        for table in filter(None, (tokenizer.dictionary_tags, tokenizer.user_word_tag_tab)):
            tags = map(table.get, words, tags)
        return with_spaces(text, words, list(map(pair, words, tags)), _space)


@functools.cache
def _tagger() -> Callable[[list[str]], list[str]]:
    return load_pos()._tag


def _space(text: str) -> pair:
    return pair(text, "x")


dt = POSTokenizer(jieba.dt)
cut, lcut, initialize = dt.cut, dt.lcut, jieba.initialize
