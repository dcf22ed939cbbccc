"""The kinds of model, and making one from the content of its file."""

import importlib
import io
from typing import Any

from segmenter.errors import SegmenterError
from segmenter.formats.model_file import Header, read_archive
from segmenter.models.config import settings_of
from segmenter.models.corpus import MOST_ENTITY_TYPES, MOST_TAGS
from segmenter.models.protocol import Model

# Imported on demand, so that a process loads only the kernels that it uses.
KINDS = {
    "matching": "segmenter.models.matching.model:Matching",
    "crf": "segmenter.models.crf.model:Crf",
    "pos": "segmenter.models.crf.pos:Pos",
    "neural": "segmenter.models.neural.model:Neural",
}


def model_class(kind: Any) -> type[Model]:
    if not isinstance(kind, str) or kind not in KINDS:
        raise SegmenterError(f"unknown kind of model '{kind}'; this release has {', '.join(KINDS)}")
    module, name = KINDS[kind].split(":")
    return getattr(importlib.import_module(module), name)


def restored(content: bytes, source: str) -> tuple[Header, Model]:
    header, arrays = read_archive(io.BytesIO(content), source)
    is_pos = header.get("kind") == "pos"
    names: Any = header.get("tags" if is_pos else "entity_types")
    arrays.require(isinstance(header.get("config"), dict) and isinstance(names, list), "header")
    arrays.require(is_pos <= len(names) <= (MOST_TAGS if is_pos else MOST_ENTITY_TYPES), "header")
    try:
        kind = model_class(header.get("kind"))
        settings: Any = settings_of(kind.settings_type, header["config"])
    except SegmenterError as error:
        raise SegmenterError(f"{source}: was saved by a newer release, or is damaged: {error}") from None
    arrays.require(all(isinstance(name, str) for name in names), "header")
    if header.get("entity_types"):
        arrays.require("entities" in kind.learns_from, "header")
        arrays.require((header.get("units") == "characters") == ("alphabet.types" in arrays), "units")
    return header, kind.from_arrays(settings, len(names), arrays)
