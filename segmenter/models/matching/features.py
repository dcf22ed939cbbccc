"""From a batch to the rows of its features' embeddings."""

import numpy as np

from segmenter.models.matching.settings import Settings
from segmenter.native.arrays import Array, Ints, Longs
from segmenter.native.hashing import Index
from segmenter.text.alphabet import END, START, Alphabet
from segmenter.text.batch import Batch
from segmenter.text.windows import Margins

SEPARATE, COMBINE = 0, 1
# An unseen bigram's embeddings, one for each action before it, stay zero.
UNSEEN_ROWS = 2
SYMBOL_BITS = 16


class Features:
    """One table holds every embedding: the unseen rows, unigrams, actions, bigrams, action-bigrams.

    A feature that holds an action has two rows, and `rows` gives the first: add the action.
    """

    def __init__(self, settings: Settings, alphabet: Alphabet, bigrams: Longs) -> None:
        self.alphabet, self.bigrams, self.slots = alphabet, bigrams, settings.slots
        self.index = Index(bigrams)
        # How far back the action in each slot lies; 0 for the context features.
        self.lags = np.array([-offset if "action" in group else 0 for group, offset in self.slots], np.int64)
        sizes = {
            "unigram": len(alphabet),
            "action": 2 * len(alphabet),
            "bigram": len(bigrams),
            "action_bigram": 2 * len(bigrams) * settings.action_bigram,
        }
        self.ranges: dict[str, slice] = {}
        self.size = UNSEEN_ROWS
        for group, size in sizes.items():
            self.ranges[group] = slice(self.size, self.size + size)
            self.size += size

    @classmethod
    def learn(cls, settings: Settings, batch: Batch) -> "Features":
        alphabet = Alphabet.learn(batch.units, settings.fold)
        symbols = Margins(batch.starts, 2).spread(alphabet.table[batch.units], START, END)
        return cls(settings, alphabet, np.unique(_pairs(symbols)))

    def rows(self, batch: Batch) -> tuple[Array, Ints]:
        """The units' symbols (N,), and their features' rows (N, K)."""
        symbols, margins = self.alphabet.table[batch.units], Margins(batch.starts, 2)
        unigrams = margins.spread(symbols, START, END)
        bigrams = self.index.rows(_pairs(unigrams)) - 1
        rows = np.empty((len(symbols), len(self.slots)), np.int32)
        for slot, (group, offset) in enumerate(self.slots):
            numbers = (bigrams if "bigram" in group else unigrams)[margins.places + offset]
            step = 2 if "action" in group else 1
            rows[:, slot] = np.where(numbers < 0, 0, self.ranges[group].start + step * numbers)
        return symbols, rows


def _pairs(symbols: Longs) -> Longs:
    return symbols[:-1] << SYMBOL_BITS | symbols[1:]
