"""The steps that `experiments.yaml` defines, what each depends on, and where each leaves its record."""

import functools
import hashlib
import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from eval.datasets import BUILD, ENGLISH, ENTITY_CORPORA, dataset, describe_file, raw_files
from segmenter import SegmenterError
from segmenter.models.config import read_config

Record = dict[str, Any]

_SECTIONS = {ENGLISH: "ner", "msr": "msr", "msra": "msra", "resume": "resume"}


@functools.cache
def definitions() -> dict[str, dict[str, Any]]:
    found = yaml.safe_load(Path(__file__).with_name("experiments.yaml").read_text("utf-8"))
    for name, line in found["runs"].items():
        found["runs"][name] = found["runs"].get(line.pop("like", None), {}) | line
    return found


@dataclass(frozen=True)
class Step:
    """A run, named `<corpus>-<name>[-seed<N>]`; or vectors, named `vectors-<corpus>-<name>`."""

    name: str

    @property
    def makes_vectors(self) -> bool:
        return self.name.startswith("vectors-")

    @property
    def corpus(self) -> str:
        return self.name.removeprefix("vectors-").partition("-")[0]

    @property
    def seed(self) -> int:
        match = re.search(r"-seed(\d+)$", self.name)
        return int(match[1]) if match else 1

    @functools.cached_property
    def line(self) -> dict[str, Any]:
        short = re.sub(r"^(vectors-)?[^-]+-|-seed\d+$", "", self.name)
        line = definitions()["vectors" if self.makes_vectors else "runs"].get(short)
        if line is None:
            raise SegmenterError(f"eval/experiments.yaml has no line for '{self.name}'")
        own = {key: value for key, value in line.items() if key not in ("corpora", *_SECTIONS.values())}
        return own | line.get(_SECTIONS.get(self.corpus), {})

    @property
    def record(self) -> Path:
        return BUILD / ("vectors" if self.makes_vectors else "runs") / f"{self.name}.json"

    @property
    def product(self) -> Path:
        """The vectors, or the model."""
        return BUILD / (f"vectors/{self.name}.txt" if self.makes_vectors else f"models/{self.name}.npz")

    @property
    def output(self) -> Path:
        return BUILD / "outputs" / f"{self.name}.txt"

    def sibling(self, name: str) -> "Step":
        """Another run on this corpus, with the same seed."""
        return Step(f"{self.corpus}-{name}" + (f"-seed{self.seed}" if self.seed > 1 else ""))

    def vectors(self, key: str) -> "Step | None":
        """The vectors that a key names. Those made from raw text alone serve every corpus."""
        if not (name := self.line.get(key)):
            return None
        line = definitions()["vectors"][name]
        return Step(f"vectors-{self.corpus if 'segmenter' in line or 'language' in line else 'raw'}-{name}")

    @property
    def inputs(self) -> list["Step"]:
        """The steps whose products shape this one's."""
        runs = [self.line[key] for key in ("init", "segmenter") if key in self.line] + self.line.get(
            "best_of", []
        )
        return [*filter(None, map(self.vectors, ("vectors", "segments"))), *map(self.sibling, runs)]

    @property
    def needs(self) -> list["Step"]:
        return self.inputs + [self.sibling(name) for name in self.line.get("against", [])]

    @functools.cached_property
    def recipe(self) -> str:
        """A digest of all that decides the result, so that a change to any of it brings a new run."""
        line = {key: value for key, value in self.line.items() if key != "seeds"}
        parts: list[Any] = [self.name, line, [step.recipe for step in self.inputs]]
        if self.corpus != "raw":
            parts.append(dataset(self.corpus).description())
        if self.makes_vectors:
            parts.append(self.raw_text())
        elif "config" in self.line:
            entities = self.corpus in ENTITY_CORPORA
            parts.append(
                read_config(self.line["config"], None, entities, entities and self.corpus != ENGLISH)
            )
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]

    def raw_text(self) -> list[dict[str, Any]]:
        return [describe_file(path) for path in raw_files("en" if self.corpus == ENGLISH else "zh")]

    def is_done(self) -> bool:
        """The record is written last, so a step that was interrupted has none."""
        return self.product.exists() and self.record.exists() and self.read()["recipe"] == self.recipe

    def read(self) -> Record:
        return json.loads(self.record.read_text("utf-8"))


def runs_named(pattern: str, corpora: list[str]) -> list[Step]:
    """The runs whose names match, on those of the corpora that they are made on."""
    usable = [corpus for corpus in corpora if corpus != "ctb6" or os.environ.get("CTB6")]
    lines = {name: line for name, line in definitions()["runs"].items() if re.fullmatch(pattern, name)}
    steps = [
        Step(f"{corpus}-{name}") for corpus in usable for name in lines if corpus in lines[name]["corpora"]
    ]
    seeds = ((step, seed) for step in steps for seed in range(2, step.line.get("seeds", 1) + 1))
    return steps + [Step(f"{step.name}-seed{seed}") for step, seed in seeds]
