"""Named entities in tokenised text."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.formats.conll import Span
from segmenter.formats.lines import FilePath
from segmenter.models.trained import Saveable, Trained
from segmenter.text.batch import PLAIN, segment_bounds
from segmenter.text.tokens import Sentences, token_batch


class Tagger(Saveable):
    """Finds entities. Make one with `load_tagger` or `train`. It never changes, so threads may share it."""

    def __init__(self, trained: Trained) -> None:
        self._trained = trained

    def tag(
        self, tokens: Sequence[str], pos: Sequence[str] | None = None, chunks: Sequence[str] | None = None
    ) -> list[Span]:
        """One sentence's entities. A model trained with parts of speech or chunks needs them here too."""
        columns = (None if column is None else [column] for column in (pos, chunks))
        return self.tag_many([tokens], *columns)[0]

    def tag_many(
        self, sentences: Sentences, pos: Sentences | None = None, chunks: Sentences | None = None
    ) -> list[list[Span]]:
        """`tag` for several sentences at once, which is much faster."""
        if any(isinstance(tokens, str) for tokens in sentences):
            raise TypeError("a sentence is a list of tokens, not one string")
        for name, column in (("pos", pos), ("chunks", chunks)):
            if column is not None and list(map(len, column)) != list(map(len, sentences)):
                raise SegmenterError(f"'{name}' must have one item for each token")
        batch = token_batch(sentences, pos, chunks)
        labels = self._trained.model.decode(batch)
        found: list[list[Span]] = []
        for first, end in pairwise(batch.starts.tolist()):
            bounds = segment_bounds(labels[first:end])
            kinds = labels[first:end][bounds[:-1]].astype(int) - PLAIN - 1
            types = self._trained.entity_types
            found.append(
                [
                    Span(int(bounds[i]), int(bounds[i + 1]), types[kinds[i]])
                    for i in np.flatnonzero(kinds >= 0)
                ]
            )
        return found


def load_tagger(path: FilePath, *, device: str = "cpu") -> Tagger:
    """Open a model that was trained on entities."""
    trained = Trained.load(path)
    if not trained.entity_types:
        raise SegmenterError(f"{path}: this model cuts words; use 'segmenter cut' or segmenter.load")
    return Tagger(trained.on_device(device))
