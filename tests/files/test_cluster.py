"""A scheduler in this process, and workers in their own, all on the loopback interface."""

import logging
import os
import subprocess
import sys
import time

import pytest

from segmenter.files import cluster as our_cluster
from segmenter.files import run as running
from segmenter.formats import lines
from tests import samples

distributed = pytest.importorskip("distributed")


@pytest.fixture
def cluster():
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as local:
        options = ["--no-nanny", "--no-dashboard", "--nthreads", "1", "--host", "127.0.0.1"]
        command = [sys.executable, "-m", "dask", "worker", local.scheduler_address, *options]
        workers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            local.wait_for_workers(2, timeout=120)
            yield local.scheduler_address, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*")}


def test_losing_a_worker_changes_no_byte_and_a_rerun_skips_finished_files(
    cluster, run, write, tmp_path, monkeypatch, caplog
):
    (address, workers), real = cluster, running.read_blocks
    for number in range(4):
        write(f"in/{number}.txt", samples.as_lines(samples.sentences(300, number), ""))
    job = ["cut", tmp_path / "in", "--words", write("words", "在图\n"), "--format", "jsonl", "-o"]
    run(*job, tmp_path / "local")

    def read_and_kill(source, encoding):
        if source.endswith("2.txt"):
            workers[0].kill()
            logging.getLogger("distributed.batched").error("as when a write meets a closed connection")
        return real(source, encoding)

    monkeypatch.setattr(lines, "_BLOCK_BYTES", 1000)
    monkeypatch.setattr(running, "read_blocks", read_and_kill)
    job += [tmp_path / "shared", "--scheduler", address]
    assert run(*job).status == 0
    assert workers[0].poll() is not None and "closed connection" not in caplog.text
    assert contents(tmp_path / "shared") == contents(tmp_path / "local")

    write("in/1.txt", "猫\n")
    assert "skipped 3 finished" in run(*job).err
    assert (tmp_path / "shared/1.txt").read_text().startswith('{"text": "猫"')
    assert "skipped" not in run(*job, "--no-rules").err
    assert run("cut", write("bad", "猫\n"), "--field", "x", "--scheduler", address).refused(
        "not a JSON object"
    )


def test_a_cluster_with_no_workers_or_no_scheduler_gets_one_line(run, write, monkeypatch):
    monkeypatch.setattr(our_cluster, "_CONNECT_SECONDS", 2)
    monkeypatch.setattr(our_cluster, "_WORKER_SECONDS", 0.2)
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as local:
        job = ["cut", write("text", "猫\n"), "--scheduler", local.scheduler_address]
        assert run(*job).refused("no workers")
    assert run(*job).refused("no Dask scheduler answers")


def test_a_worker_without_the_package_gets_one_line_and_leaves_the_cluster_as_it_was(run, write, tmp_path):
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as local:
        write("elsewhere/segmenter.py", "raise ImportError('no such package')")
        command = [
            sys.executable,
            "-m",
            "dask",
            "worker",
            local.scheduler_address,
            "--no-nanny",
            "--no-dashboard",
        ]
        plugins, options = (
            set(local.scheduler.worker_plugins),
            {"cwd": tmp_path / "elsewhere", "stderr": subprocess.DEVNULL},
        )
        with subprocess.Popen([*command, "--host", "127.0.0.1"], **options) as worker:
            try:
                assert run("cut", write("text", "猫\n"), "--scheduler", local.scheduler_address).refused(
                    "install this release"
                )
                assert set(local.scheduler.worker_plugins) == plugins and worker.poll() is None
            finally:
                worker.kill()


def test_a_scheduler_that_goes_away_gets_one_line_and_finished_files_stay(spawn, write, tmp_path):
    first, second = write("a.txt", "猫\n"), tmp_path / "b.txt"
    os.mkfifo(second)
    with distributed.LocalCluster(
        n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
    ) as local:
        process = spawn(
            "cut", first, second, "-o", f"{tmp_path}/out/", "--scheduler", local.scheduler_address
        )
        feed = second.open("w")
        while not (tmp_path / "out/a.txt").exists():
            assert process.poll() is None
            time.sleep(0.05)
    with feed:
        feed.write("书\n")
    said = process.communicate(timeout=100)[1].decode()
    assert said.count("\n") == 1 and "run again" in said, said
    assert contents(tmp_path / "out") == {"a.txt": "猫\n".encode()}
