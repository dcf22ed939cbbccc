"""Which templates a corpus can fill, and the columns that they read."""

from collections.abc import Collection
from typing import Any, NamedTuple

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.models import lexicon
from segmenter.models.chain import gold_tags
from segmenter.models.columns import CHARACTER_COLUMNS, Columns, Tokens, learn_characters, listed, unfilled
from segmenter.models.crf.settings import Settings, Template
from segmenter.models.protocol import Training
from segmenter.native.arrays import Bytes, Ints
from segmenter.text import tokens
from segmenter.text.vocabulary import Vocabulary


class Prepared(NamedTuple):
    templates: list[Template]  # those of the lexicon come last
    columns: Any
    values: Ints  # of the training corpus
    gold: Bytes


def prepare(settings: Settings, training: Training, base: Columns | None) -> Prepared:
    """`base` has the columns of the model that training starts from, if there is one."""
    batch, gold = training.corpus.batch, gold_tags(training.corpus.labels, len(training.corpus.entity_types))
    templates = usable_templates(
        settings, tokens.COLUMNS if batch.columns else CHARACTER_COLUMNS, unfilled(training, base)
    )
    if training.lists and not any(template.reads(lexicon.OUTSIDE_COLUMNS) for template in templates):
        raise SegmenterError("this configuration has no template for a word list; use 'lexicon-crf'")
    if not batch.columns:
        assert not isinstance(base, Tokens)
        with_lexicon = any(template.reads(lexicon.COLUMNS) for template in templates)
        return Prepared(
            templates,
            *learn_characters(training, settings.fold, with_lexicon, base=base, fewest=settings.fewest),
            gold,
        )
    known = base.vocabularies if isinstance(base, Tokens) else {}
    vocabularies = {
        name: Vocabulary.learn(np.append(values, known[name].keys) if name in known else values)
        for name, values in batch.columns.items()
        if any(template.reads([name]) for template in templates)
    }
    columns = Tokens(vocabularies)
    return Prepared(templates, columns, columns.read(batch), gold)


def usable_templates(
    settings: Settings, possible: Collection[str], absent: Collection[str]
) -> list[Template]:
    templates = settings.parsed_templates()
    for column in {column for template in templates for column, _ in template.parts}.difference(possible):
        raise SegmenterError(
            f"a template names the column '{column}', but this corpus has {listed(possible)}"
        )
    usable = [template for template in templates if not template.reads(absent)]
    if not usable:
        raise SegmenterError("the configuration has no template that this corpus can fill")
    return sorted(usable, key=lambda template: template.reads(lexicon.COLUMNS))
