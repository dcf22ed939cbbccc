"""Word vectors in word2vec's text format."""

import re
from itertools import chain, takewhile
from typing import NamedTuple

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.formats.atomic import writing
from segmenter.formats.lines import FilePath, name_of, read_blocks
from segmenter.native.arrays import Floats


class Vectors(NamedTuple):
    words: list[str]
    values: Floats


def read_vectors(path: FilePath) -> Vectors:
    """Each line is a word and its numbers. The first may instead count the words and the numbers."""
    rows: dict[str, Floats] = {}
    promised, size, count = None, 0, 0
    blocks = read_blocks(
        path, cure="vectors must be UTF-8 text; if these are in word2vec's binary format, save them as text"
    )
    for number, line in enumerate(chain.from_iterable(block.lines() for block in blocks), 1):
        fields = line.split()
        if not fields:
            continue
        if not size and len(fields) == 2 and all(re.fullmatch("[0-9]{1,12}", field) for field in fields):
            promised, size = map(int, fields)
            continue
        size, count = size or len(list(takewhile(_is_number, fields[:0:-1]))), count + 1
        # The word may hold white space, or be it. A number there means that the row is too long.
        spelled, numbers = fields[: -size or None], fields[-size:]
        try:
            with np.errstate(over="ignore"):
                values = np.array(numbers, np.float32)
        except ValueError:
            values = np.empty(0, np.float32)
        word = (line.rsplit(None, size)[0] if spelled else line[: line.index(fields[0])]).strip(" \t")
        is_long = (
            len(spelled) > 1 and _is_number(spelled[-1]) and line[len(word) - len(spelled[-1]) - 1] in " \t"
        )
        if (
            not size
            or len(values) != size
            or not np.isfinite(values).all()
            or is_long
            or not (word or line[0].isspace())
        ):
            raise SegmenterError(
                f"{name_of(path)}, line {number}: expected a word and {size or 'its'} finite numbers, "
                "as in word2vec's text format (not its binary one)"
            )
        if word:
            rows.setdefault(word, values)
    if not rows or promised not in (None, count):
        expected = f", where its first line says {promised:,}" if promised else ""
        raise SegmenterError(f"{name_of(path)}: holds {count:,} vectors{expected}")
    return Vectors(list(rows), np.stack(list(rows.values())))


def _is_number(text: str) -> bool:
    return re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|[-+]?(nan|inf)", text, re.IGNORECASE) is not None


def write_vectors(path: FilePath, vectors: Vectors) -> None:
    count, size = vectors.values.shape
    row = "%s" + " %.5g" * size + "\n"
    with writing(path) as file:
        file.write(f"{count} {size}\n".encode())
        for word, values in zip(vectors.words, vectors.values, strict=True):
            file.write((row % (word, *values.tolist())).encode())
