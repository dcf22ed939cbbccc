"""Bring the manifest's files into corpora/data/, from a mirror folder or from the network."""

import argparse
import http.client
import lzma
import sys
import urllib.request
import zlib
from collections.abc import Mapping, Sequence
from fnmatch import fnmatch
from pathlib import Path

from tqdm import tqdm

from corpora.manifest import DATA, Edition, read_manifest
from segmenter import SegmenterError
from segmenter.formats.atomic import replacing
from segmenter.formats.lines import COMPRESSIONS, open_bytes

TIMEOUT_SECONDS = 30.0


class Unavailable(Exception):
    """Why one file could not be had."""


def fetch(
    files: Mapping[str, Sequence[Edition]], data: Path, mirror: Path | None, timeout: float = TIMEOUT_SECONDS
) -> list[Edition]:
    """Make each file present and verified, and return the editions. A mirror replaces the network."""
    found, missing = [], []
    for editions in files.values():
        try:
            found.append(_fetch_one(editions, data, mirror, timeout))
        except Unavailable as reason:
            official = editions[0]
            missing.append(f"  {official.url}\n    as {official.path(data)}  ({reason})")
    if missing:
        raise SegmenterError(
            "\n".join(["these files could not be had. Give MIRROR=FOLDER, or save each yourself:", *missing])
        )
    return found


def _fetch_one(editions: Sequence[Edition], data: Path, mirror: Path | None, timeout: float) -> Edition:
    reasons = []
    for edition in editions:
        if edition.is_in(data):
            return edition
        try:
            content = _from_mirror(edition, mirror) if mirror else _download(edition, timeout)
        except Unavailable as reason:
            reasons.append(
                f"{reason}; the file there has the wrong digest"
                if edition.path(data).exists()
                else str(reason)
            )
            continue
        with replacing(edition.path(data)) as file:
            file.write(content)
        return edition
    raise Unavailable(reasons[0])


def _from_mirror(edition: Edition, mirror: Path) -> bytes:
    reason = f"it is not in {mirror}"
    for suffix in ("", *COMPRESSIONS):
        if (path := mirror / f"{edition.file}{suffix}").is_file():
            try:
                with open_bytes(path) as file:
                    if edition.matches(content := file.read()):
                        return content
                reason = f"{path} has the wrong digest"
            except (OSError, EOFError, lzma.LZMAError, zlib.error):
                reason = f"{path} cannot be read"
    raise Unavailable(reason)


def _download(edition: Edition, timeout: float) -> bytes:
    if edition.url is None:
        raise Unavailable("it has no public URL")
    content = bytearray()
    try:
        with urllib.request.urlopen(edition.url, timeout=timeout) as response:
            size = response.length
            with tqdm(desc=edition.file, total=size, unit="B", unit_scale=True, disable=None) as bar:
                while piece := response.read(1 << 16):
                    content += piece
                    bar.update(len(piece))
    except (OSError, http.client.HTTPException) as error:
        raise Unavailable(f"the download failed: {getattr(error, 'reason', error)}") from None
    if size is not None and len(content) < size:
        raise Unavailable(f"the download was cut after {len(content):,} of {size:,} bytes")
    if not edition.matches(bytes(content)):
        raise Unavailable("the download has the wrong digest")
    return bytes(content)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"], help="such as 'sighan2005/pku*'")
    parser.add_argument("--mirror", default="")
    options = parser.parse_args()
    files, terms = read_manifest()
    wanted = {
        file: files[file] for file in files if any(fnmatch(file, pattern) for pattern in options.patterns)
    }
    try:
        editions = fetch(wanted, DATA, Path(options.mirror) if options.mirror else None)
    except SegmenterError as error:
        sys.exit(f"make data: {error}")
    for folder in dict.fromkeys(Path(file).parts[0] for file in wanted):
        print(f"{folder}: {terms[folder]}")
    for edition in editions:
        if edition.note:
            print(f"{edition.file} is the {edition.name} variant: {edition.note}")


if __name__ == "__main__":
    main()
