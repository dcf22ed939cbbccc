import functools
import io
import subprocess
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

import segmenter
from corpora.manifest import DATA
from segmenter.cli import main
from tests import samples

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.register_profile("long", derandomize=False, deadline=None, max_examples=10_000, database=None)
settings.load_profile("seeded")


class Result(NamedTuple):
    status: int
    out: str
    err: str

    def refused(self, *phrases):
        """Whether the command failed with one line that holds each phrase."""
        lines = self.err.splitlines()
        return self.status != 0 and len(lines) == 1 and all(str(phrase) in lines[0] for phrase in phrases)


@pytest.fixture(scope="session")
def trained():
    """A tiny model of each named configuration, trained once."""

    @functools.cache
    def train(config):
        return segmenter.train(samples.sentences(300), config, settings=samples.SETTINGS[config])

    return train


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


@pytest.fixture
def run(monkeypatch):
    """The command line, in this process."""

    def run_command(*arguments):
        out, err = io.TextIOWrapper(io.BytesIO(), write_through=True), io.StringIO()
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", err)
            try:
                status = main(list(map(str, arguments)))
            except SystemExit as stop:
                status = stop.code
        return Result(status, out.buffer.getvalue().decode(), err.getvalue())

    return run_command


@pytest.fixture
def spawn():
    """The command line, as a process with pipes."""
    started = []

    def start(*arguments, **options):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [sys.executable, "-m", "segmenter", *map(str, arguments)]
        started.append(subprocess.Popen(command, **pipes | options))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def sighan():
    def find(name):
        if not (path := DATA / "sighan2005" / name).exists():
            pytest.skip("needs the SIGHAN corpora: run 'make data'")
        return path

    return find
