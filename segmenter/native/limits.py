"""Refusing a run that cannot fit, before it fills the machine's memory."""

import contextlib
import math
import os
from pathlib import Path

from segmenter.errors import SegmenterError


def require_memory(size: float, keys: str) -> None:
    """`size` is in bytes, and `keys` are the settings that decide it."""
    if size > (most := _most_bytes()):
        raise SegmenterError(
            f"these settings need about {size / 1e9:,.1f} GB of memory, and there is {most / 1e9:,.1f}; "
            f"lower {keys}"
        )


def _most_bytes() -> float:
    """The least of the machine's memory, the container's limit and the process's, where known."""
    limits = [math.inf]
    with contextlib.suppress(AttributeError, ImportError, OSError, ValueError):
        import resource

        limits += [
            os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"),
            resource.getrlimit(resource.RLIMIT_AS)[0],
        ]
        limits.append(int(Path("/sys/fs/cgroup/memory.max").read_text()))
    return min(limit for limit in limits if limit > 0)
