"""Named entities, in raw or tokenised text."""

import functools
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from segmenter.cutting.finder import Finder
from segmenter.errors import SegmenterError, checked_text
from segmenter.formats.conll import Span
from segmenter.formats.lines import FilePath
from segmenter.models.trained import Saveable, Trained, load_trained

Column = Iterable[Sequence[str]]


class Entity(NamedTuple):
    """An entity, its place and its type: `text == source[start:end]`."""

    text: str
    start: int
    end: int
    label: str


class Tagger(Saveable):
    """Finds entities. Make one with `load_tagger` or `train`. It never changes, so threads may share it."""

    def __init__(self, trained: Trained) -> None:
        self._trained = trained

    @functools.cached_property
    def _finder(self) -> Finder:
        return Finder(self._trained)

    def __reduce__(self) -> tuple[Any, ...]:
        return Tagger, (self._trained,)

    def find(self, text: str) -> list[Entity]:
        """The entities of raw text, of any length. None crosses the end of a line or a sentence."""
        text = checked_text(text)
        return [Entity(text[start:end], start, end, label) for start, end, label in self._finder.find(text)]

    def tag(
        self, tokens: Sequence[str], pos: Sequence[str] | None = None, chunks: Sequence[str] | None = None
    ) -> list[Span]:
        """One sentence's entities. A model trained with parts of speech or chunks needs them here too."""
        columns = (None if column is None else [column] for column in (pos, chunks))
        return self.tag_many([tokens], *columns)[0]

    def tag_many(
        self, sentences: Column, pos: Column | None = None, chunks: Column | None = None
    ) -> list[list[Span]]:
        """`tag` for several sentences at once, which is much faster."""
        tokens = _listed(sentences)
        given = {
            "pos": None if pos is None else _listed(pos),
            "chunks": None if chunks is None else _listed(chunks),
        }
        for name, column in given.items():
            if column is not None and list(map(len, column)) != list(map(len, tokens)):
                raise SegmenterError(f"'{name}' must have one item for each token")
        return self._finder.tag(tokens, **given)


def _listed(sentences: Column) -> list[list[str]]:
    found = []
    for tokens in sentences:
        if isinstance(tokens, str):
            raise TypeError("a sentence is a list of tokens, not one string; for raw text, call find")
        found.append(list(map(checked_text, tokens)))
    return found


def load_tagger(path: FilePath, *, device: str = "cpu") -> Tagger:
    """Open a model that was trained on entities."""
    return Tagger(load_trained(path, "entities").on_device(device))
