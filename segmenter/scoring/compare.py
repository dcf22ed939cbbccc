"""Scoring files or lists, of words or of entities."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from segmenter.errors import SegmenterError
from segmenter.formats.annotated import format_of, read_words
from segmenter.formats.conll import read_conll
from segmenter.formats.lines import FilePath, name_of, read_lines
from segmenter.scoring.counts import Score
from segmenter.scoring.entities import Tagging, entity_mistakes, score_entities
from segmenter.scoring.words import Mistake, Segmentation, score_words, word_mistakes

Source = FilePath | Iterable[Sequence[str]]


def score(
    gold: Source,
    output: Source,
    vocabulary: FilePath | Iterable[str] | None = None,
    *,
    encoding: str = "utf-8",
) -> Score:
    """Compare an output with a gold standard. Each is a file, or a list of words for each sentence.

    vocabulary  the training words, or a file of them (or the training text), for the OOV figures
    """
    return Comparison.read(gold, output, encoding).score(vocabulary)


@dataclass(frozen=True)
class Comparison:
    """Two sources, each read once, since either may be a pipe."""

    gold: Any
    output: Any
    encoding: str

    @classmethod
    def read(cls, gold: Source, output: Source, encoding: str) -> "Comparison":
        return cls(_read(gold, "the gold", encoding), None, encoding).with_output(output)

    def with_output(self, output: Source) -> "Comparison":
        """The output is read as entities if the gold holds them."""
        if isinstance(self.gold, Tagging):
            if not isinstance(output, str | os.PathLike):
                raise SegmenterError(
                    f"{self.gold.name}: holds entities, so the output must be a CoNLL file too"
                )
            return replace(self, output=Tagging(read_conll(output, self.encoding), name_of(output)))
        other = _read(output, "the output", self.encoding)
        if isinstance(other, Tagging):
            raise SegmenterError(f"{other.name}: holds entities, but {self.gold.name} holds words")
        return replace(self, output=other)

    def score(self, vocabulary: FilePath | Iterable[str] | None = None) -> Score:
        if isinstance(self.gold, Tagging):
            if vocabulary is not None:
                raise SegmenterError("a vocabulary applies to words, and these files hold entities")
            return score_entities(self.gold, self.output)
        if isinstance(vocabulary, str | os.PathLike):
            vocabulary = " ".join(read_lines(vocabulary, self.encoding)).split()
        return score_words(self.gold, self.output, None if vocabulary is None else set(vocabulary))

    def mistakes(self) -> list[Mistake]:
        return (entity_mistakes if isinstance(self.gold, Tagging) else word_mistakes)(self.gold, self.output)


def _read(source: Source, name: str, encoding: str) -> Segmentation | Tagging:
    if not isinstance(source, str | os.PathLike):
        return Segmentation(
            [(words if isinstance(words, str) else " ".join(words)).split() for words in source], name
        )
    form = format_of(source, encoding)
    if form == "conll":
        return Tagging(read_conll(source, encoding), name_of(source))
    sentences = read_words(source, encoding, form)
    return Segmentation(
        sentences if form == "text" else [" ".join(words).split() for words in sentences], name_of(source)
    )
