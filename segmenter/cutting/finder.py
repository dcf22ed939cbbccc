"""The way through for entities: from tokens or raw text, by a model, to labelled spans."""

import functools
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise
from typing import Any

import numpy as np

from segmenter.bundled.catalogue import OPEN_MODEL
from segmenter.cutting.engine import Engine
from segmenter.cutting.scan import Rules, new_rules, scan, scan_sentence
from segmenter.formats.conll import Span
from segmenter.models.protocol import InlinedFinder
from segmenter.models.trained import Trained, load_bundled
from segmenter.native.arrays import Bytes, Codes, Ints, Longs, pack, running_total
from segmenter.native.kernel import Kernel, kernel
from segmenter.native.memory import on_stack
from segmenter.native.threads import in_groups
from segmenter.text.batch import FREE, INSIDE, JOIN, PLAIN, SPLIT, Batch
from segmenter.text.sentences import LONGEST_SENTENCE, SENTENCE, token_sentences
from segmenter.text.tokens import Sentences, token_batch

# An entity's start, its end, and its type's number.
Found = list[list[int]]


class Finder:
    def __init__(self, trained: Trained) -> None:
        self.trained, self.units = trained, trained.header.get("units", "tokens")
        self._rules = new_rules(True, "traditional" in trained.header["config"]["fold"])

    def __reduce__(self) -> tuple[type, tuple[Trained]]:
        return Finder, (self.trained,)

    def tag(self, sentences: Sentences, pos: Sentences | None, chunks: Sentences | None) -> list[list[Span]]:
        """Each sentence's entities, counted in its tokens."""
        firsts = running_total([len(tokens) for tokens in sentences])
        if self.units == "characters":
            units, bounds = pack([token or " " for token in chain.from_iterable(sentences)])
            owners = np.repeat(np.arange(firsts[-1], dtype=np.int32), np.diff(bounds))
            batch = Batch(units, bounds[firsts], owners, np.full(len(units), JOIN, np.uint8))
            batch.gaps[bounds[:-1]] = FREE
        else:
            batch = token_batch(sentences, pos, chunks)
        found, types = self._entities(batch), self.trained.entity_types
        shares = pairwise(np.searchsorted([start for start, _, _ in found], firsts).tolist())
        return [
            [Span(start - first, end - first, types[kind]) for start, end, kind in found[low:high]]
            for first, (low, high) in zip(firsts.tolist(), shares, strict=False)
        ]

    def find(self, text: str) -> Iterator[Span]:
        """The entities of raw text, counted in its code points. It goes through a little at a time."""
        types = self.trained.entity_types
        if self.units == "characters":
            done = 0
            for sentences in in_groups(SENTENCE.findall(text)):
                codes, bounds = pack(sentences)
                for start, end, kind in self._in_raw(codes, bounds):
                    yield Span(done + start, done + end, types[kind])
                done += len(codes)
            return
        for group in in_groups(self._words(text) if self.units == "Chinese words" else token_sentences(text)):
            tokens = [[text[start:end] for start, end in places] for places in group]
            for places, spans in zip(group, self.tag(tokens, None, None), strict=True):
                yield from (Span(places[start][0], places[end - 1][1], label) for start, end, label in spans)

    @functools.cached_property
    def _in_raw(self) -> Callable[[Codes, Longs], Found]:
        """One call of a kernel if the model allows. On a sentence, several cost more than the decoding."""
        model, rules = self.trained.model, self._rules
        if not isinstance(model, InlinedFinder):
            return lambda codes, bounds: self._entities(scan(rules, codes, bounds))
        decode, tables, room = model.entity_decoder()
        way, size = (rules, decode, tables), LONGEST_SENTENCE * room
        call = _find_all.loaded(way, *pack([]), np.empty(0, np.uint8), np.empty((0, 3), np.int32)).call

        def find(codes: Codes, bounds: Longs) -> Found:
            found = np.empty((len(codes), 3), np.int32)
            return found[: call(way, codes, bounds, np.empty(size, np.uint8), found)].tolist()

        return find

    @functools.cached_property
    def _cutter(self) -> Engine:
        return Engine(load_bundled(OPEN_MODEL))

    def _words(self, text: str) -> Iterator[Sequence[Sequence[int]]]:
        for match in SENTENCE.finditer(text):
            starts, ends, _ = self._cutter.spans(*pack([match[0]]))
            yield (np.column_stack([starts, ends]) + match.start()).tolist()

    def _entities(self, batch: Batch) -> Found:
        """Outside an entity each unit stands alone, so the model cannot be told to join. That comes after."""
        gaps = np.empty_like(batch.gaps)
        _loosen(batch.units, batch.offsets, batch.gaps, batch.starts, gaps)
        labels = self.trained.model.decode(
            Batch(batch.units, batch.starts, batch.offsets, gaps, batch.columns)
        )
        found = np.empty((len(labels), 3), np.int32)
        return found[: _spans(labels, batch.gaps, batch.offsets, found)].tolist()


@kernel
def _loosen(units: Codes, offsets: Ints, given: Bytes, starts: Longs, gaps: Bytes) -> None:
    """Split only at white space, and not between two Latin words, as in a name. An entity may hold marks."""
    for i in range(len(gaps)):
        spaced = given[i] == SPLIT and offsets[i] > offsets[i - 1] + 1
        gaps[i] = SPLIT if spaced and max(units[i - 1], units[i]) > 0x24F else FREE
    for first in starts:
        if first < len(gaps):
            gaps[first] = SPLIT


@kernel
def _spans(labels: Bytes, gaps: Bytes, offsets: Ints, found: Ints) -> int:
    """Write each entity, grown to take in whatever is joined to its ends, and return their count."""
    count = end = 0
    for i in range(len(labels)):
        if labels[i] > PLAIN and i >= end:
            start, end = i, i + 1
            while gaps[start] == JOIN:
                start -= 1
            while end < len(labels) and (labels[end] == INSIDE or gaps[end] == JOIN):
                end += 1
            found[count, 0], found[count, 1] = offsets[start], offsets[end - 1] + 1
            found[count, 2] = labels[i] - PLAIN - 1
            count += 1
    return count


@Kernel
def _find_all(way: tuple[Rules, Any, Any], codes: Codes, bounds: Longs, scratch: Bytes, found: Ints) -> int:
    """What `scan` and `Finder._entities` do, a sentence at a time."""
    (rules, decode, tables), count = way, 0
    units, flags = on_stack(LONGEST_SENTENCE, np.uint32), on_stack(LONGEST_SENTENCE, np.uint32)
    offsets, labels = on_stack(LONGEST_SENTENCE, np.int32), on_stack(LONGEST_SENTENCE, np.uint8)
    given, gaps = on_stack(LONGEST_SENTENCE, np.uint8), on_stack(LONGEST_SENTENCE, np.uint8)
    for s in range(len(bounds) - 1):
        size, _ = scan_sentence(rules, codes, bounds[s], bounds[s + 1], units, flags, offsets, given)
        _loosen(units, offsets, given, bounds[:1], gaps[:size])
        decode(tables, units[:size], gaps, labels[:size], np.int64(scratch.ctypes.data))
        count += _spans(labels[:size], given, offsets, found[count:])
    return count
