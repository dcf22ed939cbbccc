"""The sparse CRF for parts of speech: each unit is a word, and any tag may follow any other."""

from collections.abc import Callable, Collection
from typing import Any, ClassVar

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.formats.model_file import Arrays
from segmenter.models.chain import Scheme
from segmenter.models.crf.general import Chain, Scorer, best_path, score_sentence
from segmenter.models.crf.model import Crf
from segmenter.models.crf.preparation import Prepared, usable_templates
from segmenter.models.crf.settings import Settings
from segmenter.models.crf.word_columns import WIDTH, Lookup, WordColumns, describe
from segmenter.models.protocol import Training
from segmenter.native.arrays import code_points
from segmenter.native.cpython import (
    allocate,
    chosen_items,
    copy_codes,
    free,
    item_of,
    length_of,
    list_size,
    no_memory,
)
from segmenter.native.kernel import Kernel
from segmenter.native.memory import array_at
from segmenter.text.alphabet import Alphabet
from segmenter.text.batch import FREE, PLAIN, Spelled

_FIRST_LABEL = PLAIN + 1


class Pos(Crf):
    learns_from: ClassVar[tuple[str, ...]] = ("parts of speech", "lexicons", "a model")

    @staticmethod
    def scheme_for(entity_types: int) -> Scheme:
        tags = np.arange(entity_types, dtype=np.uint8)
        pairs = np.column_stack([np.repeat(tags, len(tags)), np.tile(tags, len(tags))])
        return Scheme(tags + _FIRST_LABEL, np.ones_like(tags), pairs)

    @staticmethod
    def prepare(settings: Settings, training: Training, base: Any) -> Prepared:
        if settings.lexicon_dropout:
            raise SegmenterError("parts of speech have no 'lexicon_dropout'; leave it at 0")
        batch, columns = training.corpus.batch, base
        assert isinstance(batch, Spelled)
        if columns is None:
            alphabet = Alphabet.learn(
                batch.codes, settings.fold, 2, code_points("".join(training.listed_tags))
            )
            columns = WordColumns(alphabet, np.zeros(0, np.int64), np.zeros(0, np.uint16))
        columns = columns.with_listed(training.listed_tags)
        absent = [name for name in columns.ranges if name.startswith("listed") and not len(columns.keys)]
        templates = usable_templates(settings, columns.ranges, absent)
        return Prepared(templates, columns, columns.read(batch), training.corpus.labels - _FIRST_LABEL)

    @staticmethod
    def stored_columns(arrays: Arrays, names: Collection[str], for_entities: bool) -> Any:
        return WordColumns.from_arrays(arrays)

    def tagger(self, names: list[str]) -> Callable[[list[str]], list[str]]:
        """A function from one sentence's words to their tags' names, which is one call of a kernel."""
        arguments = (self.columns.lookup, *self._general, id(names))
        return _tag_list.loaded(*arguments, 0).bound(*arguments, keeping=names)


def _tag(lookup: Lookup, scorer: Scorer, chain: Chain, names: int, words: int) -> int:
    """A new list of the tags, or 0 after an error."""
    count, width, longest = list_size(words), scorer.weights.shape[1], 0
    for i in range(count):
        size = length_of(item_of(words, i))
        if size < 0:
            return 0
        longest = max(longest, size)
    block = allocate(4 * (longest + count * (WIDTH + width + 1))) if count >= 0 else 0
    if block == 0:
        return no_memory() if count >= 0 else 0
    values = array_at(block + 4 * longest, (count, WIDTH), np.int32)
    scores = array_at(block + 4 * (longest + count * WIDTH), (count, width), np.int32)
    rest = block + 4 * (longest + count * (WIDTH + width))
    gaps, labels = array_at(rest, count, np.uint8), array_at(rest + count, count, np.uint8)
    for i in range(count):
        word = item_of(words, i)
        copy_codes(word, block, longest, 0)
        describe(lookup, array_at(block, length_of(word), np.uint32), values[i])
        gaps[i], scores[i] = FREE, 0
    score_sentence(scorer, values, scores)
    best_path(chain, scores, gaps, labels)
    tags = chosen_items(names, labels, _FIRST_LABEL)
    free(block)
    return tags


_tag_list = Kernel(_tag, on_objects=True)
