"""Comparing two segmentations by exact spans, counted over the whole text."""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.native.arrays import pack, running_total
from segmenter.scoring.counts import Score

_CONTEXT = 8


class Mistake(NamedTuple):
    gold: str
    output: str
    times: int
    line: int
    context: str


class Segmentation:
    def __init__(self, sentences: Sequence[Sequence[str]], name: str, tags: Sequence[str] = ()) -> None:
        self.name, self.tags, self.words = name, tags, list(chain.from_iterable(sentences))
        self.codes, self.bounds = pack(self.words)
        self.line_bounds = self.bounds[running_total([len(words) for words in sentences])]
        self.text = "".join(self.words)

    def line_of(self, offset: int) -> int:
        return int(np.searchsorted(self.line_bounds, offset, "right"))

    def between(self, start: int, end: int) -> str:
        first, last = np.searchsorted(self.bounds, [start, end])
        return " ".join(self.words[first:last])


def score_words(gold: Segmentation, output: Segmentation, vocabulary: Collection[str] | None) -> Score:
    if not gold.words:
        raise SegmenterError(f"{gold.name}: is empty")
    warnings = _check_same_text(gold, output)
    ends = np.zeros(len(gold.codes), np.int64)
    ends[output.bounds[:-1]] = output.bounds[1:]
    correct = ends[gold.bounds[:-1]] == gold.bounds[1:]
    unknown = np.array([vocabulary is not None and word not in vocabulary for word in gold.words])

    starts = gold.bounds[:-1]
    kinds = (starts, output.bounds[:-1], starts[correct], starts[unknown], starts[unknown & correct])
    counts = np.column_stack([np.diff(np.searchsorted(places, gold.line_bounds)) for places in kinds])
    accuracy = None
    if any(gold.tags) and any(output.tags):
        guessed = np.array(output.tags)[np.searchsorted(output.bounds, starts[correct])]
        accuracy = int(np.count_nonzero(guessed == np.array(gold.tags)[correct])) / len(starts)
    return Score(counts[np.diff(gold.line_bounds) > 0], vocabulary is not None, {}, tuple(warnings), accuracy)


def _check_same_text(gold: Segmentation, output: Segmentation) -> list[str]:
    """Refuse any difference but in line breaks or a character's width, and describe those."""
    size, warnings = min(len(gold.codes), len(output.codes)), []
    different = np.flatnonzero(gold.codes[:size] != output.codes[:size]).tolist()
    first = next((i for i in different if _narrow(gold.text[i]) != _narrow(output.text[i])), size)
    if first < max(len(gold.codes), len(output.codes)):
        ours, theirs = (
            f"'{side.text[first : first + _CONTEXT]}'" if first < len(side.text) else "nothing more"
            for side in (output, gold)
        )
        line = output.line_of(first) if first < len(output.text) else gold.line_of(first)
        raise SegmenterError(
            f"{output.name}, line {line}: has {ours} where {gold.name} (line {gold.line_of(first)}) has "
            f"{theirs}; both must hold the same text"
        )
    if different:
        warnings.append(
            f"{output.name}: {len(different)} character(s) differ in width, first in line "
            f"{output.line_of(different[0])}"
        )
    moved = set(gold.line_bounds.tolist()) ^ set(output.line_bounds.tolist())
    if moved:
        warnings.append(
            f"{output.name}: lines break in other places than the gold's, first in line "
            f"{output.line_of(min(moved) - 1)}"
        )
    return warnings


def _narrow(character: str) -> str:
    kind, _, code = unicodedata.decomposition(character).partition(" ")
    return chr(int(code, 16)) if kind in ("<wide>", "<narrow>") else character


def word_mistakes(gold: Segmentation, output: Segmentation) -> list[Mistake]:
    """The stretches between shared boundaries in which the two differ, commonest first."""
    shared = np.intersect1d(gold.bounds, output.bounds)
    inner = [np.diff(np.searchsorted(side.bounds, shared)) > 1 for side in (gold, output)]
    places = defaultdict(list)
    for (start, end), wrong in zip(pairwise(shared.tolist()), inner[0] | inner[1], strict=True):
        if wrong:
            places[gold.between(start, end), output.between(start, end)].append((start, end))
    mistakes = []
    for pair, ((start, end), *others) in sorted(places.items(), key=lambda item: -len(item[1])):
        line = gold.line_of(start)
        before = gold.text[max(start - _CONTEXT, gold.line_bounds[line - 1]) : start]
        after = gold.text[end : min(end + _CONTEXT, gold.line_bounds[line])]
        mistakes.append(Mistake(*pair, len(others) + 1, line, f"{before}[{gold.text[start:end]}]{after}"))
    return mistakes
