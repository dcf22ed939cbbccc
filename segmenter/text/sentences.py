"""Parting raw text into sentences, and English into tokens, for a model of entities."""

import re
from collections.abc import Iterator

_ENDS, _LONGEST = "。！？\n\r", 500
# A sentence that runs on is parted at its last pause, or failing that anywhere.
SENTENCE = re.compile(
    rf"[^{_ENDS}]{{0,{_LONGEST}}}(?:[{_ENDS}]{{1,8}}[”’」』）]?|\Z)|.{{1,{_LONGEST}}}[，；、,;\s]|.{{1,{_LONGEST}}}",
    re.DOTALL,
)
LONGEST_SENTENCE = _LONGEST + 9  # with its closing marks
_LETTER = r"(?:[^\W\u2e80-\u9fff]|[\u0300-\u036f])"
# Roughly as CoNLL-2003 is tokenised: abbreviations, numbers and hyphenated words stay whole, and 's parts.
TOKEN = re.compile(
    r"(?:[A-Za-z]\.){2,9}|(?:[A-Z]|Mrs?|Ms|Dr|St|Co|Corp|Inc|Ltd|Jr)\.(?=\s)|\d+(?:[.,:/]\d+)+"
    rf"|[A-Za-z]{{1,9}}(?=n['’]t\b)|n['’]t\b|['’](?:s|m|d|re|ve|ll)\b|(?:[OD]['’])?{_LETTER}+(?:[-&]{_LETTER}+)*|\S"
)
_MOST_TOKENS = 200


def token_sentences(text: str) -> Iterator[list[tuple[int, int]]]:
    """Each sentence's tokens, as offsets. A hanzi is a token."""
    tokens: list[tuple[int, int]] = []
    ended, reached = False, 0
    for match in TOKEN.finditer(text):
        between = text[reached : match.start()]
        if tokens and (("\n" in between) or (ended and between) or len(tokens) == _MOST_TOKENS):
            yield tokens
            tokens, ended = [], False
        tokens.append(match.span())
        ended, reached = match[0] in ".!?" or (ended and match[0] in "\"')”’"), match.end()
        if match[0] in _ENDS:
            yield tokens
            tokens = []
    if tokens:
        yield tokens
