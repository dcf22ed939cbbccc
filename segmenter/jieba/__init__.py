"""jieba's calls over this package: `import segmenter.jieba as jieba`. docs/jieba.md lists what differs."""

import importlib
import logging
import sys
from collections.abc import Iterator
from typing import Any

from segmenter.bundled.catalogue import OPEN_MODEL
from segmenter.jieba.tokenizer import Tokenizer
from segmenter.jieba.tokenizer import strdecode as strdecode

# The release of jieba whose calls these are, since that is what a library checks for.
__version__ = "0.42.1"
DEFAULT_DICT = None
DEFAULT_DICT_NAME = "dict.txt"
default_logger = logging.getLogger(__name__)

dt = Tokenizer()
cut, lcut, tokenize = dt.cut, dt.lcut, dt.tokenize
cut_for_search, lcut_for_search = dt.cut_for_search, dt.lcut_for_search
load_userdict, add_word, del_word, suggest_freq = dt.load_userdict, dt.add_word, dt.del_word, dt.suggest_freq
set_dictionary, initialize, check_initialized = dt.set_dictionary, dt.initialize, dt.check_initialized
get_FREQ, get_dict_file, user_word_tag_tab = dt.get_FREQ, dt.get_dict_file, dt.user_word_tag_tab


def set_model(model: Any) -> None:
    """Use a bundled name, a path or a `Segmenter` for this module's calls, and in each `Tokenizer` made
    later.
    """
    dt.set_model(model)
    Tokenizer.model = model


def install(model: Any = OPEN_MODEL) -> None:
    """From now on `import jieba`, in any library, gives this package."""
    set_model(model)
    for name in ("", ".posseg", ".analyse", ".analyse.tfidf", ".analyse.textrank"):
        sys.modules[f"jieba{name}"] = importlib.import_module(__name__ + name)


def cut_all(sentence: str | bytes) -> Iterator[str]:
    return dt.cut(sentence, cut_all=True)


def setLogLevel(log_level: int) -> None:
    default_logger.setLevel(log_level)


def enable_parallel(processnum: int | None = None) -> None:
    """Accepted, and changes nothing: one thread is faster than jieba's pool. See `Segmenter.cut_many`."""


def disable_parallel() -> None:
    """Accepted, and changes nothing."""


def enable_paddle() -> None:
    """Accepted, and changes nothing."""


def __getattr__(name: str) -> Any:
    if name in ("posseg", "analyse"):
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module 'segmenter.jieba' has no attribute '{name}'")
