"""Tokens as a batch, for NER: each attribute of a token becomes a column of 32-bit hashes."""

import functools
import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from itertools import chain

import numpy as np

from segmenter.native.arrays import Array, Codes, running_total
from segmenter.text.batch import Batch

Sentences = Sequence[Sequence[str]]

# Joins the tokens of a segment in a file of vectors.
JOINER = "_"


def token_code(token: str) -> int:
    """The hash by which a model file knows a string. It is fixed by the format's version."""
    return zlib.crc32(token.encode("utf-8", "surrogatepass"))


def token_codes(tokens: Iterable[str]) -> Codes:
    return np.fromiter(map(token_code, tokens), np.uint32)


def normalised(token: str) -> str:
    """Lower case with each digit as 0: the form under which a token's vector is looked up."""
    return re.sub(r"\d", "0", token.lower())


def _shape(token: str) -> str:
    """`Xx` for London, `X.X.` for U.S., `d-d` for 1996-08."""
    kinds = "".join("X" if c.isupper() else "x" if c.isalpha() else "d" if c.isdigit() else c for c in token)
    return re.sub(r"(.)\1+", r"\1", kinds)


def _affix(part: slice, token: str) -> str:
    return token[part]


_ATTRIBUTES: dict[str, Callable[[str], str]] = {
    "word": str,
    "lower": normalised,
    "shape": _shape,
    **{f"prefix{n}": functools.partial(_affix, slice(n)) for n in range(1, 5)},
    **{f"suffix{n}": functools.partial(_affix, slice(-n, None)) for n in range(1, 5)},
}
GIVEN_COLUMNS = ("pos", "chunk")
COLUMNS = (*_ATTRIBUTES, *GIVEN_COLUMNS)
# One more column, (N, 16), spells each token's start: a character is 1 to 255, and 0 fills the rest.
LETTERS, LETTER_CODES, _SPELLED = "letters", 256, 16


def token_batch(tokens: Sentences, pos: Sentences | None = None, chunks: Sentences | None = None) -> Batch:
    numbers: dict[str, int] = {}
    rows = np.fromiter(
        (numbers.setdefault(token, len(numbers)) for token in chain.from_iterable(tokens)), np.int64
    )
    columns: dict[str, Array] = {
        name: token_codes(map(attribute, numbers))[rows] for name, attribute in _ATTRIBUTES.items()
    }
    codes = np.array(list(numbers), f"U{_SPELLED}").view(np.uint32).reshape(-1, _SPELLED)
    columns[LETTERS] = np.where(codes > 0, codes % (LETTER_CODES - 1) + 1, 0).astype(np.uint8)[rows]
    for name, given in zip(GIVEN_COLUMNS, (pos, chunks), strict=True):
        if given is not None:
            columns[name] = token_codes(chain(*given))
    return Batch.unmasked(columns["word"], running_total([len(sentence) for sentence in tokens]), columns)
