"""The decoder of any CRF: its templates as tables that one kernel walks, and Viterbi on vectors of tags.

Y tags are padded to whole vectors. Scores are whole numbers, as the stored weights are.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from segmenter.models.chain import Scheme
from segmenter.models.columns import Range, read_sentence
from segmenter.models.crf.weights import Weights
from segmenter.native.arrays import Array, Bytes, Codes, Ints, Longs, aligned_zeros, running_total
from segmenter.native.hashing import Index, get, home_slot
from segmenter.native.kernel import inline, kernel
from segmenter.native.memory import array_at, on_stack, prefetch
from segmenter.native.simd import (
    LANES,
    greater_bits,
    largest,
    load,
    load_wide,
    lowest_bit,
    maximum,
    padded,
    store,
    zeros_like,
)
from segmenter.text.batch import FREE, INSIDE, JOIN, SPLIT

# A path's score is kept times _TAGS, plus the tag that it came from counted down, so one maximum finds both.
_TAGS = 256
_NEVER = -(1 << 29)
_CHUNK = 64
_PART, _SHIFT, _SLOT, _ROW = range(4)


class Scorer(NamedTuple):
    firsts: Longs  # (templates + 1, 4): each template's first part, shift, slot and row
    parts: Longs  # (parts, 5): a column, its offset and its `Range`
    shifts: Longs
    slots: Longs  # (slots, 2): each template's hash table, from a key to its n-gram's number
    weights: Array  # (rows, Y): for each n-gram, a row for each shift


class Chain(NamedTuple):
    transitions: Ints  # (Y, Y)
    leads: Ints  # (Y, Y): the most that leaving by the second tag can gain on leaving by the first
    penalties: Ints  # (4, Y): after each kind of gap, and at a sentence's end
    labels: Bytes


def new_scorer(weights: Sequence[Weights], ranges: Mapping[str, Range]) -> Scorer:
    parts = [
        [(list(ranges).index(column), offset, *ranges[column]) for column, offset in each.template.parts]
        for each in weights
    ]
    shifts = [each.template.shifts for each in weights]
    slots = [Index(each.keys, room=2).table for each in weights]
    rows = [each.values.reshape(-1, each.values.shape[2]) for each in weights]
    firsts = np.column_stack([running_total(list(map(len, each))) for each in (parts, shifts, slots, rows)])
    wide = aligned_zeros((firsts[-1, _ROW], padded(rows[0].shape[1])), np.int8)
    wide[:, : rows[0].shape[1]] = np.concatenate(rows)
    return Scorer(firsts, np.concatenate(parts), np.concatenate(shifts), np.concatenate(slots), wide)


def new_chain(scheme: Scheme, weights: Array) -> Chain:
    tags, (left, right) = len(scheme.labels), scheme.pairs.T.astype(np.int32)
    transitions = np.full((tags, padded(tags)), _NEVER, np.int32)
    transitions[left, right] = weights.astype(np.int32) * _TAGS + (_TAGS - 1 - left)
    leads = np.full_like(transitions, 2 * _NEVER)
    leads[:, :tags] = [(transitions - row).max(axis=1) for row in transitions]
    penalties, opens = np.full((4, padded(tags)), _NEVER, np.int32), scheme.labels != INSIDE
    for row, allowed in ((FREE, True), (SPLIT, opens), (JOIN, ~opens), (-1, scheme.closes != 0)):
        penalties[row, :tags] = np.where(allowed, 0, _NEVER)
    return Chain(transitions, leads, penalties, scheme.labels)


@inline
def _fill_keys(parts: Longs, values: Ints, place: int, keys: Longs) -> None:
    """The n-grams from `place` on, as `Ngrams.keys` has them."""
    keys[:] = 0
    for p in range(len(parts)):
        column, offset, size = np.uint64(parts[p, 0]), parts[p, 1], parts[p, 2]
        for n in range(len(keys)):
            i = place + offset + n
            inside = np.uint64(i) < np.uint64(len(values))
            keys[n] = keys[n] * size + (values[np.uint64(i), column] if inside else parts[p, 3 + (i >= 0)])


@inline
def score_sentence(scorer: Scorer, values: Ints, scores: Ints) -> None:
    """Look each n-gram up once, and add its weights to the unit of each of its shifts.

    The time goes in waiting for memory, so each of three passes over a chunk prefetches for the next.
    """
    firsts, size = scorer.firsts, len(values)
    keys, found = on_stack(_CHUNK, np.int64), on_stack((_CHUNK, 2), np.int64)  # a place, and its first row
    for template in range(len(firsts) - 1):
        first, end = firsts[template], firsts[template + 1]
        table, shifts = scorer.slots[first[_SLOT] : end[_SLOT]], scorer.shifts[first[_SHIFT] : end[_SHIFT]]
        parts, weights = scorer.parts[first[_PART] : end[_PART]], scorer.weights[first[_ROW] :]
        low = high = shifts[0]
        for shift in shifts:
            low, high = min(low, shift), max(high, shift)
        for chunk in range(low, size + high, _CHUNK):
            count, hits = min(_CHUNK, size + high - chunk), np.uint64(0)
            _fill_keys(parts, values, chunk, keys[:count])
            for n in range(count):
                prefetch(table, home_slot(keys[n] + 1, len(table)))
            for n in range(count):
                number = get(table, keys[n] + 1)
                found[hits, 0], found[hits, 1] = chunk + n, (number - 1) * len(shifts)
                prefetch(weights, max(found[hits, 1], 0))
                hits += np.uint64(number != 0)
            for k, shift in enumerate(shifts):
                for y in range(0, scores.shape[1], LANES):
                    for hit in range(hits):
                        i, row = found[hit, 0] - shift, found[hit, 1] + k
                        if np.uint64(i) < np.uint64(size):
                            store(scores, (i, y), load(scores, (i, y)) + load_wide(weights, (row, y)))


@kernel
def add_scores(scorer: Scorer, values: Ints, starts: Longs, scores: Ints) -> None:
    """Add each unit's score for each tag to `scores` (N, Y). `values` (N, C) has the columns."""
    for s in range(len(starts) - 1):
        score_sentence(scorer, values[starts[s] : starts[s + 1]], scores[starts[s] :])


@inline
def best_path(chain: Chain, scores: Ints, gaps: Bytes, labels: Bytes) -> None:
    """Viterbi. Each row of `scores` is replaced by the best way to each tag."""
    width, rivals, zeros = scores.shape[1], on_stack(_TAGS, np.uint64), zeros_like(scores)
    leader = count = top = 0
    for t in range(len(labels)):
        highest = zeros + _NEVER
        for y in range(0, width, LANES):
            reach = zeros + (_NEVER if t else 0)
            for tag in rivals[:count]:
                behind = (scores[t - 1, tag] & -_TAGS) - top
                reach = maximum(reach, load(chain.transitions, (tag, y)) + behind)
            total = reach + load(scores, (t, y)) * _TAGS + load(chain.penalties, (gaps[t], y))
            total += load(chain.penalties, (3, y)) * (t == len(labels) - 1)
            store(scores, (t, y), maximum(total, 2 * _NEVER))
            highest = maximum(highest, total)
        top, count = largest(highest) & -_TAGS, 0
        for y in range(width - LANES, -1, -LANES):
            bits = greater_bits(load(scores, (t, y)), zeros + (top - 1))
            leader = y + lowest_bit(bits) if bits else leader
        # A tag that trails the leader by more than it could gain is on no best path.
        for y in range(0, width, LANES):
            bits = greater_bits(load(scores, (t, y)) + load(chain.leads, (leader, y)), zeros + (top - 1))
            while bits:
                rivals[count], count, bits = y + lowest_bit(bits), count + 1, bits & bits - 1
    for t in range(len(labels) - 1, -1, -1):
        labels[t], leader = chain.labels[leader], _TAGS - 1 - (scores[t, leader] & _TAGS - 1)


@kernel
def decode_batch(
    scorer: Scorer, chain: Chain, values: Ints, gaps: Bytes, starts: Longs, scores: Ints, labels: Bytes
) -> None:
    """`scores` is scratch for the longest sentence."""
    for s in range(len(starts) - 1):
        first, end = starts[s], starts[s + 1]
        scores[: end - first] = 0
        score_sentence(scorer, values[first:end], scores)
        best_path(chain, scores, gaps[first:], labels[first:end])


@inline
def decode_characters(tables: Any, units: Codes, gaps: Bytes, labels: Bytes, scratch: int) -> None:
    """One sentence, from its code points. The memory at `scratch` has room for its scores and columns."""
    (table, types, trie), columns, scorer, chain = tables
    size, tags = len(units), scorer.weights.shape[1]
    array_at(scratch, size * (tags + columns), np.int32)[:] = 0
    scores = array_at(scratch, (size, tags), np.int32)
    values = array_at(scratch + 4 * size * tags, (size, columns), np.int32)
    read_sentence(table, types, trie, units, values)
    score_sentence(scorer, values, scores)
    best_path(chain, scores, gaps, labels)
