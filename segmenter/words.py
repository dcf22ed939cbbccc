"""Chinese words from strings."""

import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from segmenter.bundled.catalogue import DEFAULT_MODEL
from segmenter.cutting.quick import quick_cutter
from segmenter.errors import SegmenterError, checked_text
from segmenter.formats.lines import FilePath
from segmenter.models.trained import Saveable, Trained, load_trained

if TYPE_CHECKING:
    from segmenter.cutting.engine import Engine
    from segmenter.formats.word_list import Entry, WordList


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
        self, trained: Trained, rules: bool = True, words: Sequence["Entry"] = (), hints: Sequence[str] = ()
    ) -> None:
        self._trained, self._options = trained, (bool(rules), tuple(words), tuple(hints))
        self._cut: Callable[[str], list[str]] = self._prepare_and_cut
        if words or hints:
            _ = self._engine  # It refuses now what it cannot use.

    @functools.cached_property
    def _engine(self) -> "Engine":
        from segmenter.cutting.engine import Engine

        return Engine(self._trained, *self._options)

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
        if jobs == 1 and (self._is_quick or self._engine.is_inlined):
            return map(self.cut, texts)
        from segmenter.native.threads import in_groups, map_on_threads

        return chain.from_iterable(
            map_on_threads(self._engine.word_lists, in_groups(map(checked_text, texts)), jobs)
        )

    def tokenize(self, text: str, search: bool = False) -> list[Token]:
        """The words with their offsets. For `search`, also the known words inside them and across them."""
        text = checked_text(text)
        places = self._engine.search(text) if search else placed(text, self._cut(text))
        return [Token(text[start:end], start, end) for start, end in places]

    def adapt(self, texts: Iterable[str]) -> "Segmenter":
        """A copy that knows the names and terms that recur in raw texts. They are its `info["new_words"]`."""
        from segmenter.adaptation.adapt import adapt

        if isinstance(texts, str | bytes):
            raise TypeError("adapt takes many texts; put one in a list")
        self._engine.lexical("adapting needs")
        return Segmenter(adapt(self._trained, map(checked_text, texts)), *self._options)

    def __reduce__(self) -> tuple[Any, ...]:
        return Segmenter, (self._trained, *self._options)

    def __repr__(self) -> str:
        return f"<Segmenter {self._trained.bundled_name or self._trained.header.get('name')}>"

    @property
    def _is_quick(self) -> bool:
        trained = self._trained
        return not any(self._options[1:]) and bool(trained.tables or (trained.decoder and trained.tables))

    def _prepare_and_cut(self, text: str) -> list[str]:
        """The first text brings in the kernel for strings, which a job on files never needs."""
        self._cut = quick_cutter(self._trained, self._options[0]) if self._is_quick else self._engine.cutter()
        return self._cut(text)


def placed(text: str, words: Iterable[str]) -> Iterator[tuple[int, int]]:
    """Where each word of a cut lies."""
    end = 0
    for word in words:
        start = text.index(word, end)
        end = start + len(word)
        yield start, end


def load(
    model: FilePath = DEFAULT_MODEL,
    *,
    words: "WordList | None" = None,
    hints: "WordList | None" = None,
    rules: bool = True,
    device: str = "cpu",
) -> Segmenter:
    """Open a bundled model by name, or a model file.

    words  always win over the model; a file, or a collection in which a tuple forces a split
    hints  join the model's lexicon, and leave it the decision
    rules  keep numbers, alphabetic words, URLs and emoji whole
    device `cpu`, or for a neural model `cuda`
    """
    trained = load_trained(model, "words").on_device(device)
    if words is None and hints is None:
        return Segmenter(trained, rules)
    from segmenter.formats.word_list import entries_of, plain_words

    return Segmenter(trained, rules, entries_of(words), plain_words(entries_of(hints)))


def cut(text: str) -> list[str]:
    """The text's words, by the default model. White space always splits, and is dropped."""
    try:
        return _default(text)
    except TypeError:
        checked_text(text)
        raise


def _default(text: str) -> list[str]:
    """Puts the kernel itself in its place, since on a short text each call between costs a tenth."""
    model = load()
    words, globals()["_default"] = model._cut(text), model._cut
    return words
