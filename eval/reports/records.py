"""Looking up our records and the published figures. A run that has not been made reads as None."""

import functools
import json
from pathlib import Path
from typing import Any

import yaml

PARTS = ("runs", "vectors", "bench")
TITLES = {
    "pku": "PKU",
    "msr": "MSR",
    "conll2003": "CoNLL-2003",
    "ctb6": "CTB6",
    "msra": "MSRA",
    "resume": "Resume",
}
_EDITIONS = {
    "reconstructed": "a reconstruction of the official training file",
    "partial": "65.5% of the official training file, so they are not comparable with published ones",
    "derived": "a training file derived from GSD's 2016 release",
    "official": "the official training file",
}


@functools.cache
def published() -> dict[str, Any]:
    return yaml.safe_load((Path(__file__).parent.parent / "published.yaml").read_text("utf-8"))


class Records:
    """Those of `build/` or of `results/`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        paths = (path for part in PARTS for path in sorted(folder.glob(f"{part}/*.json")))
        self._records = {path.stem: json.loads(path.read_text("utf-8")) for path in paths}

    def get(self, name: str, *keys: str | int) -> Any:
        value = self._records.get(name)
        for key in keys:
            value = (value[key] if isinstance(key, int) else value.get(key)) if value else None
        return value

    def named(self, prefix: str) -> list[str]:
        return [name for name in self._records if name.startswith(prefix)]

    def percent(self, name: str, *keys: str | int) -> float | None:
        value = self.get(name, *keys)
        return None if value is None else 100 * value

    def f(self, name: str, part: str = "test") -> float | None:
        return self.percent(name, part, "f")

    def title(self, corpus: str) -> str:
        return TITLES[corpus] + (" (partial)" if self._edition(corpus) == "partial" else "")

    def editions(self, *corpora: str) -> str:
        """Which training files our rows come from."""
        used = {corpus: self._edition(corpus) for corpus in corpora}
        return " ".join(
            f"Our {TITLES[corpus]} figures use {_EDITIONS[edition]}."
            for corpus, edition in used.items()
            if edition in _EDITIONS
        )

    def untraceable(self, part: str) -> str:
        """A warning of the records with `part` in their names that were made from uncommitted code."""
        marked = (name for name, record in self._records.items() if record["commit"].endswith("-modified"))
        found = ", ".join(f"`{name}`" for name in marked if part in name)
        return found and f"Made from uncommitted code, so not traceable to a commit: {found}."

    def _edition(self, corpus: str) -> str | None:
        return self.get(next(iter(self.named(f"{corpus}-")), ""), "data", "edition")
