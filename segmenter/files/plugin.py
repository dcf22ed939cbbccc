"""What runs on a Dask worker."""

import pickle
from typing import Any

from distributed import WorkerPlugin, get_worker


class RendererPlugin(WorkerPlugin):
    """Holds one job's renderer, model included, for as long as the job runs."""

    def __init__(self, name: str, pickled: bytes) -> None:
        self.name, self.pickled = name, pickled

    def setup(self, worker: Any) -> None:
        self.renderer = pickle.loads(self.pickled)


def render_block(plugin: str, block: bytes) -> bytes:
    return get_worker().plugins[plugin].renderer(pickle.loads(block))
