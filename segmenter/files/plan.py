"""Which input files go into which output."""

import os
import stat
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from segmenter.errors import SegmenterError
from segmenter.formats.lines import STANDARD_STREAM


class Job(NamedTuple):
    sources: list[str]
    target: str


def plan(inputs: Sequence[str], output: str) -> list[Job]:
    """One job for all the inputs; or, if the output is a folder, one for each file, under its own name.

    The output is a folder if it is one, ends in a slash, or is made from a folder and has no extension.
    """
    folder = Path(output)
    from_folder = any(Path(name).is_dir() for name in inputs)
    to_folder = output != STANDARD_STREAM and (
        folder.is_dir()
        or output.endswith(("/", os.sep))
        or (from_folder and not folder.exists() and not folder.suffix)
    )
    files = [file for name in inputs or [STANDARD_STREAM] for file in _files(name, folder)]
    if not to_folder:
        return [Job([source for source, _ in files], output)]
    sources: dict[Path, str] = {}
    for source, relative in files:
        if source == STANDARD_STREAM:
            raise SegmenterError(
                f"{output}: is a folder, and standard input has no name to put in it; name a file"
            )
        if sources.setdefault(relative, source) != source:
            raise SegmenterError(
                f"{sources[relative]} and {source} would both be written to {folder / relative}"
            )
    return [Job([source], str(folder / relative)) for relative, source in sources.items()]


def _files(name: str, output: Path) -> Iterator[tuple[str, Path]]:
    """A file, or a folder's files but for hidden ones and the output; each with its relative name."""
    path = Path(name)
    if name == STANDARD_STREAM or not path.is_dir():
        if name != STANDARD_STREAM:
            path.stat()  # A missing file is reported before any other is worked on.
        yield name, Path(path.name)
        return
    inner = output.resolve() if output.resolve() != path.resolve() else None
    skipped = inner if inner and inner.is_relative_to(path.resolve()) else None
    found = list(_walk(path, {path.resolve()}, skipped))
    if not found:
        raise SegmenterError(f"{name}: the folder holds no files")
    yield from ((str(file), file.relative_to(path)) for file in found)


def _walk(folder: Path, above: set[Path], skipped: Path | None) -> Iterator[Path]:
    """Links are followed, but not round in a circle. What cannot be read raises."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        mode, real = path.stat().st_mode, path.resolve()
        if stat.S_ISREG(mode) and real != skipped:
            yield path
        elif stat.S_ISDIR(mode) and real not in {*above, skipped}:
            yield from _walk(path, {*above, real}, skipped)
