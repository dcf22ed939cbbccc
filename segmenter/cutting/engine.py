"""The one way through, on arrays: text, batch, rules, model, boundaries."""

import functools
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any, cast

import numpy as np

from segmenter.cutting.one_call import Way, cut_text, forcing, no_words
from segmenter.cutting.rules.user_words import BANNED, FORCED, amend
from segmenter.cutting.scan import Scanned, Spans, amend_all, mark_all, new_rules, scan, settle_all, spans_of
from segmenter.cutting.user_trie import UserTrie
from segmenter.errors import SegmenterError, checked_text
from segmenter.formats.word_list import Entry
from segmenter.models.protocol import Inlined, Lexical, Model
from segmenter.models.trained import Trained
from segmenter.native.arrays import Bytes, Codes, Longs, pack, running_total
from segmenter.native.strings import STRINGS
from segmenter.text.batch import JOIN
from segmenter.text.properties import DIGIT, LETTER, LINK, PUNCTUATION, SPACE
from segmenter.text.word_trie import words_within

_PAIRED = np.array([1 << 31, 1])


class Engine:
    """A model with its rules, user words and hints. Sentence i is `codes[bounds[i]:bounds[i + 1]]`."""

    def __init__(
        self, trained: Trained, rules: bool = True, words: Sequence[Entry] = (), hints: Sequence[str] = ()
    ) -> None:
        self.trained, self.options = trained, (bool(rules), tuple(words), tuple(hints))
        self._hinted: Model | None = None
        self._hinted = self.lexical("hints need").with_hints(hints) if hints else None
        self.decoder = self._hinted or trained.decoder
        # A model that learnt traditional characters as they are must go on reading them so.
        self.rules = new_rules(bool(rules), "traditional" in trained.header["config"]["fold"])
        self.user = UserTrie(bool(rules))
        if words:
            self.add(words)

    def __reduce__(self) -> tuple[Any, ...]:
        return Engine, (self.trained, *self.options)

    def weighing(self, counts: Longs, total: int) -> "Engine":
        """A copy to `add` to, whose `Weighed` words compete with a `count_table`."""
        engine = Engine.__new__(Engine)
        vars(engine).update(vars(self))
        engine.user = UserTrie(self.options[0], counts, total)
        engine.add(self.options[1])
        return engine

    def add(self, words: Sequence[Entry]) -> None:
        """Take in more user words. A `cutter` made before may miss them."""
        self.user.add(words, lambda text: self._cut_plainly(text))

    @functools.cached_property
    def _cut_plainly(self) -> Callable[[str], list[str]]:
        plain = Engine(self.trained, self.options[0])
        plain.decoder = self.decoder
        return plain.cutter()

    def lexical(self, purpose: str) -> Lexical:
        model = self._hinted or self.trained.model
        if getattr(model, "has_lexicon", False):
            return cast(Lexical, model)
        raise SegmenterError(
            f"{purpose} a model with a lexicon: a bundled one, or one trained as 'lexicon-crf'"
        )

    @property
    def is_inlined(self) -> bool:
        """Whether `cutter` is one kernel."""
        return isinstance(self.decoder, Inlined) and self.decoder.sentence_decoder() is not None

    def way(self) -> Way:
        """For a model that `is_inlined`."""
        decode, tables = cast(Any, self.decoder).sentence_decoder()
        before, after = forcing if self.user.forces else no_words, amend if self.user.amends else no_words
        words = self.user.words if self.user.forces or self.user.amends else 0
        return Way(tables, self.rules, words, decode, before, after)

    def cutter(self) -> Callable[[str], list[str]]:
        if not self.is_inlined:
            return lambda text: self.word_lists([checked_text(text)])[0]
        return cut_text.loaded(self.way(), STRINGS, 0).bound(self.way(), STRINGS)

    def decode(self, codes: Codes, bounds: Longs) -> tuple[Scanned, Bytes]:
        batch = scan(self.rules, codes, bounds)
        if self.user.forces:
            mark_all(self.user.words, codes, batch.offsets, batch.gaps, batch.starts)
        labels = self.decoder.decode(batch)
        settle_all(batch.units, batch.gaps, batch.starts, batch.seen, labels)
        if self.user.amends:
            amend_all(self.user.words, codes, batch.units, batch.offsets, batch.gaps, batch.starts, labels)
        return batch, labels

    def spans(self, codes: Codes, bounds: Longs, search: bool = False) -> Spans:
        """Each word.

        For `search`, the known words inside it come before it, and those that end with it after.
        """
        batch, labels = self.decode(codes, bounds)
        spans = spans_of(self.rules, codes, bounds, batch, labels)
        if not search:
            return spans
        found = self.known_words(codes, bounds, "search mode needs")
        (starts, ends), count = found.T, len(spans.starts)
        first, last = np.searchsorted(spans.starts, starts, "right") - 1, np.searchsorted(spans.ends, ends)
        whole = (starts == spans.starts[first]) & (ends == spans.ends[last])
        # Two single characters that the model kept apart, as in 一/个/人, are seldom the word that they
        # spell.
        kept = np.where(first == last, ~whole, whole & (ends - starts > 2))
        owners = np.append(np.arange(count), last[kept])
        ranks = np.append(np.zeros(count), np.where(whole, ends - starts, -1)[kept])
        order = np.lexsort([ranks, owners])
        starts, ends = (np.append(spans[side], found[kept, side])[order].astype(np.int32) for side in (0, 1))
        return Spans(starts, ends, np.searchsorted(owners[order], spans.firsts))

    def search(self, text: str) -> Iterable[tuple[int, int]]:
        starts, ends, _ = self.spans(*pack([text]), search=True)
        return zip(starts.tolist(), ends.tolist(), strict=True)

    def known_words(self, codes: Codes, bounds: Longs, purpose: str) -> Longs:
        """The offsets of the lexicon's and the user's words, by start and then by end.

        None is banned, holds white space, or breaks what a rule joined. A lexicon knows letters and digits
        only as such, so its words count only if they have neither.
        """
        batch = scan(self.rules, codes, bounds)
        found = self.lexical(purpose).known_words(batch.units, batch.starts)
        if self.rules.built_in:
            others = running_total(
                self.rules.properties[batch.units] & (DIGIT | LETTER | PUNCTUATION | LINK) != 0
            )
            found = found[others[found[:, 0]] == others[found[:, 1]]]
        keys = found @ _PAIRED
        if self.user.forces or self.user.amends:
            units = self.user.keys(codes[batch.offsets])
            wanted, either = (
                words_within(self.user.words.trie, bit, units, batch.starts) @ _PAIRED
                for bit in (FORCED, BANNED)
            )
            keys = np.append(np.setdiff1d(keys, either), wanted)
        starts, ends = np.divmod(np.unique(keys), _PAIRED[0])
        joined, spaces = (
            np.append(batch.gaps == JOIN, False),
            running_total(self.rules.properties[codes] & SPACE),
        )
        places = np.column_stack([batch.offsets[starts], batch.offsets[ends - 1] + 1])
        return places[~joined[starts] & ~joined[ends] & (spaces[places[:, 0]] == spaces[places[:, 1]])]

    def word_lists(self, texts: Sequence[str]) -> list[list[str]]:
        starts, ends, firsts = self.spans(*pack(texts))
        joined = "".join(texts)
        words = [joined[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
        return [words[first:end] for first, end in pairwise(firsts.tolist())]

    def every_word(self, text: str) -> list[tuple[int, int]]:
        """The spans of all known words, however they overlap, and of the model's words that add to them."""
        codes, bounds = pack([text])
        known, words = (
            self.known_words(codes, bounds, "cut_all needs"),
            np.column_stack(self.spans(codes, bounds)[:2]),
        )
        depth = np.cumsum(np.subtract(*(np.bincount(side, minlength=len(codes) + 1) for side in known.T)))
        adds = (words[:, 1] - words[:, 0] > 1) | (depth[words[:, 0]] == 0)
        return list(map(tuple, np.unique(np.concatenate([known, words[adds]]), axis=0).tolist()))
