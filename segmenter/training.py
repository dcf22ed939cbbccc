"""From a corpus and a configuration to a trained model."""

import dataclasses
import functools
import json
import operator
import re
from collections.abc import Callable, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

from segmenter.bundled.release import __version__
from segmenter.entities import Tagger
from segmenter.errors import SegmenterError
from segmenter.formats.lines import FilePath
from segmenter.formats.vectors import read_vectors
from segmenter.formats.word_list import WordList, listed_tags, separate_lists
from segmenter.models.config import Config, continuing, read_config, settings_of
from segmenter.models.corpus import Annotated, Corpus, read_corpus, read_pos_corpus
from segmenter.models.kinds import model_class
from segmenter.models.lexicon import SOURCES
from segmenter.models.protocol import Training, check_device
from segmenter.models.trained import Trained, load_trained
from segmenter.pos import PosTagger
from segmenter.text import tokens
from segmenter.words import Segmenter

DEFAULT_CONFIG = "lexicon-crf"
_COLUMN_KEYS = ("templates", "inputs")


def train(
    corpus: Annotated,
    config: FilePath | None = None,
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
    device: str = "cpu",
    checkpoint: FilePath | None = None,
    notice: str | None = None,
    progress: Callable[[float], None] | None = None,
    report: Callable[[str], None] | None = None,
) -> Any:
    """Train on a file or on lists of words. Returns a `Segmenter`, a `Tagger` for entities, or a `PosTagger`.

    config      a name or a YAML file; by default `lexicon-crf`, or with `init` that model's own
    settings    changes to the configuration
    dev         a corpus to score after each epoch, or several by name; only `dev` itself stops training early
    lexicon     outside words, for a model with a lexicon; for entities, each file is a feature of its own
    vectors     pre-trained embeddings, in word2vec's text format
    segment_vectors  the same for whole words or entities, for a semi-CRF
    init        a model to start from: a bundled name or a path
    device      `cpu`, or for a neural model `cuda`
    checkpoint  a file that lets a neural model resume
    notice      the model's sources, credit and terms, for `segmenter info`
    progress    called with the share of the run that is done
    report      called before the first epoch, with a line that says what was read
    """
    seed = operator.index(seed)
    if seed < 0:
        raise SegmenterError(f"the seed is {seed}, but cannot be negative")
    base = load_trained(init) if init else None
    is_pos = (base.header if base else read_config(config or DEFAULT_CONFIG))["kind"] == "pos"
    read = read_pos_corpus if is_pos else read_corpus
    examples = read(corpus, encoding, format, _classes(base))
    name, whole, spelled = _configuration(config, settings or {}, base, examples)
    units, summary, lists = examples.units, examples.summary, [] if is_pos else separate_lists(lexicon)
    if spelled:
        examples, whole = examples.spelled(), _for_each_list(whole, len(lists))
    elif lists and examples.entity_types:
        raise SegmenterError(
            "a word list helps to find entities only in a corpus with a character on each line"
        )
    elif lists:
        lists = [list(chain(*lists))]
    kind = model_class(whole["kind"])
    chosen: Any = settings_of(kind.settings_type, whole)
    offered = {
        "parts of speech" if is_pos else "entities": examples.entity_types,
        "lexicons": lists,
        "vectors": vectors,
        "segment vectors": segment_vectors,
        "a model": init,
    }
    for source, given in offered.items():
        if given and source not in kind.learns_from:
            raise SegmenterError(f"the configuration '{name}' cannot learn from {source}; choose another")
    check_device(kind, device, name)

    held_out = dev if isinstance(dev, Mapping) else {} if dev is None else {"dev": dev}
    judges = {key: read(each, encoding, format, examples.entity_types) for key, each in held_out.items()}
    judges = {key: judge.spelled() if spelled and judge.tokens else judge for key, judge in judges.items()}
    if any(judge.batch.columns.keys() != examples.batch.columns.keys() for judge in judges.values()):
        raise SegmenterError("the development corpus's format or columns differ from the training corpus's")
    training = Training(
        examples,
        seed,
        lists=lists,
        listed_tags=listed_tags(lexicon) if is_pos else {},
        vectors=read_vectors(vectors) if vectors else None,
        segment_vectors=read_vectors(segment_vectors) if segment_vectors else None,
        init=base.model if base else None,
        device=device,
        checkpoint=Path(checkpoint) if checkpoint else None,
        judges=judges,
        begin=functools.partial(report or str, summary),
        advance=progress or (lambda share: None),
    )
    model = kind.fit(chosen, training)
    header = {
        "kind": whole["kind"],
        "name": name,
        "config": dataclasses.asdict(chosen),
        "seed": seed,
        "release": __version__,
        "data": {"sha256": examples.digest(), "sentences": len(examples), "units": len(examples.labels)},
        "tags" if is_pos else "entity_types": examples.entity_types,
        "notice": notice and str(notice),
    }
    if examples.entity_types and not is_pos:
        header["units"] = "characters" if spelled else "tokens" if units == "characters" else units
    if base:
        header |= {"init": base.digest, "notice": header["notice"] or base.header.get("notice")}
    trained = Trained(model, json.loads(json.dumps(header)), curve=tuple(training.curve))
    return {"words": Segmenter, "entities": Tagger, "pos": PosTagger}[trained.task](trained)


def _classes(base: Trained | None) -> list[str]:
    return base.header.get("tags", base.entity_types) if base else []


def _configuration(
    config: FilePath | None, changes: Mapping[str, Any], base: Trained | None, examples: Corpus
) -> tuple[str, Config, bool]:
    """Its name, its keys, and whether a corpus of tokens is to be read by characters."""
    if base and list(examples.entity_types) != _classes(base):
        known = f"the types {', '.join(_classes(base))}" if _classes(base) else "words"
        raise SegmenterError(f"the model to start from knows {known}, and the corpus must hold no other kind")
    entities = bool(examples.entity_types and examples.tokens)
    spelled = entities and examples.units == "characters" and "pos" not in examples.batch.columns
    spelled = base.header.get("units") == "characters" if base else spelled
    if base and config in (None, base.header["name"]):
        return base.header["name"], {**continuing(base.header), **changes}, spelled
    config = config or DEFAULT_CONFIG
    whole = read_config(config, changes, entities, spelled)
    named = re.findall(r"[\w.]+", str([whole.get(key) for key in _COLUMN_KEYS]))
    if spelled and not base and set(named) & set(tokens.COLUMNS):
        whole, spelled = read_config(config, changes, entities), False
    if base and whole["kind"] != base.header["kind"]:
        raise SegmenterError(f"the model to start from is a '{base.header['name']}'; leave out '{config}'")
    return Path(config).stem, whole, spelled


def _for_each_list(config: Config, lists: int) -> Config:
    """What reads the first outside list reads each of the others too."""
    if lists >= len(SOURCES):
        raise SegmenterError(f"{lists} word lists, and the limit is {len(SOURCES) - 1}; join some")
    repeated = {
        key: {
            str(name).replace("outside.", f"{source}."): value
            for source in SOURCES[1 : max(lists, 1) + 1]
            for name, value in config[key].items()
        }
        for key in _COLUMN_KEYS
        if isinstance(config.get(key), dict)
    }
    return config | repeated
