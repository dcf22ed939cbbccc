"""The rules on each side of a model: from code points to a batch, and from its labels to words' places."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from segmenter.cutting.rules.addresses import mark_addresses
from segmenter.cutting.rules.codes import mark_codes
from segmenter.cutting.rules.graphemes import mark_graphemes
from segmenter.cutting.rules.invisibles import hide_invisibles, restore_invisibles
from segmenter.cutting.rules.letters import mark_letters
from segmenter.cutting.rules.numbers import mark_numbers
from segmenter.cutting.rules.punctuation import mark_punctuation, mark_signs, settle_dots
from segmenter.cutting.rules.user_words import Words, amend, mark_user_words
from segmenter.native.arrays import Array, Bytes, Codes, Ints, Longs
from segmenter.native.kernel import inline, kernel
from segmenter.text.batch import FREE, INSIDE, SPLIT, Batch
from segmenter.text.forms import SIMPLIFIED, USUAL, form_of, simplify_pair
from segmenter.text.properties import (
    ADDRESS_MARK,
    CLUSTERING,
    DIGIT,
    INVISIBLE,
    LATIN,
    LETTER,
    LINK,
    PAIRED,
    PUNCTUATION,
    RAISED,
    SPACE,
    UNUSUAL,
    character_tables,
)


class Rules(NamedTuple):
    properties: Array
    forms: Longs
    built_in: bool
    level: int  # of `forms`, at which the model reads


class Spans(NamedTuple):
    """Words as offsets into a text. Sentence i has those from `firsts[i]` up to `firsts[i + 1]`."""

    starts: Ints
    ends: Ints
    firsts: Longs


@dataclass(frozen=True, kw_only=True)
class Scanned(Batch):
    seen: Longs  # (S,): the flags of each sentence's characters, together


def new_rules(built_in: bool, simplified: bool = False) -> Rules:
    return Rules(*character_tables(), built_in, SIMPLIFIED if simplified else USUAL)


@inline
def scan_sentence(
    rules: Rules, codes: Codes, begin: int, end: int, units: Codes, flags: Array, offsets: Ints, gaps: Bytes
) -> tuple[Any, int]:
    """Fill the four arrays from `codes[begin:end]`. Returns the number of units, and all the flags seen."""
    count, gap, seen = np.uint64(0), SPLIT, 0
    special = SPACE | (UNUSUAL << rules.level) * rules.built_in
    for i in range(begin, end):
        code = codes[np.uint64(i)]
        flag = rules.properties[code]
        if flag & special:
            if flag & SPACE:
                gap = SPLIT
                continue
            code = np.uint32(form_of(rules.forms, code, rules.level))
            flag = rules.properties[code]
        units[count], flags[count], offsets[count], gaps[count] = code, flag, i, gap
        count, gap, seen = count + np.uint64(1), FREE, seen | flag
    size: Any = np.int64(count)
    seen *= rules.built_in
    if seen & CLUSTERING:
        mark_graphemes(flags[:size], gaps)
    if seen & INVISIBLE:
        size = hide_invisibles(size, units, flags, offsets, gaps)
    units, flags = units[:size], flags[:size]
    for i in range(size - 1 if seen & PAIRED and rules.level == SIMPLIFIED else 0):
        if (flags[i] | flags[i + 1]) & PAIRED and gaps[i + 1] != SPLIT:
            simplify_pair(rules.forms, units, i)
    if seen & LETTER:
        mark_letters(units, flags, gaps)
    if seen & DIGIT:
        mark_numbers(units, flags, gaps)
    if seen & (LATIN | RAISED | LINK):
        mark_codes(units, flags, gaps)
    if seen & ADDRESS_MARK:
        mark_addresses(units, gaps)
    if seen & PUNCTUATION:
        mark_punctuation(units, flags, offsets, gaps)
    if seen & LINK:
        mark_signs(units, flags, offsets, gaps)
    return size, seen


@inline
def place_words(
    rules: Rules, seen: int, codes: Codes, end: int, offsets: Ints, labels: Bytes, starts: Ints, ends: Ints
) -> int:
    """Write where each word of a sentence starts and ends, and return their count.

    `starts` has a spare item.
    """
    count = np.uint64(0)
    for i in range(np.uint64(len(labels))):
        starts[count] = offsets[i]
        count += np.uint64(labels[i] != INSIDE)
        ends[count - np.uint64(1)] = offsets[i] + 1
    words: Any = np.int64(count)
    return (
        restore_invisibles(rules.properties, codes, end, words, starts, ends) if seen & INVISIBLE else words
    )


@kernel
def _scan_all(
    rules: Rules, codes: Codes, bounds: Longs, units: Codes, flags: Array, offsets: Ints, gaps: Bytes,
    starts: Longs, seen: Longs,
) -> None:  # fmt: skip
    at = starts[0] = 0
    for line in range(len(seen)):
        size, seen[line] = scan_sentence(
            rules, codes, bounds[line], bounds[line + 1], units[at:], flags, offsets[at:], gaps[at:]
        )
        at = starts[line + 1] = at + size


def scan(rules: Rules, codes: Codes, bounds: Longs) -> Scanned:
    """The batch whose sentence i is `codes[bounds[i]:bounds[i + 1]]`."""
    # Of the flags, only the longest sentence's worth is touched.
    units, flags, offsets = np.empty_like(codes), np.empty_like(codes), np.empty(len(codes), np.int32)
    gaps, starts, seen = np.empty(len(codes), np.uint8), np.empty_like(bounds), np.empty_like(bounds[1:])
    _scan_all(rules, codes, bounds, units, flags, offsets, gaps, starts, seen)
    size = starts[-1]
    return Scanned(units[:size], starts, offsets[:size], gaps[:size], seen=seen)


@kernel
def mark_all(words: Words, codes: Codes, offsets: Ints, gaps: Bytes, starts: Longs) -> None:
    for line in range(len(starts) - 1):
        mark_user_words(words, codes, offsets[starts[line] :], gaps[starts[line] : starts[line + 1]])


@kernel
def settle_all(units: Codes, gaps: Bytes, starts: Longs, seen: Longs, labels: Bytes) -> None:
    for line in range(len(seen)):
        if seen[line] & LINK:
            settle_dots(units[starts[line] : starts[line + 1]], gaps[starts[line] :], labels[starts[line] :])


@kernel
def amend_all(
    words: Words, codes: Codes, units: Codes, offsets: Ints, gaps: Bytes, starts: Longs, labels: Bytes
) -> None:
    for line in range(len(starts) - 1):
        first = starts[line]
        amend(words, codes, units[first:], offsets[first:], gaps[first:], labels[first : starts[line + 1]])


@kernel
def _place_all(
    rules: Rules,
    codes: Codes,
    bounds: Longs,
    offsets: Ints,
    starts: Longs,
    seen: Longs,
    labels: Bytes,
    spans: Spans,
) -> None:
    at = spans.firsts[0] = 0
    for line in range(len(seen)):
        own, places = labels[starts[line] : starts[line + 1]], offsets[starts[line] :]
        at += place_words(
            rules, seen[line], codes, bounds[line + 1], places, own, spans.starts[at:], spans.ends[at:]
        )
        spans.firsts[line + 1] = at


def spans_of(rules: Rules, codes: Codes, bounds: Longs, batch: Scanned, labels: Bytes) -> Spans:
    spans = Spans(np.empty(len(codes) + 1, np.int32), np.empty(len(codes), np.int32), np.empty_like(bounds))
    _place_all(rules, codes, bounds, batch.offsets, batch.starts, batch.seen, labels, spans)
    return Spans(spans.starts[: spans.firsts[-1]], spans.ends[: spans.firsts[-1]], spans.firsts)
