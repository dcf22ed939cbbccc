"""The quickest start: the kernel for strings, straight from the cache, with neither NumPy nor the model."""

from collections.abc import Callable
from typing import Any

from segmenter.models.trained import Trained, layout_key
from segmenter.native.cache import cached, fingerprint
from segmenter.native.loader import Loaded, platform
from segmenter.native.strings import STRINGS

_loaded: dict[tuple[bool, bool], tuple[Loaded, Any]] = {}


def quick_cutter(trained: Trained, rules: bool) -> Callable[[str], list[str]]:
    """What `Engine.cutter` gives with no user words, for a model whose `tables` are mapped."""

    def make() -> tuple[Any, ...]:
        from segmenter.cutting.engine import Engine
        from segmenter.cutting.one_call import cut_text

        way = Engine(trained, rules).way()
        return cut_text.loaded(way, STRINGS, 0).code, way.rules

    choice = rules, "traditional" in trained.header["config"]["fold"]
    if choice not in _loaded:
        code, tables = cached(
            (platform(), layout_key(), fingerprint("segmenter.cutting.engine"), choice), make
        )
        _loaded[choice] = Loaded(code), tables
    kernel, tables = _loaded[choice]
    # Compiled code takes a `Way` by position, and its steps are part of it.
    return kernel.bound((trained.tables, tables, 0, None, None, None), STRINGS)
