"""Parts of speech, for words that are already cut."""

import functools
from collections.abc import Callable, Iterable
from typing import Any

from segmenter.bundled.catalogue import POS_MODEL
from segmenter.errors import checked_text
from segmenter.formats.lines import FilePath
from segmenter.models.trained import Saveable, Trained, load_bundled, load_trained


class PosTagger(Saveable):
    """Gives words their parts of speech. Make one with `load_pos` or `train`. Threads may share it."""

    def __init__(self, trained: Trained) -> None:
        self._trained = trained

    def __reduce__(self) -> tuple[Any, ...]:
        return PosTagger, (self._trained,)

    @functools.cached_property
    def _tag(self) -> Callable[[list[str]], list[str]]:
        model: Any = self._trained.model
        return model.tagger(self._trained.header["tags"])

    def tag(self, words: Iterable[str]) -> list[str]:
        """A tag for each word of one sentence."""
        if isinstance(words, str):
            raise TypeError("tag takes a list of words, not one string; cut it first")
        words = list(words)
        try:
            return self._tag(words)
        except TypeError:
            return self._tag(list(map(checked_text, words)))  # That names the type.


def load_pos(path: FilePath | None = None) -> PosTagger:
    """The bundled tagger, which gives jieba's tags; or a model that was trained as `pos`."""
    return PosTagger(load_bundled(POS_MODEL) if path is None else load_trained(path, "pos"))
