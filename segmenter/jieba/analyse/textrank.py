"""Keywords by TextRank (Mihalcea & Tarau 2004): PageRank over the words that occur near each other."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import Any

from segmenter.jieba.analyse.tfidf import KeywordExtractor, best

_DAMPING, _ROUNDS = 0.85, 10


class TextRank(KeywordExtractor):
    def __init__(self) -> None:
        super().__init__()
        self.tokenizer, self.span = self.postokenizer, 5

    def textrank(
        self, sentence: str | bytes, topK: int | None = 20, withWeight: bool = False,
        allowPOS: Collection[str] = ("ns", "n", "vn", "v"), withFlag: bool = False,
    ) -> list[Any]:  # fmt: skip
        allowed = frozenset(allowPOS)
        nodes = [
            (each if withFlag else each.word) if each.flag in allowed and self._allows(each.word) else None
            for each in self.tokenizer.cut(sentence)
        ]
        links: dict[Any, Counter[Any]] = defaultdict(Counter)
        for place, node in enumerate(nodes):
            for other in filter(None, nodes[place + 1 : place + self.span]) if node else ():
                links[node][other] += 1
                links[other][node] += 1
        return best(_ranks(links), topK, withWeight)

    extract_tags = textrank


def _ranks(links: dict[Any, Counter[Any]]) -> dict[Any, float]:
    """Each round takes the nodes in sorted order, and sees the new ranks of those before. The best gets 1."""
    ranks, degrees = (
        dict.fromkeys(links, 1 / max(len(links), 1)),
        {node: near.total() for node, near in links.items()},
    )
    for node in sorted(links) * _ROUNDS:
        inflow = sum(weight / degrees[other] * ranks[other] for other, weight in links[node].items())
        ranks[node] = 1 - _DAMPING + _DAMPING * inflow
    floor, top = min(ranks.values(), default=0) / 10, max(ranks.values(), default=0)
    return {node: (rank - floor) / (top - floor) for node, rank in ranks.items()}
