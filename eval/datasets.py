"""Each corpus's training, development and test data, and raw text."""

import functools
import hashlib
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from corpora.manifest import DATA, Edition, read_manifest
from segmenter import SegmenterError
from segmenter.formats.annotated import format_of, read_words
from segmenter.formats.lines import open_bytes

BUILD = Path(os.environ.get("BUILD", "build"))
RESULTS = Path("results")
ENTITY_CORPORA = ("conll2003",)

_FILES = {
    **{
        name: {
            "train": f"sighan2005/{name}_training.utf8",
            "test": f"sighan2005/{name}_test_gold.utf8",
            "vocabulary": f"sighan2005/{name}_training_words.utf8",
        }
        for name in ("pku", "msr")
    },
    "conll2003": {
        "train": "conll2003/eng.train",
        "dev": "conll2003/eng.testa",
        "test": "conll2003/eng.testb",
    },
    "gsd": {part: f"ud-gsdsimp/zh_gsdsimp-ud-{part}.conllu" for part in ("train", "dev", "test")},
    "cityu": {"test": "sighan2005/cityu_test_gold.utf8"},
    "as": {"test": "sighan2005/as_testing_gold.utf8"},
    "novel": {"test": "domains/novel_gold.txt"},
    "dermatology": {"test": "domains/dermatology_gold.txt", "raw": "domains/dermatology_raw.txt"},
}

Sentences = list[list[str]]


@dataclass(frozen=True)
class Dataset:
    name: str
    paths: dict[str, Path]
    edition: str = "official"
    note: str | None = None  # on how a variant of the training file differs

    @property
    def has_entities(self) -> bool:
        return self.name in ENTITY_CORPORA

    def words(self, part: str) -> Sentences:
        path = self.paths[part]
        return [words for words in read_words(path, "utf-8", format_of(path, "utf-8")) if words]

    def split(self) -> tuple[Any, Any]:
        """Training and development data: the corpus's own, or else the last tenth of its training lines."""
        if self.has_entities:
            return self.paths["train"], self.paths["dev"]
        sentences = self.words("train")
        if "dev" in self.paths:
            return sentences, self.words("dev")
        kept = len(sentences) - len(sentences) // 10
        return sentences[:kept], sentences[kept:]

    def description(self) -> dict[str, Any]:
        return {
            "edition": self.edition,
            **{part: describe_file(path)["sha256"] for part, path in self.paths.items()},
        }


@functools.cache
def dataset(name: str) -> Dataset:
    if name == "ctb6":
        return _ctb6()
    editions = {part: _edition(file) for part, file in _FILES[name].items()}
    main = editions.get("train", editions["test"])
    return Dataset(name, {part: each.path(DATA) for part, each in editions.items()}, main.name, main.note)


@functools.cache
def _edition(file: str) -> Edition:
    found = next((each for each in read_manifest()[0][file] if each.is_in(DATA)), None)
    if found is None:
        raise SegmenterError(f"{DATA / file} is missing or damaged; run 'make data'")
    return found


def data_file(file: str) -> Path:
    """A verified file of the manifest."""
    return _edition(file).path(DATA)


def _ctb6() -> Dataset:
    folder = Path(os.environ["CTB6"])
    paths = {part: next(iter(sorted(folder.glob(f"*{part}*"))), None) for part in ("train", "dev", "test")}
    if None in paths.values():
        raise SegmenterError(
            f"CTB6={folder} must hold segmented files with 'train', 'dev' and 'test' in their names"
        )
    return Dataset("ctb6", {part: path for part, path in paths.items() if path}, "the user's")


def raw_files(language: str) -> list[Path]:
    """The files of RAW whose names start with `zh` or `en`. Any other name is taken as Chinese."""
    named = [Path(name) for name in os.environ.get("RAW", "").split()]
    files = [file for path in named for file in (sorted(path.glob("[!.]*")) if path.is_dir() else [path])]
    chosen = [file for file in files if file.name.startswith("en") == (language == "en")]
    if not chosen:
        what = "English text, in files whose names start with 'en'" if language == "en" else "Chinese text"
        raise SegmenterError(f"this needs raw {what}: give RAW=FOLDER (see docs/data.md)")
    return chosen


@functools.cache
def describe_file(path: Path) -> dict[str, Any]:
    """The name, and the uncompressed size and digest."""
    digest, size = hashlib.sha256(), 0
    with open_bytes(path) as file:
        while piece := file.read(1 << 20):
            digest.update(piece)
            size += len(piece)
    return {"name": path.name, "bytes": size, "sha256": digest.hexdigest()}
