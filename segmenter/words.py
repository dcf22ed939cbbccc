"""Chinese words from strings."""

import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from segmenter.bundled.catalogue import DEFAULT_MODEL
from segmenter.cutting.engine import Engine
from segmenter.errors import SegmenterError, checked_text
from segmenter.formats.lines import FilePath
from segmenter.formats.word_list import Entry, WordList, entries_of, plain_words
from segmenter.models.trained import Saveable, Trained, load_shared
from segmenter.native.arrays import pack
from segmenter.native.threads import in_groups, map_on_threads


class Token(NamedTuple):
    """A word and its place: `text == source[start:end]`."""

    text: str
    start: int
    end: int


class Segmenter(Saveable):
    """Cuts text into words. Make one with `load` or `train`.

    It never changes once made. It pickles, and threads may share it.
    """

    def __init__(
        self, trained: Trained, rules: bool = True, words: Sequence[Entry] = (), hints: Sequence[str] = ()
    ) -> None:
        self._trained = trained
        self._engine = Engine(trained, rules, words, hints)
        self._cut: Callable[[str], list[str]] = self._compile_and_cut

    def cut(self, text: str) -> list[str]:
        """The text's words. White space always splits, and is dropped."""
        try:
            return self._cut(text)
        except TypeError:
            checked_text(text)  # That names the type.
            raise

    __call__ = cut

    def cut_many(self, texts: Iterable[str], jobs: int = 1) -> Iterator[list[str]]:
        """One list of words for each text, lazily and in order, on `jobs` threads."""
        if isinstance(texts, str | bytes):
            raise TypeError("cut_many takes many texts; for one, call cut")
        if jobs < 1:
            raise SegmenterError(f"jobs is {jobs}, but must be at least 1")
        if jobs == 1 and self._engine.is_inlined:
            return map(self.cut, texts)
        return chain.from_iterable(
            map_on_threads(self._engine.word_lists, in_groups(map(checked_text, texts)), jobs)
        )

    def tokenize(self, text: str, search: bool = False) -> list[Token]:
        """The words with their offsets. For `search`, each comes after the known words inside it."""
        text = checked_text(text)
        starts, ends, _ = self._engine.spans(*pack([text]), search)
        return [
            Token(text[start:end], start, end)
            for start, end in zip(starts.tolist(), ends.tolist(), strict=True)
        ]

    def adapt(self, texts: Iterable[str]) -> "Segmenter":
        """A copy that knows the names and terms that recur in raw texts. They are its `info["new_words"]`."""
        from segmenter.adaptation.adapt import adapt

        if isinstance(texts, str | bytes):
            raise TypeError("adapt takes many texts; put one in a list")
        self._engine.lexical("adapting needs")
        return Segmenter(adapt(self._trained, map(checked_text, texts)), *self._engine.options)

    def __reduce__(self) -> tuple[Any, ...]:
        return Segmenter, (self._trained, *self._engine.options)

    def __repr__(self) -> str:
        return f"<Segmenter {self._trained.bundled_name or self._trained.header.get('name')}>"

    def _compile_and_cut(self, text: str) -> list[str]:
        """The first text brings in the kernel for strings, which a job on files never needs."""
        self._cut = self._engine.cutter()
        return self._cut(text)


def load(
    model: FilePath = DEFAULT_MODEL,
    *,
    words: WordList | None = None,
    hints: WordList | None = None,
    rules: bool = True,
    device: str = "cpu",
) -> Segmenter:
    """Open a bundled model by name, or a model file.

    words  always win over the model; a file, or a collection in which a tuple forces a split
    hints  join the model's lexicon, and leave it the decision
    rules  keep numbers, alphabetic words, URLs and emoji whole
    device `cpu`, or for a neural model `cuda`
    """
    trained = load_shared(model)
    if trained.entity_types:
        raise SegmenterError(
            f"{model}: this model tags entities; use 'segmenter tag' or segmenter.load_tagger"
        )
    return Segmenter(trained.on_device(device), rules, entries_of(words), plain_words(entries_of(hints)))


def cut(text: str) -> list[str]:
    """The text's words, by the default model. White space always splits, and is dropped."""
    return _default().cut(text)


_default = functools.cache(load)
