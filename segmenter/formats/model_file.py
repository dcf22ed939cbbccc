"""The model file: one `.npz` of named arrays and a JSON header. See docs/model-file.md."""

import hashlib
import json
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Any

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.formats.atomic import replacing
from segmenter.formats.lines import FilePath
from segmenter.native.arrays import Array

FORMAT_VERSION = 1
LARGEST_MODEL = 4 << 30

Header = dict[str, Any]


class Arrays:
    """A file's arrays, handed out only once checked: kernels trust their shapes and indices."""

    def __init__(self, arrays: Mapping[str, Array], source: str) -> None:
        self._arrays, self._source = arrays, source

    def __contains__(self, name: str) -> bool:
        return name in self._arrays

    def require(self, holds: Any, name: str) -> None:
        if not holds:
            raise SegmenterError(f"{self._source}: damaged model file ('{name}' is missing or malformed)")

    def take(self, name: str, dtype: Any, shape: tuple[int | None, ...], below: int | None = None) -> Array:
        """An array of a type (or one of several) and shape (None for any size), finite, and in
        `range(below)`.
        """
        self.require(name in self._arrays, name)
        array = self._arrays[name]
        self.require(array.dtype in np.atleast_1d(dtype).tolist() and array.ndim == len(shape), name)
        self.require(all(want in (None, size) for want, size in zip(shape, array.shape, strict=True)), name)
        if array.dtype.kind == "f":
            self.require(np.isfinite(array).all(), name)
        if below is not None and array.size:
            self.require(array.min() >= 0 and int(array.max()) < below, name)
        return np.ascontiguousarray(array)

    def take_keys(self, name: str, below: int = 2**63 - 1) -> Array:
        """Keys in rising order, so that none is repeated."""
        keys = self.take(name, np.int64, (None,), below)
        self.require((keys[1:] > keys[:-1]).all(), name)
        return keys


def digest_of(header: Header, arrays: Mapping[str, Array]) -> str:
    """SHA-256 of all that a model file holds, other than the digest itself."""
    fields = {key: value for key, value in header.items() if key != "digest"}
    digest = hashlib.sha256(json.dumps(fields, sort_keys=True).encode())
    for name, array in sorted(arrays.items()):
        digest.update(f"{name} {array.dtype.str} {array.shape}".encode())
        digest.update(np.ascontiguousarray(array).data)
    return digest.hexdigest()


def sealed(header: Header, arrays: Mapping[str, Array]) -> Header:
    """The header as a file holds it, with the format's version and the digest."""
    header = {**header, "format_version": FORMAT_VERSION}
    return header | {"digest": digest_of(header, arrays)}


def write_archive(file: IO[bytes], header: Header, arrays: Mapping[str, Array]) -> None:
    encoded = np.frombuffer(json.dumps(sealed(header, arrays), sort_keys=True).encode(), np.uint8)
    with zipfile.ZipFile(file, "w") as archive:
        for name, array in {"header": encoded, **arrays}.items():
            entry = zipfile.ZipInfo(f"{name}.npy")
            # Trained floats barely compress, and would slow both saving and loading.
            entry.compress_type = zipfile.ZIP_STORED if array.dtype.kind == "f" else zipfile.ZIP_DEFLATED
            with archive.open(entry, "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)


def write_model_file(path: FilePath, header: Header, arrays: Mapping[str, Array]) -> None:
    with replacing(path) as file:
        write_archive(file, header, arrays)


def read_archive(file: IO[bytes], source: str) -> tuple[Header, Arrays]:
    try:
        with zipfile.ZipFile(file) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > LARGEST_MODEL:
                raise SegmenterError(
                    f"{source}: unpacks to more than {LARGEST_MODEL >> 30} GiB, the limit for a model"
                )
            arrays = {
                entry.filename.removesuffix(".npy"): _member(archive, entry) for entry in archive.infolist()
            }
        header = json.loads(arrays.pop("header").tobytes())
        version = header["format_version"]
        if version > FORMAT_VERSION:
            raise SegmenterError(
                f"{source}: model format {version} is newer than this release reads ({FORMAT_VERSION}); "
                "upgrade numba-segmenter"
            )
        intact = header["digest"] == digest_of(header, arrays)
    except SegmenterError:
        raise
    except Exception as error:  # A damaged archive fails in a dozen ways, in zipfile, zlib, NumPy and json.
        raise SegmenterError(f"{source}: not a model file, or a truncated or damaged one") from error
    if not intact:
        raise SegmenterError(f"{source}: the model file was altered after it was saved (its digest differs)")
    return header, Arrays(arrays, source)


def read_model_file(path: FilePath) -> tuple[Header, Arrays]:
    with Path(path).open("rb") as file:
        return read_archive(file, str(path))


def _member(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Array:
    with archive.open(entry) as member:
        return np.lib.format.read_array(member, allow_pickle=False)
