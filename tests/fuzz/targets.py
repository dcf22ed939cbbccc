"""Each parser, as a function of bytes, with an input to start from.

It may return, or raise a `SegmenterError`.
"""

import functools
import io
import json
from pathlib import Path

import numpy as np

import segmenter
from segmenter.formats import model_file
from segmenter.formats.vectors import read_vectors
from segmenter.formats.word_list import read_word_list
from segmenter.models.config import read_config, settings_of
from segmenter.models.corpus import read_corpus, read_pos_corpus
from segmenter.models.kinds import model_class

SAVED = sorted((Path(__file__).parent.parent / "released" / "saved").glob("*.npz"))
VALUES = [None, -1, 0, 1, 3, 200, 1e9, True, "", "pos", "crf", "neural", "characters"]
VALUES += [[], ["x"], [[]], {}, {"char[9]": [0]}]


@functools.cache
def _parts(path):
    header, arrays = model_file.read_model_file(path)
    return json.dumps(header), arrays._arrays


def model(path):
    """The digest would stop any plain damage.

    So each four bytes are one change, and the file is then sealed.
    """
    choices = path.read_bytes().ljust(5, b"\0")
    header, arrays = _parts(SAVED[choices[0] % len(SAVED)])
    header, arrays = json.loads(header), dict(arrays)
    for kind, which, place, value in zip(*[iter(choices[1:17])] * 4, strict=False):
        owner = [header, header.get("config"), arrays, arrays, arrays][kind % 5]
        if not owner or not isinstance(owner, dict):
            continue
        key = sorted(owner)[which % len(owner)]
        if place == 255:
            del owner[key]
        elif owner is not arrays:
            owner[key] = VALUES[value % len(VALUES)]
        elif kind % 5 == 2:
            arrays[key] = [
                arrays[key][:place],
                arrays[key].astype("u2"),
                arrays[key].ravel(),
                arrays[key][::-1],
            ][value % 4]
        elif arrays[key].size:
            arrays[key] = arrays[key].copy()
            arrays[key].view(np.uint8).flat[place * arrays[key].nbytes // 255] = value
    with path.open("wb") as file:
        model_file.write_archive(file, header, arrays)
    if header.get("kind") == "pos":
        segmenter.load_pos(path).tag(["猫", "看", "地图"])
    elif header.get("entity_types"):
        segmenter.load_tagger(path).tag(["Bram", "来"], ["NNP", "VV"])
    else:
        segmenter.load(path).cut("研究生在图书馆看3本地图")


def archive(path):
    model_file.read_model_file(path)


def corpus(form, path):
    read_corpus(path, form=form)
    segmenter.score(path, path)


def word_list(path):
    list(read_word_list(path, as_jieba=True))
    segmenter.load(words=path).cut("云计算 iPhone 15图书馆")


def configuration(path):
    for entities in (False, True):
        config = read_config(path, None, entities, entities)
        settings_of(model_class(config["kind"]).settings_type, config)


def _small_archive():
    model_file.write_archive(
        file := io.BytesIO(), {"kind": "crf"}, {"step": np.ones(2), "keys": np.arange(3)}
    )
    return file.getvalue()


_ROW = "\t_\tNOUN\tNN\t_\t_\t_\t_\t_\n"
TARGETS = {
    "model": (model, bytes(range(9))),
    "archive": (archive, _small_archive()),
    "conll": (
        functools.partial(corpus, None),
        "-DOCSTART- X O\n\n# id 1\n林 N B-PER\n川 N I-PER\n\n1 S O\n".encode(),
    ),
    "bmes": (functools.partial(corpus, "bmes"), "1\t地\tB\n2\t图\tE\n3\t猫\tS\n".encode()),
    "conllu": (
        functools.partial(corpus, "conllu"),
        f"# a\n1-2\t猫看{_ROW}1\t猫{_ROW}2\t看{_ROW}3\t书{_ROW}".encode(),
    ),
    "tagged": (functools.partial(corpus, "tagged"), "[地图/n 册/n]nz 长{chang2}/a //w\n林/B-PER\n".encode()),
    "pos": (read_pos_corpus, "猫/n 看/v\n书/n\n".encode()),
    "words": (word_list, '云计算 5 n\n"iPhone 15",3\n图书 | 馆\n1\t地图\t0\n'.encode()),
    "vectors": (read_vectors, "2 2\n猫 0.5 -1e3\n. . 2 3\n".encode()),
    "config": (
        configuration,
        b"base: lexicon-crf\nfold: &a [width]\ntemplates: {'char[0]': [0]}\nner: {epochs: 2}\n",
    ),
}
