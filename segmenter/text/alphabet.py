"""A model's view of characters: which it folds together, and the number and type of each."""

import string
import sys
from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.formats.model_file import Arrays
from segmenter.native.arrays import Array, Bytes, Codes, code_points, from_code_points
from segmenter.text.properties import ALPHABETIC, matching

Fold = Literal["width", "digits", "letters", "traditional"]

# Symbols that no character of the training text has. An unseen mark or letter is not an unseen hanzi.
UNKNOWN, START, END, UNKNOWN_MARK, UNKNOWN_LETTER, UNKNOWN_DIGIT = range(6)
RESERVED = 6
MOST_SYMBOLS = 1 << 16

OTHER, EDGE, PUNCTUATION, LETTER, DIGIT, NUMERAL, DATE = range(7)
TYPES = 7
_RESERVED_TYPES = [OTHER, EDGE, EDGE, PUNCTUATION, LETTER, DIGIT]
_NUMERALS = "〇○零一二三四五六七八九十百千万亿两"
_DATES = "年月日时分秒"


class Alphabet:
    """Maps each code point to a symbol, a small number that indexes a model's weights."""

    def __init__(self, codes: Codes, symbols: Array, types: Bytes) -> None:
        self.types = types
        self.table = np.zeros(sys.maxunicode + 1, np.uint16)
        self.table[codes] = symbols

    def __len__(self) -> int:
        return len(self.types)

    @classmethod
    def learn(
        cls, units: Codes, folds: Sequence[Fold], min_count: int = 1, also: Codes | None = None
    ) -> "Alphabet":
        """Number a text's folded characters, commonest first, and after them those of `also`."""
        folded = _folding(folds)
        generic = np.zeros(len(folded), np.uint16)
        generic[matching(r"[\p{P}\p{S}]")] = UNKNOWN_MARK
        generic[matching(ALPHABETIC)] = UNKNOWN_LETTER
        generic[matching(r"\d")] = UNKNOWN_DIGIT
        counts = np.bincount(folded[units], minlength=len(folded))
        wanted = counts >= min_count
        if also is not None:
            wanted[folded[also]] = True
        known = np.flatnonzero(wanted)
        known = known[np.argsort(-counts[known], kind="stable")][: MOST_SYMBOLS - RESERVED]

        types = np.array(_RESERVED_TYPES, np.uint8)[generic[known]]
        types[np.isin(known, code_points(_NUMERALS))] = NUMERAL
        types[np.isin(known, code_points(_DATES))] = DATE
        generic[known] = np.arange(len(known)) + RESERVED
        symbols = generic[folded]
        codes = np.flatnonzero(symbols).astype(np.uint32)
        return cls(codes, symbols[codes], np.append(_RESERVED_TYPES, types).astype(np.uint8))

    def to_arrays(self) -> dict[str, Array]:
        codes = np.flatnonzero(self.table).astype(np.uint32)
        return {"alphabet.codes": codes, "alphabet.symbols": self.table[codes], "alphabet.types": self.types}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Alphabet":
        types = arrays.take("alphabet.types", np.uint8, (None,), below=TYPES)
        arrays.require(RESERVED <= len(types) <= MOST_SYMBOLS, "alphabet.types")
        codes = arrays.take("alphabet.codes", np.uint32, (None,), below=sys.maxunicode + 1)
        return cls(codes, arrays.take("alphabet.symbols", np.uint16, codes.shape, below=len(types)), types)


def _folding(folds: Iterable[Fold]) -> Codes:
    """For each code point, the one that stands for it."""
    table = np.arange(sys.maxunicode + 1, dtype=np.uint32)
    if "width" in folds:
        table[ord("！") : ord("～") + 1] = np.arange(ord("!"), ord("~") + 1)
    if "traditional" in folds:
        traditional, simplified = _simplifications()
        table[traditional] = simplified
    if "digits" in folds:
        table[matching(r"\d")] = ord("0")
    if "letters" in folds:
        table[np.isin(table, code_points(string.ascii_letters))] = ord("a")
    return table


def _simplifications() -> tuple[Codes, Codes]:
    """Traditional characters and quotation marks, and one simplified character for each."""
    try:
        import opencc
    except ImportError:
        raise SegmenterError(
            "training with 'traditional' in 'fold' needs OpenCC: pip install opencc"
        ) from None
    han = from_code_points(np.r_[0x3400:0xA000, 0xF900:0xFB00, 0x20000:0x2FA20])
    converted = "\n".join(han)
    for standard in ("tw2s", "hk2s"):
        converted = opencc.OpenCC(standard).convert(converted)
    pairs = [(old, new) for old, new in zip(han, converted.split("\n"), strict=True) if len(new) == 1]
    pairs += zip("「」『』﹐﹑﹔﹕﹖﹗‧", "“”‘’,、;:?!·", strict=True)
    old, new = (code_points("".join(side)) for side in zip(*pairs, strict=True))
    return old, new
