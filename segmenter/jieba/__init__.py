"""jieba's calls over this package: `import segmenter.jieba as jieba`. docs/jieba.md lists what differs."""

import importlib
import logging
from collections.abc import Iterator
from typing import Any

from segmenter.jieba.tokenizer import Tokenizer

DEFAULT_DICT = None
DEFAULT_DICT_NAME = "dict.txt"
default_logger = logging.getLogger(__name__)


def setLogLevel(log_level: int) -> None:
    default_logger.setLevel(log_level)


def enable_parallel(processnum: int | None = None) -> None:
    """Accepted, and changes nothing: one thread is faster than jieba's pool. See `Segmenter.cut_many`."""


def disable_parallel() -> None:
    """Accepted, and changes nothing."""


dt = Tokenizer()
cut, lcut, tokenize = dt.cut, dt.lcut, dt.tokenize
cut_for_search, lcut_for_search = dt.cut_for_search, dt.lcut_for_search
load_userdict, add_word, del_word, suggest_freq = dt.load_userdict, dt.add_word, dt.del_word, dt.suggest_freq
set_dictionary, initialize = dt.set_dictionary, dt.initialize


def cut_all(sentence: str | bytes) -> Iterator[str]:
    return dt.cut(sentence, cut_all=True)


def __getattr__(name: str) -> Any:
    if name in ("posseg", "analyse"):
        importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module 'segmenter.jieba' has no attribute '{name}'")
