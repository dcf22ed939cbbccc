"""Bring the manifest's files into corpora/data/, from a mirror folder or from the network."""

import argparse
import functools
import http.client
import io
import lzma
import shutil
import subprocess
import sys
import tarfile
import tempfile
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
    """Make each file present and verified, and return the editions. A mirror replaces the files' URLs."""
    found: list[Edition] = []
    missing: dict[bool, list[str]] = {False: [], True: []}
    for editions in files.values():
        try:
            found.append(_fetch_one(editions, data, mirror, timeout))
        except Unavailable as reason:
            official = editions[0]
            place = f"  {official.url or official.source}\n    as {official.path(data)}  ({reason})"
            missing[official.optional].append(place)
    if missing[True]:
        print("Some targets need these files, which could not be had:", *missing[True], sep="\n")
    if missing[False]:
        cure = "these files could not be had. Give MIRROR=FOLDER, or save each yourself:"
        raise SegmenterError("\n".join([cure, *missing[False]]))
    return found


def _fetch_one(editions: Sequence[Edition], data: Path, mirror: Path | None, timeout: float) -> Edition:
    reasons = []
    for edition in editions:
        if edition.is_in(data):
            return edition
        if spoilt := edition.path(data).exists():
            print(f"{edition.path(data)} has the wrong digest, so it is passed over")
        try:
            content = _from_mirror(edition, mirror) if mirror else _download(edition, timeout)
        except Unavailable as reason:
            reasons.append(f"{reason}; the file there has the wrong digest" if spoilt else str(reason))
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
            print(f"{reason}, so it is passed over")
    if edition.conda and shutil.which("micromamba"):
        return _from_conda(edition)
    raise Unavailable(reason)


def _from_conda(edition: Edition) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        options = ["-y", "-p", f"{folder}/env", "-c", "conda-forge", "--no-deps", str(edition.conda)]
        subprocess.run(["micromamba", "create", *options], capture_output=True, check=False)
        for path in Path(folder).rglob(str(edition.member)):
            if edition.matches(content := path.read_bytes()):
                return content
    raise Unavailable(f"it is not in the mirror, and conda-forge did not give {edition.conda}")


def _download(edition: Edition, timeout: float) -> bytes:
    if edition.url is None:
        raise Unavailable("only a mirror has it")
    content = _received(edition.url, timeout)
    if edition.member:
        try:
            with tarfile.open(fileobj=io.BytesIO(content)) as archive:
                members = (
                    archive.extractfile(each) for each in archive if each.name.endswith(edition.member)
                )
                content = next(filter(None, members), io.BytesIO()).read()
        except (tarfile.TarError, EOFError, zlib.error):
            raise Unavailable("the download is not an archive") from None
    if not edition.matches(content):
        raise Unavailable("the download has the wrong digest")
    return content


@functools.lru_cache(1)  # Several files may come from one archive.
def _received(url: str, timeout: float) -> bytes:
    content = bytearray()
    try:
        with urllib.request.urlopen(url, timeout=timeout) as response:
            size = response.length
            with tqdm(desc=Path(url).name, total=size, unit="B", unit_scale=True, disable=None) as bar:
                while piece := response.read(1 << 16):
                    content += piece
                    bar.update(len(piece))
    except (OSError, http.client.HTTPException) as error:
        raise Unavailable(f"the download failed: {getattr(error, 'reason', error)}") from None
    if size is not None and len(content) < size:
        raise Unavailable(f"the download was cut after {len(content):,} of {size:,} bytes")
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
