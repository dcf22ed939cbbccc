"""Kernels from the cache, in processes of their own, and the cache itself."""

import os
import resource
import subprocess
import sys
from typing import NamedTuple

import numpy as np
import pytest

from segmenter.native import cache
from segmenter.native.hashing import _find_rows, new_table

SCRIPT = """import sys
from segmenter.native.hashing import *
print(Index(np.array([7])).rows(np.array([7, 8])), "numba" in sys.modules)"""
COMPILED, CACHED = b"[1 0] True\n", b"[1 0] False\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    return cache.folder()


def start(**options):
    return subprocess.Popen([sys.executable, "-c", SCRIPT], stdout=subprocess.PIPE, **options)


def test_racing_processes_are_right_and_the_next_needs_no_numba_until_the_cache_is_damaged(folder):
    assert all(process.communicate()[0].startswith(b"[1 0]") for process in [start(), start()])
    assert start().communicate()[0] == CACHED
    for path in folder.iterdir():
        content = path.read_bytes()
        path.write_bytes(content[:300] + bytes(300) + content[600:])
    assert [start().communicate()[0] for _ in range(2)] == [COMPILED, CACHED]


def test_a_kernel_runs_when_the_cache_cannot_be_written_whole(folder):
    limited = start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99)))
    assert limited.communicate()[0] == COMPILED and list(folder.iterdir()) == []


def test_switching_the_compiler_off_gets_one_line(spawn):
    process = spawn("cut", env=os.environ | {"NUMBA_DISABLE_JIT": "1"})
    (line,) = process.communicate("猫\n".encode())[1].decode().splitlines()
    assert process.returncode == 1 and "NUMBA_DISABLE_JIT is set" in line


def test_a_kernel_reads_strided_and_read_only_arrays():
    table, rows = new_table(0), np.ones(4, np.int32)
    _find_rows(table, np.frombuffer(bytes(16), np.int64), rows[::2])
    assert rows.tolist() == [0, 1, 0, 1]


class Pair(NamedTuple):
    numbers: np.ndarray
    flag: bool


def test_an_entry_comes_back_aligned_and_only_its_user_can_read_it(folder):
    numbers = np.arange(6, dtype=np.int32).reshape(2, 3)
    cache.write("key", (b"code", Pair(numbers, True), "name"))
    code, (found, flag), name = cache.read("key")
    assert (bytes(code), found.tolist(), flag, name) == (b"code", numbers.tolist(), True, "name")
    assert np.asarray(found).ctypes.data % 64 == 0 and cache.read("other") is None
    assert [path.stat().st_mode & 0o777 for path in (folder, *folder.iterdir())] == [0o700, 0o600]


@pytest.mark.parametrize("damage", ["empty", "truncated", "renamed", "writable by others"])
def test_an_entry_that_cannot_be_trusted_is_made_again(damage, folder):
    cache.write("other", (bytes(range(99)),))
    (other,) = folder.iterdir()
    cache.write("key", (bytes(range(200)),))
    (path,) = set(folder.iterdir()) - {other}
    path.write_bytes(
        {"empty": b"", "truncated": path.read_bytes()[:-9], "renamed": other.read_bytes()}.get(
            damage, path.read_bytes()
        )
    )
    path.chmod(0o666 if damage == "writable by others" else 0o600)
    assert cache.cached("key", lambda: (5,)) == cache.read("key") == (5,)


def test_a_cache_that_cannot_be_made_is_no_error(write, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(write("a-file", "") / "cache"))
    assert cache.cached("key", lambda: (5,)) == (5,)


def test_a_full_cache_drops_the_entry_least_lately_used(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 2500)
    for age, key in enumerate("ab"):
        cache.write(key, (bytes(1000),))
        os.utime(cache._path(key), (age, age))
    cache.read("a")
    cache.write("c", (bytes(1000),))
    assert [key for key in "abc" if cache.read(key)] == ["a", "c"]


@pytest.mark.parametrize(
    "line", ["from segmenter.part.callee import step", "from segmenter.part import callee as c"]
)
def test_a_change_to_a_callee_in_another_file_changes_the_key(line, monkeypatch, write, tmp_path):
    write("caller.py", f"\n{line}\n")
    monkeypatch.setattr(cache, "_PACKAGE", tmp_path)
    monkeypatch.setattr(cache, "fingerprint", cache.fingerprint.__wrapped__)

    def fingerprint(callee):
        write("part/callee.py", callee)
        return cache.fingerprint("segmenter.caller")

    assert fingerprint("step = 1") == fingerprint("step = 1") != fingerprint("step = 2")
