"""The training corpus as batches, with what is hidden from the network so that it learns to do without."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from segmenter.models.corpus import Corpus
from segmenter.models.lexicon import COLUMNS, blocks_of
from segmenter.models.neural.batching import similar_lengths, training_pieces
from segmenter.models.neural.inputs import SEGMENT_VECTORS, Rows
from segmenter.models.neural.network import Network
from segmenter.native.arrays import Bytes, Ints, Longs, code_points, ranges, running_total
from segmenter.text.alphabet import UNKNOWN
from segmenter.text.batch import INSIDE, JOIN, SPLIT, segment_bounds
from segmenter.text.phrases import phrase_keys

_PAUSES = code_points("。！？；，!?;,")


class Example(NamedTuple):
    rows: Rows
    segment_rows: Ints | None
    gaps: Bytes
    gold: Bytes
    starts: Longs


class Examples:
    def __init__(self, network: Network, corpus: Corpus, rows: Rows) -> None:
        self.network, self.rows, self.gold = network, rows, corpus.labels
        batch, bounds = corpus.batch, segment_bounds(corpus.labels)
        self.starts = training_pieces(
            batch.starts, self.gold != INSIDE, np.roll(np.isin(batch.units, _PAUSES), 1)
        )

        # A gold segment too long for the semi-CRF is forced, as a user's word would be.
        too_long = np.repeat(np.diff(bounds) > network.settings.longest, np.diff(bounds))
        self.gaps = np.where(too_long & (self.gold == INSIDE), JOIN, batch.gaps).astype(np.uint8)
        self.gaps[self.starts[:-1]] = SPLIT

        self.rare = {}
        for table in {table for table, _ in rows.lookups if table.startswith("input.")}:
            reads = [numbers for name, numbers in rows.lookups if name == table]
            self.rare[table] = np.bincount(np.concatenate(reads)) <= len(reads)

        # As with a lexicon, a table that holds all of the training words would be trusted blindly.
        self.blocks = np.repeat(blocks_of(corpus), batch.lengths)
        if phrases := network.inputs.phrases.get(SEGMENT_VECTORS):
            seen = np.zeros(len(phrases), np.int64)
            np.bitwise_or.at(
                seen, phrases.index.rows(phrase_keys(rows.codes, bounds)), 1 << self.blocks[bounds[:-1]]
            )
            self.seen_in = seen

    def epoch(self, generator: np.random.Generator) -> Iterator[tuple[Example, float]]:
        """Each batch, and the share of the epoch that is done after it."""
        lengths = np.diff(self.starts)
        groups = similar_lengths(lengths, self.network.settings.batch_units, generator)
        for number, group in enumerate(groups, 1):
            yield self._example(self.starts[group], lengths[group], generator), number / len(groups)

    def _example(self, firsts: Longs, lengths: Longs, generator: np.random.Generator) -> Example:
        settings, units, starts = self.network.settings, ranges(firsts, lengths), running_total(lengths)
        rows = self.rows.at(units)
        without_lexicon = np.repeat(generator.random(len(lengths)) < settings.lexicon_dropout, lengths)
        for table, numbers in rows.lookups:
            if table.removeprefix("input.") in COLUMNS:
                numbers[without_lexicon] = 0
            elif table in self.rare:
                numbers[
                    self.rare[table][numbers] & (generator.random(len(units)) < settings.rare_dropout)
                ] = UNKNOWN
        segment_rows = self.network.segment_rows(rows, starts)
        if segment_rows is not None:
            hiding = generator.random(len(units)) < settings.hide_segments
            segment_rows[(self.seen_in[segment_rows] == 1 << self.blocks[units]) & hiding] = 0
        return Example(rows, segment_rows, self.gaps[units], self.gold[units], starts)
