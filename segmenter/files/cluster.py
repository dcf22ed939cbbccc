"""Rendering blocks on a Dask cluster, and remembering which files are done.

The client reads and writes the files, so the workers need no shared disk.
"""

import concurrent.futures
import hashlib
import logging
import pickle
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from segmenter.errors import SegmenterError
from segmenter.files.plan import Job
from segmenter.files.render import Renderer
from segmenter.files.run import Mapper, run_jobs
from segmenter.formats.atomic import write_text
from segmenter.formats.lines import STANDARD_STREAM, Block
from segmenter.native.threads import as_they_come

_CONNECT_SECONDS, _WORKER_SECONDS = 10, 60


def run_on_cluster(jobs: Sequence[Job], renderer: Renderer, encoding: str, address: str) -> int:
    """Run the jobs that an earlier call has not finished, and return how many were skipped."""
    pickled = pickle.dumps(renderer)
    recipe = hashlib.sha256(pickled + encoding.encode()).hexdigest()
    waiting = [job for job in jobs if not _is_finished(job, recipe)]
    if waiting:
        with _connected(address, pickled) as render:
            run_jobs(waiting, render, encoding, lambda job: _mark_finished(job, recipe))
    return len(jobs) - len(waiting)


@contextmanager
def _connected(address: str, pickled: bytes) -> Iterator[Mapper]:
    try:
        import cloudpickle
        import distributed
    except ImportError:
        raise SegmenterError("--scheduler needs Dask: pip install distributed") from None
    from segmenter.files import plugin

    # The plugin's code travels too, so a worker that lacks this package survives, and can say so.
    cloudpickle.register_pickle_by_value(plugin)
    # Dask, Tornado and asyncio each log a traceback for a failure that is raised too, even during exit.
    logging.disable()

    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise SegmenterError(
            f"no Dask scheduler answers at {address}; start one with 'dask scheduler'"
        ) from None
    # The scheduler hands a plugin to each worker once, also to those that join later.
    name = f"segmenter-{uuid.uuid4().hex}"
    lost = (distributed.KilledWorker, distributed.client.ClosedClientError, distributed.comm.CommClosedError)

    def submit(block: Block) -> Any:
        # Dask would search a tuple for keys and tasks, so the block travels sealed. It sends a function by
        # name if it can, and a lambda has none.
        sealed, render = pickle.dumps(block), plugin.render_block
        return client.submit(lambda: render(name, sealed), pure=False, retries=2)

    try:
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            raise SegmenterError(
                f"the cluster has no workers; start some with 'dask worker {address}'"
            ) from None
        client.register_plugin(plugin.RendererPlugin(name, pickled))
        ahead = 4 * max(sum(client.nthreads().values()), 2)
        yield lambda blocks: as_they_come(submit, blocks, ahead)
    except ImportError as error:
        raise SegmenterError(
            f"a worker cannot load the model ({error}); install this release on all its machines"
        ) from None
    except (*lost, concurrent.futures.CancelledError) as error:
        raise SegmenterError(
            f"the cluster failed ({type(error).__name__}); run again to go on from the last finished file"
        ) from None
    finally:
        with suppress(Exception):  # The scheduler may be gone, or may never have had the plugin.
            if client.status == "running":
                client.sync(
                    client.scheduler.unregister_worker_plugin, name=name, callback_timeout=_CONNECT_SECONDS
                )
        with suppress(Exception):
            client.close(_CONNECT_SECONDS)


def _receipt(job: Job) -> Path:
    return Path(job.target).with_name(f".{Path(job.target).name}.done")


def _state(job: Job, recipe: str) -> str | None:
    """A digest of the options, and of each file's size and time. A stream or a missing file has none."""
    paths = [Path(name) for name in (*job.sources, job.target)]
    if STANDARD_STREAM in (*job.sources, job.target) or not all(path.is_file() for path in paths):
        return None
    files = [(path.resolve(), path.stat().st_size, path.stat().st_mtime_ns) for path in paths]
    return hashlib.sha256(ascii((recipe, files)).encode()).hexdigest()


def _is_finished(job: Job, recipe: str) -> bool:
    return (
        (state := _state(job, recipe)) is not None
        and _receipt(job).exists()
        and _receipt(job).read_text() == state
    )


def _mark_finished(job: Job, recipe: str) -> None:
    if state := _state(job, recipe):
        write_text(_receipt(job), state)
