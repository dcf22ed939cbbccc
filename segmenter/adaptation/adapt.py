"""From a model and raw text to a model that knows the text's words."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from segmenter.adaptation.census import Census
from segmenter.adaptation.evidence import ranked
from segmenter.cutting.scan import new_rules, scan
from segmenter.errors import SegmenterError
from segmenter.models.columns import Characters
from segmenter.models.crf.model import Crf
from segmenter.models.trained import Trained
from segmenter.native.arrays import pack, running_total
from segmenter.text.alphabet import DATE, NUMERAL, OTHER

_SENTENCE = re.compile(r"[^。！？；\n]{1,200}[。！？；]?")
_GROUP = 20_000  # sentences
# Training with a margin leaves a CRF far too sure of itself.
_TEMPERATURE = 3.0
_MOST_NEW_WORDS = 50_000


def adapt(trained: Trained, texts: Iterable[str]) -> Trained:
    model = trained.model
    assert isinstance(model, Crf) and isinstance(model.columns, Characters)
    census, rules = Census(), new_rules(True)
    alphabet = model.columns.alphabet
    wordy = np.isin(alphabet.types, [OTHER, NUMERAL, DATE]).astype(np.uint8)[alphabet.table]
    for sentences in _groups(texts):
        batch = scan(rules, *pack(sentences))
        census.add(
            batch, wordy[batch.units] & (batch.units >= 0x3005), model.start_chances(batch, _TEMPERATURE)
        )
    if not census.units:
        raise SegmenterError("there is no text to adapt to")

    spellings = census.strings.spellings
    bounds = running_total(np.count_nonzero(spellings, axis=1))
    known = model.columns.lexicon.holds(alphabet.table[spellings[spellings > 0]], bounds)

    def known_in(strings: list[str]) -> set[str]:
        text = "".join(strings)
        return {text[start:end] for start, end in model.known_words(*pack(strings)).tolist()}

    new = ranked(census, ~known, known_in)[:_MOST_NEW_WORDS]
    header = {key: value for key, value in trained.header.items() if key != "digest"}
    header |= {"init": trained.digest, "new_words": new + trained.header.get("new_words", [])}
    return Trained(model.with_hints(new), header)


def _groups(texts: Iterable[str]) -> Iterator[list[str]]:
    sentences = (match[0] for text in texts for match in _SENTENCE.finditer(text))
    while group := list(islice(sentences, _GROUP)):
        yield group
