"""Model-labelled text for a bundled model to learn from, beside the gold."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

import segmenter
from eval.datasets import Sentences
from segmenter.formats.lines import read_lines
from segmenter.models.lexicon import BLOCKS

_PLAIN_WORD = re.compile("[一-龥]{2,4}")
_TRIES = 20


def taught(teacher: Path, texts: Iterable[Path]) -> Sentences:
    """Raw text as a teacher cuts it."""
    return list(segmenter.load(teacher).cut_many(chain(*map(read_lines, texts))))


def with_invented_words(silver: Sentences, gold: Sentences, share: float, rarer_than: int) -> Sentences:
    """Replace a share of the rare words by made-up ones of the same length.

    News has few unknown words, so a model of it takes an unknown term for a row of one-character words.
    Each character comes from the same place in another rare word. No two form a pair that the texts have,
    so an invented word is as new as a real unknown one, and contradicts nothing.
    """
    counts, choose = Counter(chain.from_iterable(silver)), random.Random(1)
    rare = {word for word, count in counts.items() if count < rarer_than and _PLAIN_WORD.fullmatch(word)}
    seen = {pair for words in chain(silver, gold) for pair in pairwise("".join(words))}
    by_length = defaultdict(list)
    for word in sorted(rare):
        by_length[len(word)].append(word)

    def invented(word: str) -> str:
        for _ in range(_TRIES):
            new = "".join(choose.choice(by_length[len(word)])[i] for i in range(len(word)))
            if seen.isdisjoint(pairwise(new)):
                return new
        return word

    return [
        [invented(word) if word in rare and choose.random() < share else word for word in words]
        for words in silver
    ]


def mixed(gold: list[Any], silver: list[Any], repeats: int) -> list[Any]:
    """Each tenth of the gold, repeated, beside a tenth of the silver.

    Training hides each tenth's own words from it, which works only if a sentence's copies stay together.
    """

    def tenth(sentences: Sentences, number: int) -> Sentences:
        return sentences[len(sentences) * number // BLOCKS : len(sentences) * (number + 1) // BLOCKS]

    return list(chain.from_iterable(tenth(gold, k) * repeats + tenth(silver, k) for k in range(BLOCKS)))
