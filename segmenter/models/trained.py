"""A model together with its header: what is saved, loaded and pickled."""

import copy
import importlib
import io
from dataclasses import dataclass, replace
from typing import Any, Self

from segmenter.bundled.catalogue import bundled_names, locate
from segmenter.errors import SegmenterError
from segmenter.formats.lines import FilePath
from segmenter.formats.model_file import (
    Arrays,
    Header,
    read_archive,
    read_model_file,
    sealed,
    write_archive,
    write_model_file,
)
from segmenter.models.config import settings_of
from segmenter.models.corpus import MOST_ENTITY_TYPES
from segmenter.models.protocol import Model, Movable, check_device

# Imported on demand, so that a process loads only the kernels that it uses.
_KINDS = {
    "matching": "segmenter.models.matching.model:Matching",
    "crf": "segmenter.models.crf.model:Crf",
    "neural": "segmenter.models.neural.model:Neural",
}


def model_class(kind: Any) -> type[Model]:
    if not isinstance(kind, str) or kind not in _KINDS:
        raise SegmenterError(f"unknown kind of model '{kind}'; this release has {', '.join(_KINDS)}")
    module, name = _KINDS[kind].split(":")
    return getattr(importlib.import_module(module), name)


@dataclass(frozen=True)
class Trained:
    model: Model
    header: Header
    bundled_name: str | None = None
    # Holds timings, so it stays out of the file: the same seed must give the same bytes.
    curve: tuple[dict[str, float], ...] = ()

    @property
    def entity_types(self) -> list[str]:
        return self.header["entity_types"]

    @property
    def digest(self) -> str:
        """That of the model's file, whether or not it has been saved."""
        return self.header.get("digest") or sealed(self.header, self.model.to_arrays())["digest"]

    def on_device(self, device: str) -> "Trained":
        check_device(type(self.model), device, self.bundled_name or self.header.get("name", ""))
        return replace(self, model=self.model.on_device(device)) if isinstance(self.model, Movable) else self

    @classmethod
    def load(cls, model: FilePath) -> "Trained":
        header, arrays = read_model_file(locate(model))
        name = str(model) if model in bundled_names() else None
        return cls(_restore(header, arrays, str(model)), header, name)

    def __reduce__(self) -> tuple[Any, ...]:
        if self.bundled_name:
            return _from_name, (self.bundled_name, self.header["digest"][:16])
        file = io.BytesIO()
        write_archive(file, self.header, self.model.to_arrays())
        return _from_bytes, (file.getvalue(),)


class Saveable:
    """What a `Segmenter` and a `Tagger` share."""

    _trained: Trained

    def save(self, path: FilePath) -> None:
        """Write the model to a file. User words, hints and `rules` are not part of it."""
        write_model_file(path, self._trained.header, self._trained.model.to_arrays())

    @property
    def info(self) -> dict[str, Any]:
        """The model file's header and, for a model trained in this process, its learning `curve`."""
        return copy.deepcopy({**self._trained.header, "curve": list(self._trained.curve)})

    def __deepcopy__(self, memo: Any) -> Self:
        return self


def _restore(header: Header, arrays: Arrays, source: str) -> Model:
    types, config = header.get("entity_types"), header.get("config")
    arrays.require(
        isinstance(config, dict) and isinstance(types, list) and len(types) <= MOST_ENTITY_TYPES, "header"
    )
    try:
        kind = model_class(header.get("kind"))
        settings: Any = settings_of(kind.settings_type, header["config"])
    except SegmenterError as error:
        raise SegmenterError(f"{source}: was saved by a newer release, or is damaged: {error}") from None
    arrays.require(not types or "entities" in kind.learns_from, "header")
    return kind.from_arrays(settings, len(header["entity_types"]), arrays)


_loaded: dict[str, Trained] = {}


def load_shared(model: FilePath) -> Trained:
    """Like `Trained.load`, but a process reads each bundled model once."""
    if model not in bundled_names():
        return Trained.load(model)
    if model not in _loaded:
        _loaded[str(model)] = Trained.load(model)
    return _loaded[str(model)]


def _from_name(name: str, digest: str) -> Trained:
    trained = load_shared(name)
    if not trained.header["digest"].startswith(digest):
        raise SegmenterError(
            f"the pickle was made with another release's '{name}' model; "
            "install that release, or save its model to a file and load that"
        )
    return trained


def _from_bytes(content: bytes) -> Trained:
    header, arrays = read_archive(io.BytesIO(content), "the pickle")
    return Trained(_restore(header, arrays, "the pickle"), header)


# Pickles find these two by a name that never changes, wherever this file goes.
_from_name.__module__ = _from_bytes.__module__ = "segmenter.trained"
