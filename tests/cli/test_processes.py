"""What only a real process shows: pipes, signals, locales and full disks."""

import os
import resource
import signal
import time

import pytest

from tests import samples

LINE, CUT = "我喜欢音乐\n".encode(), "我 喜欢 音乐\n".encode()


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_piped_line_is_answered_at_once_in_any_locale_and_ctrl_c_is_quiet(jobs, spawn):
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    process = spawn(
        "cut",
        "-j",
        jobs,
        env=os.environ | plain,
        bufsize=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    for _ in range(2):
        process.stdin.write(LINE)
        assert process.stdout.readline() == CUT
    process.send_signal(signal.SIGINT)
    assert (process.wait(30), process.stderr.read()) == (130, b"")


def test_a_closed_pipe_is_quiet(spawn, write):
    process = spawn("cut", write("text", LINE * 200_000))
    assert process.stdout.readline() == CUT
    process.stdout.close()
    assert (process.wait(30), process.stderr.read()) == (141, b"")


@pytest.mark.parametrize("command", ["cut", "train"])
def test_a_full_disk_leaves_the_old_file(command, spawn, run, write, tmp_path):
    text, old = write("text", samples.as_lines(samples.sentences(300))), write("old", "precious")
    run(command, text, "-o", os.devnull)  # Compiles the kernels, whose cache could not be written later.
    process = spawn(
        command, text, "-o", old, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999))
    )
    *summary, line = process.communicate()[1].decode().splitlines()
    assert len(summary) == (command == "train")
    assert (process.returncode, line) == (1, f"segmenter: {old}: File too large")
    assert old.read_text() == "precious" and sorted(tmp_path.iterdir()) == [old, text]


def test_a_kill_during_a_write_leaves_the_old_file(spawn, write, tmp_path):
    old = write("old", "precious")
    process = spawn("cut", "-o", old)
    process.stdin.write(LINE * 50_000)
    process.stdin.flush()
    while not any(path.stat().st_size for path in tmp_path.glob(".old.*")):
        assert process.poll() is None
        time.sleep(0.02)
    process.kill()
    process.wait()
    assert old.read_text() == "precious"
