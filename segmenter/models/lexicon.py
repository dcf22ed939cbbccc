"""Known words, and what they say of each character: the longest that starts at, ends at and covers it."""

import functools
from collections.abc import Sequence

import numpy as np

from segmenter.formats.model_file import Arrays
from segmenter.models.corpus import Corpus
from segmenter.native.arrays import Array, Ints, Longs, pack, ranges, running_total
from segmenter.native.hashing import KEY, ROOT, VALUE, build_trie, edge, find
from segmenter.native.kernel import inline, kernel
from segmenter.text.alphabet import Alphabet
from segmenter.text.batch import segment_bounds
from segmenter.text.word_trie import words_within

OWN, OUTSIDE = 1, 2
# A model of words merges its lists into `outside`. One of entities keeps each apart.
SOURCES = ("own", "outside", *(f"outside{number}" for number in range(2, 16)))
ROLES = ("start", "end", "cover")
COLUMNS = tuple(f"{source}.{role}" for source in SOURCES for role in ROLES)
OUTSIDE_COLUMNS = COLUMNS[len(ROLES) :]
LONGEST = 12
# No word; or one of 2, 3, 4, 5, or 6 and more characters. A word of one character is a `cover` of 1.
LENGTHS = 6
BLOCKS = 10
_BLOCK_BIT = 1 << len(SOURCES)


class Lexicon:
    """Words of up to LONGEST symbols, end to end, each with a bit for every source that has it."""

    def __init__(self, symbols: Array, lengths: Array, sources: Array) -> None:
        self.symbols, self.lengths, self.sources = symbols, lengths, sources
        self.starts = running_total(lengths)

    @classmethod
    def of(cls, symbols: Array, bounds: Longs, sources: Array | int, shortest: int = 2) -> "Lexicon":
        lengths = np.diff(bounds)
        kept = (lengths >= shortest) & (lengths <= LONGEST)
        chosen = symbols[ranges(bounds[:-1][kept], lengths[kept])]
        return cls(chosen, lengths[kept], np.broadcast_to(sources, lengths.shape)[kept])

    @classmethod
    def of_words(cls, words: Sequence[str], alphabet: Alphabet, sources: int, shortest: int = 2) -> "Lexicon":
        units, bounds = pack(words)
        return cls.of(alphabet.table[units], bounds, sources, shortest)

    def __add__(self, other: "Lexicon") -> "Lexicon":
        pairs = zip(
            (self.symbols, self.lengths, self.sources),
            (other.symbols, other.lengths, other.sources),
            strict=True,
        )
        return Lexicon(*map(np.concatenate, pairs))

    def distinct(self, fewest: int = 1) -> "Lexicon":
        """Each word that occurs so often, once, in sorted order, which compresses well."""
        spelled = np.zeros((len(self.lengths), LONGEST), ">u2")
        present = np.arange(LONGEST) < self.lengths[:, None]
        spelled[present] = self.symbols
        keys = np.column_stack([spelled.view(np.uint8), self.lengths.astype(np.uint8)])
        _, first, word = np.unique(
            keys.view(f"V{keys.shape[1]}").ravel(), return_index=True, return_inverse=True
        )
        sources = np.zeros(len(first), np.int64)
        np.bitwise_or.at(sources, word, self.sources)
        kept = np.bincount(word) >= fewest
        first = first[kept]
        return Lexicon(spelled[first][present[first]].astype(np.uint16), self.lengths[first], sources[kept])

    @functools.cached_property
    def trie(self) -> Longs:
        return build_trie(self.symbols, self.starts, self.sources.astype(np.int64))

    @functools.cached_property
    def source_count(self) -> int:
        return max(int(self.sources.max(initial=0)).bit_length(), 2)

    def holds(self, symbols: Array, bounds: Longs) -> Array:
        """Whether each `symbols[bounds[i]:bounds[i + 1]]` is one of the OWN words."""
        found = words_within(self.trie, OWN, symbols, bounds)
        return np.isin(bounds[:-1] << 32 | bounds[1:], found[:, 0] << 32 | found[:, 1])

    def to_arrays(self) -> dict[str, Array]:
        return {
            "lexicon.symbols": self.symbols,
            "lexicon.lengths": self.lengths.astype(np.uint8),
            "lexicon.sources": self.sources.astype(np.uint8 if self.source_count <= 8 else np.uint16),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays, alphabet: Alphabet, for_entities: bool) -> "Lexicon":
        lengths = arrays.take("lexicon.lengths", np.uint8, (None,), below=LONGEST + 1)
        arrays.require((lengths >= (1 if for_entities else 2)).all(), "lexicon.lengths")
        symbols = arrays.take("lexicon.symbols", np.uint16, (int(lengths.sum()),), below=len(alphabet))
        sources = arrays.take(
            "lexicon.sources", (np.uint8, np.uint16), lengths.shape, below=None if for_entities else 4
        )
        return cls(symbols, lengths, sources)


def blocks_of(corpus: Corpus) -> Longs:
    """Which tenth of the corpus each sentence lies in."""
    return np.arange(len(corpus)) * BLOCKS // len(corpus)


def learn_lexicon(corpus: Corpus, alphabet: Alphabet, given: Lexicon, fewest: int) -> tuple[Lexicon, Ints]:
    """The corpus's words that occur `fewest` times with the given ones, and the `own` columns to train on.

    A text's own words always match it, and a model would learn to trust them blindly. So the corpus is
    cut into consecutive blocks, and in training each block sees only the words of the others.
    """
    symbols, bounds = alphabet.table[corpus.batch.units], segment_bounds(corpus.labels)
    block_bits = _BLOCK_BIT << blocks_of(corpus)
    own = Lexicon.of(symbols, bounds, OWN | np.repeat(block_bits, corpus.batch.lengths)[bounds[:-1]])
    own = own.distinct(fewest)
    in_no_block = np.where(given.sources & OWN, _BLOCK_BIT << BLOCKS, 0)
    marked = (own + Lexicon(given.symbols, given.lengths, given.sources | in_no_block)).distinct()
    held_out = np.zeros((len(symbols), len(ROLES)), np.int32)
    _match_visible(marked.trie, symbols, corpus.batch.starts, -_BLOCK_BIT & ~block_bits, held_out)
    return Lexicon(marked.symbols, marked.lengths, marked.sources % _BLOCK_BIT), held_out


@inline
def note_word(lengths: Array, start: int, last: int, column: int) -> None:
    """Raise three columns of `lengths`, from `column` on, for a word from `start` to `last`."""
    length = min(last - start, LENGTHS - 1)
    lengths[start, column] = max(lengths[start, column], length)
    lengths[last, column + 1] = max(lengths[last, column + 1], length)
    for i in range(start + 1, last):
        lengths[i, column + 2] = max(lengths[i, column + 2], length)


@inline
def match_words(
    trie: Longs, symbols: Array, first: int, end: int, visible: int, lengths: Ints, column: int
) -> None:
    """Fill each source's columns for one sentence; or, given the `visible` bits, one source's for those."""
    for start in range(first, end):
        node = ROOT
        for last in range(start, end):
            node = find(trie, edge(node, symbols[last]))
            if trie[node, KEY] == 0:
                break
            sources, place = int(trie[node, VALUE] & visible != 0) if visible else trie[node, VALUE], column
            while sources:
                if sources & 1:
                    note_word(lengths, start, last, place)
                    lengths[start, place + 2] = max(lengths[start, place + 2], last == start)
                sources, place = sources >> 1, place + len(ROLES)


@kernel
def _match_visible(trie: Longs, symbols: Array, starts: Longs, visible: Longs, lengths: Ints) -> None:
    for sentence in range(len(visible)):
        match_words(trie, symbols, starts[sentence], starts[sentence + 1], visible[sentence], lengths, 0)
