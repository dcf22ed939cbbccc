"""From the treebank's tags to jieba's.

The table below is model-labelled: it was written from the two tag sets.

The treebank's tag says what a word does in its sentence, and jieba's list what it usually is. The list's tag
is kept where it agrees, since it is the finer; otherwise the treebank's decides.
"""

import functools
import re
from pathlib import Path

import yaml

from eval.datasets import BUILD
from eval.general.standard import Word
from eval.word_lists import cedict, jieba_entries
from segmenter.formats.atomic import write_text

# For each of the treebank's tags: the default, and then the list's tags that agree with it. `a>b` turns a
# into b.
_TABLE = {
    "NN": "n nz vn an ng t tg f s j l i r u q b k v>vn vd>vn a>an ad>an",
    "VV": "v p i l vg a z ad>a an>a",
    "VC": "v d c",
    "MD": "v d",
    "JJ": "a b z i l m f r t s j n vn v>vn ag",
    "RB": "d c ad i l r m f z p u a>ad an>ad v",
    "IN": "p f c v s t u n>f",
    "CC": "c d",
    "CD": "m",
    "LS": "m",
    "NNB": "q n t f",
    "PRP": "r",
    "PRD": "r u",
    "WP": "r",
    "DT": "r b f m t a",
    "BB": "p",
    "DEC": "u uj uv",
    "DEV": "u uj uv ud",
    "AS": "u ul uz ug",
    "UH": "y uj u e o",
    "PFA": "a b f h d m",
    "PFN": "h a",
    "SFN": "n k q ng",
    "SFV": "v",
    "SFA": "a",
    "PER": "nr nrt",
    "LOC": "ns j s",
    "ORG": "nt ns j nz n",
    "NNP": "nz ns nr nrt nt j t n",
    "DATE": "t",
}
_RULES = {
    tag: (items[0], {item.partition(">")[0]: item.rpartition(">")[2] for item in items})
    for tag, items in zip(_TABLE, map(str.split, _TABLE.values()), strict=True)
}
# Where the list's tag is a leftover class, or not the word's usual one.
_WORDS = {"可以": "v", "时": "n"}
_WORDS |= dict.fromkeys(["青年", "少年", "节日", "年代", "日期", "时代", "时期"], "n")
_CLOSED = {
    word: tag
    for tag, words in yaml.safe_load(Path(__file__).with_name("closed.yaml").read_text("utf-8")).items()
    for word in words.split()
}
# A single character of those classes may also be a verb, a noun or a name.
_OPEN = ("VV", "NN", "NNB", "NNP", "PER", "LOC", "ORG")
_TIDIED = {
    "nrfg": "nr",
    "zg": "d",
    "g": "ng",
    "x": "n",
    "mq": "m",
    "rr": "r",
    "rz": "r",
    "df": "d",
    "vq": "v",
    "vi": "v",
}


def jieba_tag(word: Word) -> str:
    """As in jieba, punctuation is `x`, Latin letters are `eng`, and digits are `m`."""
    if not re.search("[〇\u3400-\u9fff]", word.text):
        return "eng" if re.search(r"[^\W\d_]", word.text) else "m" if re.search(r"\d", word.text) else "x"
    listed = jieba_entries().get(word.text, (0, ""))[1]
    listed = _TIDIED.get(listed, listed)
    default, agreeing = _RULES.get(word.tag, (listed or "n", {}))
    tag = agreeing.get(listed, default)
    if word.tag == "NN" and tag in ("n", "vn") and word.text in cedict():
        tag = "vn" if _verbs().get(word.text) == "verb" or (tag == "vn" and word.text in _verbs()) else "n"
    if word.text in _CLOSED and (len(word.text) > 1 or word.tag not in _OPEN):
        return _CLOSED[word.text]
    return tag if word.tag == "VV" else _WORDS.get(word.text, tag)


@functools.cache
def _verbs() -> dict[str, str]:
    """The words that CC-CEDICT glosses as a verb, first or only later."""
    glosses = {word: rest.partition("/")[2] for word, rest in cedict().items()}
    return {
        word: "verb" if text.startswith("to ") else "also"
        for word, text in glosses.items()
        if "/to " in "/" + text
    }


def tagger_lexicon() -> Path:
    """jieba's list, with CC-CEDICT's opinion in each tag, since the list often takes nouns for verbs."""
    path, entries = BUILD / "lists" / "tags.txt", jieba_entries()
    tags = {word: entries.get(word, (0, "x"))[1] for word in sorted({*entries, *cedict()}) if word.isalnum()}
    opinions = {word: _verbs().get(word, "other") for word in cedict() if tags.get(word, "?")[0] in "nvx"}
    tags, opinions = tags | _CLOSED, opinions | dict.fromkeys(_CLOSED, "closed")
    write_text(path, "".join(f"{word} 1 {tag}{opinions.get(word, '')}\n" for word, tag in tags.items()))
    return path
