"""The one way through, on arrays: text, batch, rules, model, boundaries."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from segmenter.cutting.one_call import cut_text
from segmenter.cutting.rules.user_words import FORCED, split_banned
from segmenter.cutting.scan import new_rules, scan
from segmenter.cutting.user_trie import user_trie
from segmenter.errors import SegmenterError
from segmenter.formats.word_list import Banned, Entry
from segmenter.models.protocol import Inlined, Lexical
from segmenter.models.trained import Trained
from segmenter.native.arrays import Bytes, Codes, Ints, Longs, pack
from segmenter.native.strings import SINGLES
from segmenter.text.batch import JOIN, Batch, segment_bounds
from segmenter.text.word_trie import words_within


class Spans(NamedTuple):
    """Words as offsets into a text. Sentence i has those from `firsts[i]` up to `firsts[i + 1]`."""

    starts: Ints
    ends: Ints
    firsts: Longs


class Engine:
    """A model with its rules, user words and hints. Sentence i is `codes[bounds[i]:bounds[i + 1]]`."""

    def __init__(
        self, trained: Trained, rules: bool = True, words: Sequence[Entry] = (), hints: Sequence[str] = ()
    ) -> None:
        self.trained, self.options = trained, (bool(rules), tuple(words), tuple(hints))
        self.model = trained.model
        if hints:
            self.model = self.lexical("hints need").with_hints(hints)
        self._without_words = new_rules(bool(rules))
        self._take(words)

    def __reduce__(self) -> tuple[Any, ...]:
        return Engine, (self.trained, *self.options)

    def with_words(self, words: Sequence[Entry]) -> "Engine":
        """A copy with other user words, which shares the work of taking in the hints."""
        other = Engine(self.trained, self.options[0])
        other.model, other.options = self.model, (self.options[0], tuple(words), self.options[2])
        other._take(words)
        return other

    def _take(self, words: Sequence[Entry]) -> None:
        self._rules, self._bans = self._without_words, False
        if words:
            self._rules = new_rules(
                self.options[0], user_trie(words, lambda text: self.word_lists([text])[0])
            )
            self._bans = any(isinstance(entry, Banned) for entry in words)

    def lexical(self, purpose: str) -> Lexical:
        if isinstance(self.model, Lexical) and self.model.has_lexicon:
            return self.model
        raise SegmenterError(
            f"{purpose} a model with a lexicon: a bundled one, or one trained as 'lexicon-crf'"
        )

    def one_call(self) -> Callable[[str], list[str]] | None:
        decoder = self.model.sentence_decoder() if isinstance(self.model, Inlined) else None
        if not decoder or self._bans:
            return None
        arguments = (*decoder, self._rules, SINGLES)
        return cut_text.loaded(*arguments, 0).bound(*arguments)

    def decode(self, codes: Codes, bounds: Longs) -> tuple[Batch, Bytes]:
        batch = scan(self._rules, codes, bounds)
        labels = self.model.decode(batch)
        if self._bans:
            split_banned(self._rules.words, batch.units, batch.gaps, labels)
        return batch, labels

    def spans(self, codes: Codes, bounds: Longs, search: bool = False) -> Spans:
        """Each word; for `search`, preceded by the known words inside it, by start and then by end."""
        batch, labels = self.decode(codes, bounds)
        words = segment_bounds(labels)
        found = np.column_stack([words[:-1], words[1:]])
        if search:
            inner = self.known_words(codes, bounds, words, "search mode needs")
            owners = np.searchsorted(words, inner[:, 0], "right") - 1
            proper = (inner != found[owners]).any(axis=1)
            found = np.insert(found, owners[proper], inner[proper], axis=0)
        # The words of one sentence are not in order of their starts, but all precede the next sentence's.
        firsts = np.searchsorted(np.maximum.accumulate(found[:, 0]), batch.starts)
        return Spans(batch.offsets[found[:, 0]], batch.offsets[found[:, 1] - 1] + 1, firsts)

    def known_words(self, codes: Codes, bounds: Longs, stretches: Longs, purpose: str) -> Longs:
        """The lexicon's and the user's words inside stretches of units, less those that break a rule."""
        batch = scan(self._without_words, codes, bounds)
        from_model = self.lexical(purpose).known_words(batch.units, stretches)
        from_user = words_within(self._rules.words, FORCED, batch.units, stretches)
        keys = np.unique(np.concatenate([from_model, from_user]) @ np.array([1 << 31, 1]))
        starts, ends = np.divmod(keys, 1 << 31)
        joined = np.append(batch.gaps == JOIN, False)
        unbroken = batch.offsets[ends - 1] - batch.offsets[starts] == ends - 1 - starts
        return np.column_stack([starts, ends])[~joined[starts] & ~joined[ends] & unbroken]

    def every_word(self, text: str) -> list[tuple[int, int]]:
        """The spans of all known words, however they overlap, and of the model's words that add to them."""
        codes, bounds = pack([text])
        batch, labels = self.decode(codes, bounds)
        known, words = self.known_words(codes, bounds, batch.starts, "cut_all needs"), segment_bounds(labels)
        depth = np.cumsum(
            np.bincount(known[:, 0], minlength=len(labels) + 1)
            - np.bincount(known[:, 1], minlength=len(labels) + 1)
        )
        adds = (np.diff(words) > 1) | (depth[words[:-1]] == 0)
        found = np.unique(np.concatenate([known, np.column_stack([words[:-1], words[1:]])[adds]]), axis=0)
        return list(
            zip(
                batch.offsets[found[:, 0]].tolist(),
                (batch.offsets[found[:, 1] - 1] + 1).tolist(),
                strict=True,
            )
        )

    def word_lists(self, texts: Sequence[str]) -> list[list[str]]:
        starts, ends, firsts = self.spans(*pack(texts))
        joined = "".join(texts)
        words = [joined[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
        return [words[first:end] for first, end in pairwise(firsts.tolist())]
