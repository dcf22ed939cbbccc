"""Writing a record, with where it was made and what it cost."""

import json
import os
import platform
import re
import resource
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path
from typing import Any

from segmenter.formats.atomic import write_text


class Recorder:
    """Made before the work starts, since the checkout may move on while it runs."""

    def __init__(self, path: Path) -> None:
        self.path, self.started = path, time.time()
        self.facts = {"name": path.stem, "commit": _commit(), "hardware": _hardware()}

    def write(self, findings: dict[str, Any]) -> dict[str, Any]:
        """Numbers keep six digits."""
        costs = {"seconds": time.time() - self.started, "peak_megabytes": _peak_megabytes()}
        exact = json.dumps(self.facts | findings | self.facts | costs)
        record = json.loads(exact, parse_float=lambda text: float(f"{float(text):.6g}"))
        write_text(self.path, json.dumps(record, ensure_ascii=False, indent=1) + "\n")
        return record


def _commit() -> str:
    """The checkout's commit, marked if the package differs from it."""

    def git(*arguments: str) -> str:
        return subprocess.run(["git", *arguments], capture_output=True, text=True, check=False).stdout.strip()

    return (git("rev-parse", "--short=12", "HEAD") or "unknown") + (
        "-modified" if git("status", "--porcelain", "segmenter") else ""
    )


def _hardware() -> str:
    info = Path("/proc/cpuinfo")
    found = dict(re.findall(r"(model name|cpu MHz)\s*: (.*)", info.read_text())) if info.exists() else {}
    clock = f" at {float(found['cpu MHz']) / 1000:.1f} GHz" if "cpu MHz" in found else ""
    processor = f"{found.get('model name', platform.machine())}{clock}, {os.cpu_count()} cores"
    return (
        f"{processor}; Python {platform.python_version()}, Numba {version('numba')}, NumPy {version('numpy')}"
    )


def _peak_megabytes() -> float:
    return (
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )
