"""jieba's `Tokenizer`, over a model."""

import functools
import math
import os
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

from segmenter.bundled.catalogue import DEFAULT_MODEL
from segmenter.errors import SegmenterError, checked_text
from segmenter.formats.lines import open_bytes
from segmenter.formats.word_list import Banned, Entry, Listed, Weighed, checked_word, read_word_list
from segmenter.jieba import dictionary as bundled
from segmenter.jieba.spaces import spans_with_spaces, with_spaces
from segmenter.words import Segmenter, load, placed

_changing = threading.RLock()
# What a pickle holds. The rest is made again from it.
_STATE = ("dictionary", "model", "user_word_tag_tab", "_entries", "_base")


class Tokenizer:
    """Unlike a `Segmenter`, it can be changed. A change takes effect at the next cut."""

    model: Any = DEFAULT_MODEL
    tmp_dir = cache_file = None

    def __init__(self, dictionary: Any = None, *, model: Any = None) -> None:
        self.dictionary, self.model = dictionary and str(Path(dictionary).absolute()), model or self.model
        self.user_word_tag_tab: dict[str, str] = {}
        self._entries: dict[str, Entry] = {}
        self._reset(None)

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _STATE}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update({"model": DEFAULT_MODEL, "user_word_tag_tab": {}} | state)
        self._reset(state["_base"])

    def __repr__(self) -> str:
        return f"<Tokenizer dictionary={self.dictionary!r} model={self.model!r}>"

    @property
    def initialized(self) -> bool:
        return self._base is not None

    def initialize(self, dictionary: Any = None) -> None:
        if dictionary:
            self.set_dictionary(dictionary)
        self.words("")

    def check_initialized(self) -> None:
        self.initialize()

    def set_model(self, model: Any) -> None:
        """The words that were added stay."""
        base = model if isinstance(model, Segmenter) else load(model)
        with _changing:
            self.model = model
            self._reset(None if self.dictionary else base)

    def set_dictionary(self, dictionary_path: Any) -> None:
        """Give the model a dictionary's words as hints."""
        Path(dictionary_path).stat()
        with _changing:
            self.dictionary = str(Path(dictionary_path).absolute())
            self._reset(None)

    def get_dict_file(self) -> IO[bytes]:
        return open_bytes(self.dictionary or bundled.WORDS)

    def load_userdict(self, f: Any) -> None:
        """Add the words of a path, an open file or a collection of lines."""
        self._add(list(read_word_list(f, as_jieba=True)))

    def add_word(self, word: str | bytes, freq: Any = None, tag: str | None = None) -> None:
        if freq is not None and not 0 <= float(freq) < math.inf:
            raise SegmenterError(f"add_word: the frequency is {freq}, but must be 0 or more")
        self._add(
            [Listed(checked_word(strdecode(word), "add_word"), freq if freq is None else float(freq), tag)]
        )

    def del_word(self, word: str | bytes) -> None:
        self.add_word(word, 0)

    def suggest_freq(self, segment: Any, tune: bool = False) -> int:
        """The frequency with which a string beats its parts; or 0, with which a tuple's parts stay apart."""
        if not isinstance(segment, str | bytes):
            parts = tuple(filter(None, (checked_word(strdecode(part), "suggest_freq") for part in segment)))
            self._add([Listed(parts if len(parts) != 1 else parts[0])] if tune else [])
            return 0
        word = strdecode(segment)
        chance = math.prod((self.get_FREQ(part) or 1) / self.total for part in self.words(word))
        frequency = max(int(chance * self.total) + (len(self.words(word)) > 1), self.get_FREQ(word) or 1)
        if tune:
            self.add_word(word, frequency)
        return frequency

    def get_FREQ(self, k: str, d: Any = None) -> Any:
        return self.FREQ.get(k, d)

    @functools.cached_property
    def FREQ(self) -> dict[str, int]:
        """Each word's frequency, to read. Changing it changes no cut."""
        known = {**bundled.frequencies(), **self._own_frequencies}
        return known | {word: _frequency(entry, known.get(word)) for word, entry in self._entries.items()}

    @functools.cached_property
    def total(self) -> int:
        return sum(self.FREQ.values())

    def cut(
        self, sentence: str | bytes, cut_all: bool = False, HMM: bool = True, use_paddle: bool = False
    ) -> Iterator[str]:
        yield from self.lcut(sentence, cut_all)

    def lcut(
        self, sentence: str | bytes, cut_all: bool = False, HMM: bool = True, use_paddle: bool = False
    ) -> list[str]:
        text = sentence if type(sentence) is str else strdecode(sentence)
        if cut_all:
            return [
                text[start:end] for start, end in spans_with_spaces(text, self._engine().every_word(text))
            ]
        words = self.words(text)
        return with_spaces(text, words, words, str)

    def cut_for_search(self, sentence: str | bytes, HMM: bool = True) -> Iterator[str]:
        yield from self.lcut_for_search(sentence)

    def lcut_for_search(self, sentence: str | bytes, HMM: bool = True) -> list[str]:
        return [word for word, _, _ in self.tokenize(strdecode(sentence), "search")]

    def tokenize(
        self, unicode_sentence: str, mode: str = "default", HMM: bool = True
    ) -> Iterator[tuple[str, int, int]]:
        if not isinstance(unicode_sentence, str):
            raise ValueError("tokenize takes a str")
        text = checked_text(unicode_sentence)
        spans = placed(text, self.words(text)) if mode == "default" else self._engine().search(text)
        for start, end in spans_with_spaces(text, spans):
            yield text[start:end], start, end

    def _reset(self, base: Segmenter | None) -> None:
        self._base, self._waiting = base, list(self._entries.values())
        self._own_engine: Any = None
        # From a text to its words, without white space. After a change, the first call brings it up to date.
        self.words: Callable[[str], list[str]] = self._update_and_cut
        for name in ("FREQ", "total", "dictionary_tags", "_own_frequencies", "_current"):
            vars(self).pop(name, None)

    def _add(self, lines: list[Listed]) -> None:
        with _changing:
            for word, frequency, tag in filter(lambda line: line.word, lines):
                text, entry = "".join(word), _entry(word, frequency)
                self._entries[text], self.words = entry, self._update_and_cut
                self._waiting.append(entry)
                if tag:
                    self.user_word_tag_tab[text] = tag
                if "FREQ" in vars(self):
                    self.FREQ[text] = _frequency(entry, self.FREQ.get(text))

    def _update_and_cut(self, text: str) -> list[str]:
        with _changing:
            self.words = cut = self._engine().cutter() if self._entries else self._segmenter().cut
        return cut(text)

    def _segmenter(self) -> Segmenter:
        if self._base is None:
            base = self.model if isinstance(self.model, Segmenter) else load(self.model)
            rules, words, hints = base._options
            hints += tuple(word.replace(" ", "") for word, count in self._own_frequencies.items() if count)
            self._base = Segmenter(base._trained, rules, words, hints)
        return self._base

    def _engine(self) -> Any:
        with _changing:
            if not self._entries:
                return self._segmenter()._engine
            engine = self._own_engine or self._segmenter()._engine.weighing(
                *bundled.counts(self._own_frequencies)
            )
            waiting, self._waiting, self._own_engine = self._waiting, [], engine
            if waiting:
                engine.add(waiting)
            return engine

    @functools.cached_property
    def _own_frequencies(self) -> dict[str, int]:
        lines = read_word_list(self.dictionary, as_jieba=True) if self.dictionary else ()
        return {
            "".join(line.word): math.ceil(1 if line.frequency is None else line.frequency) for line in lines
        }

    @functools.cached_property
    def dictionary_tags(self) -> dict[str, str]:
        """The tags that the user's own dictionary gives to words that jieba's lacks."""
        lines = read_word_list(self.dictionary, as_jieba=True) if self.dictionary else ()
        return {"".join(word): tag for word, _, tag in lines if tag and word not in bundled.frequencies()}


def strdecode(sentence: str | bytes) -> str:
    """jieba's programs may pass UTF-8 or GBK, and count on it to drop what is neither."""
    if not isinstance(sentence, bytes | bytearray):
        return checked_text(sentence)
    try:
        return sentence.decode()
    except UnicodeDecodeError:
        return sentence.decode("gbk", "ignore")


def _entry(word: str | tuple[str, ...], frequency: float | None) -> Entry:
    if isinstance(word, tuple):
        return word
    return Banned(word) if frequency == 0 else Weighed(word, math.ceil(frequency or 0))


def _frequency(entry: Entry, known: int | None) -> int:
    given = entry.frequency if isinstance(entry, Weighed) else 0
    return given or known or 1 if isinstance(entry, str | Weighed) else 0


if hasattr(os, "register_at_fork"):
    # A child would otherwise inherit the lock from a thread that it does not have.
    os.register_at_fork(
        before=_changing.acquire, after_in_parent=_changing.release, after_in_child=_changing.release
    )
