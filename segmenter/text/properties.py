"""The Unicode properties that the rules ask about, as one table of bit flags by code point."""

import functools
import sys

import numpy as np

from segmenter.native.arrays import Array, from_code_points
from segmenter.native.cache import cached, fingerprint
from segmenter.native.hashing import KEY
from segmenter.text.forms import NARROW, SIMPLIFIED, USUAL, form_tables, unpacked

SPACE, DIGIT, LETTER, EMOJI = 1, 2, 4, 8
# Classes of UAX #29, for grapheme clusters.
CONTROL, EXTEND, JOINER, SPACING_MARK, PREPEND, FLAG_HALF, PICTOGRAPH = (1 << bit for bit in range(4, 11))
JAMO_L, JAMO_V, JAMO_T, SYLLABLE_LV, SYLLABLE_LVT = (1 << bit for bit in range(11, 16))
CONSONANT, LINKER, CONJUNCT_EXTEND = (1 << bit for bit in range(16, 19))
CLUSTERING = (1 << 19) - EMOJI
ADDRESS_MARK, PUNCTUATION, INVISIBLE, RAISED, LATIN, LINK, PAIRED = (1 << bit for bit in range(19, 26))
# Whether each of `forms`' levels changes the character.
UNUSUAL = 1 << 26

ALPHABETIC = r"[[\p{L}]--[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Yi}\p{Tangut}\p{Nushu}]]"

_PATTERNS = {
    DIGIT: r"\d",
    LETTER: ALPHABETIC,
    EMOJI: r"\p{Emoji_Modifier}|\u20e3",
    CONTROL: r"[\p{GCB=Control}\r\n]",
    EXTEND: r"\p{GCB=Extend}",
    JOINER: r"\p{GCB=ZWJ}",
    SPACING_MARK: r"\p{GCB=SpacingMark}",
    PREPEND: r"\p{GCB=Prepend}",
    FLAG_HALF: r"\p{GCB=Regional_Indicator}",
    PICTOGRAPH: r"\p{Extended_Pictographic}",
    JAMO_L: r"\p{GCB=L}",
    JAMO_V: r"\p{GCB=V}",
    JAMO_T: r"\p{GCB=T}",
    SYLLABLE_LV: r"\p{GCB=LV}",
    SYLLABLE_LVT: r"\p{GCB=LVT}",
    CONSONANT: r"\p{InCB=Consonant}",
    LINKER: r"\p{InCB=Linker}",
    CONJUNCT_EXTEND: r"\p{InCB=Extend}",
    ADDRESS_MARK: r"[.:@]",
    PUNCTUATION: r"[[\p{P}\p{Sm}^`＾｀]--[%％‰·]]",
    INVISIBLE: r"\p{Default_Ignorable_Code_Point}",
    RAISED: r"[²³¹\u2070-\u209c]",
    LATIN: r"[[\p{Latin}\p{Greek}]&&\p{L}]",
    LINK: r"[-_·－＿]",
}
# The rest of Unicode is ideographs, private use or unassigned, and has none of these properties.
_SEARCHED = [(0, 0x3400), (0x4DC0, 0x4E00), (0xA000, 0xD800), (0xF900, 0x20000), (0xE0000, 0xE1000)]


def matching(pattern: str) -> Array:
    """The code points, other than ideographs, that a one-character pattern of `regex` matches."""
    import regex

    codes, text = _searched()
    runs = regex.finditer(f"(?:{pattern})+", text, regex.VERSION1)
    return np.concatenate([codes[run.start() : run.end()] for run in runs])


@functools.cache
def _searched() -> tuple[Array, str]:
    codes = np.concatenate([np.arange(*bounds, dtype=np.uint32) for bounds in _SEARCHED])
    return codes, from_code_points(codes)


@functools.cache
def character_tables() -> tuple[Array, Array]:
    """Each code point's flags, and the table of forms."""
    flags, forms = cached(fingerprint(__name__), _tables)
    return np.asarray(flags), np.asarray(forms)


def _tables() -> tuple[Array, Array]:
    flags, (forms, paired) = np.zeros(sys.maxunicode + 1, np.uint32), form_tables()
    flags[paired] = PAIRED
    for flag, pattern in _PATTERNS.items():
        flags[matching(pattern)] |= flag
    flags[[code for code in range(0x3001) if chr(code).isspace()]] |= SPACE
    keys, packed = forms[(forms[:, KEY] > 0) & (forms[:, KEY] <= len(flags))].T
    for level in (USUAL, SIMPLIFIED, NARROW):
        flags[keys[unpacked(packed, level) != keys - 1] - 1] |= UNUSUAL << level
    return flags, forms
