"""An annotated corpus as a batch and its gold labels."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.formats.annotated import check_plain, format_of, read_tags, read_words, tagged_sentences
from segmenter.formats.conll import TAG, Sentence, entities_of, read_conll
from segmenter.formats.lines import FilePath, name_of
from segmenter.formats.segmented import tag_mark
from segmenter.native.arrays import Array, Bytes, Longs, pack, running_total
from segmenter.text.batch import INSIDE, PLAIN, Batch, Spelled, segment_bounds
from segmenter.text.tokens import LETTERS, token_batch

Annotated = FilePath | Iterable[Sequence[Any]]

MOST_ENTITY_TYPES, MOST_TAGS = 60, 128
# Chinese words average under two characters, and unsegmented lines tens.
_LONGEST_MEAN_WORD = 8
_HANZI = re.compile("[\u3400-\u9fff]")


@dataclass(frozen=True)
class Corpus:
    """Sentences, none empty. Label `PLAIN + 1 + i` is `entity_types[i]`, or that part of speech."""

    batch: Batch
    labels: Bytes
    entity_types: tuple[str, ...] = ()
    tokens: Sequence[str] = ()  # end to end, if the units are tokens
    summary: str = ""  # what was read, in a line

    def __len__(self) -> int:
        return len(self.batch.starts) - 1

    @property
    def units(self) -> str:
        """What the text is made of: `characters`, `Chinese words` or other `tokens`."""
        sample = self.tokens[:: len(self.tokens) // 10_000 + 1]
        if not sample:
            return "characters"
        if np.mean([_HANZI.search(token) is not None for token in sample]) < 0.3:
            return "tokens"
        return "characters" if np.mean([len(token) == 1 for token in sample]) > 0.9 else "Chinese words"

    def spelled(self) -> "Corpus":
        """A corpus of tokens with each of their characters as a unit."""
        units, bounds = pack(self.tokens)
        lengths, outside = np.diff(bounds), self.labels == PLAIN
        labels = np.repeat(np.where(outside, PLAIN, INSIDE), lengths).astype(np.uint8)
        labels[bounds[:-1]] = self.labels
        return Corpus(Batch.unmasked(units, bounds[self.batch.starts]), labels, self.entity_types)

    def shuffled_parts(self, generator: np.random.Generator) -> Iterator[tuple[Longs, float]]:
        """The sentences' numbers in random order, in parts short enough for Ctrl-C, with the share done."""
        parts = np.array_split(
            generator.permutation(len(self)), min(len(self), len(self.labels) // 50_000 + 1)
        )
        for number, part in enumerate(parts, 1):
            yield part, number / len(parts)

    def f_of(self, labels: Bytes) -> float:
        """The F of a model's labels, over words or over entities."""
        gold, output = (
            _segments(answer, PLAIN if self.entity_types else INSIDE) for answer in (self.labels, labels)
        )
        return 2 * len(np.intersect1d(gold, output, assume_unique=True)) / max(len(gold) + len(output), 1)

    def digest(self) -> str:
        """SHA-256 of the sentences and their annotation, however the file was laid out."""
        digest = hashlib.sha256(" ".join(self.entity_types).encode())
        arrays: list[Array] = [self.batch.units, self.batch.starts, self.labels]
        arrays += [column for name, column in self.batch.columns.items() if name != LETTERS]
        arrays += [self.batch.codes] if isinstance(self.batch, Spelled) else []
        for array in arrays:
            digest.update(array.data)
        return digest.hexdigest()


def _segments(labels: Bytes, above: int) -> Longs:
    """One number for each segment with a label above a given one, from its start, end and label."""
    bounds = segment_bounds(labels)
    kinds = labels[bounds[:-1]]
    return ((bounds[:-1] << 20 | np.diff(bounds)) << 8 | kinds)[kinds > above]


def read_corpus(
    source: Annotated, encoding: str = "utf-8", form: str | None = None, entity_types: Sequence[str] = ()
) -> Corpus:
    """A file, or lists of words. The given entity types keep their numbers."""
    if not isinstance(source, str | os.PathLike):
        return _of_words(source, "the corpus", "lists")
    name, form = name_of(source), format_of(source, encoding, form)
    if form == "conll":
        return _of_entities(read_conll(source, encoding), name, form, entity_types)
    if form == "tagged":
        tagged = list(filter(None, read_tags(source, encoding, form)))
        columns = [tuple(map(list, zip(*words, strict=True))) for words in tagged]
        if any(tag[1:] for _, tags in columns for tag in tags) and all(
            TAG.fullmatch(tag) for _, tags in columns for tag in tags
        ):
            sentences = [Sentence(words, None, None, entities_of(tags), 0) for words, tags in columns]
            return _of_entities(sentences, name, form, entity_types)
        return _of_words([words for words, _ in columns], name, form)
    lines = read_words(source, encoding, form)
    if form == "text":
        check_plain(lines, source)
    return _of_words(lines, name, form)


def read_pos_corpus(
    source: Any, encoding: str = "utf-8", form: str | None = None, known: Sequence[str] = ()
) -> Corpus:
    """A file of `word/TAG` text or CoNLL-U, or lists of (word, tag) pairs.

    The known tags keep their numbers.
    """
    name, form, sentences = tagged_sentences(source, encoding, form, "the corpus")
    pairs = list(chain.from_iterable(sentences))
    tags = (*known, *sorted({tag for _, tag in pairs}.difference(known)))
    if not pairs or len(tags) > MOST_TAGS:
        raise SegmenterError(f"{name}: has {len(tags)} different tags, where `pos` needs 1 to {MOST_TAGS}")
    numbers = {tag: number for number, tag in enumerate(tags, PLAIN + 1)}
    starts = running_total([len(words) for words in sentences if words])
    summary = _summary(
        name,
        form,
        len(starts) - 1,
        len(pairs),
        f"words with {len(tags)} tags",
        list(map("/".join, pairs[:8])),
    )
    batch = Spelled.of(*pack([word for word, _ in pairs]), starts)
    return Corpus(batch, np.array([numbers[tag] for _, tag in pairs], np.uint8), tags, summary=summary)


def _of_words(sentences: Iterable[Sequence[str]], name: str, form: str) -> Corpus:
    kept = []
    for sentence in sentences:
        if isinstance(sentence, str):
            raise SegmenterError(f"{name}: each sentence must be a list of words, not one string")
        if words := " ".join(sentence).split():
            kept.append(words)
    if not kept:
        raise SegmenterError(
            f"{name}: is empty; training needs one sentence a line, with spaces between words"
        )
    words = list(chain.from_iterable(kept))
    units, bounds = pack(words)
    latin = np.count_nonzero(units < 128)
    if len(words) == len(kept) or len(units) - latin > _LONGEST_MEAN_WORD * len(words):
        raise SegmenterError(
            f"{name}: is not segmented; training needs spaces between the words of each line"
        )
    if form == "lists" and tag_mark(kept) == "/":
        raise SegmenterError(f"{name}: looks like word/TAG text; give the words alone")
    labels = np.zeros(len(units), np.uint8)
    labels[bounds[:-1]] = PLAIN
    batch = Batch.unmasked(units, bounds[running_total([len(words) for words in kept])])
    return Corpus(batch, labels, summary=_summary(name, form, len(kept), len(words), "words", words))


def _summary(name: str, form: str, sentences: int, count: int, what: str, sample: Sequence[str]) -> str:
    shown = " | ".join(" ".join(item.split())[:30] for item in sample[:8])
    return f"{name}: read as {form}, {sentences:,} sentences and {count:,} {what}, such as {shown}"


def _of_entities(sentences: list[Sentence], name: str, form: str, known: Sequence[str]) -> Corpus:
    found = {entity.label for sentence in sentences for entity in sentence.entities}
    if not found:
        raise SegmenterError(f"{name}: holds no entities; the last column must have tags such as B-PER")
    types = (*known, *sorted(found.difference(known)))
    if len(types) > MOST_ENTITY_TYPES:
        raise SegmenterError(f"{name}: has {len(types)} entity types, and the limit is {MOST_ENTITY_TYPES}")
    batch = token_batch(
        [sentence.tokens for sentence in sentences],
        [sentence.pos or [] for sentence in sentences] if sentences[0].pos else None,
        [sentence.chunks or [] for sentence in sentences] if sentences[0].chunks else None,
    )
    labels = np.full(len(batch.units), PLAIN, np.uint8)
    for first, sentence in zip(batch.starts.tolist(), sentences, strict=False):
        for start, end, label in sentence.entities:
            labels[first + start : first + end] = INSIDE
            labels[first + start] = PLAIN + 1 + types.index(label)
    shown = [
        f"{' '.join(each.tokens[start:end])} ({label})"
        for each in sentences
        for start, end, label in each.entities
    ]
    summary = _summary(name, form, len(sentences), len(shown), f"entities of {len(found)} types", shown)
    return Corpus(
        batch, labels, types, [token for sentence in sentences for token in sentence.tokens], summary
    )
