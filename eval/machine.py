"""What a record says of where it was made."""

import os
import platform
import re
import resource
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path


def commit() -> str:
    """The checkout's commit, marked if the package differs from it."""

    def git(*arguments: str) -> str:
        return subprocess.run(["git", *arguments], capture_output=True, text=True, check=False).stdout.strip()

    return (git("rev-parse", "--short=12", "HEAD") or "unknown") + (
        "-modified" if git("status", "--porcelain", "segmenter") else ""
    )


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    found = dict(re.findall(r"(model name|cpu MHz)\s*: (.*)", info.read_text())) if info.exists() else {}
    clock = f" at {float(found['cpu MHz']) / 1000:.1f} GHz" if "cpu MHz" in found else ""
    processor = f"{found.get('model name', platform.machine())}{clock}, {os.cpu_count()} cores"
    return (
        f"{processor}; Python {platform.python_version()}, Numba {version('numba')}, NumPy {version('numpy')}"
    )


def peak_megabytes() -> float:
    return (
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )
