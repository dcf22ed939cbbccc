"""From a corpus and a configuration to a trained model."""

import dataclasses
import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from segmenter import __version__
from segmenter.config import read_config, settings_of
from segmenter.corpus import Annotated, read_corpus
from segmenter.entities import Tagger
from segmenter.errors import SegmenterError
from segmenter.formats.lines import FilePath
from segmenter.formats.vectors import read_vectors
from segmenter.formats.word_list import WordList, entries_of, plain_words
from segmenter.model import Training
from segmenter.trained import Trained, model_class
from segmenter.words import Segmenter

DEFAULT_CONFIG = "lexicon-crf"


def train(
    corpus: Annotated,
    config: FilePath = DEFAULT_CONFIG,
    *,
    seed: int = 1,
    settings: Mapping[str, Any] | None = None,
    dev: Annotated | Mapping[str, Annotated] | None = None,
    lexicon: WordList | None = None,
    vectors: FilePath | None = None,
    segment_vectors: FilePath | None = None,
    init: FilePath | None = None,
    format: str | None = None,
    encoding: str = "utf-8",
    checkpoint: FilePath | None = None,
    notice: str | None = None,
    progress: Callable[[float], None] | None = None,
) -> Any:
    """Train on a file or on lists of words. Returns a `Segmenter`, or a `Tagger` for a CoNLL file.

    settings    changes to the configuration
    dev         a corpus to score after each epoch, or several by name; only `dev` itself stops training early
    lexicon     outside words, for a model with a lexicon
    vectors     pre-trained embeddings, in word2vec's text format
    checkpoint  a file that lets a neural model resume
    notice      the model's sources, credit and terms, for `segmenter info`
    progress    called with the share of the run that is done
    """
    if seed < 0:
        raise SegmenterError(f"the seed is {seed}, but cannot be negative")
    examples = read_corpus(corpus, encoding, format)
    whole = read_config(config, settings, entities=bool(examples.entity_types))
    kind = model_class(whole["kind"])
    chosen = settings_of(kind.Settings, whole)
    offered = {"entities": examples.entity_types, "lexicons": lexicon, "vectors": vectors, "segment vectors": segment_vectors, "a model": init}
    for name, given in offered.items():
        if given and name not in kind.learns_from:
            raise SegmenterError(f"the configuration '{config}' cannot learn from {name}; choose another")

    judges = dev if isinstance(dev, Mapping) else {} if dev is None else {"dev": dev}
    training = Training(
        examples,
        seed,
        lexicon=plain_words(entries_of(lexicon, encoding)),
        vectors=read_vectors(vectors) if vectors else None,
        segment_vectors=read_vectors(segment_vectors) if segment_vectors else None,
        init=Trained.load(init).model if init else None,
        checkpoint=Path(checkpoint) if checkpoint else None,
        judges={name: read_corpus(held, encoding, format, like=examples) for name, held in judges.items()},
        advance=progress or (lambda share: None),
    )
    model = kind.fit(chosen, training)
    header = {
        "kind": whole["kind"],
        "name": Path(config).stem,
        "config": dataclasses.asdict(chosen),
        "seed": seed,
        "release": __version__,
        "data": {"sha256": examples.digest(), "sentences": len(examples), "units": len(examples.labels)},
        "entity_types": examples.entity_types,
        "notice": notice,
    }
    trained = Trained(model, json.loads(json.dumps(header)), curve=tuple(training.curve))
    return Tagger(trained) if examples.entity_types else Segmenter(trained)
