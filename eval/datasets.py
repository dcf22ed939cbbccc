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
from segmenter.formats.atomic import write_text
from segmenter.formats.lines import open_bytes

BUILD = Path(os.environ.get("BUILD", "build"))
RESULTS = Path("results")
ENGLISH = "conll2003"
ENTITY_CORPORA = (ENGLISH, "msra", "resume")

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
    "msra": {part: f"tagged/msra_ner_{part}.bio" for part in ("train", "test")},
    "resume": {part: f"tagged/resume_ner-{part}.bmes" for part in ("train", "dev", "test")},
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

    def split(self) -> tuple[Any, ...]:
        """Training and development data: the corpus's own, or else the last tenth of its training lines."""
        if "dev" in self.paths:
            return tuple(
                self.paths[part] if self.has_entities else self.words(part) for part in ("train", "dev")
            )
        if not self.has_entities:
            return _tenth_apart(self.words("train"))
        paths = tuple(BUILD / "splits" / f"{self.name}-{part}.conll" for part in ("train", "dev"))
        sentences = self.paths["train"].read_text("utf-8").strip().split("\n\n")
        for path, part in zip(paths, _tenth_apart(sentences), strict=True):
            write_text(path, "\n\n".join(part))
        return paths

    def description(self) -> dict[str, Any]:
        return {
            "edition": self.edition,
            **{part: describe_file(path)["sha256"] for part, path in self.paths.items()},
        }


def _tenth_apart(sentences: list[Any]) -> tuple[list[Any], list[Any]]:
    kept = len(sentences) - len(sentences) // 10
    return sentences[:kept], sentences[kept:]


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
    """The files of RAW whose names start with `zh` or `en`.

    Any other is Chinese. English has Wikipedia too.
    """
    named = [Path(name) for name in os.environ.get("RAW", "").split()]
    files = [file for path in named for file in (sorted(path.glob("[!.]*")) if path.is_dir() else [path])]
    chosen = [file for file in files if file.name.startswith("en") == (language == "en")]
    chosen += [data_file("raw-open/en_wiki_2014.txt")] if language == "en" else []
    if not chosen:
        raise SegmenterError("this needs raw Chinese text: give RAW=FOLDER (see docs/data.md)")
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
