"""A model together with its header: what is saved, loaded and pickled.

Unpacking a model takes NumPy, and longer than all the rest of a start. So a file whose decoder's tables are
in the cache is unpacked only if more than those is needed.
"""

import copy
import functools
import hashlib
import io
import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self

from segmenter.bundled.catalogue import BUNDLED, bundled_name, locate
from segmenter.errors import SegmenterError
from segmenter.formats.lines import FilePath
from segmenter.native import cache
from segmenter.native.kernel import Later

if TYPE_CHECKING:
    from segmenter.models.protocol import Decoder, Model

_model_file: Any = Later("segmenter.formats.model_file")
_kinds: Any = Later("segmenter.models.kinds")
# A smaller file unpacks too quickly to deserve room in the cache.
_WORTH_KEEPING = 1 << 20
_USES = {
    "words": "cuts words; use 'segmenter cut' or segmenter.load",
    "entities": "tags entities; use 'segmenter tag' or segmenter.load_tagger",
    "pos": "gives parts of speech; use 'segmenter cut --pos' or segmenter.load_pos",
}


class Trained:
    bundled_name: str | None = None
    tables: tuple[Any, ...] | None = None  # the decoder's, if they belong in the cache

    def __init__(
        self, model: "Model", header: dict[str, Any], curve: tuple[dict[str, float], ...] = ()
    ) -> None:
        # The curve holds timings, so it stays out of the file: the same seed must give the same bytes.
        self.model, self.header, self.curve = model, header, curve

    @property
    def entity_types(self) -> list[str]:
        return self.header.get("entity_types", [])

    @property
    def task(self) -> str:
        return "pos" if self.header["kind"] == "pos" else "entities" if self.entity_types else "words"

    @property
    def digest(self) -> str:
        """That of the model's file, whether or not it has been saved."""
        return self.header.get("digest") or _model_file.sealed(self.header, self.model.to_arrays())["digest"]

    @property
    def decoder(self) -> "Decoder":
        return self.model

    def on_device(self, device: str) -> "Trained":
        if device == "cpu":
            return self
        from segmenter.models.protocol import Movable, check_device

        check_device(type(self.model), device, self.bundled_name or self.header.get("name", ""))
        assert isinstance(self.model, Movable)
        return Trained(self.model.on_device(device), self.header, self.curve)

    def __reduce__(self) -> tuple[Any, ...]:
        if self.bundled_name:
            return _from_name, (self.bundled_name, self.header["digest"][:16])
        file = io.BytesIO()
        _model_file.write_archive(file, self.header, self.model.to_arrays())
        return _from_bytes, (file.getvalue(),)


class Stored(Trained):
    def __init__(self, read: Callable[[], bytes], source: str) -> None:
        content = read()
        self._read, self._source, self.curve = read, source, ()
        self._key = len(content) > _WORTH_KEEPING and (hashlib.sha256(content).hexdigest(), layout_key())
        if self._key and (kept := cache.read(self._key)):
            self.header, self.tables = json.loads(kept[0]), kept[1]
        else:
            self.header, self.model = _kinds.restored(content, source)
            del self._read

    @functools.cached_property
    def model(self) -> "Model":  # type: ignore[override]
        return _kinds.restored(self._read(), self._source)[1]

    @functools.cached_property
    def decoder(self) -> "Decoder":
        from segmenter.models.crf.predictor import Predictor, Tables

        if self.tables:
            return Predictor(Tables(*self.tables))
        if self._key and (predictor := getattr(self.model, "predictor", None)):
            self.tables = predictor.tables
            cache.write(self._key, (json.dumps(self.header), self.tables))
        return self.model


def layout_key() -> str:
    """Stands for all the code that turns a file into tables."""
    return cache.fingerprint("segmenter.models.crf.model") + cache.fingerprint("segmenter.models.kinds")


class Saveable:
    """What a `Segmenter` and the taggers share."""

    _trained: Trained

    def save(self, path: FilePath) -> None:
        """Write the model to a file. User words, hints and `rules` are not part of it."""
        _model_file.write_model_file(path, self._trained.header, self._trained.model.to_arrays())

    @property
    def info(self) -> dict[str, Any]:
        """The model file's header and, for a model trained in this process, its learning `curve`."""
        return copy.deepcopy({**self._trained.header, "curve": list(self._trained.curve)})

    def __deepcopy__(self, memo: Any) -> Self:
        return self


def load_trained(model: FilePath, task: str | None = None) -> Trained:
    """A bundled model by its name, or a file. One for another `task` is refused."""
    if name := bundled_name(model):
        trained = load_bundled(name)
    else:
        content = locate(model).read_bytes()
        trained = Stored(lambda: content, str(model))
    if task not in (None, trained.task):
        raise SegmenterError(f"{model}: this model {_USES[trained.task]}")
    return trained


@functools.cache
def load_bundled(name: str) -> Trained:
    trained = Stored((BUNDLED / f"{name}.npz").read_bytes, name)
    trained.bundled_name = name
    return trained


def _from_name(name: str, digest: str) -> Trained:
    if not (BUNDLED / f"{name}.npz").exists() or not load_bundled(name).header["digest"].startswith(digest):
        raise SegmenterError(
            f"the pickle was made with another release's '{name}' model; "
            "install that release, or save its model to a file and load that"
        )
    return load_bundled(name)


def _from_bytes(content: bytes) -> Trained:
    return Stored(lambda: content, "the pickle")


# Pickles find these two by a name that never changes, wherever this file goes.
_from_name.__module__ = _from_bytes.__module__ = "segmenter.trained"
