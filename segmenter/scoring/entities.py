"""Comparing two sets of entities by exact span and type, as conlleval does."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.formats.conll import Sentence, Span
from segmenter.scoring.counts import CORRECT, GOLD, OUTPUT, Score
from segmenter.scoring.words import Mistake

_CONTEXT = 3


class Tagging(NamedTuple):
    sentences: Sequence[Sentence]
    name: str


def score_entities(gold: Tagging, output: Tagging) -> Score:
    _check_same_tokens(gold, output)
    counts: dict[str, np.ndarray] = defaultdict(lambda: np.zeros((len(gold.sentences), 5), np.int64))
    for i, (truth, guess) in enumerate(zip(gold.sentences, output.sentences, strict=True)):
        shared = set(truth.entities) & set(guess.entities)
        for column, entities in ((GOLD, truth.entities), (OUTPUT, guess.entities), (CORRECT, shared)):
            for entity in entities:
                counts[entity.label][i, column] += 1
    types = {label: Score(counts[label]) for label in sorted(counts)}
    if not types:
        raise SegmenterError(f"{gold.name}: holds no entities")
    return Score(np.sum(list(counts.values()), axis=0), types=types)


def _check_same_tokens(gold: Tagging, output: Tagging) -> None:
    for truth, guess in zip_longest(gold.sentences, output.sentences):
        if truth is None or guess is None:
            longer, extra, shorter = (gold, truth, output) if truth else (output, guess, gold)
            raise SegmenterError(
                f"{shorter.name}: ends where {longer.name} goes on, at its line {extra.line}"
            )
        for i, (theirs, ours) in enumerate(zip_longest(truth.tokens, guess.tokens, fillvalue="")):
            if ours != theirs:
                raise SegmenterError(
                    f"{output.name}, line {guess.line + i}: has '{ours}' where {gold.name} "
                    f"(line {truth.line + i}) has '{theirs}'; both must hold the same tokens"
                )


def entity_mistakes(gold: Tagging, output: Tagging) -> list[Mistake]:
    """Each missed entity with what overlaps it in the output, and each spurious one, commonest first."""
    found: dict[tuple[str, str], Mistake] = {}
    for truth, guess in zip(gold.sentences, output.sentences, strict=True):
        spurious = [entity for entity in guess.entities if not _overlapping(entity, truth.entities)]
        for entity in [entity for entity in truth.entities if entity not in guess.entities] + spurious:
            theirs, ours = (
                " + ".join(
                    f"{' '.join(side.tokens[start:end])}/{label}"
                    for start, end, label in _overlapping(entity, side.entities)
                )
                or "O"
                for side in (truth, guess)
            )
            context = " ".join(truth.tokens[max(entity.start - _CONTEXT, 0) : entity.end + _CONTEXT])
            first = found.get((theirs, ours), Mistake(theirs, ours, 0, truth.line + entity.start, context))
            found[theirs, ours] = first._replace(times=first.times + 1)
    return sorted(found.values(), key=lambda mistake: -mistake.times)


def _overlapping(entity: Span, others: Sequence[Span]) -> list[Span]:
    return [other for other in others if other.start < entity.end and entity.start < other.end]
