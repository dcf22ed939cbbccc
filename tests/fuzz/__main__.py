"""`python -m tests.fuzz SECONDS [NAME...]`: atheris on each parser, under caps on memory and time.

What it finds is left in build/fuzz/. Make each find a test in test_parsers.py.
"""

import contextlib
import re
import subprocess
import sys
from pathlib import Path

import atheris

FOLDER = Path("build/fuzz")
PARSERS = ["formats", "models.config", "models.corpus", "models.kinds", "scoring.compare"]


def fuzz(name, seconds):
    with atheris.instrument_imports(include=[f"segmenter.{part}" for part in PARSERS]):
        from segmenter import SegmenterError
        from tests.fuzz.targets import TARGETS

    (target, seed), path = TARGETS[name], FOLDER / f"{name}.input"
    (FOLDER / name).mkdir(parents=True, exist_ok=True)
    (FOLDER / name / "seed").write_bytes(seed)

    def run(content):
        path.write_bytes(content)
        with contextlib.suppress(SegmenterError):
            target(path)

    limits = [f"-max_total_time={seconds}", "-max_len=2000", "-rss_limit_mb=3000", "-timeout=120"]
    atheris.Setup(
        [name, str(FOLDER / name), f"-artifact_prefix={FOLDER}/{name}-", "-print_final_stats=1", *limits], run
    )
    atheris.Fuzz()


def main(seconds, *names):
    from tests.fuzz.targets import TARGETS

    failed = False
    for name in names or TARGETS:
        done = subprocess.run(
            [sys.executable, "-m", "tests.fuzz", "--one", name, seconds],
            capture_output=True,
            text=True,
            errors="replace",
        )
        count = re.search(r"executed_units: (\d+)", done.stderr)
        print(
            f"{name}: {count and count[1]} executions",
            done.stdout[-2000:] + done.stderr[-500:] if done.returncode else "",
            flush=True,
        )
        failed |= done.returncode != 0
    sys.exit(failed)


fuzz(*sys.argv[2:]) if sys.argv[1] == "--one" else main(*sys.argv[1:])
