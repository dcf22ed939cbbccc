"""Scoring files or lists, of words or of entities."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

from segmenter.errors import SegmenterError
from segmenter.formats.annotated import format_of, read_tags, read_words
from segmenter.formats.conll import read_conll, read_gold_and_guess
from segmenter.formats.lines import FilePath, name_of, read_lines
from segmenter.formats.segmented import tag_mark, untangled
from segmenter.scoring.counts import Score
from segmenter.scoring.entities import Tagging, entity_mistakes, score_entities
from segmenter.scoring.words import Mistake, Segmentation, score_words, word_mistakes

Source = FilePath | Iterable[Sequence[str | tuple[str, str]]]


def score(
    gold: Source,
    output: Source | None = None,
    vocabulary: FilePath | Iterable[str] | None = None,
    *,
    encoding: str = "utf-8",
) -> Score:
    """Compare an output with a gold standard. Each is a file, or a list of words for each sentence.

    With parts of speech on both sides, as `word/TAG`, CoNLL-U or pairs, the score has their `accuracy` too.

    output      left out if the last two columns of a CoNLL file are the gold and the guess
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
    def read(cls, gold: Any, output: Any, encoding: str) -> "Comparison":
        is_file = isinstance(gold, str | os.PathLike)
        alone = output is None or (
            is_file and _is_same_file(gold, output) and format_of(gold, encoding) == "conll"
        )
        if alone and is_file and (sides := read_gold_and_guess(gold, encoding)):
            return cls(Tagging(sides[0], name_of(gold)), Tagging(sides[1], name_of(gold)), encoding)
        if output is None:
            raise SegmenterError(
                f"{name_of(gold) if is_file else 'the gold'}: its last two columns are not a gold tag and a "
                "guess; give the output too"
            )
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


def _is_same_file(gold: Any, output: Any) -> bool:
    return (
        isinstance(output, str | os.PathLike)
        and Path(gold).is_file()
        and Path(gold).resolve() == Path(output).resolve()
    )


def _read(source: Any, name: str, encoding: str) -> Segmentation | Tagging:
    if isinstance(source, str | os.PathLike):
        name, form = name_of(source), format_of(source, encoding)
        if form == "conll":
            return Tagging(read_conll(source, encoding), name)
        lines: list[Any] = (read_tags if form == "conllu" else read_words)(source, encoding, form)
        if form == "text" and tag_mark(lines):
            with suppress(SegmenterError):  # Then the marks are the text's own.
                lines = untangled(lines, name)
    else:
        lines = [[words] if isinstance(words, str) else list(words) for words in source]
    if isinstance(next(chain.from_iterable(lines), ""), str):
        return Segmentation([" ".join(words).split() for words in lines], name)
    tags = [tag for pairs in lines for word, tag in pairs for _ in word.split()]
    return Segmentation([" ".join(word for word, _ in pairs).split() for pairs in lines], name, tags)
