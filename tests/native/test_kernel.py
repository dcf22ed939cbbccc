import os
import subprocess
import sys

from segmenter.native import kernel


def test_a_change_to_a_callee_in_another_file_changes_the_cache(monkeypatch, write, tmp_path):
    write("caller.py", "from segmenter.callee import step\n")
    monkeypatch.setattr(kernel, "_PACKAGE", tmp_path)

    def fingerprint(callee):
        write("callee.py", callee)
        kernel._fingerprint.cache_clear()
        return kernel._fingerprint("segmenter.caller")

    assert fingerprint("step = 1") == fingerprint("step = 1") != fingerprint("step = 2")


def test_a_kernel_runs_when_its_cache_folder_cannot_be_made(write):
    script = "from segmenter.native.hashing import *; print(Index(np.array([7])).rows(np.array([7])))"
    nowhere = {"NUMBA_CACHE_DIR": str(write("a-file", "") / "cache")}
    assert subprocess.check_output([sys.executable, "-c", script], env=os.environ | nowhere) == b"[1]\n"
