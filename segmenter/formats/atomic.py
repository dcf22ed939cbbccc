"""Writing a file so that it is replaced only by a complete new one."""

import os
import re
import shutil
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any, TextIO

from segmenter.errors import SegmenterError
from segmenter.formats.lines import STANDARD_STREAM, FilePath, compression_of

PARTIAL_SUFFIX = ".partial"
_SYNC_SECONDS = 0.2
_DESCRIPTOR = re.compile(r"/dev/std(out|err)|/(dev|proc/\w+)/fd/\d+")


@contextmanager
def replacing(path: FilePath, streamed: bool = False) -> Iterator[IO[bytes]]:
    """Write beside `path`, and move into its place if the block ends without an exception."""
    if _DESCRIPTOR.fullmatch(str(Path(path).absolute())) or (
        Path(path).exists() and not Path(path).is_file()
    ):
        with Path(path).open("ab") as device:  # A pipe, a device or an open file is written to, not replaced.
            yield device
        return
    target = Path(path).resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{target.name[:50]}.{os.urandom(4).hex()}{PARTIAL_SUFFIX}")
    try:
        with partial.open("xb") as file:
            if target.exists():
                shutil.copymode(target, partial)
            with _syncing(file) if streamed else nullcontext():
                yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        if error.filename in (None, str(partial)):
            error.filename = str(path)
        raise
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def _syncing(file: IO[bytes]) -> Iterator[None]:
    """Send a file to the disk while it is written, so that little is left to wait for at the end."""
    finished = threading.Event()

    def follow() -> None:
        while not finished.wait(_SYNC_SECONDS):
            os.fsync(file.fileno())

    with ThreadPoolExecutor(1) as pool:
        try:
            following = pool.submit(follow)
            yield
        finally:
            finished.set()
    following.result()  # A disk reports each failure only once.


@contextmanager
def writing(path: FilePath, streamed: bool = False) -> Iterator[Any]:
    """Standard output for `-`; otherwise `replacing`, compressed if the name says so."""
    if path == STANDARD_STREAM:
        yield standard_output().buffer
        return
    with replacing(path, streamed) as file:
        if not (module := compression_of(path)):
            yield file
            return
        # gzip would record the time, and the name of the partial file.
        is_gzip = module.__name__ == "gzip"
        with module.GzipFile("", "wb", 6, file, mtime=0) if is_gzip else module.open(file, "wb") as packed:
            yield packed


def standard_output() -> TextIO:
    if sys.stdout is None:
        raise SegmenterError("standard output is closed, so the result has nowhere to go")
    return sys.stdout


def write_text(path: FilePath, text: str) -> None:
    with writing(path) as file:
        file.write(text.encode())


def check_writable(path: FilePath) -> None:
    """Fail now, rather than after a long run, if a file cannot be made at `path`."""
    target = Path(path).absolute()
    folder = next(parent for parent in target.parents if parent.exists())
    if target.is_dir():
        raise SegmenterError(f"{path}: is a folder; name a file")
    if not folder.is_dir() or not os.access(target if target.exists() else folder, os.W_OK):
        raise SegmenterError(f"{path}: cannot be written")
