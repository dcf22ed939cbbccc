"""Reading text files, plain or compressed, in blocks of whole lines."""

import codecs
import importlib
import io
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from segmenter.errors import SegmenterError

FilePath = str | os.PathLike[str]

STANDARD_STREAM = "-"
LONGEST_LINE = 20_000_000
COMPRESSIONS: dict[str, str] = {".gz": "gzip", ".xz": "lzma", ".bz2": "bz2"}
_BLOCK_BYTES = 1 << 18
_NAME_THE_ENCODING = "name its encoding, such as --encoding gb18030 (or big5hkscs, or utf-16)"


class Block(NamedTuple):
    """Whole lines, each ended by LF, where the first of them came from, and how many they are."""

    text: str
    source: str
    first_line: int
    size: int
    # How many lines precede it in an output made from several files.
    earlier_lines: int = 0

    def lines(self) -> list[str]:
        return self.text.split("\n")[:-1]


def name_of(path: FilePath) -> str:
    return "standard input" if path == STANDARD_STREAM else str(path)


def plain_suffix(path: FilePath) -> str:
    """The file's extension, looking past that of its compression."""
    name = Path(path)
    return (name.with_suffix("") if name.suffix.lower() in COMPRESSIONS else name).suffix.lower()


def compression_of(path: FilePath) -> Any:
    """The module that the name's ending calls for, or None."""
    name = COMPRESSIONS.get(Path(path).suffix.lower())
    return name and importlib.import_module(name)


def open_bytes(path: FilePath) -> io.BufferedReader:
    """A file's content, decompressed if its name says so."""
    if path != STANDARD_STREAM:
        return (compression_of(path) or io).open(path, "rb")
    if sys.stdin is None:
        raise SegmenterError("standard input is closed; name a file")
    with suppress(ImportError, AttributeError, OSError):  # Only a pipe on Linux can be made to hold a block.
        import fcntl

        fcntl.fcntl(sys.stdin.fileno(), fcntl.F_SETPIPE_SZ, 4 * _BLOCK_BYTES)
    # A reader of its own: Python aborts at exit if a thread is still waiting on `sys.stdin`.
    return open(sys.stdin.fileno(), "rb", closefd=False)


def read_blocks(
    path: FilePath, encoding: str | None = None, cure: str = "save it as UTF-8"
) -> Iterator[Block]:
    """A file's lines, as soon as they arrive. Lines end at LF, CRLF or CR, and every BOM is dropped.

    With no encoding, the file is of a kind that is always UTF-8, and `cure` is for one that is not.
    """
    cure = _NAME_THE_ENCODING if encoding else cure
    encoding = encoding or "utf-8"
    name, line, unfinished = name_of(path), 1, ""
    try:
        for text in _decoded(path, encoding):
            end = text.rfind("\n") + 1
            if len(unfinished) + (text.find("\n") if end else len(text)) > LONGEST_LINE:
                raise SegmenterError(
                    f"{name}, line {line}: longer than {LONGEST_LINE:,} characters; break it into lines"
                )
            if end:
                block = Block(unfinished + text[:end], name, line, text.count("\n"))
                line, unfinished = line + block.size, ""
                yield block
            unfinished += text[end:]
    except UnicodeError as error:
        before = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
        line += _line_feeds(before.decode(encoding, "replace")).count("\n")
        raise SegmenterError(f"{name}, line {line}: not {encoding} text; {cure}") from None
    except Exception as error:  # Each decompressor has errors of its own. The system's have a number.
        if (
            isinstance(error, SegmenterError | MemoryError)
            or getattr(error, "errno", None)
            or not compression_of(path)
        ):
            raise
        raise SegmenterError(f"{name}: cannot be decompressed ({error})") from None
    if unfinished:
        yield Block(unfinished + "\n", name, line, 1)


def read_lines(path: FilePath, encoding: str | None = None) -> Iterator[str]:
    for block in read_blocks(path, encoding):
        yield from block.lines()


def _line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _decoded(path: FilePath, encoding: str) -> Iterator[str]:
    """Pieces of text. A text stream would wait for a full buffer, or for the byte after a CR."""
    try:
        "".encode(encoding)
    except LookupError:
        raise SegmenterError(f"unknown encoding '{encoding}'; try utf-8, gb18030 or big5hkscs") from None
    with open_bytes(path) as file:
        read = file.read if path != STANDARD_STREAM and Path(path).is_file() else file.read1
        skip = ""
        for text in codecs.iterdecode(iter(lambda: read(_BLOCK_BYTES), b""), encoding):
            yield _line_feeds(text.removeprefix(skip)).replace("\ufeff", "")
            skip = "\n" if text.endswith("\r") else ""
