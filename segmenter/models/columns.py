"""What templates are made of: columns of small numbers, one number for each unit."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Self

from segmenter.formats.model_file import Arrays
from segmenter.models import lexicon as known
from segmenter.models.lexicon import Lexicon
from segmenter.models.protocol import Training
from segmenter.native.arrays import Array, code_points
from segmenter.text.alphabet import EDGE, END, PUNCTUATION, START, TYPES, Alphabet, Fold
from segmenter.text.batch import Batch
from segmenter.text.vocabulary import Vocabulary, token_column

CHARACTER_COLUMNS = ("char", "type", "punctuation", *known.COLUMNS)


class Range(NamedTuple):
    """How many values a column has, and which of them stand before and after a sentence."""

    size: int
    start: int
    end: int


class Characters:
    def __init__(self, alphabet: Alphabet, lexicon: Lexicon) -> None:
        self.alphabet, self.lexicon = alphabet, lexicon
        self.ranges = {
            "char": Range(len(alphabet), START, END),
            "type": Range(TYPES, EDGE, EDGE),
            "punctuation": Range(2, 0, 0),
            **dict.fromkeys(known.COLUMNS, Range(known.LENGTHS, 0, 0)),
        }

    def read(self, batch: Batch) -> dict[str, Array]:
        symbols = self.alphabet.table[batch.units]
        types = self.alphabet.types[symbols]
        columns = {"char": symbols, "type": types, "punctuation": types == PUNCTUATION}
        return columns | self.lexicon.columns(symbols, batch.starts)

    def to_arrays(self) -> dict[str, Array]:
        return self.alphabet.to_arrays() | self.lexicon.to_arrays()

    @classmethod
    def from_arrays(cls, arrays: Arrays, names: Collection[str]) -> Self:
        alphabet = Alphabet.from_arrays(arrays)
        return cls(alphabet, Lexicon.from_arrays(arrays, alphabet))


def learn_characters(
    training: Training,
    folds: Sequence[Fold],
    with_lexicon: bool,
    also: Sequence[str] = (),
    base: Characters | None = None,
    fewest: int = 1,
) -> tuple[Characters, dict[str, Array]]:
    """The columns of a corpus's characters and of `also`, and the lexicon's columns to train on.

    A base model's alphabet is kept as it is, and its lexicon grows.
    """
    if base is None:
        # Characters seen once train the symbols of those never seen.
        others = code_points("".join([*training.lexicon, *also]))
        alphabet = Alphabet.learn(training.corpus.batch.units, folds, min_count=2, also=others)
        base = Characters(alphabet, Lexicon.of_words([], alphabet, 0))
    if not with_lexicon:
        return base, {}
    given = base.lexicon + Lexicon.of_words(training.lexicon, base.alphabet, known.OUTSIDE)
    lexicon, held_out = known.learn_lexicon(training.corpus, base.alphabet, given, fewest)
    return Characters(base.alphabet, lexicon), held_out


class Tokens:
    def __init__(self, vocabularies: Mapping[str, Vocabulary]) -> None:
        self.vocabularies = dict(vocabularies)
        self.ranges = {name: Range(len(vocabulary), START, END) for name, vocabulary in vocabularies.items()}

    def read(self, batch: Batch) -> dict[str, Array]:
        return {
            name: vocabulary.numbers(token_column(batch, name))
            for name, vocabulary in self.vocabularies.items()
        }

    def to_arrays(self) -> dict[str, Array]:
        return {f"vocabulary.{name}": vocabulary.keys for name, vocabulary in self.vocabularies.items()}

    @classmethod
    def from_arrays(cls, arrays: Arrays, names: Collection[str]) -> Self:
        return cls({name: Vocabulary(arrays.take_keys(f"vocabulary.{name}")) for name in names})
