"""Outside word lists. Whatever uses one is marked as open track."""

from importlib.metadata import distribution
from pathlib import Path

_FILES = {"jieba": "jieba/dict.txt"}


def word_list(package: str) -> Path:
    return Path(str(distribution(package).locate_file(_FILES[package])))
