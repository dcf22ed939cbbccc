# The baseline of Liu et al. 2016: a linear-chain CRF over the usual templates.
kind: crf

# Each template joins columns at offsets, and is applied at each of the shifts that follow it.
templates:
  char[0]: [-2, -1, 0, 1, 2]
  char[0] char[1]: [-2, -1, 0, 1]
  char[-1] char[1]: [0]
  punctuation[0]: [0]
  type[-2] type[-1] type[0] type[1] type[2]: [0]
fold: [width, digits, letters]

epochs: 10
learning_rate: 0.8    # AdaGrad's; it falls linearly from epoch to epoch
margin: 5             # added to each wrong tag's score in training
dropout: 0.1          # the chance that training hides a feature
lexicon_dropout: 0    # the chance that training hides all of a sentence's lexicon features
prune: 0              # an n-gram is dropped if no weight of it is above this

# After Guo et al. 2014. A template is left out if the corpus lacks one of its columns.
ner:
  fold: []
  learning_rate: 0.5
  dropout: 0.2
  templates:
    word[0]: [-2, -1, 0, 1, 2]
    word[0] word[1]: [-2, -1, 0, 1]
    lower[0]: [-1, 0, 1]
    pos[0]: [-2, -1, 0, 1, 2]
    pos[0] pos[1]: [-2, -1, 0, 1]
    chunk[0]: [-2, -1, 0, 1, 2]
    chunk[0] chunk[1]: [-2, -1, 0, 1]
    shape[0]: [-2, -1, 0, 1, 2]
    shape[0] shape[1]: [-2, -1, 0, 1]
    prefix1[0]: [-2, -1, 0, 1, 2]
    prefix2[0]: [-2, -1, 0, 1, 2]
    prefix3[0]: [-2, -1, 0, 1, 2]
    prefix4[0]: [-2, -1, 0, 1, 2]
    suffix1[0]: [-2, -1, 0, 1, 2]
    suffix2[0]: [-2, -1, 0, 1, 2]
    suffix3[0]: [-2, -1, 0, 1, 2]
    suffix4[0]: [-2, -1, 0, 1, 2]
