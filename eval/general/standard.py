"""Bringing GSDSimp's words to our standard, by its tags, two word lists and the table beside this file."""

import functools
import re
from collections.abc import Callable, Iterable
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import yaml

from eval.datasets import data_file
from eval.word_lists import cedict, jieba_entries
from segmenter.formats.lines import read_lines

UNKNOWN = "_"
_HANZI = re.compile("[一-鿿]+")
_NUMBER = re.compile("[0-9０-９〇○零一二三四五六七八九十]+")
_SUFFIXES = {"SFN": "NN", "SFV": "VV", "SFA": "JJ"}
# These follow a whole phrase, so they join only a word that the lists have with them.
_LOOSE_SUFFIXES = "们人号军裔版氏"
_NEVER_FIRST = ("NNB", "DEC", "DEV", "AS", *_SUFFIXES)


class Word(NamedTuple):
    """`tag` is the treebank's XPOS; or PER, LOC or ORG for a proper noun; or UNKNOWN."""

    text: str
    tag: str


def treebank() -> list[list[list[str]]]:
    """The training set's rows: a word, its UPOS, its XPOS and its entity tag."""
    lines = read_lines(data_file("tagged/zh_gsdsimp-train.derived.tsv"))
    return [[line.split("\t") for line in rows] for filled, rows in groupby(lines, bool) if filled]


def gold() -> list[list[Word]]:
    return [by_table(_merged(_named(rows), _compound)) for rows in treebank()]


def by_table(words: Iterable[Word]) -> list[Word]:
    """Apply the table, and join dates. Neither needs a tag, so the teacher's words go through this too."""
    apart, whole = _table()

    def joined(left: Word, right: Word) -> str | None:
        if right.text in "年月日" and _is_date(left.text, right.text):
            return "DATE"
        return UNKNOWN if (left.text, right.text) in whole else None

    parts = [
        part
        for word in words
        for part in ([Word(text, UNKNOWN) for text in apart[word.text]] if word.text in apart else [word])
    ]
    return _merged(parts, joined)


@functools.cache
def _table() -> tuple[dict[str, list[str]], set[tuple[str, ...]]]:
    table = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
    apart = {entry.replace("/", ""): entry.split("/") for entry in table["apart"].split()}
    return apart, {tuple(entry.split("/")) for entry in table["whole"].split()}


def _is_date(number: str, unit: str) -> bool:
    """1998年 is a date, and 3年 is a length of time."""
    if not _NUMBER.fullmatch(number):
        return False
    return len(number) == 4 and "十" not in number if unit == "年" else len(number) <= 3


def _merged(words: Iterable[Word], joined: Callable[[Word, Word], str | None]) -> list[Word]:
    """Join neighbours from the left, wherever `joined` gives the pair a tag."""
    merged: list[Word] = []
    for word in words:
        if merged and (tag := joined(merged[-1], word)):
            word = Word(merged.pop().text + word.text, tag)
        merged.append(word)
    return merged


def _named(rows: list[list[str]]) -> list[Word]:
    """A surname and a given name become one word. A title or a dot stays apart."""
    words: list[Word] = []
    for text, _, tag, entity in rows:
        word = Word(text, entity[2:] if tag == "NNP" and entity != "O" else tag)
        if entity == "I-PER" and word.tag == words[-1].tag == "PER":
            name = words[-1].text + text
            if _HANZI.fullmatch(name) and len(words[-1].text) <= 2 and len(name) <= 5:
                word = Word(words.pop().text + text, "PER")
        words.append(word)
    return words


def _compound(left: Word, right: Word) -> str | None:
    text = left.text + right.text
    if not _HANZI.fullmatch(text):
        return None
    listed = text in cedict() and text in jieba_entries()
    if right.tag in _SUFFIXES:
        proper = left.tag in ("LOC", "ORG", "NNP")
        productive = right.text not in _LOOSE_SUFFIXES and len(text) <= 4 + proper
        if listed or (productive and left.tag not in ("CD", "NNB", "PER")):
            return left.tag if proper and right.text not in "人语文族" else _SUFFIXES[right.tag]
    elif listed and len(text) == 4 and "idiom" in cedict()[text]:
        return UNKNOWN
    elif listed and min(len(left.text), len(right.text)) == 1:
        counted = left.tag == "CD" and right.tag in ("NNB", "NN", "JJ")
        if not counted and left.tag not in _NEVER_FIRST and right.tag not in ("DEC", "DEV"):
            return right.tag if left.tag == "PFA" else UNKNOWN
    return None
