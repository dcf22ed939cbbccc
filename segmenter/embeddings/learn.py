"""From raw text to a file of vectors."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from segmenter.embeddings.skipgram import MOST_DIMENSIONS, MOST_NEGATIVES, SkipGram, train_block
from segmenter.embeddings.stream import RawText
from segmenter.errors import SegmenterError
from segmenter.formats.atomic import check_writable
from segmenter.formats.lines import FilePath
from segmenter.formats.vectors import Vectors, write_vectors
from segmenter.native.arrays import aligned_zeros, running_total
from segmenter.native.limits import require_memory
from segmenter.native.random import new_state
from segmenter.native.simd import padded
from segmenter.native.threads import map_on_threads

_LEARNING_RATE = 0.025
# An item that is more than this share of the text is skipped at random, the more the commoner it is.
_SUBSAMPLING = 1e-3


def embed(
    texts: FilePath | Sequence[FilePath],
    output: FilePath,
    *,
    unit: str = "characters",
    dimensions: int = 100,
    window: int = 5,
    negatives: int = 5,
    min_count: int = 5,
    epochs: int = 5,
    seed: int = 1,
    jobs: int = 1,
    encoding: str = "utf-8",
    progress: Callable[[float], None] | None = None,
) -> None:
    """Learn vectors for the characters, bigrams or words of text files, and write them in word2vec's format.

    With one job, the same seed gives the same file.
    """
    if (
        min(dimensions, window, negatives, epochs, jobs, seed + 1) < 1
        or dimensions > MOST_DIMENSIONS
        or negatives > MOST_NEGATIVES
    ):
        raise SegmenterError(
            f"sizes must be positive, with at most {MOST_DIMENSIONS} dimensions and {MOST_NEGATIVES} "
            "negatives"
        )
    check_writable(output)
    text = RawText([texts] if isinstance(texts, str | os.PathLike) else texts, unit, encoding)
    kept = [(item, count) for item, count in text.counts().most_common() if count >= min_count]
    if not kept:
        raise SegmenterError(
            f"none of the text's {unit} occurs {min_count} times; give more text, or lower --min-count"
        )
    numbers, counts = {item: i for i, (item, _) in enumerate(kept)}, np.array([count for _, count in kept])

    require_memory(4 * (2 * window + 2) * len(kept) * padded(dimensions), "the window or the dimensions")
    generator = np.random.default_rng(seed)
    inputs = aligned_zeros((len(kept), padded(dimensions)), np.float32)
    inputs[:, :dimensions] = (generator.random((len(kept), dimensions), np.float32) - 0.5) / dimensions
    weights = counts**0.75
    noise = np.repeat(np.arange(len(kept), dtype=np.int32), np.ceil(weights / weights.min()).astype(int))
    model = SkipGram(inputs, aligned_zeros((2 * window, *inputs.shape), np.float32), noise, negatives)
    rarity = _SUBSAMPLING * counts.sum() / counts
    chances = np.append(np.sqrt(rarity) + rarity, 0)

    def blocks() -> Iterator[tuple[Any, ...]]:
        seen = 0
        for _ in range(epochs):
            for items, starts in text.numbered(numbers):
                done = min(seen / (epochs * counts.sum()), 1)
                if progress:
                    progress(done)
                seen += int((items >= 0).sum())
                keep = generator.random(len(items)) < chances[items]
                scratch = np.empty((2 * window, 1 + negatives), np.int32)
                yield (
                    items[keep],
                    running_total(keep)[starts],
                    _LEARNING_RATE * max(1 - done, 1e-4),
                    new_state(generator),
                    scratch,
                )

    deque(map_on_threads(lambda block: train_block(model, *block), blocks(), jobs), maxlen=0)
    write_vectors(output, Vectors(list(numbers), inputs[:, :dimensions]))
