"""Timing functions in this process, and timing whole processes."""

import json
import os
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

# A child's peak memory starts from its parent's, so a bare Python stands between us and it.
_LAUNCHER = """
import json, os, sys, time
started = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
unit = 1 if sys.platform == "darwin" else 1024
print(json.dumps([time.perf_counter() - started, usage.ru_maxrss * unit / 1e6]))
sys.exit(status != 0)
"""


class Usage(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def process(*arguments: Any, rounds: int = 1, stdin: Any = None, **variables: str) -> Usage:
    """The best wall time of `python ARGUMENTS`, with its peak memory."""
    command = [sys.executable, "-S", "-c", _LAUNCHER, sys.executable, *map(str, arguments)]
    variables["PYTHONDONTWRITEBYTECODE"] = ""  # An installed package has its bytecode.
    runs = (subprocess.check_output(command, env=os.environ | variables, stdin=stdin) for _ in range(rounds))
    return min(Usage(*json.loads(output)) for output in runs)


def best_seconds(
    functions: Mapping[Any, Callable[[], Any]],
    rounds: int = 5,
    clock: Callable[[], float] = time.process_time,
) -> dict[Any, float]:
    """Each function's least time. They take turns, so that the machine's moods fall on all alike."""
    best = dict.fromkeys(functions, float("inf"))
    for _ in range(rounds):
        for name, function in functions.items():
            started = clock()
            function()
            best[name] = min(best[name], clock() - started)
    return best


def over(function: Callable[[str], Any], texts: Iterable[str]) -> None:
    """Call it on each text, and drop each result."""
    deque(map(function, texts), 0)
