"""The tuned decoder of `lexicon-crf`. `layout` builds its tables.

A sentence goes through in chunks that fit the first-level cache, in passes that each do one kind of
work, so that the processor overlaps their reads and seldom has a branch to guess.
"""

from typing import Any, NamedTuple

import numpy as np

from segmenter.models.chain import BEGIN, LAST, MIDDLE, SINGLE
from segmenter.models.lexicon import LENGTHS, LONGEST, note_word
from segmenter.native.arrays import Array, Bytes, Codes, Longs
from segmenter.native.hashing import KEY, VALUE, edge, find, home_slot
from segmenter.native.kernel import inline, kernel
from segmenter.native.memory import bytes_of, from_index, on_stack, prefetch
from segmenter.native.perfect_hash import perfect_slot
from segmenter.native.simd import greater_bits, lane, load_four, maximum, shuffle
from segmenter.text.alphabet import END, START, TYPES
from segmenter.text.batch import FREE, JOIN, PLAIN, SPLIT, Batch

# A character's row: its weights as a unigram at shifts -2..2, its type, and its weights with each
# length in each of the lexicon's six columns. Weights come in fours, one for each tag.
TYPE, WITH_LENGTH, CHARACTER_ROW = 5, 6, 48
# The shared weights: three types together, and then each source's three lengths together.
LENGTH_TRIPLES = TYPES**3
SHARED = LENGTH_TRIPLES + 2 * LENGTHS**3
# A bigram's entry is 32 bytes: its key, its value as a node of the lexicon's trie, and its weights.
BIGRAM_ENTRY, BIGRAM_WEIGHTS = 32, 16

_CHUNK = 384
_WINDOW = _CHUNK + 2 * LONGEST
# What each kind of gap adds to the tags after it. No unit's scores can make up for it.
_PENALTIES = np.zeros((3, 4), np.int32)
_PENALTIES[SPLIT, [MIDDLE, LAST]] = _PENALTIES[JOIN, [SINGLE, BEGIN]] = -(1 << 24)
# The tag before each tag, for each of its two choices, in two bits each.
_BEFORE = sum(tag << 2 * i for i, tag in enumerate([SINGLE, LAST] * 2 + [BEGIN, MIDDLE] * 2))


class Tables(NamedTuple):
    symbols: Array  # (code points,)
    characters: Array  # (C, CHARACTER_ROW, 4)
    shared: Array  # (SHARED + 2, 4), and last the transitions into each tag from its first and second choice
    pilots: Array  # of the bigrams' perfect hash
    bigrams: Longs  # (slots, 4); slot 0 is empty
    trie: Longs  # (slots, 2): the lexicon past each word's second character


@inline
def bigram_key(first: int, second: int) -> int:
    return (np.int64(first) << 16 | np.int64(second)) + 1  # type: ignore[return-value]


@inline
def child_bit(symbol: int) -> int:
    """A node's value has a bit for each source that ends a word there, and this one for each child."""
    return 4 << (np.int64(symbol) * 40503 & 0xFFFF) * 60 // 0x10000  # type: ignore[return-value]


@inline
def third_edge(trie: Longs, slot: int, symbol: int) -> int:
    """A bigram's node is named past the trie's own slots."""
    return edge(len(trie) + slot, symbol)


@inline
def _find_bigrams(tables: Tables, symbols: Array, slots: Array) -> None:
    bigrams, pilots = tables.bigrams, tables.pilots
    for j in range(len(symbols) - 1):
        prefetch(pilots, home_slot(bigram_key(symbols[j], symbols[j + 1]), len(pilots)))
    for j in range(len(symbols) - 1):
        slots[j] = perfect_slot(pilots, len(bigrams), bigram_key(symbols[j], symbols[j + 1]))
        prefetch(bigrams, slots[j])
    for j in range(len(symbols) - 1):
        slots[j] *= bigrams[slots[j], KEY] == bigram_key(symbols[j], symbols[j + 1])


@inline
def _find_words(tables: Tables, symbols: Array, slots: Array, lengths: Bytes) -> None:
    """Fill the lexicon's columns. Only the few bigrams that may go on to a longer word reach the trie."""
    trie, hopeful, count = tables.trie, on_stack(_WINDOW, np.uint32), np.uint64(0)
    before = 0
    for j in range(len(symbols) - 2):
        value = tables.bigrams[slots[j], VALUE]
        for source in range(2):
            column = 3 * source
            lengths[j, column], lengths[j, column + 1] = value >> source & 1, before >> source & 1
            lengths[j, column + 2] = 0
        before = value
        hopeful[count] = j
        count += np.uint64(value & child_bit(symbols[j + 2]) != 0)
    keys, depth = on_stack(_WINDOW, np.int64), 2
    for k in range(count):
        keys[k] = third_edge(trie, slots[hopeful[k]], symbols[hopeful[k] + 2])
    # All go one character deeper together, so that their reads overlap.
    while count:
        for k in range(count):
            prefetch(trie, home_slot(keys[k], len(trie)))
        waiting, count = count, np.uint64(0)
        for k in range(waiting):
            start, last, node = hopeful[k], hopeful[k] + depth, find(trie, keys[k])
            value = trie[np.uint64(node), VALUE]
            for source in range(2):
                if value >> source & 1:
                    note_word(lengths, start, last, 3 * source)
            following = symbols[min(last + 1, len(symbols) - 1)]
            hopeful[count], keys[count] = start, edge(node, following)
            count += np.uint64((value & child_bit(following) != 0) & (last + 2 < len(symbols)))
        depth += 1


@inline
def _tag_scores(tables: Tables, symbols: Array, slots: Array, lengths: Bytes, types: int) -> Any:
    """The four tags' scores for `symbols[2]`."""
    characters, entries, shared = (
        bytes_of(tables.characters),
        bytes_of(tables.bigrams),
        bytes_of(tables.shared),
    )
    scores = load_four(shared, 4 * types)
    for k in range(5):
        scores += load_four(characters, 4 * (CHARACTER_ROW * symbols[k] + k))
    for k in range(4):
        scores += load_four(entries, BIGRAM_ENTRY * slots[k] + BIGRAM_WEIGHTS + 4 * k)
    for source in range(2):
        triple: Any = source
        for column in range(3 * source, 3 * source + 3):
            length = np.int64(lengths[2, column])
            scores += load_four(
                characters, 4 * (CHARACTER_ROW * symbols[2] + WITH_LENGTH + column * LENGTHS + length)
            )
            triple = triple * LENGTHS + length
        scores += load_four(shared, 4 * (LENGTH_TRIPLES + triple))
    return scores


@inline
def decode_sentence(tables: Tables, units: Codes, gaps: Bytes, labels: Bytes) -> None:
    """Viterbi over one sentence, on vectors of the four tags.

    Each tag can follow only two others. Which was better is one bit, and waits in the label before it.
    """
    symbols, slots = on_stack(_WINDOW, np.uint16), on_stack(_WINDOW, np.uint32)
    types, lengths = on_stack(_WINDOW, np.uint8), on_stack((_WINDOW, 6), np.uint8)
    after_first, after_second = load_four(tables.shared, SHARED), load_four(tables.shared, SHARED + 1)
    best = reach = load_four(_PENALTIES, FREE)
    for first in range(0, len(units), _CHUNK):
        size = min(_CHUNK, len(units) - first)
        # A word may reach into the chunk from either side, and a sentence has two symbols beyond each end.
        left, right = min(LONGEST, first + 2), min(LONGEST, len(units) - first - size + 2)
        window = symbols[: left + size + right]
        for j in range(len(window)):
            k = first - left + j
            window[j] = START if k < 0 else END if k >= len(units) else tables.symbols[units[np.uint64(k)]]
            types[j] = tables.characters[window[j], TYPE, 0]
        _find_bigrams(tables, window, slots)
        _find_words(tables, window, slots, lengths)

        reach -= max(lane(reach, SINGLE), lane(reach, MIDDLE))  # Keeps 32 bits enough for any line.
        for j in range(size):
            at, i = np.uint64(left - 2 + j), np.uint64(first + j)
            near = from_index(types, at)
            triple = (near[1] * TYPES + near[2]) * TYPES + near[3]
            scores = _tag_scores(
                tables, from_index(symbols, at), from_index(slots, at), from_index(lengths, at), triple
            )
            best = reach + (scores + load_four(_PENALTIES, gaps[i]))
            one = shuffle(best, (SINGLE, SINGLE, BEGIN, BEGIN)) + after_first
            other = shuffle(best, (LAST, LAST, MIDDLE, MIDDLE)) + after_second
            reach, labels[i] = maximum(one, other), greater_bits(other, one)

    tag = LAST if lane(best, LAST) > lane(best, SINGLE) else SINGLE
    for k in range(len(units) - 1, 0, -1):
        labels[np.uint64(k)] = tag <= BEGIN
        tag = _BEFORE >> 4 * tag + 2 * (labels[np.uint64(k - 1)] >> tag & 1) & 3
    if len(units):
        labels[0] = PLAIN


@kernel
def _decode_batch(tables: Tables, units: Codes, gaps: Bytes, starts: Longs, labels: Bytes) -> None:
    for sentence in range(len(starts) - 1):
        first = starts[sentence]
        decode_sentence(tables, units[first : starts[sentence + 1]], gaps[first:], labels[first:])


class Predictor(NamedTuple):
    tables: Tables

    def decode(self, batch: Batch) -> Bytes:
        labels = np.empty(len(batch.units), np.uint8)
        _decode_batch(self.tables, batch.units, batch.gaps, batch.starts, labels)
        return labels

    def sentence_decoder(self) -> tuple[Any, Tables]:
        return decode_sentence, self.tables
