"""The user's cache of compiled kernels and finished tables. It needs neither NumPy nor Numba.

An entry is nested tuples of arrays and numbers, in one file: a checksum, a header, and the arrays, which
processes share by mapping them. Whatever goes wrong here reads as a missing entry, which is then made again.
"""

import contextlib
import functools
import hashlib
import marshal
import mmap
import os
import re
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

MOST_BYTES = 512 << 20
_PACKAGE = Path(__file__).parent.parent
_ALIGNMENT, _DAY = 64, 86_400


def folder() -> Path:
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111 (never raises)
    return Path(os.environ.get("NUMBA_CACHE_DIR") or home, "segmenter", "compiled")


@functools.cache
def fingerprint(module: str) -> str:
    """A digest of a module, its table if it has one, and all that it imports from this package.

    None is run.
    """
    stem = _PACKAGE.joinpath(*module.split(".")[1:])
    source = stem.with_suffix(".py").read_bytes()
    source += table.read_bytes() if (table := stem.with_suffix(".txt")).exists() else b""
    modules = []
    for place, names in re.findall(r"\nfrom (segmenter\.[\w.]+) import (.*)", source.decode()):
        is_folder = _PACKAGE.joinpath(*place.split(".")[1:]).is_dir()
        modules += [f"{place}.{name.split()[0]}" for name in names.split(",")] if is_folder else [place]
    return hashlib.sha256(source + "".join(map(fingerprint, modules)).encode()).hexdigest()


def _version_of(library: str) -> list[str]:
    """As its installer recorded it.

    To ask the library, or `importlib.metadata`, takes longer than a start.
    """
    spec = find_spec(library)
    beside = Path(spec.origin).parents[1].iterdir() if spec and spec.origin else ()
    return sorted(path.name for path in beside if path.name.startswith(f"{library}-"))


def cached(key: Any, make: Callable[[], Any]) -> Any:
    """The entry, with each array as a read-only `memoryview`; or else what `make` gives, now kept."""
    if (found := read(key)) is None:
        write(key, found := make())
    return found


def read(key: Any) -> Any:
    try:
        with (path := _path(key)).open("rb", buffering=0) as file:
            status = os.fstat(file.fileno())
            # Code that another user could have written is never run.
            if hasattr(os, "geteuid") and (status.st_uid not in (0, os.geteuid()) or status.st_mode & 0o022):
                return None
            # Read, not mapped, so that the pages which this process never uses do not count against it.
            stored, checksum, piece = file.read(4), zlib.crc32(path.name.encode()), bytearray(1 << 18)
            while size := file.readinto(piece):
                checksum = zlib.crc32(memoryview(piece)[:size], checksum)
            if stored != checksum.to_bytes(4):
                return None
            content = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    except (OSError, ValueError):
        return None
    if status.st_mtime < time.time() - _DAY:
        with contextlib.suppress(OSError):
            path.touch()

    def restored(item: Any) -> Any:
        if isinstance(item, list):
            start, size, kind, shape = item
            return content[start : start + size].cast(kind, shape)
        return tuple(map(restored, item)) if isinstance(item, tuple) else item

    return restored(marshal.loads(content[int.from_bytes(content[-8:]) : -8]))


def write(key: Any, value: Any) -> None:
    path = _path(key)
    partial = path.with_suffix(f".{os.urandom(4).hex()}")
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with open(partial, "xb", opener=functools.partial(os.open, mode=0o600)) as file:
            checksum = zlib.crc32(path.name.encode())
            file.seek(4)
            for piece in _pieces(value):
                checksum = zlib.crc32(piece, checksum)
                file.write(piece)
            file.seek(0)
            file.write(checksum.to_bytes(4))
        partial.replace(path)
        _trim(path.parent)
    except OSError:
        with contextlib.suppress(OSError):
            partial.unlink()


def _path(key: Any) -> Path:
    return folder() / hashlib.sha256(ascii((key, _installation())).encode()).hexdigest()[:32]


@functools.cache
def _installation() -> tuple[Any, ...]:
    return sys.version, sys.byteorder, _version_of("numba"), _version_of("regex"), fingerprint(__name__)


def _pieces(value: Any) -> Iterator[Any]:
    """All after the checksum: the arrays, then the value with a list in place of each, then where that is."""
    pieces: list[Any] = []
    end = 4

    def described(item: Any) -> Any:
        nonlocal end
        if isinstance(item, tuple):
            return tuple(map(described, item))
        if isinstance(item, int | str):
            return item
        view, padding = memoryview(item), -end % _ALIGNMENT
        pieces.extend([bytes(padding), view])
        end += padding + view.nbytes
        return [end - view.nbytes, view.nbytes, view.format, view.shape]

    header = marshal.dumps(described(value))
    yield from (*pieces, header, end.to_bytes(8))


def _trim(place: Path) -> None:
    """Delete large entries, and of those the least lately used first.

    A process that has mapped one keeps it.
    """
    total, entries = 0, [(path.stat(), path) for path in place.iterdir()]
    for status, path in sorted(entries, key=lambda pair: (pair[0].st_size > 1 << 20, -pair[0].st_mtime)):
        total += status.st_size
        if total > MOST_BYTES:
            path.unlink()
