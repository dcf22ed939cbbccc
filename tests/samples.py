"""Small corpora made from a toy grammar, and the tiny settings that learn them in a moment."""

import random
from itertools import pairwise, product

import numpy as np

from segmenter.text.batch import FREE, INSIDE, JOIN, PLAIN, SPLIT

_SLOTS = [
    ["今天", "昨天", "上个月", "春节", "周末", "2024年"],
    ["我们", "他", "老师", "研究生", "小朋友", "工程师", "猫"],
    ["在", "从", "到"],
    ["图书馆", "北京", "车站", "大学", "公园", "博物馆"],
    ["研究", "看", "喜欢", "讨论", "买", "发现"],
    ["了", "过"],
    ["生命", "新", "天气", "产品", "三", "学生"],
    ["的", "和"],
    ["起源", "书", "服务", "问题", "婴儿床", "地图"],
    ["。", "！", "，"],
]
_NAMES = {
    "PER": [["Ada", "Quill"], ["Bram"], ["Cleo", "van", "Dorn"], ["Ivo", "Marsh"]],
    "LOC": [["Lisbon"], ["New", "Harbour"], ["Oslo"], ["Lake", "Verin"]],
}

NEURAL = ["nn-labeler", "nn-crf", "srnn", "scnn", "sconcate"]
SMALL_NETWORK = {
    "unit_size": 18, "hidden_size": 17, "composed_size": 9, "segment_size": 19, "label_size": 3, "longest": 4,
    "batch_units": 150, "epochs": 6, "learning_rate": 0.03, "dropout": 0.1,
}  # fmt: skip
SETTINGS = {
    "matching": {"dimensions": 8, "epochs": 5},
    "matching-viterbi": {"dimensions": 8, "epochs": 5},
    "sparse-crf": {"epochs": 3},
    "lexicon-crf": {"epochs": 3},
    **dict.fromkeys([*NEURAL, "accurate"], SMALL_NETWORK),
}


def sentences(count, seed=0):
    choose = random.Random(seed)
    return [[choose.choice(slot) for slot in _SLOTS[choose.randrange(3) :]] for _ in range(count)]


def as_lines(word_lists, separator=" "):
    return "".join(separator.join(words) + "\n" for words in word_lists)


def entity_sentences(count, seed=0):
    """Rows of a token, its part of speech and its IOB2 tag."""
    choose, found = random.Random(seed), []

    def name(label):
        tokens = choose.choice(_NAMES[label])
        return [(token, "NNP", f"{'I' if i else 'B'}-{label}") for i, token in enumerate(tokens)]

    for _ in range(count):
        verb = [(choose.choice(["left", "saw", "painted"]), "VBD", "O")]
        ending = [(choose.choice(["today", "again"]), "RB", "O"), (".", ".", "O")]
        found.append(name("PER") + verb + name(choose.choice(["LOC", "PER"])) + ending)
    return found


def as_conll(rows_by_sentence, columns=(0, 1, 2)):
    return "".join(as_lines([row[i] for i in columns] for row in rows) + "\n" for rows in rows_by_sentence)


def random_mask(generator, size):
    gaps = generator.choice(np.array([FREE, FREE, FREE, SPLIT, JOIN], np.uint8), size)
    gaps[0] = SPLIT
    return gaps


def allowed_labels(gaps, entity_types=0):
    """Every answer that a mask allows, by brute force. Outside an entity, each token stands alone."""
    starts = range(PLAIN, PLAIN + 1 + entity_types)
    choices = {FREE: [INSIDE, *starts], SPLIT: starts, JOIN: [INSIDE]}
    for labels in product(*(choices[gap] for gap in gaps)):
        if not entity_types or (PLAIN, INSIDE) not in pairwise(labels):
            yield np.array(labels, np.uint8)
