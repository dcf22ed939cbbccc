"""The manifest's entries, and which of them are on disk."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).parent / "data"
MANIFEST = Path(__file__).parent / "manifest.yaml"
OFFICIAL = "official"


@dataclass(frozen=True)
class Edition:
    """The official bytes of a file, or a named variant of them."""

    name: str
    file: str
    url: str | None = None
    sha256: str | None = None
    blob: str | None = None
    note: str | None = None
    source: str | None = None
    member: str | None = None
    conda: str | None = None
    optional: bool = False

    def path(self, data: Path) -> Path:
        """A variant has a folder of its own, so it can never be taken for the official file."""
        return data / self.file if self.name == OFFICIAL else data / self.name / self.file

    def matches(self, content: bytes) -> bool:
        if self.sha256:
            return hashlib.sha256(content).hexdigest() == self.sha256
        return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest() == self.blob

    def is_in(self, data: Path) -> bool:
        return self.path(data).is_file() and self.matches(self.path(data).read_bytes())


def read_manifest(path: Path = MANIFEST) -> tuple[dict[str, list[Edition]], dict[str, str]]:
    """Each file's editions, the official one first; and each folder's terms."""
    manifest: dict[str, Any] = yaml.safe_load(path.read_text("utf-8"))
    files = {}
    for file, entry in manifest["files"].items():
        variant = entry.pop("variant", None)
        entry["optional"] = file.partition("/")[0] in manifest["optional"]
        files[file] = [Edition(OFFICIAL, file, **entry), *([Edition(**variant)] if variant else [])]
    return files, manifest["terms"]
