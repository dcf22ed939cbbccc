"""jieba's `Tokenizer`, over a `Segmenter`."""

import os
import re
import threading
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from segmenter.formats.word_list import Banned, Entry, checked_word, entries_of, parse_word_list

if TYPE_CHECKING:
    from segmenter.words import Segmenter

_SPACE = re.compile(r"\r\n|\s")
_changing = threading.Lock()


class Tokenizer:
    """Unlike a `Segmenter`, it can be changed. It makes a new one when it is next used."""

    def __init__(self, dictionary: Any = None) -> None:
        self.dictionary = dictionary
        self._entries: dict[str, Entry] = {}
        self._base: Segmenter | None = None
        self._current: Segmenter | None = None

    @property
    def initialized(self) -> bool:
        return self._current is not None

    def initialize(self, dictionary: Any = None) -> None:
        if dictionary:
            self.set_dictionary(dictionary)
        self._segmenter()

    def set_dictionary(self, dictionary_path: Any) -> None:
        """Give the model a dictionary's words as hints."""
        os.stat(dictionary_path)  # noqa: PTH116
        with _changing:
            self.dictionary, self._base, self._current = dictionary_path, None, None

    def load_userdict(self, f: Any) -> None:
        """Add the words of a path, an open file or a collection of lines."""
        if isinstance(f, str | os.PathLike):
            self._add(entries_of(f))
        else:
            lines = (_text(line).removeprefix("\ufeff").rstrip("\r\n") for line in f)
            self._add(list(parse_word_list(lines, str(getattr(f, "name", "the dictionary")))))

    def add_word(self, word: str | bytes, freq: Any = None, tag: str | None = None) -> None:
        word = checked_word(_text(word), "add_word")
        self._add([Banned(word) if freq is not None and int(freq) == 0 else word])

    def del_word(self, word: str | bytes) -> None:
        self.add_word(word, 0)

    def suggest_freq(self, segment: Any, tune: bool = False) -> int:
        """The frequency with which `add_word` joins a string (1), or keeps a tuple's parts apart (0)."""
        joins = isinstance(segment, str | bytes)
        if tune:
            self._add(entries_of([_text(segment) if joins else [_text(part) for part in segment]]))
        return int(joins)

    def cut(
        self, sentence: str | bytes, cut_all: bool = False, HMM: bool = True, use_paddle: bool = False
    ) -> Iterator[str]:
        yield from self.lcut(sentence, cut_all)

    def lcut(
        self, sentence: str | bytes, cut_all: bool = False, HMM: bool = True, use_paddle: bool = False
    ) -> list[str]:
        text, segmenter = _text(sentence), self._segmenter()
        if not cut_all and not _SPACE.search(text):
            return segmenter.cut(text)
        spans = segmenter._engine.every_word(text) if cut_all else _placed(text, segmenter.cut(text))
        return [text[start:end] for start, end in _with_spaces(text, spans)]

    def cut_for_search(self, sentence: str | bytes, HMM: bool = True) -> Iterator[str]:
        yield from self.lcut_for_search(sentence)

    def lcut_for_search(self, sentence: str | bytes, HMM: bool = True) -> list[str]:
        return [word for word, _, _ in self.tokenize(_text(sentence), "search")]

    def tokenize(
        self, unicode_sentence: str, mode: str = "default", HMM: bool = True
    ) -> Iterator[tuple[str, int, int]]:
        text = unicode_sentence
        if not isinstance(text, str):
            raise ValueError("tokenize takes a str")
        spans = [(start, end) for _, start, end in self._segmenter().tokenize(text, search=mode != "default")]
        for start, end in _with_spaces(text, spans):
            yield text[start:end], start, end

    def _add(self, entries: Iterable[Entry]) -> None:
        with _changing:
            for entry in filter(None, entries):
                self._entries["".join(entry)] = entry
            self._current = None

    def _segmenter(self) -> "Segmenter":
        if (current := self._current) is not None:
            return current
        from segmenter.words import load

        with _changing:
            self._base = self._base or load(hints=self.dictionary)
            self._current = current = self._base._with_words(list(self._entries.values()))
        return current


def _text(sentence: str | bytes) -> str:
    if not isinstance(sentence, str | bytes):
        raise TypeError(f"the text must be a str or UTF-8 bytes, not {type(sentence).__name__}")
    return sentence.decode() if isinstance(sentence, bytes) else sentence


def _placed(text: str, words: list[str]) -> Iterator[tuple[int, int]]:
    end = 0
    for word in words:
        start = text.index(word, end)
        end = start + len(word)
        yield start, end


def _with_spaces(text: str, spans: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """The spans, and between them each white-space character as a token, as jieba has it."""
    spaces = _SPACE.finditer(text)
    space, reached = next(spaces, None), 0
    for start, end in [*spans, (len(text), len(text))]:
        while space and space.start() < start:
            if space.start() >= reached:
                yield space.span()
            space = next(spaces, None)
        if end > start:
            yield start, end
        reached = max(reached, end)
