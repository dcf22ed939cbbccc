# The sparse CRF, told the length of the longest known word that starts at, ends at and covers each
# character. `own` is the training text's words, and `outside` the word lists given, if any.
# The tuned predictor serves any subset of these templates; others are decoded several times slower.
base: sparse-crf

templates:
  char[0]: [-2, -1, 0, 1, 2]
  char[0] char[1]: [-2, -1, 0, 1]
  type[-1] type[0] type[1]: [0]
  own.start[0] own.end[0] own.cover[0]: [0]
  char[0] own.start[0]: [0]
  char[0] own.end[0]: [0]
  char[0] own.cover[0]: [0]
  outside.start[0] outside.end[0] outside.cover[0]: [0]
  char[0] outside.start[0]: [0]
  char[0] outside.end[0]: [0]
  char[0] outside.cover[0]: [0]

lexicon_dropout: 0.25
prune: 0.4
fewest: 1             # a training word joins the lexicon if it occurs so often

# For entities in a corpus with a character on each line. `own` is the training text's entities. A template
# that reads `outside` is repeated for each further list, as `outside2` and so on.
ner_characters:
  templates:
    char[0]: [-2, -1, 0, 1, 2]
    char[0] char[1]: [-2, -1, 0, 1]
    char[-1] char[1]: [0]
    type[-1] type[0] type[1]: [0]
    own.start[0] own.end[0] own.cover[0]: [-1, 0, 1]
    char[0] own.start[0]: [0]
    char[0] own.end[0]: [0]
    char[0] own.cover[0]: [0]
    outside.start[0] outside.end[0] outside.cover[0]: [-2, -1, 0, 1, 2]
    char[0] outside.start[0] outside.end[0] outside.cover[0]: [0]
  prune: 0.1
