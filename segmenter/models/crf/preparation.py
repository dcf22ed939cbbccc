"""Which templates a corpus can fill, and the columns that they read."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.models import lexicon
from segmenter.models.columns import CHARACTER_COLUMNS, Characters, Tokens, learn_characters
from segmenter.models.crf.settings import Settings, Template
from segmenter.models.protocol import Training
from segmenter.native.arrays import Array
from segmenter.text import tokens
from segmenter.text.vocabulary import Vocabulary


class Prepared(NamedTuple):
    templates: list[Template]  # those of the lexicon come last
    columns: Characters | Tokens
    values: dict[str, Array]  # of the training corpus


def prepare(settings: Settings, training: Training, base: Characters | Tokens | None) -> Prepared:
    """`base` has the columns of the model that training starts from, if there is one."""
    if training.corpus.entity_types:
        return _for_tokens(settings, training, base.vocabularies if isinstance(base, Tokens) else {})
    return _for_characters(settings, training, base if isinstance(base, Characters) else None)


def _for_characters(settings: Settings, training: Training, base: Characters | None) -> Prepared:
    outside = lexicon.COLUMNS[3:]
    has_outside = training.lexicon or (base and (base.lexicon.sources & lexicon.OUTSIDE).any())
    templates = _usable(settings, CHARACTER_COLUMNS, absent=() if has_outside else outside)
    if training.lexicon and not any(template.reads(outside) for template in templates):
        raise SegmenterError("this configuration has no template for a word list; use 'lexicon-crf'")
    with_lexicon = any(template.reads(lexicon.COLUMNS) for template in templates)
    columns, held_out = learn_characters(
        training, settings.fold, with_lexicon, base=base, fewest=settings.fewest
    )
    return Prepared(templates, columns, columns.read(training.corpus.batch) | held_out)


def _for_tokens(settings: Settings, training: Training, known: dict[str, Vocabulary]) -> Prepared:
    batch = training.corpus.batch
    if training.lexicon:
        raise SegmenterError("a word list helps to cut words, and cannot be used for entities")
    templates = _usable(settings, tokens.COLUMNS, absent=set(tokens.COLUMNS) - batch.columns.keys())
    vocabularies = {
        name: Vocabulary.learn(np.append(values, known[name].keys) if name in known else values)
        for name, values in batch.columns.items()
        if any(template.reads([name]) for template in templates)
    }
    columns = Tokens(vocabularies)
    return Prepared(templates, columns, columns.read(batch))


def _usable(settings: Settings, possible: Collection[str], absent: Collection[str]) -> list[Template]:
    templates = settings.parsed_templates()
    for column in {column for template in templates for column, _ in template.parts}.difference(possible):
        raise SegmenterError(
            f"a template names the column '{column}', but this corpus has {', '.join(possible)}"
        )
    usable = [template for template in templates if not template.reads(absent)]
    if not usable:
        raise SegmenterError("the configuration has no template that this corpus can fill")
    return sorted(usable, key=lambda template: template.reads(lexicon.COLUMNS))
