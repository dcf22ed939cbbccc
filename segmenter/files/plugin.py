"""What runs on a Dask worker. It imports nothing of this package until a block arrives."""

import pickle
from typing import Any

from distributed import WorkerPlugin, get_worker


class RendererPlugin(WorkerPlugin):
    """Holds one job's renderer, model included, for as long as the job runs.

    It has no `setup`, since a worker whose plugin fails there does not start.
    """

    def __init__(self, name: str, pickled: bytes) -> None:
        self.name, self.pickled = name, pickled
        self.renderer: Any = None


def render_block(name: str, block: bytes) -> bytes:
    try:
        plugin = get_worker().plugins[name]
        plugin.renderer = plugin.renderer or pickle.loads(plugin.pickled)
    except Exception as error:
        raise ImportError(" ".join(str(error).split())[:200]) from None
    return plugin.renderer(pickle.loads(block))
